from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.lexicon import lexicon
from engine.lexicon.lexicon import GRAMMAR_FACETS
from engine.lexicon.quantities import find_quantities, money
from engine.styles import ALWAYS, STYLES
from engine.taxonomy import concepts, facet_of
from engine.text import LANGUAGES, analyze, detect


def found(text):
    terms = lexicon(detect(text)).find(analyze(text, detect(text)), slips=True)
    return [each for term in terms for each in term.concepts if facet_of(each) not in GRAMMAR_FACETS]


def sums(text, language):
    return [money(term) for term in find_quantities(analyze(text, language), language) if term.of("money")]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("베이지색가디건이랑청바지", ["colour:beige", "type:cardigan", "type:jeans"]),
        ("블라우수 주세요", ["type:blouse"]),
        ("깜장 쓰커트", ["colour:black", "type:skirt"]),
        ("무릎은 덮었으면", ["reach:calf"]),
        ("しろいしゃつ", ["colour:white", "type:shirt"]),
        ("navyのjacket", ["colour:navy", "type:jacket"]),
    ],
)
def test_words_are_found_however_they_are_typed(text, meant):
    assert found(text) == meant


@pytest.mark.parametrize(
    "text", ["입고 싶은 색", "그거 하나면 돼요", "着たいと思う", "テニスコートで", "面白いですね"]
)
def test_a_word_hidden_in_others_is_not_found(text):
    assert found(text) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_names_every_concept_and_no_other(language):
    known = {*concepts(), *STYLES, "accessory"} - {"type:jersey", "type-is:inferred"}
    named = {each for key in lexicon(language).spellings for each in key.split()}
    assert {each for each in named if facet_of(each) not in GRAMMAR_FACETS} == known


def test_dress_codes_speak_of_known_concepts():
    keys = [*ALWAYS, *(key for style in STYLES.values() for key in style.likes)]
    assert {concept for key in keys for concept in key.split()} <= concepts().keys()


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("십오만 원", [(150_000, "KRW")]),
        ("12만5천원", [(125_000, "KRW")]),
        ("3만원대", [(39_999, "KRW")]),
        ("1.5万円", [(15_000, "JPY")]),
        ("にまんえん", [(20_000, "JPY")]),
        ("148センチです", []),
        ("하루에 이만 보 걸어요", []),
    ],
)
def test_money_in_digits_or_words(text, meant):
    assert sums(text, detect(text)) == meant


@given(st.integers(1, 10**9), st.sampled_from([("ko", "{}원", "KRW"), ("ja", "予算は¥{:,}です", "JPY")]))
def test_any_sum_with_its_currency_is_read_exactly(amount, spelling):
    language, template, currency = spelling
    assert sums(template.format(amount), language) == [(amount, currency)]


@given(st.text("검은 치마랑바지 안신어요黒いスカートはなし,.1万원abc"), st.sampled_from(list(LANGUAGES)))
def test_terms_come_in_order_and_never_overlap(text, language):
    terms = lexicon(language).find(analyze(text, language), slips=True)
    assert all(one.start < one.end <= other.start for one, other in pairwise(terms))
