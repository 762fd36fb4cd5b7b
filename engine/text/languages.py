"""The languages that maepsi speaks. Each is a script, an analyzer and a folder under `assets/languages`."""

import re
import threading
from collections.abc import Callable
from dataclasses import dataclass

from engine.text.analyzers import Analyzer, Japanese, Korean, Morpheme
from engine.text.normalize import normalize


@dataclass(frozen=True)
class Language:
    script: re.Pattern[str]
    analyzer: Callable[[], Analyzer]
    currency: str


LANGUAGES = {
    "ko": Language(re.compile("[가-힣ㄱ-ㅣ]"), Korean, "KRW"),
    "ja": Language(re.compile("[ぁ-ゖァ-ヺ一-鿿]"), Japanese, "JPY"),
}

_analyzers = threading.local()


def analyze(text: str, language: str) -> list[Morpheme]:
    """The morphemes of `normalize(text)`."""
    mine = vars(_analyzers)
    if language not in mine:
        mine[language] = LANGUAGES[language].analyzer()
    return mine[language](normalize(text))


def detect(text: str) -> str | None:
    """The language whose script `text` uses most; None if it uses neither."""
    text = normalize(text)
    letters = {code: len(language.script.findall(text)) for code, language in LANGUAGES.items()}
    return max(letters, key=letters.__getitem__) if any(letters.values()) else None
