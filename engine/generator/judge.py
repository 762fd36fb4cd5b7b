"""How like an utterance is to each situation of the corpus. It scores candidates, and never supplies one."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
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


class Memory(NamedTuple):
    """A corpus's utterances, as arrays."""

    buckets: np.ndarray
    """Their hashed spellings, end to end."""
    offsets: np.ndarray
    """(utterances + 1,): what divides `buckets`."""
    meanings: np.ndarray
    """(utterances, dim): their sentence vectors."""
    situations: np.ndarray
    """(utterances,)."""


def _spellings(text: str, language: str) -> list[int]:
    """Runs of up to three characters, and dictionary forms."""
    marked = f" {normalize(text)} "
    runs = [marked[at : at + size] for size in (1, 2, 3) for at in range(len(marked) - size + 1)]
    lemmas = [f"={morpheme.lemma}" for morpheme in analyze(text, language)]
    return sorted({zlib.crc32(feature.encode()) % BUCKETS for feature in runs + lemmas})


def remember(situations: Sequence[Sequence[str]], embeddings: Embeddings) -> Memory:
    """situations: the utterances of each."""
    texts = [text for own in situations for text in own]
    spellings = [_spellings(text, embeddings.language) for text in texts]
    return Memory(
        np.concatenate(spellings, dtype=np.int32),
        np.cumsum([0, *map(len, spellings)]),
        unit(embeddings.embed(texts)).astype(np.float16),
        np.repeat(np.arange(len(situations), dtype=np.int32), list(map(len, situations))),
    )


@dataclass(frozen=True, eq=False)
class Judge:
    embeddings: Embeddings
    memory: Memory

    def likeness(self, text: str) -> dict[int, float]:
        buckets = _spellings(text, self.embeddings.language)
        kernel = self._spelt[:, buckets] @ unit(self._rarity[buckets])
        near = np.argsort(-kernel, kind="stable")[:NEIGHBOURS]
        totals = np.bincount(self.memory.situations[near], kernel[near])
        return {int(at): float(totals[at]) for at in np.flatnonzero(totals > 0)}

    @cached_property
    def _rarity(self) -> np.ndarray:
        return np.log(
            (2 + len(self.memory.meanings)) / (1 + np.bincount(self.memory.buckets, minlength=BUCKETS))
        )

    @cached_property
    def _spelt(self) -> sparse.csr_array:
        memory = self.memory
        return sparse.csr_array(
            (self._rarity[memory.buckets], memory.buckets, memory.offsets), (len(memory.meanings), BUCKETS)
        )
