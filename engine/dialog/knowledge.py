"""What the catalogue says of the outfit on show, filtered by its similarity to the dialog: the paper's K."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from engine.catalog.item import Item
from engine.embeddings.readout import unit
from engine.text import analyze, detect

SENTENCES_PER_ITEM = 47
"""The paper's most."""
SENTENCE_LENGTH = 200
SHARPNESS = 10
"""Spreads the weights, as the cosines of mean vectors lie close together."""


class Fact(NamedTuple):
    item_id: str
    vector: np.ndarray
    """(dim,): a sentence's mean word vector, at unit length."""
    weight: float


class Knowledge:
    def __init__(self, word_vector: Callable[[str], np.ndarray], language: str, analyzer: str) -> None:
        self._word_vector = word_vector
        self._language = language
        self._analyzer = analyzer
        self._sentence_vector = lru_cache(maxsize=2048)(self._embed)

    def about(self, items: Sequence[Item], words: Sequence[str], count: int) -> list[Fact]:
        """The `count` sentences about these items that are nearest to the dialog's words, nearest first."""
        found = [
            (item.id, vector)
            for item in items
            for sentence in self._sentences(item)
            if (vector := self._sentence_vector(sentence)) is not None
        ]
        if not found or not words:
            return []
        cosines = np.array([vector for _, vector in found]) @ self._mean(words)
        nearest = np.argsort(-cosines, kind="stable")[:count]
        weights = softmax(SHARPNESS * cosines[nearest])
        ids, vectors = zip(*(found[at] for at in nearest), strict=True)
        return list(map(Fact, ids, vectors, weights.tolist(), strict=True))

    def _sentences(self, item: Item) -> list[str]:
        said = item.listing
        name = said.names.get(self._language, said.name)
        texts = dict.fromkeys([name, said.category, said.colour, said.material, *said.description])
        return [text[:SENTENCE_LENGTH] for text in texts if text][:SENTENCES_PER_ITEM]

    def _embed(self, sentence: str) -> np.ndarray | None:
        """None for a sentence that these embeddings cannot read, as in a catalogue in another language."""
        if detect(sentence) not in (self._language, None):
            return None
        words = [each.surface for each in analyze(sentence, self._language, self._analyzer) if each.content]
        return self._mean(words) if words else None

    def _mean(self, words: Sequence[str]) -> np.ndarray:
        return unit(unit(np.array([self._word_vector(word) for word in words])).sum(0))
