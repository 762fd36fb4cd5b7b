"""What one cell says: text, stock, a picture or a link. A cell that cannot be read raises `MaepsiError`."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import lxml.html

from engine.catalog.exports.vocabulary import key, section
from engine.errors import MaepsiError
from engine.text import sentences

MAX_TEXT = 1000
"""Characters kept of a description. What follows is mostly size charts and shipping terms."""
MAX_NAME = 200
PICTURES = {".jpg", ".jpeg", ".png", ".webp", ".gif", ".avif"}

_NOTHING = {"-", "--", "―", "—", "–", "－", "n/a", "#n/a", "na", "null", "nan", "none", "\\n"}
_UNSEEN = re.compile(
    "\x1b\\[[\\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\ufeff\ufffe\uffff]"
)
_KEPT_AS_TEXT = re.compile(r'="(.*)"|\'([\d=+@-].*)')  # the two ways to stop Excel from dropping zeros
_BLOCKS = ("br", "p", "div", "li", "tr", "dd", "h1", "h2", "h3", "h4", "h5", "h6")
_GAPS = dict.fromkeys(_BLOCKS, "\n") | {"td": " ", "th": " "}
_MARKUP = re.compile(r"</[a-z]|<(br|p|div|li|img|hr)\b|<!--|&#?\w+;", re.IGNORECASE)
_LAID_OUT = re.compile(r"<(br|font|span)\b", re.IGNORECASE)
_URL = re.compile(r"https?://[^\s/\\\"'<>|]+[^\s\"<>|]*", re.IGNORECASE)


def clean(cell: str) -> str:
    """Composed Hangul and kana with no padding; empty if the cell only says that it is."""
    text = unicodedata.normalize("NFC", _UNSEEN.sub("", cell)).strip()
    if kept := _KEPT_AS_TEXT.fullmatch(text):
        text = kept[1] or kept[2] or ""
    return "" if text.lower() in _NOTHING else text


def quoted(text: str) -> str:
    """A cell, short enough for a message."""
    return f'"{" ".join(text[:40].split())}{"..." * (len(text) > 40)}"'


def lines(text: str) -> list[str]:
    """The lines that a browser would show."""
    if _MARKUP.search(text):
        text = clean("".join(_visible(lxml.html.document_fromstring(f"<div>{text}</div>"))))
    return [" ".join(words) for line in text.splitlines() if (words := line.split())]


def _visible(element: lxml.html.HtmlElement) -> Iterator[str]:
    """The text in an element and after it. The tree is only read: lxml refuses to store a control character."""
    gap = _GAPS.get(element.tag, "")
    if isinstance(element.tag, str) and element.tag not in ("script", "style", "title"):  # nor a comment
        yield gap + (element.text or "")
        for child in element:
            yield from _visible(child)
    yield gap + (element.tail or "")


def one_line(text: str, between: str = " ") -> str:
    return between.join(lines(text))[:MAX_NAME]


def name(text: str) -> str:
    """A name stays as it was typed, unless it has the tags that shops lay theirs out with."""
    return one_line(text) if _LAID_OUT.search(text) else " ".join(text.split())[:MAX_NAME]


@lru_cache(maxsize=1)  # a product's colours share one
def description(text: str) -> tuple[str, ...]:
    kept: list[str] = []
    length = 0
    for sentence in dict.fromkeys(each for line in lines(text) for each in sentences(line)):
        length += len(sentence)
        if length > MAX_TEXT and kept:
            break
        kept.append(sentence[:MAX_TEXT])
    return tuple(kept)


@lru_cache(maxsize=4096)
def says(text: str, meaning: str) -> bool:
    """Whether any line of a cell is one of the words for `meaning`."""
    return any(key(line) in section("words")[meaning] for line in text.split("\n"))


@lru_cache(maxsize=4096)
def in_stock(text: str) -> bool:
    """An empty cell means that the shop does not count its stock."""
    if says(text, "unavailable") or says(text, "negative"):
        return False
    if not text or says(text, "available") or says(text, "positive"):
        return True
    if count := re.fullmatch(r"\D*?([-−▲△(]?)(\d[\d,.'’]*)(e\+?\d+)?\D*", key(text)):
        return not count[1] and bool(re.search("[1-9]", count[2]))
    raise MaepsiError(f"the stock {quoted(text)} is not a number. Write a count, or 0 if it is sold out.")


def link(text: str) -> str | None:
    """The first address in a cell, if it is an http(s) one."""
    found = _URL.match(f"https:{text}" if text.startswith("//") else text)
    return re.split(",(?=https?:)", found[0])[0].rstrip(",;") if found else None


def picture(text: str, folder: Path) -> Path | str | None:
    """An http(s) address, or a picture that really lies inside `folder`, which must be resolved."""
    if address := link(text):
        return address
    try:
        path = (folder / text.split("\n")[0].replace("\\", "/")).resolve()
        inside = path.is_relative_to(folder) and path.suffix.lower() in PICTURES and path.is_file()
    except OSError, ValueError:  # ValueError: a name that the locale cannot encode
        return None
    return path if inside else None
