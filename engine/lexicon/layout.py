"""A text as bare characters, with the analyzer's boundaries laid over it."""

import re
from collections.abc import Sequence
from itertools import accumulate

from engine.text import Morpheme

_HIRAGANA = re.compile(r"[ぁ-ゖー\W\d]+")
_FOLD = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)} | {ord(" "): None}


def fold(text: str) -> str:
    """No spaces, and katakana as hiragana."""
    return text.translate(_FOLD)


class Layout:
    """Where each morpheme lies in the folded text."""

    def __init__(self, morphemes: Sequence[Morpheme]) -> None:
        self.morphemes = morphemes
        self.text = fold("".join(each.surface for each in morphemes))
        self.offsets = [0, *accumulate(len(each.surface) for each in morphemes)]
        self.spaced = any(each.opens_word for each in morphemes[1:])
        self.all_kana = all(_HIRAGANA.fullmatch(each.surface) for each in morphemes)
        """The analyzer cuts such a text almost anywhere."""
        self.edges = set(self.offsets)
        self.owner = [index for index, each in enumerate(morphemes) for _ in each.surface]

    def at(self, position: int) -> Morpheme:
        return self.morphemes[self.owner[position]]

    def opens_word(self, at: int) -> bool:
        return at in self.edges and self.at(at).opens_word

    def covering(self, start: int, end: int) -> Sequence[Morpheme]:
        return self.morphemes[self.owner[start] : self.owner[end - 1] + 1]

    def unspaced(self, start: int, end: int) -> bool:
        first, last = self.owner[start], self.owner[end - 1]
        return (
            self.morphemes[last].start - self.morphemes[first].start
            == self.offsets[last] - self.offsets[first]
        )

    def could_be_a_word(self, start: int, end: int) -> bool:
        """False for a run of particles and endings, as たいと (tight) is in 着たいと思う, or 은색 in "싶은 색"."""
        covering = self.covering(start, end)
        if not (covering[0].opens_word or covering[0].content or self.unspaced(start, end)):
            return False
        return any(each.content or each.noun or each.opens_word or not each.known for each in covering)

    def in_compound(self, start: int, end: int) -> bool:
        """Whether this is the first or the last part of one noun, as 한파 is of 한파주의보."""
        first, *rest = self.covering(start, end)
        return first.noun and not rest and end - start > 1 and (start in self.edges or end in self.edges)

    def runs_into_ending(self, start: int, end: int) -> bool:
        """Whether the analyzer gave the rest of a noun to an ending, as when it cuts 코디요 after 코."""
        first, *rest = self.covering(start, end)
        return self.opens_word(start) and first.noun and bool(rest) and not rest[-1].content
