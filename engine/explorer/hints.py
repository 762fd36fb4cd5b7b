"""Input that the explorer cannot use."""

from typing import Literal

from engine.errors import MaepsiError

MAX_CHARACTERS = 300


class Hint(MaepsiError):
    """Names what is wrong, for the page to word in the visitor's language."""

    def __init__(
        self,
        kind: Literal["word", "sentence", "phrase", "unknown", "long", "sum", "zero", "pairs", "nothing"],
        word: str = "",
    ) -> None:
        super().__init__(kind, word)
        self.kind, self.word = kind, word


def short(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise Hint("long", str(MAX_CHARACTERS))
    return text
