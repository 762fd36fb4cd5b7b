import pytest

from training.dialog.simulator.policy import RECOMMEND, reply_to


@pytest.mark.parametrize(
    "facts", [{"type:skirt"}, {"dress-code:any"}, {"budget:any"}, {"occasion:social", "weather:cold"}]
)
def test_a_clear_request_gets_an_outfit_at_once(facts):
    assert reply_to("request", facts, [], False) == RECOMMEND


@pytest.mark.parametrize(
    ("facts", "question"),
    [
        (set(), "ASK_OCCASION"),
        ({"mood:any"}, "ASK_OCCASION"),
        ({"occasion:social"}, "ASK_MOOD"),
        ({"weather:cold"}, "SUGGEST_OUTER"),
    ],
)
def test_a_thin_request_gets_a_question_about_something_else(facts, question):
    assert reply_to("request", facts, [], False) == question


def test_just_show_me_is_obeyed():
    assert reply_to("show_me", set(), ["ASK_OCCASION"], False) == RECOMMEND


def test_a_new_occasion_after_an_outfit_gets_another_outfit():
    assert reply_to("new_request", {"occasion:trip"}, [], True) == RECOMMEND
