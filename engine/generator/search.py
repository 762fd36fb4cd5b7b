"""From predicted vectors to words: the paper's nearest word, and beam search."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import log_softmax

from engine.embeddings.readout import unit
from engine.generator.network import CONCENTRATION, Network, State
from engine.generator.phrases import Words
from engine.generator.words import EOS, GO, UNKNOWN

LEAST_COSINE = 0.5
LEAST_SHARE_OF_PREVIOUS = 0.6
BEAM_DEPTH = 100.0
"""A beginning is given up once its log probability is this far below the best finished reply's."""


class Hypothesis(NamedTuple):
    words: Words
    score: float


Expand = Callable[[np.ndarray, list[Hypothesis]], list[tuple[float, int, int]]]
"""Given each beginning's prediction, lists its continuations as (score, beginning, word)."""


def is_kept(cosine: float, previous: float) -> bool:
    """Section 6.1: a word is left out if it is far from the prediction, or much farther than the last was."""
    return cosine > LEAST_COSINE and cosine > LEAST_SHARE_OF_PREVIOUS * previous


def nearest_words(network: Network, directions: np.ndarray, state: State, longest: int) -> Hypothesis:
    """The paper's decoding, y_t = argmax cos(y_semantic, W_k). The score is the kept words' mean cosine."""
    kept: list[tuple[int, float]] = []
    word, previous = GO, 0.0
    for _ in range(longest):
        predicted, state = network.step(np.array([word]), state)
        nearness = directions @ unit(predicted[0])
        word = int(nearness.argmax())
        cosine = float(nearness[word])
        if word == EOS:
            break
        if word > UNKNOWN and is_kept(cosine, previous):
            kept.append((word, cosine))
        previous = cosine
    return Hypothesis(tuple(word for word, _ in kept), sum(cosine for _, cosine in kept) / max(len(kept), 1))


def beam_search(network: Network, state: State, expand: Expand, width: int, longest: int) -> list[Hypothesis]:
    """Finished replies with their log probabilities, best first."""
    begun = [Hypothesis((), 0.0)]
    finished: list[Hypothesis] = []
    for _ in range(longest + 1):
        predicted, state = network.step(np.array([(GO, *each.words)[-1] for each in begun]), state)
        options = sorted(expand(predicted, begun), reverse=True)[:width]
        finished += [Hypothesis(begun[row].words, score) for score, row, word in options if word == EOS]
        floor = max((each.score for each in finished), default=-np.inf) - BEAM_DEPTH
        options = [(score, row, word) for score, row, word in options if word != EOS and score > floor]
        if not options:
            break
        begun = [Hypothesis((*begun[row].words, word), score) for score, row, word in options]
        state = state.pick(np.array([row for _, row, _ in options]))
    return sorted((each for each in finished if each.words), key=lambda each: -each.score)


def likeliest_words(width: int) -> Expand:
    """The baseline's continuations: those with the highest one-hot scores."""

    def expand(predicted: np.ndarray, begun: list[Hypothesis]) -> list[tuple[float, int, int]]:
        scores = log_softmax(predicted, 1)
        scores[:, [GO, UNKNOWN]] = -np.inf
        count = min(width, scores.shape[1] - 2)
        best = np.argpartition(-scores, count - 1)[:, :count].tolist()
        return [
            (each.score + scores.item(row, word), row, word)
            for row, each in enumerate(begun)
            for word in best[row]
        ]

    return expand


def near_words(directions: np.ndarray, among: Sequence[int], after: Callable[[Words], list[int]]) -> Expand:
    """Our continuations: the words that `after` allows, scored by their cosine to the prediction.

    Probabilities are shared out `among` those that it can allow at all, which are a small part of the vocabulary.
    """
    places, directions = {word: at for at, word in enumerate(among)}, directions[among].T

    def expand(predicted: np.ndarray, begun: list[Hypothesis]) -> list[tuple[float, int, int]]:
        scores = CONCENTRATION * unit(predicted) @ directions
        scores -= np.log(np.exp(scores).sum(1, keepdims=True))  # SciPy's takes longer than the product
        return [
            (each.score + scores.item(row, places[word]), row, word)
            for row, each in enumerate(begun)
            for word in after(each.words)
        ]

    return expand
