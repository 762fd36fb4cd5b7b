"""The arrays that the kernels work on, and how they are laid out."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numba
import numpy as np

from engine.embeddings.variants import Variant, sinusoids
from training.embeddings.passages import LONGEST_SENTENCE, REMEMBERED_SENTENCES
from training.embeddings.settings import Settings
from training.embeddings.simd import LANE, aligned_zeros, vector_array

TARGET, CONTEXT, NEIGHBOUR = range(3)
SIDES = 3
"""A subword's vectors in Φt, Φc and Φn lie side by side, at `SIDES * row + side`. So do a slot's."""
PACE = SIDES
"""The column of `Model.squares` that holds a subword's share of the learning rate."""

kernel: Callable[..., Callable[..., Any]] = partial(
    numba.njit, fastmath=True, error_model="numpy", no_cfunc_wrapper=True, _nrt=False
)
"""Kernels allocate nothing, so they need no reference counts."""
inner = kernel(no_cpython_wrapper=True, forceinline=True)
"""A kernel that only kernels call. Unless it is inlined, each call copies every field of its tuples."""


class Model(NamedTuple):
    """What all threads share, and update without locks."""

    tables: np.ndarray
    squares: np.ndarray
    """(subwords, a cache line): Adagrad's sum of squared gradients, one for each vector, then `PACE`."""
    rows: np.ndarray
    """Word w has the subwords `rows[offsets[w] : offsets[w + 1]]`."""
    offsets: np.ndarray


class Objective(NamedTuple):
    word_noise: np.float32
    """The weight of each noise word, for each true pair."""
    sentence_noise: np.float32
    sentence_window: int


class Work(NamedTuple):
    """One thread's own arrays. Each distinct word of a passage, and each sentence, takes a slot."""

    vectors: np.ndarray
    gradients: np.ndarray
    word_in: np.ndarray
    """(slots,): the word in each slot."""
    slot_of: np.ndarray
    """(words,): the slot of each word, or -1."""
    patience: np.ndarray
    """(residents,): how often each of the commonest words is met before its gradient is handed back."""
    residents_from: int
    """The first word's slot."""
    waiting: np.ndarray
    """(slots,): how many more times each is to be met."""
    due: np.ndarray
    """The slots whose gradients are handed back after this passage."""
    slots: np.ndarray
    """(morphemes,): where the slot of each morpheme of the passage starts in `vectors`."""
    partners: np.ndarray
    """The vectors that one target is scored against: first the noise, then the true ones."""
    errors: np.ndarray
    """(targets, partners): each pair's score, and then the gradient of its term for that score."""
    remembered: np.ndarray
    """Earlier sentences' vectors, in slots."""


class Sentence(NamedTuple):
    """One sentence of a passage, on one side."""

    slots: np.ndarray
    shares: np.ndarray
    side: int


class Encoder(NamedTuple):
    """What every variant but N needs. One for each thread."""

    attends: bool
    relative: np.float32
    """1 if relative positions count, else 0."""
    reach: int
    """The vocabulary ends in `2 * reach + 1` stand-in words whose Φt is rpe^k and whose Φc is rpe^v."""
    scale: np.float32
    """1 / √d."""
    sinusoids: np.ndarray
    """Zeros, unless the variant has them."""
    inputs: np.ndarray
    """One sentence's word vectors, with their sinusoids."""
    attention: np.ndarray
    """One word's attention to each of the others."""
    pulls: np.ndarray
    """The gradient for each weight in `attention`."""


def distances(settings: Settings) -> int:
    return 2 * settings.reach + 1


def new_objective(settings: Settings) -> Objective:
    return Objective(
        np.float32(settings.noise_ratio / settings.negatives),
        np.float32(settings.sentence_noise_ratio / settings.sentence_negatives),
        settings.sentence_window,
    )


def new_work(settings: Settings, words: int, patience: np.ndarray) -> Work:
    morphemes = settings.batch + LONGEST_SENTENCE
    slots = 2 * morphemes + distances(settings) + settings.negatives + settings.sentence_negatives
    slots += len(patience)
    noise = max(settings.negatives, settings.sentence_negatives)
    partners = noise + 2 * max(settings.window, settings.sentence_window) + LANE
    return Work(
        vector_array(aligned_zeros(slots, SIDES, settings.dim)),
        vector_array(aligned_zeros(slots, SIDES, settings.dim)),
        np.zeros(slots, np.int64),
        np.full(words, -1, np.int16),
        patience,
        distances(settings),
        np.zeros(slots, np.int32),
        np.zeros(slots, np.int32),
        np.zeros(morphemes, np.int64),
        np.zeros(partners, np.int64),
        aligned_zeros(morphemes, partners),
        vector_array(aligned_zeros(REMEMBERED_SENTENCES, SIDES, settings.dim)),
    )


def new_encoder(settings: Settings) -> Encoder | None:
    variant = Variant.parse(settings.variant)
    if variant.encoder == "N":
        return None
    positions = aligned_zeros(LONGEST_SENTENCE, settings.dim)
    positions[:, : settings.dim] = sinusoids(LONGEST_SENTENCE, settings.dim) * variant.sinusoidal
    return Encoder(
        variant.attends,
        np.float32(variant.relative),
        settings.reach,
        np.float32(settings.dim**-0.5),
        vector_array(positions),
        vector_array(aligned_zeros(LONGEST_SENTENCE, settings.dim)),
        np.zeros(LONGEST_SENTENCE, np.float32),
        np.zeros(LONGEST_SENTENCE, np.float32),
    )
