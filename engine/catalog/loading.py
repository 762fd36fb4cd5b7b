"""From a path to a catalogue."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.demo import read_demo
from engine.catalog.exports.reader import read_export
from engine.catalog.fascode import read_fascode
from engine.catalog.item import Listing
from engine.catalog.source import MAX_ITEMS, Problem, Source
from engine.catalog.tagging import is_accessory, tag
from engine.errors import MaepsiError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reading:
    """A catalogue, with an account of how its file was understood."""

    catalog: Catalog
    source: Source
    accessories: Sequence[Listing]
    problems: Sequence[Problem]
    """Every row that was left out, in the file's order."""


def load_catalog(
    path: Path | None = None, currency: str | None = None, columns: Mapping[str, str] | None = None
) -> Catalog:
    """A shop's export, a FASCODE folder or, with no path, the demo. `columns` maps fields to headers."""
    reading = read_catalog(path, currency, columns)
    if reading.problems:
        first = reading.problems[0]
        log.warning(
            "%s, row %d: %s Rows left out: %d; `maepsi catalog check` lists them.",
            *(path, first.row, first.reason, len(reading.problems)),
        )
    if not reading.catalog.items:
        cause = f"Row {reading.problems[0].row}: {reading.problems[0].reason}" if reading.problems else ""
        raise MaepsiError(f"{path}: it has no clothes or shoes. {cause or 'Add a row for each product.'}")
    return reading.catalog


def read_catalog(
    path: Path | None = None,
    currency: str | None = None,
    columns: Mapping[str, str] | None = None,
    limit: int = MAX_ITEMS,
) -> Reading:
    """An export with more rows or items than `limit` is refused."""
    source = _read(path, currency and currency.upper(), columns or {}, limit)
    items, accessories, problems = [], [], list(source.problems)
    for listing in source.listings:
        if item := tag(listing, source.language):
            items.append(item)
        elif is_accessory(listing, source.language):
            accessories.append(listing)
        else:
            reason = (
                f'"{listing.name or listing.id}" names no kind of clothing or shoe. '
                "Put one in its name or its category."
            )
            problems.append(Problem(source.rows[listing.id], reason))
    return Reading(Catalog(items, source.language), source, accessories, sorted(set(problems)))


def _read(path: Path | None, currency: str | None, columns: Mapping[str, str], limit: int) -> Source:
    try:
        if path is None:
            return read_demo(currency)
        return read_fascode(path) if path.is_dir() else read_export(path, currency, columns, limit)
    except OSError as error:
        raise MaepsiError(f"{path}: {error.strerror or error}. Check the catalogue's path.") from None
    except MaepsiError as error:
        raise MaepsiError(f"{path or 'the demo catalogue'}: {error}") from None
