"""Fitting the judge: a softmax over the situations, by stochastic gradient descent with dropout."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numba
import numpy as np
from scipy import sparse
from scipy.special import softmax

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.generator.judge import (
    CUE_LEVELS,
    MEANING_STEP,
    SUMMARY_STEP,
    Judge,
    Weights,
    evidence,
    membership,
)
from training.generator.corpus import Situation

EPOCHS, BATCH, LEAST_STEPS = 6, 128, 60
CUE_RATE, THEME_RATE, MEANING_RATE = 3.0, 0.4, 0.7
CUE_DROPOUT, MEANING_DROPOUT = 0.3, 0.2
AXES = 192
LEAST_WEIGHT = 0.3
HEAD_START = 0.6
"""While it learns, a situation is given this share of the log of its size (Menon et al. 2021). The weights
then need not favour large situations, which would crowd out the small and exact ones."""

type Rows = tuple[np.ndarray, np.ndarray, np.ndarray]
"""A sparse matrix: where each row starts, and each entry's column and value."""


def fit_judge(
    situations: Sequence[Situation], summaries: np.ndarray, embeddings: Embeddings, seed: int
) -> Judge:
    """summaries: (situations, width), from the encoder."""
    seen = [evidence(text, embeddings) for each in situations for text in each.utterances]
    labels = np.repeat(np.arange(len(situations)), [len(each.utterances) for each in situations])
    cues, rarities, strengths = _by_rarity([each.cues for each in seen], np.bincount(labels)[labels] == 1)
    meanings = np.array([each.meaning for each in seen])
    centre, themes = meanings.mean(0), _themes(situations)
    members = membership(themes, len(situations))
    meanings -= centre
    axes = np.linalg.eigh(meanings.T @ meanings).eigenvectors[:, -AXES:]
    by_cue, by_meaning = _descend(strengths, meanings @ axes, labels, members, np.random.default_rng(seed))
    by_cue.data[np.abs(by_cue.data) < LEAST_WEIGHT] = 0
    by_cue.eliminate_zeros()
    levels = np.searchsorted((CUE_LEVELS[1:] + CUE_LEVELS[:-1]) / 2, by_cue.data)
    weights = Weights(
        cues,
        _narrowest(np.rint(16 * rarities).astype(int)),
        _narrowest(np.diff(by_cue.indptr)),
        _narrowest(by_cue.indices * len(CUE_LEVELS) + levels),
        centre,
        axes.astype(np.float16, order="C"),
        _in_steps(by_meaning, MEANING_STEP),
        themes,
        _in_steps(unit(summaries), SUMMARY_STEP),
    )
    return Judge(embeddings, weights)


def _in_steps(weights: np.ndarray, step: np.float32) -> np.ndarray:
    return np.rint(weights / step).clip(-127, 127).astype(np.int8)


def _narrowest(numbers: np.ndarray) -> np.ndarray:
    return numbers.astype(np.min_scalar_type(numbers.max(initial=0)))


def _by_rarity(
    utterances: Sequence[np.ndarray], lone: np.ndarray
) -> tuple[np.ndarray, np.ndarray, sparse.csr_array]:
    """The cues worth keeping, their rarities, and a (utterances, cues) matrix of those.

    Its rows would have length 1 with the cues that occur once, which are over half of all. These teach little,
    except in a `lone` utterance, which is the only one of its situation.
    """
    cues, columns, counts = np.unique(np.concatenate(utterances), return_inverse=True, return_counts=True)
    rarities = (1 + np.log((1 + len(utterances)) / (1 + counts))).astype(np.float32)
    rows = sparse.csr_array((rarities[columns], columns, np.cumsum([0, *map(len, utterances)])))
    rows = sparse.csr_array(rows * (rows.power(2).sum(1) ** -0.5)[:, None])
    kept = (counts > 1) | (rows[lone].sum(0) > 0)
    return cues[kept], rarities[kept], rows[:, kept]


def _themes(situations: Sequence[Situation]) -> np.ndarray:
    """Situations that share a reply learn from each other's words: what is bad news in one is in all."""
    sharing = defaultdict(list)
    for at, each in enumerate(situations):
        for reply in each.replies:
            sharing[reply].append(at)
    themes = sorted({tuple(members) for members in sharing.values() if len(members) > 1})
    pairs = [(number, at) for number, members in enumerate(themes) for at in members]
    return np.ascontiguousarray(np.array(pairs, np.int32).reshape(-1, 2).T)


def _descend(
    cues: sparse.csr_array,
    meanings: np.ndarray,
    labels: np.ndarray,
    members: sparse.csr_array,
    random: np.random.Generator,
) -> tuple[sparse.csr_array, np.ndarray]:
    """The weights of the cues, (cues, columns), and of the meanings, (axes, situations)."""
    by_cue = sparse.csr_array(cues.T @ members.T.tocsr()[labels])
    by_cue.sort_indices()
    by_cue.data[:] = 0
    by_meaning = np.zeros((meanings.shape[1], members.shape[1]), np.float32)
    rates = np.where(np.arange(members.shape[0]) < members.shape[1], CUE_RATE, THEME_RATE).astype(np.float32)
    head_start = HEAD_START * np.log(np.bincount(labels), dtype=np.float32)
    steps = math.ceil(len(labels) / BATCH)
    epochs = max(EPOCHS, LEAST_STEPS // steps)
    batches = [
        batch for _ in range(epochs) for batch in np.array_split(random.permutation(len(labels)), steps)
    ]
    weights = _parts(by_cue)
    for step, batch in enumerate(batches):
        said, meant = cues[batch], _thinned(meanings[batch], MEANING_DROPOUT, random)
        said.data = _thinned(said.data, CUE_DROPOUT, random)
        said.eliminate_zeros()
        scores = np.zeros((len(batch), members.shape[0]), np.float32)
        _exchange(_parts(said), weights, scores, learning=False)
        errors = -softmax(scores @ members + meant @ by_meaning + head_start, 1)
        errors[np.arange(len(batch)), labels[batch]] += 1
        errors *= 1 - step / len(batches)
        by_meaning += MEANING_RATE * meant.T @ errors
        _exchange(_parts(said), weights, np.multiply(errors @ members.T, rates, order="C"), learning=True)
    return by_cue, by_meaning


def _parts(matrix: sparse.csr_array) -> Rows:
    """With unsigned indices, which numba need not check for negatives."""
    return matrix.indptr.astype(np.uint64), matrix.indices.astype(np.uint32), matrix.data


@numba.njit(cache=True, fastmath=True)
def _exchange(said: Rows, weights: Rows, dense: np.ndarray, learning: bool) -> None:
    """dense += said @ weights; or if `learning`, weights += said.T @ dense, where they have an entry.

    SciPy has no product that keeps to a pattern of entries.
    """
    (starts, cues, strengths), (offsets, columns, values) = said, weights
    for utterance, row in enumerate(dense):
        for at in range(starts[utterance], starts[utterance + 1]):
            strength, entries = strengths[at], range(offsets[cues[at]], offsets[cues[at] + 1])
            if learning:
                for entry in entries:
                    values[entry] += strength * row[columns[entry]]
            else:
                for entry in entries:
                    row[columns[entry]] += strength * values[entry]


def _thinned(values: np.ndarray, dropout: float, random: np.random.Generator) -> np.ndarray:
    return values * (random.random(values.shape, np.float32) >= dropout) / np.float32(1 - dropout)
