"""A conversation as the one bounded sequence of tokens that the encoder reads: the paper's H.

The stylist's statements are worded by other code when it serves, and bot turns may be anyone's. So of a bot
turn only the question is read; an outfit, and any statement, is a single mark.
"""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate, dropwhile, groupby, pairwise
from typing import NamedTuple

from engine.conversation import Turn
from engine.dialog.settings import Settings
from engine.lexicon import lexicon
from engine.lexicon.quantities import find_quantities
from engine.taxonomy import facet_of
from engine.text import Morpheme, analyze, normalize, sentences

QUESTION_WORDS = 6
_QUESTION = re.compile(r"\?|(?:까|[까나]요|[인신은한]가요|[すうんた]か|かな)\W*$")
"""The mark, or an ending that needs none. Not from the lexicon, which may change under a trained model."""


class Role(IntEnum):
    USER_WORD = 0
    BOT_WORD = 1
    USER_SAID = 2
    USER_ASKED = 3
    BOT_SAID = 4
    BOT_ASKED = 5
    OUTFIT = 6
    START = 7
    CUT = 8
    """In place of START, where earlier turns did not fit."""
    CUT_OUTFIT = 9
    """Likewise, once an outfit has been shown."""


class Token(NamedTuple):
    role: Role
    word: str = ""
    tag: str = ""
    concepts: tuple[str, ...] = ()


def on_show(turns: Sequence[Turn]) -> tuple[str, ...]:
    """The ids of the outfit shown last."""
    return next((turn.outfit for turn in reversed(turns) if turn.outfit), ())


def read_history(turns: Sequence[Turn], language: str, analyzer: str, settings: Settings) -> list[Token]:
    """The latest tokens, after a mark that says whether they are all."""
    # Without the greeting, a transcript reads the same whether it starts with one or not.
    turns = list(dropwhile(lambda turn: turn.speaker == "bot" and not turn.outfit, turns))
    tokens: list[Token] = []
    for latest in _backwards(turns, language, analyzer, settings.utterance):
        tokens[:0] = latest
        if len(tokens) >= settings.history:
            return [Token(Role.CUT_OUTFIT if on_show(turns) else Role.CUT), *tokens[1 - settings.history :]]
    return [Token(Role.START), *tokens]


def _backwards(turns: list[Turn], language: str, analyzer: str, longest: int) -> Iterator[Sequence[Token]]:
    """Each turn's tokens, the last turn first. Bot turns in a row count as one."""
    for speaker, group in groupby(reversed(turns), lambda turn: turn.speaker):
        run = list(group)
        if speaker == "user":
            yield from (_user(turn.text, language, analyzer, longest) for turn in run)
        elif on_show(run):
            yield [Token(Role.OUTFIT)]
        else:
            questions = (_question(turn.text, language, analyzer) for turn in run)
            yield next(filter(None, questions), [Token(Role.BOT_SAID)])


@lru_cache(maxsize=512)
def _user(text: str, language: str, analyzer: str, longest: int) -> tuple[Token, ...]:
    """A message without its punctuation. A long one loses its middle."""
    morphemes = analyze(text, language, analyzer)
    if len(morphemes) > longest:
        morphemes = morphemes[: longest // 3] + morphemes[longest // 3 - longest :]
    words = (
        Token(Role.USER_WORD, morpheme.surface, morpheme.tag, concepts)
        for morpheme, concepts in zip(morphemes, _concepts(morphemes, language), strict=True)
        if any(map(str.isalnum, morpheme.surface))
    )
    return *words, Token(Role.USER_ASKED if _QUESTION.search(normalize(text)) else Role.USER_SAID)


@lru_cache(maxsize=512)
def _question(text: str, language: str, analyzer: str) -> tuple[Token, ...]:
    """The content words of a bot turn's last question; nothing if it asks none."""
    questions = list(filter(_QUESTION.search, sentences(normalize(text))))
    if not questions:
        return ()
    words = [
        Token(Role.BOT_WORD, morpheme.surface, morpheme.tag)
        for morpheme in analyze(questions[-1].rstrip("?"), language, analyzer)  # the mark would change a tag
        if morpheme.content
    ]
    return *words[-QUESTION_WORDS:], Token(Role.BOT_ASKED)


def _concepts(morphemes: list[Morpheme], language: str) -> Iterator[tuple[str, ...]]:
    """For each morpheme, the concepts that cover it, and their facets. Of a quantity, only the facet."""
    terms = lexicon(language).find(morphemes)
    quantities = list(find_quantities(morphemes, language))
    for start, end in pairwise([0, *accumulate(len(morpheme.surface) for morpheme in morphemes)]):
        named, counted = (
            [concept for term in found if term.start < end and start < term.end for concept in term.concepts]
            for found in (terms, quantities)
        )
        yield tuple(dict.fromkeys([*named, *map(facet_of, named + counted)]))
