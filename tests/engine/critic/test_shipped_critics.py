import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.critic import load_critic
from engine.generator import load_generator
from engine.text import LANGUAGES


@pytest.mark.parametrize(
    ("language", "text", "kind"),
    [
        ("ko", "드디어 자격증 시험에 붙어서 너무 기뻐", "good"),
        ("ko", "하루 종일 혼나서 너무 속상해", "bad"),
        ("ko", "너는 무슨 계절을 좋아해?", "question"),
        ("ja", "やっと資格の試験に受かってうれしい", "good"),
        ("ja", "一日中怒られてつらかった", "bad"),
        ("ja", "好きな季節はいつですか？", "question"),
    ],
)
def test_the_kind_of_message_is_told(language, text, kind):
    assert load_critic(None, language).read(text).kind == kind


@pytest.mark.parametrize(
    ("language", "request_", "news"),
    [
        ("ko", "다리가 좀 길어 보이게 골라 주세요", "화분에 물 주는 걸 또 까먹었어"),
        ("ja", "脚が長く見えるのを選んでください", "植木の水やりをまた忘れた"),
    ],
)
def test_a_request_is_told_from_news(language, request_, news):
    critic = load_critic(None, language)
    assert critic.read(news).kinds["request"] < 0.1 < 0.9 < critic.read(request_).kinds["request"]


@settings(max_examples=15)
@given(st.sampled_from(list(LANGUAGES)), st.text(max_size=30), st.sampled_from([1, 200]))
def test_any_text_gets_its_replies_ranked_by_a_chance(language, text, times):
    found = load_critic(None, language).read(text * times)
    scores = [
        score for _, score in found.ranked(load_generator(None, language).proposals(found.text)).candidates
    ]
    assert scores == sorted(scores, reverse=True)
    assert 0 <= scores[-1] <= scores[0] <= 1
    assert sum(found.kinds.values()) == pytest.approx(1)
