"""Sentence vectors beyond the paper's mean: some words count for more, and spelling counts too."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from engine.text import Morpheme


def unit(vectors: np.ndarray) -> np.ndarray:
    """Vectors at length one. Zero stays zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), np.float32(1e-12))


class Clues(NamedTuple):
    """What a readout sees of each morpheme: numpy arrays, or torch tensors while it is being fitted."""

    direction: Any
    """(morphemes, dim): its vector at unit length."""
    letters: Any
    """(morphemes, dim): a random direction that morphemes share as far as they share letters."""
    spelling: Any
    """(morphemes, dim): a random direction of its own, so that rare names and numbers still match."""
    sizes: Any
    """(morphemes, 2): the logarithms of its vector's length and of its own."""
    word: Any
    """(morphemes,): its place in the vocabulary, or -1."""
    tag: Any
    """(morphemes,): its tag's place, or -1."""


class Weights(NamedTuple):
    """How much each clue counts. The last row of `by_word` and of `by_tag` serves all that are not listed."""

    by_word: Any
    """(words + 1,): a log weight."""
    by_tag: Any
    """(tags + 1, 3): a log weight, and how much to add of `letters` and of `spelling`."""
    by_size: Any
    """(2,): a log weight for each unit of `sizes`."""

    def terms(self, clues: Clues) -> Any:
        """(morphemes, dim): what each morpheme adds to its sentence's vector."""
        tag = self.by_tag[clues.tag]
        weight = np.e ** (self.by_word[clues.word] + tag[:, 0] + clues.sizes @ self.by_size)
        return weight[:, None] * (clues.direction + tag[:, 1:2] * clues.letters + tag[:, 2:] * clues.spelling)


@dataclass(frozen=True, eq=False)
class Readout:
    words: list[str]
    tags: list[str]
    weights: Weights

    @cached_property
    def _places(self) -> tuple[dict[str, int], ...]:
        return tuple({name: at for at, name in enumerate(names)} for names in (self.words, self.tags))

    def clues(self, morphemes: Sequence[Morpheme], vectors: np.ndarray) -> Clues:
        """vectors: (morphemes, dim)."""
        words, tags = self._places
        surfaces = [morpheme.surface for morpheme in morphemes]
        letters, spelling = zip(*(_spelled(surface, vectors.shape[1]) for surface in surfaces), strict=True)
        sizes = np.column_stack([np.linalg.norm(vectors, axis=1), [len(surface) for surface in surfaces]])
        return Clues(
            unit(vectors),
            np.array(letters),
            np.array(spelling),
            np.log1p(sizes, dtype=np.float32),
            np.array([words.get(surface, -1) for surface in surfaces]),
            np.array([tags.get(first_tag(morpheme), -1) for morpheme in morphemes]),
        )

    def __call__(self, morphemes: Sequence[Morpheme], vectors: np.ndarray, shares: np.ndarray) -> np.ndarray:
        """One sentence's vector, at unit length."""
        return unit(shares @ self.weights.terms(self.clues(morphemes, vectors)))


def first_tag(morpheme: Morpheme) -> str:
    """A contraction such as `VA+ETM` counts as its first part."""
    return morpheme.tag.partition("+")[0]


@lru_cache(maxsize=512)
def _spelled(surface: str, dim: int) -> tuple[np.ndarray, np.ndarray]:
    """The `letters` and `spelling` of a morpheme. A hash gives the same directions on every machine."""
    noise = b"".join(hashlib.shake_128(name.encode()).digest(dim) for name in [*surface, f"<{surface}>"])
    vectors = np.frombuffer(noise, np.uint8).reshape(-1, dim) - np.float32(127.5)
    return unit(vectors[:-1].sum(0)), unit(vectors[-1])
