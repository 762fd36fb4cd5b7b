"""The headers and cell words of product exports, gathered from every language's `columns.yaml`."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from engine.data import read_asset
from engine.text import LANGUAGES, normalize

ONE_SIZE = "FREE"
_SIZE = r"x{0,3}[sl]|m|[2-6]x?l|ll|ss|\d{2,3}(?:\.\d)?(?:[cm]m)?"


def key(text: str) -> str:
    """What is left of a header or a word once case, width, spacing and a required mark are ignored."""
    return re.sub(r"[\s_*※]|(?<=\w)-(?=\w)", "", normalize(text))


@cache
def section(name: str) -> dict[str, list[str]]:
    """One section of the files, each entry as its `key`. The languages' entries come before English ones."""
    merged: dict[str, list[str]] = defaultdict(list)
    for path in (*(("languages", code) for code in LANGUAGES), ("catalog",)):
        for group, entries in read_asset(*path, "columns.yaml")[name].items():
            merged[group] += map(key, entries)
    return dict(merged)


@lru_cache(maxsize=4096)
def size_label(text: str) -> str | None:
    """The size that a word stands for, if any: "M" for "size m"."""
    words, bare = section("words"), key(text)
    if bare in words["one_size"]:
        return ONE_SIZE
    unit = "|".join(words["size_unit"] + section("headers")["size"])
    found = re.fullmatch(rf"(?:{unit})?({_SIZE}|\d(?={unit}))(?:{unit})?", bare)
    return (found[1] if found[1].endswith(("cm", "mm")) else found[1].upper()) if found else None
