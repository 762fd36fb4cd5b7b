import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.text import LANGUAGES, analyze, detect, normalize


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ﾍﾞｰｼﾞｭ　５０００円", "ベージュ 5000円"),
        (unicodedata.normalize("NFD", "원피스"), "원피스"),
        ("ㅋㅋ ㅇㅇ", "ㅋㅋ ㅇㅇ"),
        ("Black\0Dress\u200b", "black dress"),
    ],
)
def test_text_that_looks_the_same_is_the_same(typed, meant):
    assert normalize(typed) == meant


@pytest.mark.parametrize(
    ("text", "language"), [("코트 please", "ko"), ("黒のcoat", "ja"), ("hello", None), ("👗", None)]
)
def test_the_script_tells_the_language(text, language):
    assert detect(text) == language


def test_korean_keeps_tags_lemmas_and_word_boundaries():
    found = [(each.lemma, each.tag[:2], each.opens_word) for each in analyze("긴 치마를", "ko")]
    assert found == [("길다", "VA", True), ("치마", "NN", True), ("를", "JK", False)]


def test_a_japanese_word_is_a_content_word_with_its_particles():
    assert [each.surface for each in analyze("ワンピースを着たい", "ja") if each.opens_word] == [
        "ワンピース",
        "着",
    ]


@given(st.text(), st.sampled_from(list(LANGUAGES)))
def test_analysis_loses_no_character(text, language):
    assert "".join(each.surface for each in analyze(text, language)) == normalize(text).replace(" ", "")


def test_threads_that_share_an_analyzer_get_their_own_morphemes():
    texts = [f"{count}번째 손님은 {'검은 ' * (count % 7)}치마를 찾아요" for count in range(400)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda text: analyze(text, "ko"), texts))
    assert together == [analyze(text, "ko") for text in texts]
