"""A shop's items, with a column of numbers for everything that a search compares."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from engine.catalog.item import Item
from engine.taxonomy import SLOTS, level


class Catalog:
    """Never changes once built. Items are addressed by row; every array has one entry per row."""

    def __init__(self, items: Sequence[Item], language: str) -> None:
        self.items = tuple(items)
        self.language = language
        """The language of the items' descriptions."""
        self.rows = {item.id: row for row, item in enumerate(items)}
        self.in_stock = np.array([item.listing.in_stock for item in items], dtype=bool)
        self.warmth = np.array([level("warmth", item.type, item.tags) for item in items], dtype=np.float32)
        self.formality = np.array(
            [level("formality", item.type, item.tags) for item in items], dtype=np.float32
        )
        self.currencies = tuple(dict.fromkeys(code for item in items for code in item.listing.prices))
        self._prices = {
            code: np.array([item.listing.prices.get(code, np.nan) for item in items], dtype=float)
            for code in self.currencies
        }
        self._none = np.zeros(len(items), dtype=bool)
        tagged: dict[str, np.ndarray] = defaultdict(self._none.copy)
        for row, item in enumerate(items):
            for tag in item.tags:
                tagged[tag][row] = True
        self._tagged = dict(tagged)
        self.tags = tuple(sorted(tagged))
        self.on_sale = {slot: np.flatnonzero(self.has(f"type:{slot}") & self.in_stock) for slot in SLOTS}
        """The rows in stock in each slot."""

    def __len__(self) -> int:
        return len(self.items)

    def get(self, item_id: str) -> Item | None:
        return self.items[self.rows[item_id]] if item_id in self.rows else None

    def has(self, concept: str) -> np.ndarray:
        return self._tagged.get(concept, self._none)

    def has_any(self, some: Iterable[str]) -> np.ndarray:
        return np.logical_or.reduce([self._none, *map(self.has, some)])

    def prices(self, currency: str | None) -> np.ndarray:
        """NaN where an item has no price."""
        return self._prices[currency] if currency in self._prices else np.full(len(self), np.nan)
