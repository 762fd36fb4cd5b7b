"""Fitting the judge: a softmax over the situations, by stochastic gradient descent with dropout."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.special import softmax

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.generator.judge import (
    CUE_LEVELS,
    CUE_STEP,
    CUE_ZERO,
    MEANING_STEP,
    Judge,
    Weights,
    evidence,
    membership,
)
from training.generator.corpus import Situation

EPOCHS, BATCH, LEAST_STEPS = 6, 128, 60
CUE_RATE, THEME_RATE, MEANING_RATE = 3.0, 1.0, 0.7
CUE_DROPOUT, MEANING_DROPOUT = 0.3, 0.2


def fit_judge(
    situations: Sequence[Situation], summaries: np.ndarray, embeddings: Embeddings, seed: int
) -> Judge:
    """summaries: (situations, width), from the encoder."""
    seen = [evidence(text, embeddings) for each in situations for text in each.utterances]
    labels = np.repeat(np.arange(len(situations)), [len(each.utterances) for each in situations])
    cues, rarities, strengths = _by_rarity([each.cues for each in seen])
    meanings = np.array([each.meaning for each in seen])
    centre, themes = meanings.mean(0), _themes(situations)
    members = membership(themes, len(situations))
    by_cue, by_meaning = _descend(strengths, meanings - centre, labels, members, np.random.default_rng(seed))
    by_cue.data = _in_steps(by_cue.data, CUE_STEP).clip(-CUE_ZERO, CUE_LEVELS - CUE_ZERO - 1)
    by_cue.eliminate_zeros()
    weights = Weights(
        cues,
        _narrowest(np.rint(16 * rarities).astype(int)),
        _narrowest(np.diff(by_cue.indptr)),
        _narrowest(by_cue.indices * CUE_LEVELS + by_cue.data + CUE_ZERO),
        centre,
        _in_steps(by_meaning, MEANING_STEP),
        themes,
        unit(summaries).astype(np.float16),
    )
    return Judge(embeddings, weights)


def _in_steps(weights: np.ndarray, step: np.float32) -> np.ndarray:
    return np.rint(weights / step).clip(-127, 127).astype(np.int8)


def _narrowest(numbers: np.ndarray) -> np.ndarray:
    return numbers.astype(np.min_scalar_type(numbers.max(initial=0)))


def _by_rarity(utterances: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray, sparse.csr_array]:
    """The distinct cues, their rarities, and a (utterances, cues) matrix of those, with rows of length 1."""
    cues, columns, counts = np.unique(np.concatenate(utterances), return_inverse=True, return_counts=True)
    rarities = (1 + np.log((1 + len(utterances)) / (1 + counts))).astype(np.float32)
    rows = sparse.csr_array((rarities[columns], columns, np.cumsum([0, *map(len, utterances)])))
    return cues, rarities, sparse.csr_array(rows * (rows.power(2).sum(1) ** -0.5)[:, None])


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
    """The weights of the cues, (cues, columns), and of the meanings, (3 * dim, situations)."""
    by_cue = sparse.csr_array(cues.T @ members.T.tocsr()[labels])
    by_cue.data[:] = 0
    places = sparse.csr_array((np.arange(by_cue.nnz), by_cue.indices, by_cue.indptr), by_cue.shape)
    by_meaning = np.zeros((meanings.shape[1], members.shape[1]), np.float32)
    rates = np.where(np.arange(members.shape[0]) < members.shape[1], CUE_RATE, THEME_RATE).astype(np.float32)
    steps = math.ceil(len(labels) / BATCH)
    epochs = max(EPOCHS, LEAST_STEPS // steps)
    batches = [
        batch for _ in range(epochs) for batch in np.array_split(random.permutation(len(labels)), steps)
    ]
    for step, batch in enumerate(batches):
        said, meant = cues[batch], _thinned(meanings[batch], MEANING_DROPOUT, random)
        said.data = _thinned(said.data, CUE_DROPOUT, random)
        errors = -softmax((said @ by_cue).toarray() @ members + meant @ by_meaning, 1)
        errors[np.arange(len(batch)), labels[batch]] += 1
        errors *= 1 - step / len(batches)
        by_meaning += MEANING_RATE * meant.T @ errors
        used = np.unique(said.indices)
        gradients, learning = said[:, used].T @ (errors @ members.T * rates), places[used].tocoo()
        by_cue.data[learning.data] += gradients[learning.row, learning.col]
    return by_cue, by_meaning


def _thinned(values: np.ndarray, dropout: float, random: np.random.Generator) -> np.ndarray:
    return values * (random.random(values.shape, np.float32) >= dropout) / np.float32(1 - dropout)
