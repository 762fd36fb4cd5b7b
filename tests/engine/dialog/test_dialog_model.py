"""The shipped dialog models, as the stylist calls them."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.catalog.item import Item, Listing
from engine.conversation import Turn
from engine.dialog import load_dialog_model, on_show
from engine.errors import MaepsiError
from engine.models import SHIPPED

SHOWN = [Turn("user", "출근할 때 입을 치마 코디 보여주세요"), Turn("bot", "골라 봤어요.", ("coat", "shoes"))]


def item(id_, name="", *description):
    return Item(Listing(id=id_, name=name, description=description), "type:coat", frozenset())


@pytest.fixture(scope="module")
def model():
    return load_dialog_model(None, "ko")


def same(model, one, other):
    return np.array_equal(model.decide(one, []).probabilities, model.decide(other, []).probabilities)


@pytest.mark.parametrize(
    ("language", "texts", "act"),
    [
        ("ko", [], "greet"),
        ("ko", ["옷 좀 추천해 줘"], "ask"),
        ("ko", ["코디 보여줘", None, "신발만 다른 걸로 바꿔줘"], "recommend"),
        ("ko", ["코디 보여줘", None, "이 코트는 얼마예요?"], "answer"),
        ("ko", ["코디 보여줘", None, "고마워요, 이걸로 할게요"], "close"),
        ("ko", ["요즘 잠이 안 와서 너무 피곤해"], "chat"),
        ("ja", [], "greet"),
        ("ja", ["服を選んでほしい"], "ask"),
        ("ja", ["コーデを見せて", None, "靴だけ別のものに変えて"], "recommend"),
        ("ja", ["コーデを見せて", None, "このコートはいくらですか"], "answer"),
        ("ja", ["コーデを見せて", None, "ありがとう、これにします"], "close"),
        ("ja", ["最近眠れなくて疲れています"], "chat"),
    ],
)
def test_plain_cases_get_their_act(language, texts, act):
    turns = [Turn("user", text) if text else Turn("bot", "", ("1",)) for text in texts]
    assert load_dialog_model(None, language).decide(turns, []).act == act


def test_an_acts_probability_is_that_of_its_classes(model):
    decision = model.decide([Turn("user", "옷 좀 추천해 줘")], [])
    asking = [each for each in model.classes if each.act == "ask"]
    assert sum(decision.acts().values()) == pytest.approx(1)
    assert decision.acts(asking) == {
        "ask": pytest.approx(decision.probabilities[[c.id for c in asking]].sum())
    }


def test_the_wording_of_outfits_and_statements_changes_nothing(model):
    def conversation(shown, said):
        return [
            SHOWN[0],
            Turn("bot", shown, ("1",)),
            Turn("user", "얼마야"),
            Turn("bot", said),
            Turn("user", "음"),
        ]

    assert same(
        model, conversation("어떠세요?", "5만 원입니다."), conversation("Here.", "가격은 모르겠어요!")
    )


def test_the_greeting_changes_nothing(model):
    assert same(model, SHOWN[:1], [Turn("bot", "안녕하세요! 무엇을 찾으세요?"), SHOWN[0]])


def test_a_question_is_read_even_without_its_mark(model):
    def conversation(question):
        return [SHOWN[0], Turn("bot", question), Turn("user", "네")]

    assert same(model, conversation("좋아요. 바지로 드릴까요"), conversation("바지로 드릴까요?"))
    assert not same(model, conversation("바지로 드릴까요?"), conversation("예산은 얼마인가요?"))


def test_a_long_conversation_is_bounded_but_remembers_its_outfit(model):
    chatter = [Turn("user", "오늘 날씨 좋다 " * 200), Turn("bot", "그러게요.")] * 199
    assert len(model.reader.context(chatter, []).tokens) == model.reader.settings.history
    assert same(model, chatter, chatter[-20:])
    assert not same(model, chatter, SHOWN + chatter)
    assert on_show(SHOWN + chatter) == ("coat", "shoes")


def test_knowledge_is_what_the_dialog_is_about(model):
    items = [item("coat", "울 코트", "따뜻한 겨울 외투"), item("shoes", "가죽 구두", "굽이 낮은 신발")]
    for text, about in [("신발 굽 높은 구두", "shoes"), ("겨울 코트 외투", "coat")]:
        attended = model.decide([Turn("user", text)], items).attended
        assert attended[0][0] == about
        assert sum(weight for _, weight in attended) == pytest.approx(1)


def test_items_that_it_cannot_read_are_no_knowledge(model):
    turns = [*SHOWN, Turn("user", "다른 신발")]
    decision = model.decide(turns, [item("coat"), item("shoes", "革のローファー")])
    assert decision.attended == []
    assert np.array_equal(decision.probabilities, model.decide(turns, []).probabilities)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.lists(st.builds(Turn, st.sampled_from(["user", "bot"]), st.text(max_size=30)), max_size=4),
    st.lists(st.text(max_size=9), max_size=4),
)
def test_any_text_is_decided_and_ranked(model, turns, sentences):
    decision = model.decide(turns, [item("1", *sentences)])
    assert decision.probabilities.sum() == pytest.approx(1, abs=1e-4)
    assert sorted(decision.rank(sentences)) == sorted(sentences)


def test_threads_agree(model):
    def decide(text):
        return model.decide([*SHOWN, Turn("user", text)], [item("coat", text)]).probabilities.tolist()

    texts = [f"{number}만 원짜리 코트" for number in range(24)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(decide, texts)) == list(map(decide, texts))


def test_a_damaged_model_is_named(tmp_path):
    folder = shutil.copytree(SHIPPED / "ko/dialog", tmp_path / "ko/dialog")
    shutil.copy(SHIPPED / "ja/dialog/weights.safetensors", folder)
    with pytest.raises(MaepsiError, match="this model is damaged"):
        load_dialog_model(tmp_path, "ko")


def test_serving_needs_no_training_tools():
    script = (
        "import sys; sys.modules.update(torch=None, pqkmeans=None, sklearn=None);"
        "from engine.dialog import load_dialog_model; print(load_dialog_model(None, 'ja').decide([], []).act)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "greet\n"
