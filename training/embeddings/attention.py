"""The sentence encoders of section 3.2, forwards and backwards. `engine.embeddings.encoder` defines them."""

import math
from typing import Any

import numpy as np

from training.embeddings.simd import add_to, dot, load, plus, store, zero
from training.embeddings.state import CONTEXT, SIDES, TARGET, Encoder, Sentence, Work, inner


@inner
def _distance(encoder: Encoder, query: int, key: int) -> int:
    """The slot of the relative position vectors, which come first in every passage."""
    return SIDES * (min(max(key - query, -encoder.reach), encoder.reach) + encoder.reach)


@inner
def _place(work: Work, encoder: Encoder, slots: np.ndarray, side: int) -> None:
    for at in range(len(slots)):
        store(encoder.inputs, at, plus(load(work.vectors, slots[at] + side), 1, load(encoder.sinusoids, at)))


@inner
def _seen(work: Work, encoder: Encoder, query: int, key: int, role: int) -> Any:
    """A word as the query sees it: plus rpe^k if `role` is TARGET, plus rpe^v if it is CONTEXT."""
    position = load(work.vectors, _distance(encoder, query, key) + role)
    return plus(load(encoder.inputs, key), encoder.relative, position)


@inner
def _attend(work: Work, encoder: Encoder, query: int, length: int) -> None:
    """One row of softmax(QKᵀ / √d)."""
    attention, word = encoder.attention, load(encoder.inputs, query)
    largest, total = np.float32(-1e30), np.float32(0)
    for key in range(length):
        attention[key] = encoder.scale * dot(word, _seen(work, encoder, query, key, np.intp(TARGET)))
        largest = max(largest, attention[key])
    for key in range(length):
        attention[key] = math.exp(attention[key] - largest)
        total += attention[key]
    for key in range(length):
        attention[key] /= total


@inner
def encode(work: Work, encoder: Encoder | None, sentence: Sentence) -> Any:
    """The sentence's vector. Where `encoder` is None, numba compiles only the plain mean."""
    slots, shares, side = sentence
    total = zero(work.vectors)
    if encoder is None:
        for at in range(len(slots)):
            total = plus(total, shares[at], load(work.vectors, slots[at] + side))
        return total
    _place(work, encoder, slots, side)
    for query in range(len(slots)):
        share = shares[query] / 2 if encoder.attends else shares[query]
        total = plus(total, share, load(encoder.inputs, query))
        if encoder.attends:
            _attend(work, encoder, query, len(slots))
            for key in range(len(slots)):
                value = _seen(work, encoder, query, key, np.intp(CONTEXT))
                total = plus(total, share * encoder.attention[key], value)
    return total


@inner
def backpropagate(work: Work, encoder: Encoder | None, sentence: Sentence, gradient: Any) -> None:
    """Pass the gradient of the sentence's vector on to its words and to the relative positions."""
    slots, shares, side = sentence
    if encoder is None:
        for at in range(len(slots)):
            add_to(work.gradients, slots[at] + side, shares[at], gradient)
        return
    _place(work, encoder, slots, side)
    gradients, attention, pulls = work.gradients, encoder.attention, encoder.pulls
    for query in range(len(slots)):
        share = shares[query] / 2 if encoder.attends else shares[query]
        add_to(gradients, slots[query] + side, share, gradient)
        if not encoder.attends:
            continue
        _attend(work, encoder, query, len(slots))
        expected = np.float32(0)
        for key in range(len(slots)):
            pulls[key] = dot(gradient, _seen(work, encoder, query, key, np.intp(CONTEXT)))
            expected += attention[key] * pulls[key]
        for key in range(len(slots)):
            as_value = share * attention[key]
            as_score = as_value * (pulls[key] - expected) * encoder.scale  # through the softmax
            word, distance = load(encoder.inputs, query), _distance(encoder, query, key)
            add_to(gradients, slots[key] + side, as_value, gradient)
            add_to(gradients, slots[key] + side, as_score, word)
            add_to(
                gradients, slots[query] + side, as_score, _seen(work, encoder, query, key, np.intp(TARGET))
            )
            if encoder.relative:
                add_to(gradients, distance + CONTEXT, as_value, gradient)
                add_to(gradients, distance + TARGET, as_score, word)
