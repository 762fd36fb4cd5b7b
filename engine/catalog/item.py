"""One item: what its shop says, and what we read from that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from engine.taxonomy import facet_of, slot_of


@dataclass(frozen=True, slots=True, kw_only=True)
class Listing:
    """An item in the shop's own words, as a reader found it. Empty means that the shop does not say."""

    id: str
    name: str = ""
    names: Mapping[str, str] = field(default_factory=dict)
    """The name in each language, where the shop has more than one."""
    category: str = ""
    colour: str = ""
    material: str = ""
    description: tuple[str, ...] = ()
    """Plain sentences or phrases."""
    stated: tuple[str, ...] = ()
    """Concepts that the source gives outright, such as `type:coat` for FASCODE's code CT."""
    prices: Mapping[str, float] = field(default_factory=dict)
    """By currency code."""
    in_stock: bool = True
    sizes: tuple[str, ...] = ()
    """The sizes in stock."""
    picture: Path | str | None = None
    """A file inside the catalogue's folder, or an http(s) URL, which only the shopper's browser fetches."""
    link: str | None = None


@dataclass(frozen=True, slots=True)
class Item:
    listing: Listing
    type: str
    """The narrowest type, such as `type:trench`."""
    tags: frozenset[str]
    """Every concept that holds for the item, broader ones included."""
    colours: tuple[str, ...] = ()
    """The colours as named, the main one first."""
    words: tuple[str, ...] = ()
    """The content words of its text."""

    @property
    def id(self) -> str:
        return self.listing.id

    @property
    def slot(self) -> str:
        return slot_of(self.type)

    def having(self, facet: str) -> list[str]:
        """Its tags in one facet, in a fixed order."""
        return sorted(tag for tag in self.tags if facet_of(tag) == facet)
