from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import MaepsiError
from training.dialog.simulator.grammar import Speaker, parse

RULES = {"type:skirt": "치마", "type:pants": "바지", "colour:any/noun": "검정"}


def say(line, polite=True, seed=0):
    rules = {name: parse(text) for name, text in (RULES | {"line": line}).items()}
    return Speaker(rules, polite, Random(seed)).say("line", {"shown": "type:pants"})


def test_a_speaker_keeps_to_one_register():
    line = "좋아[요]. 보여 [주세요|줘]"
    assert (say(line).text, say(line, polite=False).text) == ("좋아요. 보여 주세요", "좋아. 보여 줘")


def test_choices_and_optional_parts_multiply():
    texts = {say("{colour:any/noun?} (긴|짧은) 치마", seed=seed).text for seed in range(100)}
    assert texts == {"긴 치마", "짧은 치마", "검정 긴 치마", "검정 짧은 치마"}


def test_facts_are_sorted_by_stance():
    said = say("{=colour:any/noun} {-shown} 말고 {type:skirt}")
    assert said.text == "검정 바지 말고 치마"
    assert (said.wanted, said.refused, said.kept) == (["type:skirt"], ["type:pants"], ["colour:any"])


@pytest.mark.parametrize("line", ["(a|b", "a)", "[a)", "{a", "{}"])
def test_unpaired_brackets_are_named(line):
    with pytest.raises(MaepsiError, match="do not pair up"):
        parse(line)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("ab가 ", min_size=1), min_size=1))
def test_plain_alternatives_come_back_as_written(words):
    assert parse("|".join(words)) == tuple((word,) for word in words)
