"""Gradient ascent on equation 7 of Chung et al. (2022), a passage at a time.

The tables are far larger than the cache, so a passage touches them only twice: to sum each distinct word's
subwords, and to hand back that word's whole gradient. Both models work on the sums in between.
A common word is a resident: it keeps its sum for several passages, and hands back their gradients together.

numba's cache notices changes to this file alone: touch it after editing `attention`, `simd` or `state`.
"""

import math

import numpy as np

from training.embeddings.attention import backpropagate, encode
from training.embeddings.passages import Passages
from training.embeddings.simd import DOTS, add_to, dot, dots, load, mix, prefetch, store, zero
from training.embeddings.state import (
    CONTEXT,
    NEIGHBOUR,
    PACE,
    SIDES,
    TARGET,
    Encoder,
    Model,
    Objective,
    Sentence,
    Work,
    inner,
    kernel,
)

_EDGE, _STEPS = 8, 128
_MIDDLE = _EDGE * _STEPS
_SIGMOID = 1 / (1 + np.exp(_EDGE - np.arange(2 * _MIDDLE + 1, dtype=np.float32) / _STEPS))
_ALL_SIDES, _CONTEXT_SIDE = (TARGET, SIDES), (CONTEXT, CONTEXT + 1)


@inner
def _sigmoid(score: float) -> float:
    step = score * np.float32(_STEPS) + np.float32(_MIDDLE + 0.5)
    return _SIGMOID[np.uint32(min(max(step, np.float32(0)), np.float32(2 * _MIDDLE)))]


@inner
def _compose(model: Model, work: Work, word: int, slot: int, sides: tuple[int, int]) -> None:
    """Fill a range of a slot's sides with a word's sums of subword vectors (equation 4)."""
    work.word_in[slot] = word
    rows = model.rows[model.offsets[word] : model.offsets[word + 1]]
    for side in range(sides[0], sides[1]):
        mix(model.tables[side::SIDES], rows, None, work.vectors, SIDES * slot + side, False)
        store(work.gradients, SIDES * slot + side, zero(work.vectors))


@inner
def _fetch(model: Model, work: Work, word: int, sides: tuple[int, int]) -> None:
    """Have a word's rows on their way from memory while the processor is busy with earlier words."""
    if work.slot_of[word] >= 0:
        for side in range(sides[0], sides[1]):
            prefetch(work.vectors, SIDES * work.slot_of[word] + side)
            prefetch(work.gradients, SIDES * work.slot_of[word] + side)
        return
    for at in range(model.offsets[word], model.offsets[word + 1]):
        prefetch(model.squares[:, 0], model.rows[at])
        for side in range(sides[0], sides[1]):
            prefetch(model.tables, SIDES * model.rows[at] + side)


@inner
def _update(model: Model, work: Work, slot: int, sides: tuple[int, int], rate: float) -> None:
    """An Adagrad step for each subword of a slot's word."""
    word = work.word_in[slot]
    work.slot_of[word], work.waiting[slot] = -1, 0
    for side in range(sides[0], sides[1]):
        gradient = load(work.gradients, SIDES * slot + side)
        square = dot(gradient, gradient)
        for at in range(model.offsets[word], model.offsets[word + 1]):
            row = model.rows[at]
            squares = model.squares[row, side] + square
            model.squares[row, side] = squares
            step = rate * model.squares[row, PACE] / math.sqrt(squares)
            add_to(model.tables, SIDES * row + side, step, gradient)


@inner
def _contrast(
    work: Work, target: int, errors: np.ndarray, noise: int, total: int, noise_weight: float
) -> None:
    """Add the gradients of one target's terms in equation 7, for itself and its true partners.

    The first `noise` partners are false. Their gradients are left for the caller to take from `errors`.
    """
    for at in range(0, total, DOTS):
        dots(work.vectors, work.partners[at:], target, errors[at:])
    for at in range(noise):
        errors[at] = -noise_weight * _sigmoid(errors[at])
    vector = load(work.vectors, target)
    for at in range(noise, total):
        errors[at] = np.float32(1) - _sigmoid(errors[at])
        add_to(work.gradients, work.partners[at], errors[at], vector)
    mix(work.vectors, work.partners[:total], errors, work.gradients, target, True)


@inner
def _skip_gram(model: Model, work: Work, text: Passages, passage: int, objective: Objective) -> None:
    """SSGM: each word tells the words around it from the noise words, which `work.partners` starts with."""
    first, stop = text.bounds[passage], text.bounds[passage + 1]
    base, noise = text.sentences[first], text.noise_words.shape[1]
    length = text.sentences[stop] - base
    for sentence in range(first, stop):
        start, end = text.sentences[sentence], text.sentences[sentence + 1]
        for at in range(start, end):
            if at + length < len(text.words):
                _fetch(model, work, text.words[at + length], _ALL_SIDES)
            total = noise
            for other in range(max(start, at - text.windows[at]), min(end, at + text.windows[at] + 1)):
                work.partners[total] = work.slots[other - base] + CONTEXT
                total += other != at
            weight = objective.word_noise * np.float32(total - noise)
            _contrast(work, work.slots[at - base] + TARGET, work.errors[at - base], noise, total, weight)
    for at in range(noise):
        _fetch(model, work, text.noise_words[min(passage + 1, len(text.noise_words) - 1), at], _CONTEXT_SIDE)
        mix(
            work.vectors[TARGET:],
            work.slots[:length],
            work.errors[:, at],
            work.gradients,
            work.partners[at],
            True,
        )


@inner
def _sentence(work: Work, text: Passages, first: int, at: int, side: int) -> Sentence:
    """Sentence `at` of the passage that begins with sentence `first`."""
    base, start, end = text.sentences[first], text.sentences[first + at], text.sentences[first + at + 1]
    return Sentence(work.slots[start - base : end - base], text.shares[start:end], side)


@inner
def _contrast_sentences(work: Work, noise_slot: int, own_slot: int, count: int, objective: Objective) -> None:
    """Noise sentences get no gradient. To make up for it, noise stands in for each half of a pair in turn."""
    noise, window = own_slot - noise_slot, objective.sentence_window
    for side in range(TARGET, SIDES, NEIGHBOUR):
        for at in range(noise):
            work.partners[at] = SIDES * (noise_slot + at) + NEIGHBOUR - side
        for at in range(count):
            total = noise
            for other in range(max(0, at - window), min(count, at + window + 1)):
                work.partners[total] = SIDES * (own_slot + other) + NEIGHBOUR
                total += other != at
            weight = objective.sentence_noise * np.float32(total - noise)
            _contrast(
                work,
                SIDES * (own_slot + at) + side,
                work.errors[0],
                noise,
                total if side == TARGET else noise,
                weight,
            )


@inner
def _skip_thought(
    work: Work, encoder: Encoder | None, text: Passages, passage: int, noise_slot: int, objective: Objective
) -> None:
    """SSTM: each sentence tells the sentences around it from remembered ones."""
    first, count = text.bounds[passage], text.bounds[passage + 1] - text.bounds[passage]
    own_slot = noise_slot + text.noise_sentences.shape[1]
    for side in range(TARGET, SIDES, NEIGHBOUR):
        for at in range(own_slot - noise_slot):
            remembered = load(work.remembered, SIDES * text.noise_sentences[passage, at] + side)
            store(work.vectors, SIDES * (noise_slot + at) + side, remembered)
        for at in range(count):
            vector = encode(work, encoder, _sentence(work, text, first, at, side))
            store(work.vectors, SIDES * (own_slot + at) + side, vector)
            store(work.gradients, SIDES * (own_slot + at) + side, zero(work.vectors))
            store(work.remembered, SIDES * text.remember_at[first + at] + side, vector)
    _contrast_sentences(work, noise_slot, own_slot, count, objective)
    for side in range(TARGET, SIDES, NEIGHBOUR):
        for at in range(count):
            gradient = load(work.gradients, SIDES * (own_slot + at) + side)
            backpropagate(work, encoder, _sentence(work, text, first, at, side), gradient)


@inner
def _seat(model: Model, work: Work, word: int, free: int, due: int, is_noise: bool) -> tuple[int, int, int]:
    """A word's slot, filled if need be; then the next free slot, and how many slots are due for an update."""
    resident = word < len(work.patience)
    slot = work.slot_of[word] if resident or not is_noise else -1
    if slot < 0:
        slot = work.residents_from + word if resident else free
        _compose(model, work, word, slot, _CONTEXT_SIDE if is_noise and not resident else _ALL_SIDES)
        work.slot_of[word] = slot
        work.waiting[slot] = work.patience[word] if resident else 1
        free += not resident
    work.waiting[slot] -= 1
    work.due[due] = slot
    return slot, free, due + (work.waiting[slot] == 0)


@kernel(nogil=True, cache=True)
def learn(
    model: Model, work: Work, encoder: Encoder | None, text: Passages, objective: Objective, rate: float
) -> None:
    """Slots go to the relative positions, the residents, the other words, the noise words and the sentences."""
    noise, guests_from = text.noise_words.shape[1], work.residents_from + len(work.patience)
    for passage in range(len(text.bounds) - 1):
        start, end = text.sentences[text.bounds[passage]], text.sentences[text.bounds[passage + 1]]
        free, due = guests_from, 0
        if encoder is not None:
            due = work.residents_from
            for slot in range(due):
                _compose(model, work, len(work.slot_of) - due + slot, slot, _ALL_SIDES)
                work.due[slot] = slot
        for at in range(start, end):
            slot, free, due = _seat(model, work, text.words[at], free, due, False)
            work.slots[at - start] = SIDES * slot
        noise_from = free
        for at in range(noise):
            slot, free, due = _seat(model, work, text.noise_words[passage, at], free, due, True)
            work.partners[at] = SIDES * slot + CONTEXT
        _skip_gram(model, work, text, passage, objective)
        _skip_thought(work, encoder, text, passage, free, objective)
        if passage == len(text.bounds) - 2:
            for slot in range(work.residents_from, guests_from):
                work.due[due] = slot
                due += work.waiting[slot] > 0
        for slot in work.due[:due]:
            _update(model, work, slot, _ALL_SIDES if slot < noise_from else _CONTEXT_SIDE, rate)
