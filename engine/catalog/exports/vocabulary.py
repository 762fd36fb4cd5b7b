"""The headers and cell words of product exports, gathered from every language's `columns.yaml`."""

import re
from collections import defaultdict
from functools import cache

from engine.data import read_asset
from engine.text import LANGUAGES, normalize

SIZE = re.compile(r"x{0,3}[sl]|m|[2-6]x?l|ll|ss|free|f|\d{2,3}(\.\d)?(cm|mm|호|号)?|\d号", re.IGNORECASE)


def key(text: str) -> str:
    """What is left of a header or a word once case, width, spacing and a required mark are ignored."""
    return re.sub(r"[\s_*※]|(?<=\w)-(?=\w)", "", normalize(text))


@cache
def section(name: str) -> dict[str, list[str]]:
    """One section of the files, each entry as its `key`. The languages' entries come before English ones."""
    merged = defaultdict(list)
    for path in (*(("languages", code) for code in LANGUAGES), ("catalog",)):
        for group, entries in read_asset(*path, "columns.yaml")[name].items():
            merged[group] += map(key, entries)
    return dict(merged)
