"""How likely each situation of the corpus is, given an utterance. It scores replies, and supplies none."""

import zlib
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import softmax

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.text import Morpheme, analyze, normalize

ENDING = 3
"""So many words at the end count once more, since both languages put the point of a sentence there."""
WORD_SHARE = 0.6
"""The length of the nouns' vector and of the last word's, beside the whole sentence's 1."""
CUE_WEIGHT, ENCODER_WEIGHT = 1.2, 6.0
"""Turn evidence into probabilities. Fitted on held-out utterances, and the same in both languages."""
CUE_LEVELS = np.array([-0.6, 0.55, 0.9, 1.3, 1.8, 2.5, 3.4, 4.8], np.float32)
"""A cue's weight is stored as the nearest of these. Most are near zero, and are left out."""
MEANING_STEP, SUMMARY_STEP = np.float32(0.1), np.float32(1 / 300)
"""The dense weights are stored as whole numbers of these steps."""
NEGLIGIBLE = 3e-3
"""As a share of the highest chance."""


class Evidence(NamedTuple):
    """An utterance, as the judge sees it."""

    cues: np.ndarray
    """Hashes of its runs of letters, its words, their pairs and its ending, in order and without repeats."""
    meaning: np.ndarray
    """(3 * dim,): the embeddings of the whole, of its nouns and of its last content word."""


class Weights(NamedTuple):
    """A linear classifier. Its columns are the situations, and then the themes: sets that share a reply."""

    cues: np.ndarray
    """Those that were kept from the corpus, in order."""
    rarities: np.ndarray
    """In sixteenths."""
    lengths: np.ndarray
    entries: np.ndarray
    """With `lengths`, the rows of a sparse (cues, columns) matrix: a cue has a weight only where it occurred.
    An entry is its column times the number of `CUE_LEVELS`, plus its weight's level."""
    centre: np.ndarray
    """The mean of the corpus's meanings."""
    axes: np.ndarray
    """(3 * dim, axes): the directions in which they vary most."""
    meanings: np.ndarray
    """(axes, situations)."""
    themes: np.ndarray
    """(2, memberships): a theme's number above that of a situation within it."""
    summaries: np.ndarray
    """(situations, width): the direction in which the encoder learnt to put each situation's utterances."""


def words_of(text: str, language: str) -> list[Morpheme]:
    return [each for each in analyze(text, language) if each.surface[0].isalnum()]


def cues_of(text: str, words: Sequence[Morpheme]) -> np.ndarray:
    marked = f" {normalize(text)} "
    lemmas, content = [word.lemma for word in words], [word for word in words if word.content]
    cues = [
        *(marked[at : at + size] for size in (1, 2, 3) for at in range(len(marked) - size + 1)),
        *(f"={lemma}" for lemma in lemmas),
        *(f"{first}+{second}" for first, second in pairwise(lemmas)),
        *(f"${lemma}" for lemma in lemmas[-ENDING:]),
        *(f"$${word.lemma}" for word in content[-1:]),
    ]
    return np.unique(np.array([zlib.crc32(cue.encode()) for cue in cues], np.uint32))


def evidence(text: str, embeddings: Embeddings) -> Evidence:
    words = words_of(text, embeddings.language)
    content = [word for word in words if word.content]
    vectors = unit(embeddings.vectors([word.surface for word in content]))
    nouns, last = vectors[[word.noun for word in content]].sum(0), vectors[-1:].sum(0)
    return Evidence(
        cues_of(text, words),
        np.concatenate(
            [unit(embeddings.embed([text])[0]), WORD_SHARE * unit(nouns), WORD_SHARE * unit(last)]
        ),
    )


def membership(themes: np.ndarray, situations: int) -> sparse.csr_array:
    """(columns, situations): 1 where a column counts for a situation."""
    shape = themes[0].max(initial=-1) + 1, situations
    within = sparse.csr_array((np.ones(themes.shape[1], np.float32), tuple(themes)), shape)
    return sparse.vstack([sparse.eye_array(situations, dtype=np.float32), within], "csr")


class Judge:
    def __init__(self, embeddings: Embeddings, weights: Weights) -> None:
        self.embeddings, self.weights = embeddings, weights
        self._members = membership(weights.themes, len(weights.summaries))
        columns, levels = np.divmod(weights.entries, len(CUE_LEVELS))
        offsets = np.cumulative_sum(weights.lengths, dtype=np.int32, include_initial=True)
        self._by_cue = sparse.csr_array(
            (CUE_LEVELS[levels], columns, offsets),
            (len(weights.cues), self._members.shape[0]),
        )
        self._rarest = np.float32(weights.rarities.max())
        self._axes, self._meanings = weights.axes.astype(np.float32), weights.meanings * MEANING_STEP
        self.summaries = weights.summaries * SUMMARY_STEP

    def chances(self, text: str, summary: np.ndarray) -> dict[int, float]:
        """The probability of each situation that is at all likely. `summary` is the encoder's, of this text.

        The classifier knows the subject best. The encoder reads in order, and so tells good news from bad.
        """
        scores = CUE_WEIGHT * self.scores(text) + ENCODER_WEIGHT * (self.summaries @ unit(summary))
        chances = softmax(scores)
        return {int(at): float(chances[at]) for at in np.flatnonzero(chances > NEGLIGIBLE * chances.max())}

    def scores(self, text: str) -> np.ndarray:
        """(situations,). A cue that the corpus lacks counts as its rarest, and so weakens the others."""
        cues, meaning = evidence(text, self.embeddings)
        rows = np.searchsorted(self.weights.cues, cues).clip(max=len(self.weights.cues) - 1)
        known = self.weights.cues[rows] == cues
        strengths = unit(np.where(known, self.weights.rarities[rows], self._rarest))
        by_cue = strengths[known] @ self._by_cue[rows[known]] @ self._members
        return by_cue + (meaning - self.weights.centre) @ self._axes @ self._meanings
