"""Matching words with the items' full descriptions, through the subword embeddings."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from engine.catalog.catalog import Catalog
from engine.embeddings import Embeddings
from engine.embeddings.readout import unit

VOCABULARY = 20_000
"""Only so many of a catalogue's commonest words are found by meaning; the others, by their spelling."""
NEIGHBOURS = 6
NEAR = 0.5
"""The cosine from which two words begin to count as the same."""


class Descriptions:
    def __init__(self, catalog: Catalog, embeddings: Embeddings) -> None:
        rows = defaultdict(list)
        for row, item in enumerate(catalog.items):
            for word in item.words:
                rows[word].append(row)
        self._size, self._embeddings = len(catalog), embeddings
        self._rows = {word: np.array(found, np.int32) for word, found in rows.items()}
        self._words = sorted(rows, key=lambda word: -len(rows[word]))[:VOCABULARY]
        self._directions = unit(embeddings.vectors(self._words))
        self._neighbours = lru_cache(maxsize=512)(self._find_neighbours)

    def match(self, word: str) -> np.ndarray:
        """(items,): 0 to 1, how nearly each item's text says this word. A word that all have says little."""
        scores = np.zeros(self._size, np.float32)
        for neighbour, closeness in self._neighbours(word):
            scores[self._rows[neighbour]] = closeness
        found = np.count_nonzero(scores)
        return scores * np.float32(min(1.0, np.log(self._size / found) / 3)) if found else scores

    def _find_neighbours(self, word: str) -> list[tuple[str, float]]:
        """The catalogue's words that mean about the same, the nearest last."""
        cosines = self._directions @ unit(self._embeddings.vectors([word])[0])
        near = [
            (self._words[at], float(cosines[at] - NEAR) / (1 - NEAR))
            for at in np.argsort(cosines, kind="stable")[-NEIGHBOURS:]
            if cosines[at] > NEAR
        ]
        return [*near, (word, 1.0)] if word in self._rows else near
