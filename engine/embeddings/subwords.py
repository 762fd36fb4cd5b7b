"""A word as a set of syllable n-grams (Chung et al. 2022, section 3.1)."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

import numpy as np


def whole(word: str) -> str:
    """The subword that is all of a word, between the marks of its two ends."""
    return f"<{word}>"


def subwords_of(word: str, shortest: int, longest: int) -> list[str]:
    """The whole word, then every run of its syllables. The marks count as syllables but never stand alone."""
    marked = whole(word)
    return list({marked[run]: None for run in _runs(len(marked), shortest, longest)})


@lru_cache(64)
def _runs(marked: int, shortest: int, longest: int) -> list[slice]:
    """Where the subwords lie in a word of this length, marks included."""
    lengths = [marked, *range(max(shortest, 2), longest + 1)]
    runs = [slice(start, start + length) for length in lengths for start in range(marked - length + 1)]
    return runs + [slice(start, start + 1) for start in range(1, marked - 1) if shortest == 1]


@dataclass(frozen=True)
class Subwords:
    """The subwords that have a row in the table, in its order."""

    names: list[str]
    shortest: int
    longest: int

    @cached_property
    def _row(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.names)}

    def rows(self, word: str) -> list[int]:
        """The rows that sum to this word's vector; none, if it shares no subword with the corpus."""
        names = subwords_of(word, self.shortest, self.longest)
        return [row for row in map(self._row.get, names) if row is not None]

    def bags(self, words: Iterable[str]) -> tuple[np.ndarray, np.ndarray]:
        """All the words' rows, end to end, and the (words + 1,) offsets that divide them."""
        bags = [self.rows(word) for word in words]
        return np.fromiter(chain.from_iterable(bags), np.int64), np.cumsum([0, *map(len, bags)])
