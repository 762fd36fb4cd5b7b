"""What styling needs to know of a catalogue, worked out once."""

from collections.abc import Iterable, Set
from functools import reduce

import numpy as np

from engine.catalog.catalog import Catalog
from engine.embeddings import Embeddings
from engine.styles import ALWAYS, Likes
from engine.styling.descriptions import Descriptions
from engine.taxonomy import about, facet_of, implied

CLAIMS = ("mood", "occasion")
"""The facets that are a seller's opinion, and no fact about the garment."""


def _codes(values: Iterable[str]) -> np.ndarray:
    """The same number for the same value."""
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(value, len(numbers)) for value in values])


def _credit(catalog: Catalog) -> np.ndarray:
    """A text that claims every mood is less sure of each. This is BM25's length normalisation, with b = 0.75."""
    counts = sum((catalog.has(tag) for tag in catalog.tags if facet_of(tag) in CLAIMS), np.ones(len(catalog)))
    return (1 / (0.25 + 0.75 * counts / counts.mean())).astype(np.float32)


def _dearness(catalog: Catalog, currency: str) -> np.ndarray:
    """The logarithm of each price over the median of its slot; 0 where there is no price."""
    prices, dearness = np.log1p(catalog.prices(currency)), np.zeros(len(catalog), np.float32)
    for rows in catalog.on_sale.values():
        if len(priced := rows[~np.isnan(prices[rows])]):
            dearness[priced] = prices[priced] - np.median(prices[priced])
    return dearness


class Wardrobe:
    """`embeddings` are those of the catalogue's own language. Every array has one entry per row."""

    def __init__(self, catalog: Catalog, embeddings: Embeddings) -> None:
        self.catalog = catalog
        self.descriptions = Descriptions(catalog, embeddings)
        main_colours = [item.colours[0] if item.colours else "" for item in catalog.items]
        self.colour, self.type = _codes(main_colours), _codes(item.type for item in catalog.items)
        self._colours = [implied([colour] if colour else []) for colour in dict.fromkeys(main_colours)]
        self.hue = np.array([about(colour).hue for colour in main_colours], dtype=np.float32)
        """NaN for a neutral."""
        self.one_colour = np.array([len(item.colours) == 1 for item in catalog.items])
        self.gender = catalog.has("gender:women").astype(np.int8) - catalog.has("gender:men")
        """1 for women only, -1 for men only, and otherwise 0."""
        self._credit = _credit(catalog)
        self.versatility = self.liking(ALWAYS)
        self.dearness = {currency: _dearness(catalog, currency) for currency in catalog.currencies}
        self.by_price = {
            currency: {
                slot: rows[np.argsort(catalog.prices(currency)[rows], kind="stable")]
                for slot, rows in catalog.on_sale.items()
            }
            for currency in catalog.currencies
        }
        """The rows on sale, the cheapest first."""

    def only_touched_with(self, values: Set[str]) -> np.ndarray:
        """True where an item has one of these colours or tones, but not as its main one."""
        mainly = np.array([not values.isdisjoint(colour) for colour in self._colours])[self.colour]
        return self.catalog.has_any(values) & ~(mainly | self.one_colour)

    def liking(self, likes: Likes) -> np.ndarray:
        facts, claims = np.zeros((2, len(self.catalog)), np.float32)
        for key, weight in likes.items():
            concepts = key.split()
            scores = claims if facet_of(concepts[-1]) in CLAIMS else facts
            scores += np.float32(weight) * reduce(np.logical_and, map(self.catalog.has, concepts))
        return facts + claims * self._credit
