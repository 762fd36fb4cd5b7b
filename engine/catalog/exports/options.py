"""The colours and sizes that a row offers, however its platform writes them."""

import re
from collections.abc import Mapping
from functools import lru_cache

from engine.catalog.exports.cells import in_stock, one_line, says
from engine.catalog.exports.columns import field_named
from engine.catalog.exports.vocabulary import SIZE
from engine.text import normalize

MAX_CHOICES = 50
_CHOICES = re.compile(r"[,|;、，\n]")
_NAMED = re.compile(r"([^\s{}:：=/,|]+)\s*(?:\{([^}]*)\}|[:：=]\s*(.+?)(?=[\s/,|]+[^\s/,|]+\s*[:：=]|$))")
_LETTERS = ("XXS", "XS", "S", "M", "L", "XL", "XXL")


def options(record: Mapping[str, str]) -> dict[str, str]:
    """The `colour`, `size` and `material` that a row gives as options."""
    names = re.split(r"[|\n]", record.get("option_name", ""))
    pairs = list(zip(names, record.get("option_value", "").split("\n"), strict=False))
    if text := record.get("options", "")[:1000]:
        pairs += [(name, braced or plain) for name, braced, plain in _NAMED.findall(text)] or _unnamed(text)
    fields = ((field_named(name), value) for name, value in pairs if value)
    return {field: value for field, value in fields if field in ("colour", "size", "material") and field}


def _unnamed(text: str) -> list[tuple[str, str]]:
    """In a label such as "Black / M", what is not a size is the colour."""
    words = re.split(r"[\s/／×・_()（）-]+", text)
    sized = {word: SIZE.match(normalize(word)) for word in words if word and field_named(word) != "size"}
    size = {
        word: found[0]
        for word, found in sized.items()
        if found and (not (rest := found.string[found.end() :]) or field_named(rest) == "size")
    }
    return [
        ("size", "|".join(size.values()).upper()),
        ("colour", " ".join(w for w in sized if w not in size)),
    ]


@lru_cache(maxsize=4096)
def colours(text: str) -> tuple[str, ...]:
    """The colours to choose from. "Black/White" is one choice, of two colours."""
    found = dict.fromkeys(filter(None, map(one_line, _CHOICES.split(text))))
    return tuple(found)[:MAX_CHOICES] or ("",)


@lru_cache(maxsize=4096)
def sizes(text: str) -> tuple[tuple[str, bool], ...]:
    """Each size and whether it is in stock, from "M", "S/M/L", "S~L", "S:3, M:0" or "S, M(sold out)"."""
    found: list[tuple[str, bool]] = []
    for choice in re.split(rf"{_CHOICES.pattern}|[/／・]", text)[:MAX_CHOICES]:
        size, _, count = one_line(choice).replace("：", ":").partition(":")
        if (remark := re.fullmatch(r"(.+)[(\[（](.+)[)\]）]", size)) and says(remark[2], "unavailable"):
            size, count = remark[1], "0"
        found += [(each, in_stock(count.strip())) for each in _span(size.strip()) if each]
    return tuple(found)


def _span(size: str) -> tuple[str, ...]:
    ends = re.split(r"\s*[-~〜～]\s*", size.upper())
    if len(ends) == 2 and set(ends) <= set(_LETTERS):
        first, last = sorted(map(_LETTERS.index, ends))
        return _LETTERS[first : last + 1]
    return tuple(size.split()) if all(map(SIZE.fullmatch, size.split())) else (size,)
