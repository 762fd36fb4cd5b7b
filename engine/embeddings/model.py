"""Trained subword embeddings, and the word and sentence vectors that they give."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from engine.embeddings.readout import Readout, unit
from engine.embeddings.subwords import Subwords
from engine.embeddings.variants import Variant
from engine.text import Morpheme, analyze

if TYPE_CHECKING:
    from engine.embeddings.encoder import SentenceEncoder


@dataclass(frozen=True, eq=False, repr=False)
class Embeddings:
    language: str
    analyzer: str
    variant: Variant
    words: list[str]
    """The vocabulary, most frequent first."""
    counts: np.ndarray
    """(words,): how often each occurs in the corpus."""
    subwords: Subwords
    codes: np.ndarray
    """(subwords, dim), float32 or int8. Multiplied by `scales`, they give `table`."""
    scales: np.ndarray
    """(subwords, 1)."""
    relative: np.ndarray
    """(2, 2 * reach + 1, dim): the relative position vectors that S-REL learns."""
    readout: Readout | None = None
    """How `embed` goes beyond the paper's mean of word vectors, if it does."""
    training: dict[str, Any] = field(default_factory=dict)
    """The settings that it was trained with."""
    fingerprint: str = ""
    """A digest of the saved model, by which a dialog model finds it again. Empty until it is saved."""

    @property
    def name(self) -> str:
        """What to call it in a table: its variant, or the program that trained it."""
        return self.training.get("trainer", str(self.variant))

    @property
    def dim(self) -> int:
        return self.codes.shape[1]

    @property
    def table(self) -> np.ndarray:
        """A new (subwords, dim) array of the subword vectors. `subwords.rows(word)` indexes it."""
        return self.codes * self.scales

    def encoder(self) -> SentenceEncoder:
        from engine.embeddings.encoder import SentenceEncoder  # the trainer starts faster without SciPy
        from engine.layers import Layers

        return SentenceEncoder(self.variant, self.relative, Layers({}))

    def vectors(self, words: Sequence[str]) -> np.ndarray:
        """(words, dim): each morpheme's sum of subword vectors (equation 4); zero if it has none."""
        vectors = np.zeros((len(words), self.dim), np.float32)
        for vector, word in zip(vectors, words, strict=True):
            rows = self.subwords.rows(word)
            vector += self.scales[rows, 0] @ self.codes[rows]
        return vectors

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """(texts, dim): a vector for each word or sentence, as people type it; zero for an empty one."""
        vectors = np.zeros((len(texts), self.dim), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            if morphemes := analyze(text, self.language, self.analyzer):
                words, shares = self._encode(morphemes)
                vector += self.readout(morphemes, words, shares) if self.readout else shares @ words
        return vectors

    def _encode(self, morphemes: Sequence[Morpheme]) -> tuple[np.ndarray, np.ndarray]:
        """One sentence's (length, dim) word vectors in context, and the share of each in the paper's mean."""
        words = self.vectors([morpheme.surface for morpheme in morphemes])
        if self.variant.encoder != "N":
            words = self.encoder()(words[None], np.ones((1, len(words)), bool))[0]
        opens_word = np.array([morpheme.opens_word for morpheme in morphemes])
        return words, self.variant.shares(opens_word, np.zeros(1, int))

    def nearest(self, vector: np.ndarray, count: int) -> list[tuple[str, float]]:
        """The vocabulary's closest words to a result of `vectors` or `embed`, with their cosines."""
        cosines = self.directions @ unit(vector)
        return [(self.words[at], float(cosines[at])) for at in np.argsort(-cosines, kind="stable")[:count]]

    @cached_property
    def directions(self) -> np.ndarray:
        """(words, dim): the vocabulary's vectors at unit length."""
        directions = self.vectors(self.words)
        for block in np.array_split(directions, len(directions) // 4096 + 1):  # spares a second copy
            block[:] = unit(block)
        return directions
