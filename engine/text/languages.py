"""The languages that maepsi speaks. Each is a script, an analyzer and a folder under `assets/languages`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from engine.text.analyzers import Analyzer, Japanese, Komoran, Korean, Morpheme, Okt
from engine.text.normalize import normalize


@dataclass(frozen=True)
class Language:
    script: re.Pattern[str]
    analyzers: Mapping[str, Callable[[], Analyzer]]
    currency: str


LANGUAGES = {
    "ko": Language(re.compile("[가-힣ㄱ-ㅣ]"), {"mecab": Korean, "okt": Okt, "komoran": Komoran}, "KRW"),
    "ja": Language(re.compile("[ぁ-ゖァ-ヺ一-鿿]"), {"mecab": Japanese}, "JPY"),
}


@cache
def _analyzer(language: str, name: str) -> Analyzer:
    """One for all threads, as each would map its dictionary into memory anew."""
    return LANGUAGES[language].analyzers[name]()


def analyze(text: str, language: str, analyzer: str = "mecab") -> list[Morpheme]:
    """The morphemes of `normalize(text)`."""
    return _analyzer(language, analyzer)(normalize(text))


def detect(text: str) -> str | None:
    """The language whose script `text` uses most; None if it uses neither."""
    text = normalize(text)
    letters = {code: len(language.script.findall(text)) for code, language in LANGUAGES.items()}
    return max(letters, key=letters.__getitem__) if any(letters.values()) else None
