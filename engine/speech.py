"""Which language a conversation is in, and whether a message is in neither of ours."""

import re
from collections.abc import Sequence

from engine.conversation import Turn
from engine.lexicon import lexicon
from engine.text import LANGUAGES, analyze, detect, normalize

_WORD = re.compile(r"[^\W\d_]{2,}")
_IDEOGRAPHS = re.compile(r"[一-鿿\W\d]+")
_KANA_FREE_RUN = re.compile(r"[一-鿿]{9}")


def languages(turns: Sequence[Turn], default: str | None) -> tuple[str, str]:
    """The language that the shopper began in, and the one to answer in."""

    def first(among: Sequence[Turn]) -> str | None:
        spoken = (turn.text for turn in among if turn.speaker == "user" and not turn.action)
        return next((code for text in spoken if (code := detect(text)) and not _is_chinese(text)), None)

    if began := first(turns):
        return began, first(turns[::-1]) or began
    language = default or next(filter(None, (detect(turn.text) for turn in turns)), next(iter(LANGUAGES)))
    return language, language


def is_foreign(text: str, language: str) -> bool:
    """A few English words that the lexicon knows, such as "black dress", are not."""
    if detect(text):
        return _is_chinese(text)
    known = lexicon(language).find(analyze(text, language))
    words = [word for word in _WORD.findall(normalize(text)) if len(set(word)) > 1]  # not "www"
    return sum(map(len, words)) > 1.5 * sum(term.end - term.start for term in known) + 3


def _is_chinese(text: str) -> bool:
    """Ideographs alone, in a longer run than Japanese has, or some that Japanese does not use."""
    if not _IDEOGRAPHS.fullmatch(text):
        return False
    ideographs = "".join(re.findall("[一-鿿]", text))
    return bool(_KANA_FREE_RUN.search(text)) or b"?" in ideographs.encode("cp932", "replace")
