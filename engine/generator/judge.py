"""How likely each situation of the corpus is, given an utterance. It scores candidates, and never supplies one."""

import zlib
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import sparse

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.text import analyze, normalize

BUCKETS = 1 << 18
NEIGHBOURS = 64
RIDGE = 0.3
SHARPNESS = 12.0


class Memory(NamedTuple):
    buckets: np.ndarray
    offsets: np.ndarray
    meanings: np.ndarray
    situations: np.ndarray


def _spellings(text: str, language: str) -> list[int]:
    marked = f" {normalize(text)} "
    runs = [marked[at : at + size] for size in (1, 2, 3) for at in range(len(marked) - size + 1)]
    lemmas = [f"={morpheme.lemma}" for morpheme in analyze(text, language)]
    return sorted({zlib.crc32(feature.encode()) % BUCKETS for feature in runs + lemmas})


def remember(situations: Sequence[Sequence[str]], embeddings: Embeddings) -> Memory:
    texts = [text for own in situations for text in own]
    spellings = [_spellings(text, embeddings.language) for text in texts]
    return Memory(
        np.concatenate(spellings, dtype=np.int32),
        np.cumsum([0, *map(len, spellings)]),
        unit(embeddings.embed(texts)).astype(np.float16),
        np.repeat(np.arange(len(situations), dtype=np.int32), list(map(len, situations))),
    )


class Judge:
    def __init__(self, embeddings: Embeddings, memory: Memory) -> None:
        self.embeddings, self.memory = embeddings, memory
        count = len(memory.meanings)
        self._rarity = np.log((2 + count) / (1 + np.bincount(memory.buckets, minlength=BUCKETS)))
        spelt = sparse.csr_array(
            (self._rarity[memory.buckets], memory.buckets, memory.offsets), (count, BUCKETS)
        )
        self._spelt = sparse.csr_array(spelt / np.sqrt(spelt.power(2).sum(1))[:, None])

    def likeness(self, text: str) -> dict[int, float]:
        buckets = _spellings(text, self.embeddings.language)
        kernel = self._spelt[:, buckets] @ unit(self._rarity[buckets])
        near = np.argsort(-kernel, kind="stable")[:NEIGHBOURS]
        rows = self._spelt[near]
        shares = np.linalg.solve((rows @ rows.T).toarray() + RIDGE * np.eye(len(near)), kernel[near])
        odds = np.exp(
            SHARPNESS * np.bincount(self.memory.situations[near], shares, self.memory.situations[-1] + 1)
        )
        return {int(at): float(odds[at] / odds.sum()) for at in np.flatnonzero(odds > 1)}
