"""From an utterance to the encoder's input."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.generator.settings import Task
from engine.generator.words import EOS, Vocabulary, split
from engine.layers import Array, padded
from engine.text import Morpheme, analyze

BUCKETS = 8192
"""Rows that the encoder learns for hashed spellings, dictionary forms and parts of speech."""
_END = Morpheme("", "END", "", content=False, known=True, opens_word=True, start=0)


class Source(NamedTuple):
    """A batch of utterances."""

    ids: Array
    """(batch, length) words for the paper's encoder; (batch, length, 4) buckets for ours."""
    vectors: Array
    """(batch, length, dim) subword embeddings. The paper's encoder gets none: dim is 0."""
    lengths: Array
    tasks: Array


class Utterance(NamedTuple):
    ids: np.ndarray
    vectors: np.ndarray
    task: Task


def batch_of(utterances: Sequence[Utterance]) -> Source:
    return Source(
        padded([each.ids for each in utterances]),
        padded([each.vectors for each in utterances]),
        np.array([len(each.ids) for each in utterances]),
        np.array([each.task for each in utterances]),
    )


@dataclass(frozen=True)
class Reader:
    language: str
    vocabulary: Vocabulary
    longest: int
    embeddings: Embeddings | None
    """None for the paper's models, which read whole words."""

    def __call__(self, text: str, task: Task) -> Utterance:
        """A long text is read from its end, which is what a reply answers."""
        if self.embeddings is None:
            ids = [*self.vocabulary.ids(split(text, self.language)[-self.longest :]), EOS]
            return Utterance(np.array(ids), np.zeros((len(ids), 0), np.float32), task)
        return Utterance(*spelt(analyze(text, self.language)[-self.longest :], self.embeddings), task)


def spelt(morphemes: Sequence[Morpheme], embeddings: Embeddings) -> tuple[np.ndarray, np.ndarray]:
    """The (length, 4) buckets and (length, dim) unit vectors of these morphemes, and of a mark after them."""
    morphemes = [*morphemes, _END]
    vectors = unit(embeddings.vectors([morpheme.surface for morpheme in morphemes]))
    return np.array([_buckets(morpheme) for morpheme in morphemes]), vectors


def _buckets(morpheme: Morpheme) -> list[int]:
    features = (morpheme.surface, f"={morpheme.lemma}", f"^{morpheme.lemma[:1]}", f"/{morpheme.tag}")
    return [zlib.crc32(feature.encode()) % BUCKETS for feature in features]
