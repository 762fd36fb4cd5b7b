"""Sentences that ask the listener for something, whatever it is."""

import re
from functools import cache

from engine.lexicon.lexicon import lexicon
from engine.text import normalize, sentences

ENDING = 20  # characters


@cache
def _pattern(language: str) -> re.Pattern[str]:
    grammar = lexicon(language).grammar
    return re.compile(f"({'|'.join(grammar['petitions'])}){grammar['petition_endings']}[.!?。~ㅠㅜ ]*$")


def petitions(text: str, language: str) -> bool:
    return any(_pattern(language).search(sentence[-ENDING:]) for sentence in sentences(normalize(text)))
