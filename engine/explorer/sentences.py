"""Two sentences compared, and a look inside each."""

from dataclasses import dataclass

import numpy as np

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.explorer.hints import Hint, short
from engine.text import analyze

MOST_SHOWN = 40


@dataclass(frozen=True, eq=False)
class Comparison:
    cosine: float
    morphemes: tuple[list[str], list[str]]
    """The first MOST_SHOWN of each sentence, which the matrices cover."""
    attention: tuple[np.ndarray, np.ndarray]
    """(morphemes, morphemes) for each sentence."""
    alignment: np.ndarray
    """(first, second): the cosine of each pair of morphemes."""


def compare(model: Embeddings, first: str, second: str) -> Comparison:
    one, other = _morphemes(model, first), _morphemes(model, second)
    ones, others = model.vectors(one), model.vectors(other)
    vectors = unit(model.embed([first, second]))
    return Comparison(
        float(vectors[0] @ vectors[1]),
        (one[:MOST_SHOWN], other[:MOST_SHOWN]),
        (
            attention(model, ones)[:MOST_SHOWN, :MOST_SHOWN],
            attention(model, others)[:MOST_SHOWN, :MOST_SHOWN],
        ),
        unit(ones[:MOST_SHOWN]) @ unit(others[:MOST_SHOWN]).T,
    )


def attention(model: Embeddings, words: np.ndarray) -> np.ndarray:
    """The weights softmax(QKᵀ / √d) that `SentenceEncoder` applies, or would apply if the variant attended.

    words: (length, dim). Returns (length, length); each row sums to one.
    """
    return model.encoder().attention(words[None], np.ones((1, len(words)), bool))[0]


def _morphemes(model: Embeddings, text: str) -> list[str]:
    surfaces = [morpheme.surface for morpheme in analyze(short(text), model.language, model.analyzer)]
    if not surfaces:
        raise Hint("sentence")
    if not model.vectors(surfaces).any():
        raise Hint("unknown", text)
    return surfaces
