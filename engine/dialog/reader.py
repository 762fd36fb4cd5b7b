"""Turns, items and sentences, turned into the network's tensors. Training and serving share it."""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from engine.catalog.item import Item
from engine.conversation import Turn
from engine.dialog.history import Token, read_history
from engine.dialog.knowledge import Fact, Knowledge
from engine.dialog.settings import Settings, Vocabulary
from engine.embeddings import Embeddings
from engine.layers import Array, padded
from engine.text import analyze

PADDING, UNKNOWN, BOUNDARY = 0, 1, 2
SPECIAL_WORDS = 3
"""The decoder's first rows, as above. The boundary both opens and closes a response."""
SPELT_LETTERS = 6


class Context(NamedTuple):
    """All that the model knows at one turn."""

    tokens: list[Token]
    facts: list[Fact]


class Contexts(NamedTuple):
    """A batch of them, padded on the right."""

    vectors: Array
    """(distinct words, dim): pretrained. The first is zero, for marks and padding."""
    units: Array
    """(distinct words, their rows in the tuned table)."""
    spellings: Array
    """(distinct words, their rows in the table of letters)."""
    words: Array
    """(batch, length): rows of `vectors`."""
    tags: Array
    roles: Array
    senses: Array
    """(batch, length): rows of `concepts`."""
    concepts: Array
    """(distinct sets, their concepts). The first set is empty."""
    lengths: Array
    facts: Array
    """(batch, facts, dim)."""
    weights: Array
    """(batch, facts): zero at padding."""


def _number(names: Iterable[Any], start: int = 0) -> dict[Any, int]:
    return {name: row for row, name in enumerate(names, start)}


class Reader:
    def __init__(self, embeddings: Embeddings, settings: Settings, vocabulary: Vocabulary) -> None:
        self.embeddings = embeddings
        self.settings = settings
        self.vocabulary = vocabulary
        self._units = _number(vocabulary.units, 1)
        self._tags = _number(vocabulary.tags, 1)
        self._concepts = _number(vocabulary.concepts, 1)
        self._responses = _number(vocabulary.responses, SPECIAL_WORDS)
        self._word = lru_cache(maxsize=2048)(self._look_up)
        self._knowledge = Knowledge(
            lambda word: self._word(word)[0], embeddings.language, embeddings.analyzer
        )

    def context(self, turns: Sequence[Turn], items: Sequence[Item]) -> Context:
        language, analyzer = self.embeddings.language, self.embeddings.analyzer
        return self.with_knowledge(read_history(turns, language, analyzer, self.settings), items)

    def with_knowledge(self, tokens: list[Token], items: Sequence[Item]) -> Context:
        words = [token.word for token in tokens if token.word]
        return Context(tokens, self._knowledge.about(items, words, self.settings.knowledge))

    def response(self, sentence: str) -> list[int]:
        """A sentence as the decoder's rows, between two boundaries."""
        morphemes = analyze(sentence, self.embeddings.language, self.embeddings.analyzer)
        rows = [self._responses.get(morpheme.surface, UNKNOWN) for morpheme in morphemes]
        return [BOUNDARY, *rows[: self.settings.utterance], BOUNDARY]

    def collate(self, contexts: Sequence[Context]) -> Contexts:
        histories = [context.tokens for context in contexts]
        distinct = _number(dict.fromkeys(["", *(token.word for tokens in histories for token in tokens)]))
        senses = _number(dict.fromkeys([(), *(token.concepts for tokens in histories for token in tokens)]))
        vectors, units, spellings = zip(*map(self._word, distinct), strict=True)
        facts = np.zeros((len(contexts), self.settings.knowledge, self.embeddings.dim), np.float32)
        weights = np.zeros(facts.shape[:2], np.float32)
        for row, context in enumerate(contexts):
            for column, fact in enumerate(context.facts):
                facts[row, column], weights[row, column] = fact.vector, fact.weight
        return Contexts(
            vectors=np.array(vectors),
            units=padded(units),
            spellings=padded(spellings),
            words=padded([[distinct[token.word] for token in tokens] for tokens in histories]),
            tags=padded([[self._tags.get(token.tag, 0) for token in tokens] for tokens in histories]),
            roles=padded([[token.role for token in tokens] for tokens in histories]),
            senses=padded([[senses[token.concepts] for token in tokens] for tokens in histories]),
            concepts=padded([[self._concepts.get(concept, 0) for concept in sense] for sense in senses]),
            lengths=np.array(list(map(len, histories))),
            facts=facts,
            weights=weights,
        )

    def _look_up(self, word: str) -> tuple[np.ndarray, list[int], list[int]]:
        """A word's pretrained vector, its rows in the tuned table, and those of its letters."""
        if not word or not (self.settings.by_subword or word in self._units):
            return np.zeros(self.embeddings.dim, np.float32), [], []
        units = units_of(word, self.embeddings, self.settings)
        return (
            self.embeddings.vectors([word])[0],
            [self._units[unit] for unit in units if unit in self._units],
            _spelt(word, self.settings.spellings),
        )


def _spelt(word: str, rows: int) -> list[int]:
    """The word itself, its letters and their pairs, each hashed to one of so many rows, but never the first."""
    letters = word[:SPELT_LETTERS]
    pieces = [f"<{word}>", *letters, *map("".join, pairwise(letters))] if rows else []
    return [1 + zlib.crc32(piece.encode()) % (rows - 1) for piece in pieces]


def units_of(word: str, embeddings: Embeddings, settings: Settings) -> list[str]:
    """What a word adds to `Vocabulary.units`."""
    if not settings.by_subword:
        return [word]
    subwords = embeddings.subwords
    return [subwords.names[row] for row in subwords.rows(word)] if settings.tunes else []
