"""From rows to listings: a product may take many rows, and gives a listing for each of its colours."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from engine.catalog.exports import cells
from engine.catalog.exports.options import colours, labelled, paired, sizes
from engine.catalog.exports.prices import price
from engine.catalog.item import Listing
from engine.catalog.source import Problem
from engine.errors import MaepsiError

type Record = tuple[int, dict[str, str]]
"""A row's number and its fields."""

INHERITED = (
    *("name", "category", "gender", "description", "material", "colour"),
    *("price", "status", "hidden", "link", "option_name"),
)
"""A row with no name of its own takes these from the product's row above it."""
VARYING = {"sku", "colour", "size", "stock", "price", "options", "option_value"}
"""A row with none of these is a product's heading, or one more of its pictures."""


@dataclass(frozen=True, slots=True)
class Offer:
    """One row's worth of something to buy."""

    row: int
    fields: dict[str, str]
    price: float | None
    in_stock: bool
    sizes: tuple[str, ...]


def group(records: Iterable[Record]) -> dict[str, list[Record]]:
    """Rows by product. One with neither id nor name goes on from the row above, as under merged cells."""
    products: dict[str, list[Record]] = defaultdict(list)
    product = ""
    for row, fields in records:
        goes_on = product and not {"id", "name", "category"} & fields.keys()
        if not (goes_on and (VARYING - {"stock", "price"}) & fields.keys()):
            label = fields.get("id") or fields.get("sku") or fields.get("name") or f"row {row}"
            product = " ".join(label.split())[: cells.MAX_NAME]
        products[product].append((row, fields))
    return products


class Lister:
    """Turns products into listings, and keeps account of what it could not use."""

    def __init__(self, currency: str, folder: Path, has_tracker: bool) -> None:
        self.currency, self.folder, self.has_tracker = currency, folder.resolve(), has_tracker
        self.listings: list[Listing] = []
        self.rows: dict[str, int] = {}
        self.problems: list[Problem] = []
        self.unused: dict[str, list[tuple[int, str]]] = defaultdict(list)
        """The pictures and links that were dropped, by field."""

    def add(self, product: str, records: Sequence[Record]) -> None:
        by_colour: dict[str, list[Offer]] = defaultdict(list)
        for offer in self._offers(records):
            for colour in colours(offer.fields.get("colour", "")):
                by_colour[colour].append(offer)
        cover = next((fields["picture"] for _, fields in records if "picture" in fields), "")
        for colour, offers in by_colour.items():
            listing = self._listing(product, colour, self._same_product(product, offers), cover)
            if len(by_colour) > 1:
                listing = replace(listing, id=_own_sku(product, offers) or f"{product}/{colour}")
            if listing.id in self.rows:
                self._taken(offers[0].row, listing.id, self.rows[listing.id])
            else:
                self.rows[listing.id] = offers[0].row
                self.listings.append(listing)

    def _offers(self, records: Sequence[Record]) -> Iterator[Offer]:
        varies = any(VARYING & own.keys() for _, own in records)
        fields: dict[str, str] = {}
        for row, own in records:
            above = {} if "name" in own else {name: fields[name] for name in INHERITED if name in fields}
            fields = above | (labelled(own["options"]) if "options" in own else {}) | own
            if "option_value" in own:
                fields |= paired(fields.get("option_name", ""), own["option_value"])
            if varies and not VARYING & own.keys():
                continue
            try:
                yield self._offer(row, fields)
            except MaepsiError as error:
                self.problems.append(Problem(row, str(error)))

    def _offer(self, row: int, fields: dict[str, str]) -> Offer:
        sale, usual = (price(fields.get(name, ""), self.currency) for name in ("sale_price", "price"))
        offered = sizes(fields.get("size", ""))
        left = tuple(size for size, stocked in offered if stocked)
        on_sale = self._on_sale(fields) and (bool(left) or not offered)
        return Offer(row, fields, sale or usual, on_sale, left if on_sale else ())

    def _on_sale(self, fields: dict[str, str]) -> bool:
        def says(name: str, *meanings: str) -> bool:
            return name in fields and any(cells.says(fields[name], meaning) for meaning in meanings)

        if says("status", "negative", "unavailable") or says("hidden", "positive"):
            return False
        if says("sold_out", "positive", "unavailable"):
            return False
        uncounted = (self.has_tracker and "tracker" not in fields) or says("backorder", "positive")
        return uncounted or cells.in_stock(fields.get("stock", ""))

    def _same_product(self, product: str, offers: list[Offer]) -> list[Offer]:
        """Without the rows that reuse an id for something else: another name, and no other size."""
        first = offers[0]
        kept = [first]
        for offer in offers[1:]:
            name, size = (offer.fields.get(field) == first.fields.get(field) for field in ("name", "size"))
            if size and not name:
                self._taken(offer.row, product, first.row)
            else:
                kept.append(offer)
        return kept

    def _taken(self, row: int, item_id: str, first: int) -> None:
        reason = f"the id {cells.quoted(item_id)} is already used in row {first}. Give each product its own."
        self.problems.append(Problem(row, reason))

    def _listing(self, product: str, colour: str, offers: list[Offer], cover: str) -> Listing:
        row, fields = offers[0].row, offers[0].fields
        stocked = [offer for offer in offers if offer.in_stock]
        amounts = [offer.price for offer in stocked or offers if offer.price]
        shown = next((offer.fields["picture"] for offer in offers if "picture" in offer.fields), cover)
        picture = cells.picture(shown, self.folder) if shown else None
        link = cells.link(fields.get("link", ""))
        for name, text, read in (("picture", shown, picture), ("link", fields.get("link"), link)):
            if text and not read:
                self.unused[name].append((row, text))
        return Listing(
            id=product,
            name=cells.name(fields.get("name", "")),
            category=cells.one_line(f"{fields.get('gender', '')}\n{fields.get('category', '')}", " > "),
            colour=colour,
            material=cells.one_line(fields.get("material", "")),
            description=cells.description(fields.get("description", "")),
            prices={self.currency: min(amounts)} if amounts else {},
            in_stock=bool(stocked),
            sizes=tuple(dict.fromkeys(size for offer in stocked for size in offer.sizes)),
            picture=picture,
            link=link,
        )


def _own_sku(product: str, offers: Sequence[Offer]) -> str | None:
    """The SKU that stands for this colour and no other, if there is one."""
    skus = {offer.fields.get("sku") for offer in offers}
    alone = all(len(colours(offer.fields.get("colour", ""))) == 1 for offer in offers)
    return skus.pop() if alone and len(skus) == 1 and product not in skus else None
