"""The demo catalogue: the fictional styles of `assets/catalog/demo`, an item for each of their colours."""

from collections.abc import Iterator
from typing import Any

from engine.catalog.item import Listing
from engine.catalog.source import Source
from engine.data import read_asset
from engine.errors import MaepsiError
from engine.taxonomy import SLOTS
from engine.text import sentences


def read_demo(currency: str | None = None) -> Source:
    """With every price list, or only that of `currency`."""
    shop = read_asset("catalog", "demo", "shop.yaml")
    listings = [
        listing
        for slot in SLOTS
        for number, style in read_asset("catalog", "demo", f"{slot}.yaml").items()
        for listing in _colourways(number, style, shop, _prices(style["prices"], currency))
    ]
    return Source(listings, shop["language"], {each.id: row for row, each in enumerate(listings, start=1)})


def _prices(prices: dict[str, float], currency: str | None) -> dict[str, float]:
    if currency and currency not in prices:
        raise MaepsiError(f"it has no prices in {currency}. Choose {' or '.join(prices)}.")
    return {currency: prices[currency]} if currency else prices


def _colourways(
    number: str, style: dict[str, Any], shop: dict[str, Any], prices: dict[str, float]
) -> Iterator[Listing]:
    groups = (group.split(":") for group in style["is"].split())
    stated = [f"{facet}:{value}" for facet, values in groups for value in values.split(",")]
    for colourway in style["colours"].split():
        colours = colourway.split("+")
        called = {code: "/".join(shop["colours"][each][code] for each in colours) for code in style["names"]}
        names = {
            code: shop["naming"][code].format(name=name, colour=called[code])
            for code, name in style["names"].items()
        }
        yield Listing(
            id="-".join([number, *colours]),
            name=names[shop["language"]],
            names=names,
            colour=called[shop["language"]],
            description=tuple(sentences(style["description"])),
            stated=(*stated, *(f"colour:{colour}" for colour in colours)),
            prices=prices,
        )
