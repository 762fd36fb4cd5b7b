"""One thing that a shopper wants, or will not have."""

from dataclasses import dataclass, field

import numpy as np

from engine.catalog.catalog import Catalog
from engine.taxonomy import SLOTS, facet_of, slot_of, value_of

EVERYTHING = frozenset(f"type:{slot}" for slot in SLOTS)
CLOTHES = EVERYTHING - {"type:shoes"}
MAIN = frozenset({"type:top", "type:dress"})
"""The piece that a colour or a sleeve is about when the shopper names none."""


@dataclass(frozen=True)
class Wish:
    values: frozenset[str]
    """Concepts of one facet; any of them will do."""
    pieces: frozenset[str] = EVERYTHING
    """The types that it speaks of."""
    wanted: bool = True
    hard: bool = True
    turn: int = field(default=0, compare=False)

    @property
    def facet(self) -> str:
        return facet_of(min(self.values))

    @property
    def slots(self) -> frozenset[str]:
        return frozenset(map(slot_of, self.pieces))

    @property
    def type_slots(self) -> frozenset[str]:
        """The slots of the types that it wants or refuses."""
        return frozenset(map(slot_of, self.values))

    @property
    def key(self) -> str:
        scope = "" if self.pieces == EVERYTHING else "|".join(sorted(self.pieces)) + "/"
        return scope + "!" * (not self.wanted) + "|".join(sorted(self.values))

    def broken_by(self, catalog: Catalog) -> np.ndarray:
        """True at each item that would go against this wish."""
        spoken_of, values = catalog.has_any(self.pieces), set(self.values)
        # An item that does not say, or is sized another way, may well fit.
        if self.facet in ("gender", "size"):
            system = value_of(min(self.values)).isdigit()
            rivals = (
                tag
                for tag in catalog.tags
                if facet_of(tag) == self.facet and value_of(tag).isdigit() == system
            )
            spoken_of = spoken_of & catalog.has_any(rivals)
            values.add("size:free")
        return spoken_of & (catalog.has_any(values) != self.wanted)


@dataclass(frozen=True)
class Budget:
    amount: float
    currency: str | None
    """None where the shopper named none, and so means the shop's."""
    scope: str = "total"
    """A slot, `each` or `total`."""
    floor: bool = False
    """At least this much, rather than at most."""
    turn: int = field(default=0, compare=False)
    step: int = 0
    """Until it is heard: 1 or -1 if the sum is to be added to the last limit, or taken off it."""

    @property
    def key(self) -> str:
        return f"price/{self.scope}{'>=' if self.floor else '<='}{self.amount:.15g}"

    def allows(self, price: np.ndarray) -> np.ndarray:
        return price >= self.amount if self.floor else price <= self.amount
