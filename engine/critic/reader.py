"""A message and the replies proposed for it, as the critic's input. It is the same for any generator."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.generator.judge import cues_of, words_of
from engine.generator.model import LONGEST_TEXT, Proposal
from engine.generator.reader import spelt
from engine.layers import Array, padded
from engine.text import Morpheme, analyze

CUE_BUCKETS, REPLY_BUCKETS = 16_384, 14_000
"""Rows that the critic learns for hashed cues. The first of each pads."""
LONGEST = 40
"""In morphemes."""
FIGURES, WORTH = 8, -1
"""How many there are, and the place of the generator's own score among them."""


class Message(NamedTuple):
    """One message, or with a first axis more, a batch."""

    spellings: Array
    """(length, 4) buckets."""
    vectors: Array
    """(length, dim) subword embeddings."""
    length: Array
    cues: Array
    """(cues,) buckets."""


class Reply(NamedTuple):
    """One reply, or with a first axis more, a batch."""

    cues: Array
    """(cues,): the buckets of the whole, which counts twice, and of its words and their pairs."""
    meaning: Array
    """(dim,)."""


def stacked[Read: (Message, Reply)](rows: Sequence[Read]) -> Read:
    parts = (padded(part) if np.ndim(part[0]) else np.array(part) for part in zip(*rows, strict=True))
    return type(rows[0])(*parts)


def read_message(text: str, embeddings: Embeddings) -> Message:
    text, language = text[-LONGEST_TEXT:], embeddings.language
    spellings, vectors = spelt(analyze(text, language)[-LONGEST:], embeddings)
    cues = cues_of(text, words_of(text, language)).astype(int) % (CUE_BUCKETS - 1) + 1
    return Message(spellings, vectors, len(vectors), cues)


@lru_cache(maxsize=1 << 15)
def read_reply(text: str, embeddings: Embeddings) -> Reply:
    morphemes = analyze(text, embeddings.language)
    lemmas = ["", *(each.lemma for each in morphemes)]
    cues = (text, text, *lemmas, *map("+".join, pairwise(lemmas)))
    buckets = np.array([zlib.crc32(cue.encode()) % (REPLY_BUCKETS - 1) + 1 for cue in cues])
    return Reply(buckets, _meaning(morphemes, embeddings))


def figures(text: str, proposals: Sequence[Proposal], embeddings: Embeddings) -> np.ndarray:
    """(proposals, FIGURES): what the generator knows of each, and how near it is to the message.

    Each is scaled to lie within about 1 of zero.
    """
    meaning = _meaning(analyze(text[-LONGEST_TEXT:], embeddings.language), embeddings)
    nearness = np.array([read_reply(each.text, embeddings).meaning @ meaning for each in proposals])
    length, _, chance, breadth, surest = np.array([each[1:] for each in proposals]).T
    columns = [
        np.log(chance + 1e-3) / 4 + 0.4,
        chance - 0.4,
        np.log(breadth) / 7 - 0.3,
        surest - 0.6,
        length / 15 - 0.8,
        np.full(len(proposals), np.tanh(len(text) / 25) - 0.6),
        3 * nearness - 1,
        np.array([each.worth for each in proposals]),
    ]
    return np.stack(columns, axis=1, dtype=np.float32)


def _meaning(morphemes: Sequence[Morpheme], embeddings: Embeddings) -> np.ndarray:
    return unit(unit(embeddings.vectors([each.surface for each in morphemes if each.content])).sum(0))
