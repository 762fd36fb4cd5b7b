"""Finding the header, and what each column holds."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from engine.catalog.exports.cells import clean
from engine.catalog.exports.tables import Table
from engine.catalog.exports.vocabulary import key, section, size_label
from engine.errors import MaepsiError

JOINED = {"category", "description", "status", "option_name", "option_value"}
"""These fields take all of their columns, a line each. Any other takes the first that is filled."""
SIZE_STOCK = "size_stock"
_REMARK = re.compile(r"[(\[【][^)\]】]*[)\]】]")


@dataclass(frozen=True)
class Layout:
    row: int
    """The header's row."""
    headers: Sequence[str]
    fields: Mapping[str, Sequence[int]]
    """Each field's columns, the preferred one first."""

    def record(self, cells: Sequence[str]) -> dict[str, str]:
        """The fields that a row fills."""
        found = {}
        for field, columns in self.fields.items():
            texts = [clean(cells[column]) if column < len(cells) else "" for column in columns]
            if not any(texts):
                continue
            if field == SIZE_STOCK:
                sizes = (size_in(self.headers[column]) for column in columns)
                found["size"] = "|".join(f"{size}:{n or 0}" for size, n in zip(sizes, texts, strict=True))
            else:
                found[field] = "\n".join(texts) if field in JOINED else next(filter(None, texts))
        return found

    def explained(self) -> list[tuple[str, str | None]]:
        read_as = {column: field for field, columns in self.fields.items() for column in columns}
        return [(header, read_as.get(column)) for column, header in enumerate(self.headers) if header]


def find_layout(tables: Sequence[Table], chosen: Mapping[str, str]) -> tuple[Table, Layout]:
    """The row that names the most fields, in any of the tables. `chosen` overrides the known headers."""
    if unknown := chosen.keys() - section("headers").keys():
        raise MaepsiError(f'"{min(unknown)}" is not a field. Choose from {", ".join(section("headers"))}.')
    layouts = [(table, _layout(*row, chosen)) for table in tables for row in table.head]
    if not layouts:
        raise MaepsiError("it is empty. Export the products again.")
    table, layout = max(layouts, key=lambda pair: (_score(pair[1]), -pair[1].row, len(pair[1].headers)))
    seen = ", ".join(header[:30] for header in layout.headers[:12])
    if missing := chosen.keys() - layout.fields.keys():
        field = min(missing)
        raise MaepsiError(f'no column is headed "{chosen[field]}". Give --column {field}= one of: {seen}.')
    if not {"name", "category"} & layout.fields.keys():
        raise MaepsiError(
            f"no header names the products (row {layout.row} has: {seen}). "
            "Add a header row, or say which column does with --column name=HEADER."
        )
    return table, layout


def _score(layout: Layout) -> int:
    return len(layout.fields.keys() - {SIZE_STOCK})  # any row of data may hold a size


def _layout(row: int, cells: Sequence[str], chosen: Mapping[str, str]) -> Layout:
    headers = [" ".join(clean(cell[:200]).split()) for cell in cells[:2000]]
    ranked = defaultdict(list)
    for column, header in enumerate(headers):
        fields = [field for field, wanted in chosen.items() if key(wanted) == key(header)]
        for field in fields:
            ranked[field].append((0, column))
        if header and not fields and (known := _recognise(header)) and known[0] not in chosen:
            ranked[known[0]].append((known[1], column))
    return Layout(row, headers, {field: [c for _, c in sorted(found)] for field, found in ranked.items()})


def _recognise(header: str) -> tuple[str, int] | None:
    """A header's field and rank. One that matches only without its remark, as "Price (won)", comes last."""
    known = _known()
    if exact := known.get(key(header)):
        return exact
    if size_in(header):
        return SIZE_STOCK, 0
    if bare := known.get(_REMARK.sub("", key(header))):
        return bare[0], bare[1] + len(known)
    return None


@cache
def _known() -> dict[str, tuple[str, int]]:
    headers = section("headers")
    return {name: (field, rank) for field, names in headers.items() for rank, name in enumerate(names)}


@lru_cache(maxsize=4096)
def size_in(header: str) -> str | None:
    """The size whose stock a column counts, for a header such as "M" or "Stock (M)"."""
    words = sorted(section("headers")["stock"], key=len, reverse=True)
    return size_label(re.sub("|".join([*map(re.escape, words), r"[()\[\]]"]), "", key(header)))


def field_named(text: str) -> str | None:
    """The field that an option's name, such as "Colour", stands for."""
    return _known().get(key(text), (None,))[0]
