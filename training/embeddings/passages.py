"""A slab of morphemes made ready for the kernel. Every random choice of training is made here."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.embeddings import Variant
from training.embeddings.analysis import END
from training.embeddings.settings import Settings

LONGEST_SENTENCE = 32
"""Longer ones are divided, as the paper's were."""
REMEMBERED_SENTENCES = 2048
"""Noise sentences are drawn from this many earlier ones."""
_NOISE_TABLE = 1 << 20


class Passages(NamedTuple):
    """Runs of whole sentences from one document. Each makes one update."""

    words: np.ndarray
    """(morphemes,): their numbers in the vocabulary."""
    shares: np.ndarray
    """(morphemes,): each one's share of its sentence's vector."""
    windows: np.ndarray
    """(morphemes,): how far each one's context reaches."""
    sentences: np.ndarray
    """(sentences + 1,): offsets into the morphemes."""
    bounds: np.ndarray
    """(passages + 1,): offsets into the sentences."""
    noise_words: np.ndarray
    """(passages, negatives)."""
    noise_sentences: np.ndarray
    """(passages, sentence negatives): places among the remembered sentences."""
    remember_at: np.ndarray
    """(sentences,): the place that each one takes there."""


@dataclass(frozen=True)
class Sampler:
    settings: Settings
    keep: np.ndarray
    """(words + 1,): the chance that a word is not skipped. The last, for morphemes left out, is zero."""
    noise: np.ndarray
    """Words in proportion to their counts to the power of 3/4."""

    @classmethod
    def of(cls, counts: np.ndarray, settings: Settings) -> Sampler:
        rarity = settings.sample * counts.sum() / counts
        mass = np.cumsum(counts**0.75)
        noise = np.repeat(
            np.arange(len(counts)), np.diff(mass * _NOISE_TABLE // mass[-1], prepend=0).astype(int)
        )
        return cls(
            settings, np.append(np.sqrt(rarity) + rarity, 0).astype(np.float32), noise.astype(np.int32)
        )

    def passages(self, slab: np.ndarray, numbers: np.ndarray, random: np.random.Generator) -> Passages:
        """`numbers` gives the vocabulary's number for each of the slab's."""
        words = numbers.take(slab >> 1)
        kept = np.flatnonzero(random.random(len(words), np.float32) < self.keep.take(words))
        ends = np.flatnonzero(slab >> 1 == END)
        starts = _sentence_starts(np.searchsorted(kept, ends), len(kept))
        documents = np.searchsorted(ends[1:][np.diff(ends) == 1], kept[starts])
        batches = (starts + random.integers(self.settings.batch)) // self.settings.batch
        firsts = np.flatnonzero(np.diff(documents + batches, prepend=-1))
        return Passages(
            words[kept],
            Variant.parse(self.settings.variant).shares((slab[kept] & 1).astype(bool), starts),
            random.integers(1, self.settings.window, len(kept), np.int32, endpoint=True),
            np.append(starts, len(kept)),
            np.append(firsts, len(starts)),
            random.choice(self.noise, (len(firsts), self.settings.negatives)),
            random.integers(REMEMBERED_SENTENCES, size=(len(firsts), self.settings.sentence_negatives)),
            random.integers(REMEMBERED_SENTENCES, size=len(starts)),
        )


def _sentence_starts(breaks: np.ndarray, length: int) -> np.ndarray:
    """Where sentences start, once empty ones are dropped and long ones divided evenly."""
    edges = np.concatenate([[0], breaks, [length]])
    lengths = np.diff(edges)
    pieces = -(-lengths // LONGEST_SENTENCE)
    sentence = np.repeat(np.arange(len(lengths)), pieces)
    piece = np.arange(len(sentence)) - (np.cumsum(pieces) - pieces)[sentence]
    return edges[sentence] + piece * lengths[sentence] // pieces[sentence]
