"""One spelling for text that looks the same."""

import re
import unicodedata

# NFKC would turn the lone letters of ㅋㅋ and ㅇㅇ into conjoining jamo, and could fuse them into syllables.
_NOT_LONE_JAMO = re.compile("[^ㄱ-ㆎ]+")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff\ud800-\udfff]")
_BLANK = re.compile(r"[\s\x00-\x1f\x7f]+")  # MeCab would silently cut the text at a NUL
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=。)\s*|(?<=[!?])(?=[^\s!?.。」)\"'])")


def normalize(text: str) -> str:
    """Lower case, composed Hangul, full-width kana, ASCII digits and single spaces."""
    if not unicodedata.is_normalized("NFKC", text):
        text = _NOT_LONE_JAMO.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    if text.isalnum():  # a corpus has a million single words
        return text.lower()
    return _BLANK.sub(" ", _INVISIBLE.sub("", text)).strip().lower()


def sentences(text: str) -> list[str]:
    """Split normalised text after each sentence's closing mark."""
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence]
