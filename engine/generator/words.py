"""The generator's words: morphemes as they were written, each with the space before it.

Joining them gives the text back, so a reply needs no rules of spelling or spacing.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from engine.text import analyze, normalize

MARKS = ("<GO>", "<EOS>", "<UNK>")
GO, EOS, UNKNOWN = range(len(MARKS))


def split(text: str, language: str) -> list[str]:
    plain, written = normalize(text), " ".join(text.split())
    source = written if len(written) == len(plain) else plain  # keeps ？ and capitals, if places agree
    ends = [morpheme.start + len(morpheme.surface) for morpheme in analyze(text, language)]
    return [source[start:end] for start, end in pairwise([0, *ends])]


@dataclass(frozen=True)
class Vocabulary:
    words: list[str]
    """Begins with `MARKS`."""

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {word: at for at, word in enumerate(self.words)}

    def ids(self, words: Iterable[str]) -> list[int]:
        return [self._ids.get(word, UNKNOWN) for word in words]

    def text(self, ids: Iterable[int]) -> str:
        return "".join(self.words[at] for at in ids).strip()
