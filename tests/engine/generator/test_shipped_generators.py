import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.generator import load_generator
from engine.text import LANGUAGES

EVERYDAY = [
    ("ko", "어젯밤에 한숨도 못 자서 너무 피곤해", "쉬|주무|잠|힘드|지치|고생"),
    ("ko", "나 오늘 최종 합격했대!", "축하|잘됐|잘하셨|해내셨"),
    ("ko", "지갑을 어디서 잃어버린 것 같아요", "찾으|나오길|신경|속상"),
    ("ja", "昨日から熱があってしんどいです", "大事|休んで|よくなり"),
    ("ja", "第一志望の会社から内定をもらえた！", "おめでとう|よかった|うれしい"),
    ("ja", "お財布をどこかに落としたみたい", "見つか|出てき|戻って|困り"),
]
FUNERAL = {"ko": "장례식에 입고 갈 옷이 필요해요", "ja": "お葬式に着ていく服が必要です"}


@pytest.mark.parametrize(("language", "text", "fitting"), EVERYDAY)
def test_everyday_talk_gets_a_fitting_reply(language, text, fitting):
    assert re.search(fitting, load_generator(None, language).small_talk(text).text)


@pytest.mark.parametrize(
    ("language", "text"), [("ko", "퇴적암의 층리와 부정합"), ("ja", "行列式の固有値と特性多項式")]
)
def test_a_strange_subject_is_left_to_a_written_line(language, text):
    generated = load_generator(None, language).small_talk(text)
    assert generated.text is None
    assert generated.best


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_cheerful_line_opens_an_outfit_for_a_funeral(language):
    lines = load_generator(None, language).opening(FUNERAL[language]).accepted
    assert lines
    assert not re.search("즐거|설레|신나|楽し|わくわく|ときめ", " ".join(lines))


@pytest.mark.parametrize(("language", "text", "_"), EVERYDAY[::3])
def test_a_reply_from_elsewhere_is_weighed_as_the_search_would(language, text, _):
    model = load_generator(None, language)
    found = {each.text: each.worth for each in model.proposals(text)}
    weighed = model.weighed(text, [*found, "no reply of the corpus"])
    assert {each.text: each.worth for each in weighed} == found


@settings(max_examples=15)
@given(st.sampled_from(list(LANGUAGES)), st.text(max_size=30), st.sampled_from([1, 200]))
def test_any_text_gets_ranked_candidates(language, text, times):
    generated = load_generator(None, language).small_talk(text * times)
    scores = [score for _, score in generated.candidates]
    assert generated.best and "<" not in generated.best
    assert scores == sorted(scores, reverse=True)


def test_threads_get_the_same_replies():
    model, texts = load_generator(None, "ko"), [text for language, text, _ in EVERYDAY if language == "ko"]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(model.small_talk, texts)) == list(map(model.small_talk, texts))
