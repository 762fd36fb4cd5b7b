import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.generator.model import Proposal, by_worth
from engine.generator.network import State
from engine.generator.phrases import Phrases
from engine.generator.search import Hypothesis, beam_search, is_kept, likeliest_words, nearest_words
from engine.generator.words import EOS, GO, split

WORDS = st.integers(3, 8)


class Scripted:
    """Stands for a network: its prediction depends on the last word alone."""

    start = State(np.zeros((1, 1, 1)), np.zeros((1, 1, 1)), np.zeros((1, 0)))

    def __init__(self, after):
        self.after = after

    def step(self, previous, state):
        return np.array([self.after[word] for word in previous.tolist()]), state


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ko", "많이 추우셨겠어요. 따뜻한 차 한 잔 드세요!"),
        ("ko", "저는 AI라서 잘 몰라요."),
        ("ja", "お疲れさまです。ゆっくり休めましたか？"),
    ],
)
def test_words_join_into_the_text_as_it_was_spelt_and_spaced(language, text):
    words = split(text, language)
    assert "".join(words) == text
    assert len(words) > len(text.split())


@pytest.mark.parametrize(
    ("cosine", "previous", "kept"),
    [(0.51, 0, True), (0.5, 0, False), (0.55, 0.95, False), (0.58, 0.95, True)],
)
def test_the_papers_rule_drops_a_far_word_or_a_sudden_fall(cosine, previous, kept):
    assert is_kept(cosine, previous) == kept


def test_the_papers_decoder_says_the_nearest_words_less_the_far_ones():
    words = np.eye(6).tolist()
    vague = [0.9, 0.9, 0.9, 0.9, 1.0, 0.9]
    network = Scripted({GO: words[3], 3: vague, 4: words[5], 5: words[EOS]})
    assert nearest_words(network, np.eye(6), network.start, 10).words == (3, 5)


def test_beam_search_finds_the_reply_that_a_greedy_choice_misses():
    def odds(*shares):
        return np.log(np.maximum(shares, 1e-9)).tolist()

    network = Scripted({GO: odds(0, 0, 0, 0.6, 0.4), 3: odds(0, 0.4, 0, 0.3, 0.3), 4: odds(0, 1.0, 0, 0, 0)})
    greedy, wide = (beam_search(network, network.start, likeliest_words(n), n, 5)[0] for n in (1, 3))
    assert greedy.words == (3,)
    assert wide == Hypothesis((4,), pytest.approx(np.log(0.4)))


@given(st.lists(st.lists(WORDS, min_size=1, max_size=7), min_size=1, max_size=5), st.integers(2, 6))
def test_every_reply_of_the_corpus_can_be_said(replies, order):
    phrases = Phrases([[reply] for reply in replies], order)
    for situation, reply in enumerate(replies):
        assert phrases.after((), 1 << situation, {*reply}) == reply[:1]
        assert all(
            word in phrases.after(tuple(reply[:at]), 1 << situation, {*reply, EOS})
            for at, word in enumerate([*reply, EOS])
        )


def test_one_phrase_from_another_situation_spoils_a_reply():
    phrases = Phrases([[[3, 4, 5]], [[6, 4, 7]]], 2)
    assert [phrases.suited(reply) for reply in [(3, 4, 5), (6, 4, 7), (3, 4, 7)]] == [0b01, 0b10, 0]


def test_a_bland_reply_wins_only_when_the_situation_is_in_doubt():
    def best(surest):
        exact, bland = Proposal("exact", 1, 0, surest, 1, surest), Proposal("bland", 1, 0, 1, 20, surest)
        return by_worth([exact, bland]).best

    assert (best(0.95), best(0.4)) == ("exact", "bland")
