"""An account, for a shop's owner, of how a catalogue was understood."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from engine.catalog.catalog import Catalog
from engine.catalog.item import Item
from engine.catalog.loading import Reading
from engine.taxonomy import SLOTS, value_of

MAX_PROBLEMS = 50


def report(reading: Reading, every_item: bool = False) -> str:
    """With `every_item`, also a line for each item, and no limit on the rows left out."""
    catalog, source = reading.catalog, reading.source
    problems = [f"row {each.row}: {each.reason}" for each in reading.problems]
    if len(problems) > MAX_PROBLEMS and not every_item:
        problems[MAX_PROBLEMS:] = [f"... and {len(problems) - MAX_PROBLEMS:,} more, which --items lists."]
    sections = {
        "Catalogue": _summary(reading),
        "Columns": _columns(source.columns),
        "Slots": (_slot(catalog, slot) for slot in SLOTS),
        "Notes": source.notes,
        "Rows left out": problems,
        "Items": map(_item, catalog.items) if every_item else (),
    }
    bodies = {title: "".join(f"  {line}\n" for line in lines) for title, lines in sections.items()}
    return "\n".join(f"{title}\n{body}" for title, body in bodies.items() if body)


def _summary(reading: Reading) -> Iterator[str]:
    catalog, items = reading.catalog, reading.catalog.items
    yield f"items: {len(items):,}, in stock: {catalog.in_stock.sum():,}, language: {catalog.language}"
    for code in catalog.currencies:
        prices = [item.listing.prices[code] for item in items if code in item.listing.prices]
        yield f"prices: {min(prices):,} to {max(prices):,} {code}, on {len(prices):,} items"
    having = {
        "a colour": sum(bool(item.colours) for item in items),
        "sizes": sum(bool(item.listing.sizes) for item in items),
        "a picture": sum(bool(item.listing.picture) for item in items),
        "a link": sum(bool(item.listing.link) for item in items),
    }
    yield "with " + ", ".join(f"{what}: {count:,}" for what, count in having.items())
    yield f"accessories set aside: {len(reading.accessories):,}, rows left out: {len(reading.problems):,}"


def _columns(columns: Sequence[tuple[str, str | None]]) -> Iterator[str]:
    yield from (f"{field:<13}{header}" for header, field in columns if field)
    if unread := [header for header, field in columns if not field]:
        yield f"{'not read':<13}{', '.join(unread)} (--column FIELD=HEADER reads one)"


def _slot(catalog: Catalog, slot: str) -> str:
    types = Counter(value_of(catalog.items[row].type) for row in catalog.on_sale[slot])
    if not types:
        return f"{slot:<8}none in stock: outfits will go without"
    return f"{slot:<8}{types.total():,} in stock: " + ", ".join(f"{t} {n:,}" for t, n in types.most_common())


def _item(item: Item) -> str:
    listing = item.listing
    cells: Iterable[str] = (
        item.id,
        listing.name,
        value_of(item.type),
        " ".join(map(value_of, item.colours)),
        " ".join(f"{amount} {code}" for code, amount in listing.prices.items()),
        " ".join(listing.sizes),
        "" if listing.in_stock else "sold out",
    )
    return " | ".join(filter(None, cells))
