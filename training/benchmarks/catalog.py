"""How long a catalogue takes to load, and in how much memory."""

import csv
import resource
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from pathlib import Path

import openpyxl

from engine.catalog.demo import read_demo
from engine.catalog.loading import load_catalog
from engine.taxonomy import slot_of

ITEMS = 1000
"""In a catalogue of the usual size."""
_BYTES_PER_UNIT = 1 if sys.platform == "darwin" else 1024  # of `ru_maxrss`


def measure(path: Path | None, currency: str | None = None, columns: Mapping[str, str] | None = None) -> str:
    """Start-up of the analyzer and the lexicon is counted; the memory is the whole process's."""
    start = time.perf_counter()
    catalog = load_catalog(path, currency, columns)
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * _BYTES_PER_UNIT
    return f"{len(catalog):,} items loaded in {seconds:.2f} s, peak memory {peak / 1e6:,.0f} MB"


def measure_export(items: int, file_format: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        return measure(write_export(Path(folder, f"export.{file_format}"), items))


def write_export(path: Path, items: int) -> Path:
    """A made-up shop's export, as .csv or .xlsx."""
    if path.suffix == ".csv":
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(_rows(items))
    else:
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in _rows(items):
            sheet.append(row)
        book.save(path)
    return path


def _rows(items: int) -> Iterator[list[object]]:
    """The demo's items over and over. Each gets its own name, so that no cache can answer for it."""
    yield ["id", "name", "category", "colour", "size", "description", "price", "stock", "image"]
    for number, listing in enumerate(islice(cycle(read_demo("KRW").listings), items)):
        yield [
            f"{number:06}",
            f"{listing.name} MP{number}",
            slot_of(listing.stated[0]),
            listing.colour,
            "S, M, L",
            "".join(f"<p>{sentence}</p>" for sentence in listing.description),
            listing.prices["KRW"],
            number % 20,
            f"https://shop.example/{number}.jpg",
        ]
