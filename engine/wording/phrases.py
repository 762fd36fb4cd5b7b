"""One language's sentence templates."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from string import Formatter
from typing import Any
from unicodedata import normalize

from engine.data import read_asset

_LAST_LETTER = re.compile(r"(\w)\W*$")
_SENTENCE_START = re.compile(r"^|(?:[.!] +|[。！]\s*)(?=\w)")
_CLOSED_WHEN_READ = "013678lmnr"
"""Digits and letters whose Korean names end in a consonant."""


def _ends_closed(word: str) -> bool:
    """Whether a word ends in a consonant, which decides the form of a Korean particle."""
    last = _LAST_LETTER.search(word)
    return bool(last and (len(normalize("NFD", last[1])) == 3 or last[1].lower() in _CLOSED_WHEN_READ))


def endings(text: str) -> Iterator[str]:
    """The text from each of its sentences on."""
    return (text[found.end() :] for found in _SENTENCE_START.finditer(text))


class Phrases(Formatter):
    """Templates are `str.format`'s. `{name:을|를}` adds the first form after a consonant, else the second."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._templates = read_asset("languages", language, "phrases.yaml")

    def __getitem__(self, path: str) -> Any:
        """What stands at a dotted path; None if nothing does."""
        found = self._templates
        for key in path.split("."):
            found = found.get(key) if found else None
        return found

    def format_field(self, value: object, spec: str) -> str:
        if "|" not in spec:
            return format(value, spec)
        closed, open_ = spec.split("|")
        return f"{value}{closed if _ends_closed(str(value)) else open_}"

    def say(self, path: str, variant: int = 0, **fields: object) -> str:
        """Fill in a template. Where there are several, `variant` goes round them."""
        template = self[path]
        return self.format(
            template[variant % len(template)] if isinstance(template, list) else template, **fields
        )

    def join(self, kind: str, parts: Iterable[str]) -> str:
        """Join `sentences`, the `words` of a name, a `list` or `alternatives`."""
        return self[f"joiners.{kind}"].join(filter(None, parts))


@cache
def phrases(language: str) -> Phrases:
    return Phrases(language)
