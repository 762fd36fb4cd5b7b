"""Delimited text and workbooks, as rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from engine.catalog.source import check_count
from engine.decoding import decode
from engine.errors import MaepsiError

MAX_BYTES = 300_000_000
"""Of a file, and of a workbook once unpacked."""
MAX_CELLS = 20_000_000
MAX_SHEETS = 20
_LAST_ROW = 2**20  # of any spreadsheet
HEAD = 30
"""The header is among this many rows at the top, not counting empty ones."""
SEPARATORS = ",\t;|"

type Row = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells."""

csv.field_size_limit(MAX_BYTES)  # a description can hold a whole page with its pictures


@dataclass(frozen=True)
class Table:
    """One way to read a file: a sheet of a workbook, or text split by one separator."""

    head: list[Row]
    rows: Iterator[Row]
    """Every row that is not empty, `head` included."""
    sheet: str | None = None


def read_tables(path: Path, limit: int) -> list[Table]:
    """A file that plainly has more than `limit` rows is refused before it is parsed."""
    _check_size(path.stat().st_size)
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    _check_size(len(data))  # a pipe has no size until it is read
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise MaepsiError("it is an old .xls workbook, or has a password. Save it as plain .xlsx or .csv.")
    return _sheets(data, limit) if data.startswith(b"PK\x03\x04") else _splits(data, limit)


def _check_size(size: int, verb: str = "holds") -> None:
    if size > MAX_BYTES:
        raise MaepsiError(f"it {verb} more than {MAX_BYTES // 10**6} MB. Export fewer products or columns.")


def _filled(rows: Iterable[list[str]]) -> Iterator[Row]:
    return ((number, cells) for number, cells in enumerate(rows, start=1) if "".join(cells).strip())


def _check_lines(data: bytes, limit: int) -> None:
    """Refuse too many rows before decoding them. Except in UTF-16, these bytes mean what they do in ASCII."""
    if data.count(b"\n") > limit and b"\0" not in data:
        unquoted = b"_".join(data.split(b'"')[::2])
        check_count(len(re.findall(rb"\n[ \t,;|]*[^\s,;|]", unquoted)), "rows", limit)


def _splits(data: bytes, limit: int) -> list[Table]:
    _check_lines(data, limit)
    if (text := decode(data)) is None:
        raise MaepsiError("it is not text in UTF-8, UTF-16, cp949, cp932 or EUC-JP. Save it as CSV UTF-8.")
    top = text[:1_000_000]
    return [
        Table(
            list(islice(_filled(_split(top, separator, strict=False)), HEAD)),
            _filled(_split(text, separator, strict=True)),
        )
        for separator in SEPARATORS
    ]


def _split(text: str, separator: str, strict: bool) -> Iterator[list[str]]:
    """Unless `strict`, a quotation mark that is never closed swallows the rows after it."""
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )
    line = 0
    try:
        for cells in reader:
            line = reader.line_num
            yield cells
    except csv.Error:
        raise MaepsiError(
            f"line {line + 1} opens a quotation mark that does not close at the end of its cell. "
            "Close it, or write it twice inside a quoted cell."
        ) from None


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except MaepsiError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML parsers raise
        raise MaepsiError("it is not a readable .xlsx workbook. Save it again from a spreadsheet.") from None


def _sheets(data: bytes, limit: int) -> list[Table]:
    with _unpacking():
        _check_unpacked(data, limit)
    import openpyxl  # slow to import, and most catalogues do not need it

    with _unpacking(), warnings.catch_warnings(action="ignore"):  # about styles, which we do not read
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    return [
        Table(list(islice(_filled(_cells(sheet)), HEAD)), _filled(_cells(sheet)), sheet.title)
        for sheet in sheets[:MAX_SHEETS]
    ]


def _check_unpacked(data: bytes, limit: int) -> None:
    """Refuse what is too large before parsing it. `zipfile` never yields more than a part declares."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check_size(sum(part.file_size for part in archive.infolist()), "unpacks to")
        for name in archive.namelist():
            if name.startswith("xl/worksheets/"):
                with archive.open(name) as part:
                    rows = -1  # the header
                    while chunk := part.read(1 << 20):
                        rows += chunk.count(b"</v></c></row>") + chunk.count(b"</is></c></row>")
                        check_count(rows, "rows", limit)


def _cells(sheet: Any) -> Iterator[list[str]]:
    """A few bytes can stand for a million empty cells, or repeat a long text, so both are counted."""
    sheet.reset_dimensions()  # some exporters declare A1:A1 for any sheet
    cells = characters = 0
    with _unpacking():
        for row in islice(sheet.iter_rows(), _LAST_ROW):
            texts = ["" if cell.value is None else _shown(cell) for cell in row]
            cells, characters = cells + len(texts), characters + sum(map(len, texts))
            _check_size(characters, "unpacks to")
            if cells > MAX_CELLS:
                raise MaepsiError(f"it has more than {MAX_CELLS:,} cells. Delete the unused columns.")
            yield texts


def _shown(cell: Any) -> str:
    """A cell's text, with the zeros that a format such as 00000 puts before an id."""
    value = cell.value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value).replace("_x000D_", "")  # how Excel stores a carriage return
    if value % 1:
        return str(round(value, 2))  # a price has cents at most, and the size 23.5 is not 23.50
    zeros = re.fullmatch("0+", cell.number_format or "")
    return str(int(value)).zfill(len(zeros[0]) if zeros else 0)
