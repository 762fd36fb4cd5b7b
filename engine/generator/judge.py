"""How likely each situation of the corpus is, given an utterance. It scores replies, and supplies none."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import softmax

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.text import analyze, normalize

BUCKETS = 1 << 18
SPELLING = 0.6
"""The share of two utterances' likeness that comes from their spelling. The rest is their meaning."""
NEIGHBOURS = 64
RIDGE = 0.5
CENTROID_WEIGHT, SHARE_WEIGHT, ENCODER_WEIGHT = 11.5, 3.5, 6.5
"""Turn evidence into probabilities. Fitted on held-out utterances, and the same in both languages."""
SIZE_WEIGHT = 0.6
"""A situation with many utterances lies nearer to any text, so the logarithm of their number is taken off."""
NEGLIGIBLE = 1e-2
"""As a share of the highest chance."""


class Memory(NamedTuple):
    """A corpus's utterances, as arrays."""

    buckets: np.ndarray
    """Their hashed spellings, end to end."""
    offsets: np.ndarray
    """(utterances + 1,): what divides `buckets`."""
    meanings: np.ndarray
    """(utterances, dim): their sentence vectors' directions, in 8 bits."""
    situations: np.ndarray
    """(utterances,)."""
    summaries: np.ndarray
    """(situations, width): the direction in which the encoder learnt to put each situation's utterances."""


def _spellings(text: str, language: str) -> list[int]:
    """Runs of up to three characters, and dictionary forms."""
    marked = f" {normalize(text)} "
    runs = [marked[at : at + size] for size in (1, 2, 3) for at in range(len(marked) - size + 1)]
    lemmas = [f"={morpheme.lemma}" for morpheme in analyze(text, language)]
    return sorted({zlib.crc32(feature.encode()) % BUCKETS for feature in runs + lemmas})


def remember(situations: Sequence[Sequence[str]], summaries: np.ndarray, embeddings: Embeddings) -> Memory:
    """situations: the utterances of each."""
    texts = [text for own in situations for text in own]
    spellings = [_spellings(text, embeddings.language) for text in texts]
    meanings = unit(embeddings.embed(texts))
    return Memory(
        np.concatenate(spellings, dtype=np.int32),
        np.cumsum([0, *map(len, spellings)]),
        np.round(127 * meanings / np.abs(meanings).max(initial=1e-6)).astype(np.int8),
        np.repeat(np.arange(len(situations), dtype=np.int32), list(map(len, situations))),
        unit(summaries).astype(np.float16),
    )


def _used_columns(rows: sparse.csr_array) -> np.ndarray:
    """The columns that are not all zero. A sparse product would take time in proportion to `BUCKETS`."""
    used, columns = np.unique(rows.indices, return_inverse=True)
    dense = np.zeros((rows.shape[0], len(used)), np.float32)
    dense[np.repeat(np.arange(len(dense)), np.diff(rows.indptr)), columns] = rows.data
    return dense


class Judge:
    """An utterance is a unit vector: its spellings, weighted by rarity, beside its centred meaning."""

    def __init__(self, embeddings: Embeddings, memory: Memory) -> None:
        self.embeddings, self.memory = embeddings, memory
        count = len(memory.situations)
        self._rarity = 1 + np.log((1 + count) / (1 + np.bincount(memory.buckets, minlength=BUCKETS)))
        rarities = self._rarity[memory.buckets]
        spelt = sparse.csr_array((rarities, memory.buckets, memory.offsets), (count, BUCKETS))
        self._spelt = sparse.csr_array(spelt * np.sqrt(SPELLING / spelt.power(2).sum(1))[:, None])
        self._by_bucket = self._spelt.tocsc()
        meanings = unit(memory.meanings.astype(np.float32))
        self._centre = meanings.mean(0)
        self._meant = self._centred(meanings)
        self._summaries = memory.summaries.astype(np.float32)
        self._handicaps = SIZE_WEIGHT * np.log(np.bincount(memory.situations))
        self._members = sparse.csr_array((np.ones(count), (memory.situations, np.arange(count))))
        self._lengths = np.sqrt(
            (self._members @ self._spelt).power(2).sum(1) + np.square(self._members @ self._meant).sum(1)
        )

    def _centred(self, meanings: np.ndarray) -> np.ndarray:
        return (1 - SPELLING) ** 0.5 * unit(meanings - self._centre)

    def chances(self, text: str, summary: np.ndarray) -> dict[int, float]:
        """The probability of each situation that is at all likely. `summary` is the encoder's, of this text.

        Three kinds of evidence add up: the cosine to a situation's centroid, its share in the ridge regression
        that rebuilds the utterance from the nearest remembered ones, and the encoder's opinion. The first two
        know the subject best; the encoder reads in order, and so tells good news from bad.
        """
        buckets = _spellings(text, self.embeddings.language)
        likeness = self._by_bucket[:, buckets] @ (SPELLING**0.5 * unit(self._rarity[buckets]))
        likeness += self._meant @ self._centred(unit(self.embeddings.embed([text])[0]))
        near = np.argpartition(-likeness, min(NEIGHBOURS, len(likeness)) - 1)[:NEIGHBOURS]
        spelt, meant = _used_columns(self._spelt[near]), self._meant[near]
        gram = spelt @ spelt.T + meant @ meant.T
        shares = np.zeros_like(likeness)
        shares[near] = np.linalg.solve(gram + RIDGE * np.eye(len(near)), likeness[near])
        chances = softmax(
            CENTROID_WEIGHT * (self._members @ likeness) / self._lengths
            + SHARE_WEIGHT * (self._members @ shares)
            + ENCODER_WEIGHT * (self._summaries @ unit(summary))
            - self._handicaps
        )
        return {int(at): float(chances[at]) for at in np.flatnonzero(chances > NEGLIGIBLE * chances.max())}
