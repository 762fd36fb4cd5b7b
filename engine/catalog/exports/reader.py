"""Reading a product export, top to bottom."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path

from engine.catalog.exports.cells import clean, quoted, says
from engine.catalog.exports.columns import Layout, find_layout
from engine.catalog.exports.prices import currency_in
from engine.catalog.exports.products import Lister, Record, group
from engine.catalog.exports.tables import Table, read_tables
from engine.catalog.source import Problem, Source, check_count
from engine.errors import MaepsiError
from engine.text import LANGUAGES, detect

SAMPLE = 500
"""Rows, spread over the file, that decide its language."""
_PRICES = ("price", "sale_price")
_UNUSED = {
    "picture": "Pictures dropped, being neither an http(s) address nor a file in the catalogue's folder",
    "link": "Links dropped, not being an http(s) address",
}


def read_export(path: Path, currency: str | None, columns: Mapping[str, str], limit: int) -> Source:
    tables = read_tables(path, limit)
    table, layout = find_layout(tables, columns)
    records, problems = _records(table, layout, limit)
    notes = [f'Only the sheet "{table.sheet}" was read.'] if table.sheet and len(tables) > 1 else []

    currency = currency or _marked_currency(records, layout)
    written_in = _language(records, layout)
    by_currency = {language.currency: code for code, language in LANGUAGES.items()}
    language = written_in or by_currency.get(currency or "", next(iter(LANGUAGES)))
    if currency is None:
        currency = LANGUAGES[language].currency
        if any(fields.keys() & _PRICES for _, fields in records):
            if written_in is None:
                raise MaepsiError("nothing in it says which currency it uses. Add, say, --currency KRW.")
            notes.append(f"No price names its currency, so {currency} is assumed. --currency sets another.")

    lister = Lister(currency, path.parent, has_tracker="tracker" in layout.fields)
    for product, rows in group(records).items():
        lister.add(product, rows)
        check_count(len(lister.listings), "items", limit)
    notes += [
        f"{_UNUSED[field]}: {len(found):,}, such as {quoted(found[0][1])} in row {found[0][0]}."
        for field, found in lister.unused.items()
    ]
    return Source(
        lister.listings, language, lister.rows, layout.explained(), problems + lister.problems, notes
    )


def _records(table: Table, layout: Layout, limit: int) -> tuple[list[Record], list[Problem]]:
    rows = list(islice((row for row in table.rows if row[0] > layout.row), limit + 1))
    check_count(len(rows), "rows", limit)
    header = dict(table.head)[layout.row]
    records, problems = [], []
    for number, cells in rows:
        if table.sheet is None and any(map(clean, cells[len(header) :])):
            reason = 'it has more cells than the header. Put quotes around a cell such as "59,000".'
            problems.append(Problem(number, reason))
        elif cells != header and _is_product(cells) and (fields := layout.record(cells)):
            records.append((number, fields))
    return records, problems


def _is_product(cells: Sequence[str]) -> bool:
    """Neither a row of totals nor a rule, such as a line of dashes."""
    first, *rest = filter(str.strip, cells)
    return not says(first[:20], "total") and (bool(rest) or any(map(str.isalnum, first)))


def _marked_currency(records: Sequence[Record], layout: Layout) -> str | None:
    """The currency of a currency column, else the commonest mark on prices, else that of their header."""
    if named := {currency_in(f["currency"]) or f["currency"].upper() for _, f in records if "currency" in f}:
        if len(named) > 1:
            raise MaepsiError(f"it mixes currencies ({', '.join(sorted(named)[:5])}). Export only one.")
        return named.pop()
    prices = (fields.get(name, "") for _, fields in records for name in _PRICES)
    marks = Counter(filter(None, map(currency_in, prices)))
    headers = (currency_in(layout.headers[at]) for name in _PRICES for at in layout.fields.get(name, ()))
    return marks.most_common(1)[0][0] if marks else next(filter(None, headers), None)


def _language(records: Sequence[Record], layout: Layout) -> str | None:
    """That of the items' text, else that of the headers."""
    sample = records[:: len(records) // SAMPLE + 1]
    wording = ("name", "category", "colour", "description")
    text = " ".join(fields.get(name, "")[:200] for _, fields in sample for name in wording)
    return detect(text) or detect(" ".join(layout.headers))
