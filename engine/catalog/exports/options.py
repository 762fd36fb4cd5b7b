"""The colours and sizes that a row offers, however its platform writes them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.catalog.exports.cells import in_stock, one_line, says
from engine.catalog.exports.columns import field_named
from engine.catalog.exports.vocabulary import size_label
from engine.lexicon.quantities import size_concept

MAX_CHOICES = 50
_CHOICE = r"[,|、，\n]"
_NAMED = re.compile(r"([^\s{}:：=/,|]+)\s*(?:\{([^}]*)\}|[:：=]\s*(.+?)(?=[\s/,|]+[^\s/,|]+\s*[:：=]|$))")
_SCALES = (
    ("XXS", "XS", "S", "M", "L", "XL", "XXL", "XXXL"),
    ("XS", "S", "M", "L", "XL", "2XL", "3XL", "4XL", "5XL"),
    ("SS", "S", "M", "L", "LL", "3L", "4L", "5L"),
    ("44", "55", "66", "77", "88", "99"),
    tuple(map(str, range(80, 125, 5))),  # chests
    tuple(map(str, range(200, 315, 5))),  # shoes
    tuple(f"{half / 2:g}cm" for half in range(40, 63)),
)
"""The sizes that a range such as S~L runs through."""


def paired(names: str, values: str) -> dict[str, str]:
    """The fields among options whose names and values stand in columns of their own."""
    return _fields(zip(re.split(r"[|\n]", names), values.split("\n"), strict=False))


def labelled(text: str) -> dict[str, str]:
    """The fields in "Colour{Black|White}//Size{S|M}", "Colour: Black / Size: M" or just "Black / M"."""
    if named := _NAMED.findall(text[:1000]):
        return _fields((name, braced or plain) for name, braced, plain in named)
    words = [word for word in re.split(r"[\s/／×・_()（）-]+", text[:1000]) if field_named(word) != "size"]
    size = "|".join(filter(size_label, words))
    return _fields([("size", size), ("colour", " ".join(word for word in words if not size_label(word)))])


def _fields(options: Iterable[tuple[str, str]]) -> dict[str, str]:
    fields = ((field_named(name) or "", value.strip()) for name, value in options)
    return {field: value for field, value in fields if value and field in ("colour", "size", "material")}


@lru_cache(maxsize=4096)
def colours(text: str) -> tuple[str, ...]:
    """The colours to choose from. "Black/White" is one choice, of two colours."""
    found = dict.fromkeys(filter(None, map(one_line, re.split(rf"{_CHOICE}(?![^(]*\))", text[:1000]))))
    return tuple(found)[:MAX_CHOICES] or ("",)


@lru_cache(maxsize=4096)
def sizes(text: str) -> tuple[tuple[str, bool], ...]:
    """Each size and whether it is in stock, from "M", "S/M/L", "S~L", "S:3, M:0" or "S, M(sold out)"."""
    found: list[tuple[str, bool]] = []
    for choice in re.split(rf"{_CHOICE}|[;/／・]", text)[:MAX_CHOICES]:
        size, _, count = one_line(choice).replace("：", ":").partition(":")
        words = [word.strip() for word in re.split(r"[()\[\]（）]", size) if word.strip()]
        if len(words) > 1 and says(words[-1], "unavailable"):
            count = "0"
        if words:
            found += [(each, in_stock(count.strip())) for each in _span(words[0])]
    return tuple(found)


def _span(size: str) -> tuple[str, ...]:
    if label := size_label(size):
        return (label,)
    ends = [size_label(end) or "" for end in re.split(r"[-~〜～]", size)]
    if len(ends) == 2 and (between := _between(*ends)):
        return between
    labels = tuple(filter(None, map(size_label, size.split())))
    return labels if len(labels) == len(size.split()) else (size,)


def _between(one: str, other: str) -> tuple[str, ...]:
    """The sizes from one to the other. In 22~25cm, the unit serves both."""
    in_centimetres = other.endswith("cm")
    ends = [size_concept(one.removesuffix("cm") + "cm" * in_centimetres), size_concept(other)]
    for scale in _SCALES:
        names = list(map(size_concept, scale))
        if set(ends) <= set(names) and in_centimetres == scale[0].endswith("cm"):
            first, last = sorted(map(names.index, ends))
            return scale[first : last + 1]
    return ()
