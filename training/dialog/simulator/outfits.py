"""Outfits that are whole and of the types asked for. Taste is left to the styling engine."""

from dataclasses import dataclass, field
from random import Random

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.item import Item
from engine.errors import MaepsiError
from engine.taxonomy import SLOTS, facet_of, is_a, slot_of
from training.dialog.simulator.grammar import Utterance

type Outfit = dict[str, Item]
DRESS = "type:dress"


class Rack:
    """The items in stock, by type."""

    def __init__(self, catalog: Catalog) -> None:
        if not any(len(rows) for slot, rows in catalog.on_sale.items() if slot != "outer"):
            raise MaepsiError(
                "The catalogue has nothing in stock among tops, bottoms and shoes. Simulate with one that has."
            )
        self._catalog = catalog
        self._rows: dict[tuple[str, frozenset[str]], np.ndarray] = {}

    def pick(self, type_: str, refused: frozenset[str], random: Random) -> Item | None:
        catalog, key = self._catalog, (type_, refused)
        if key not in self._rows:
            self._rows[key] = np.flatnonzero(
                catalog.has(type_) & catalog.in_stock & ~catalog.has_any(refused)
            )
        rows = self._rows[key]
        return catalog.items[rows[random.randrange(len(rows))]] if len(rows) else None


@dataclass
class FittingRoom:
    """One shopper's wishes about types."""

    rack: Rack
    random: Random
    wanted: dict[str, str] = field(default_factory=dict)
    """By slot."""
    refused: set[str] = field(default_factory=set)

    def hear(self, said: Utterance) -> None:
        for type_ in _types(said.refused):
            self.refused.add(type_)
            self.wanted = {slot: each for slot, each in self.wanted.items() if not is_a(each, type_)}
        for type_ in _types(said.wanted):
            self.wanted[slot_of(type_)] = type_
            self.refused = {each for each in self.refused if not is_a(type_, each)}

    def dress(self, shown: Outfit, said: Utterance) -> Outfit:
        """Changes the pieces that `said` names, or else all that it does not keep."""
        named = {slot_of(type_) for type_ in _types(said.wanted + said.refused)}
        changing = named or set(SLOTS) - {slot_of(type_) for type_ in _types(said.kept)}
        outfit = {}
        for slot in SLOTS:
            stays = slot in shown and slot not in changing
            if item := shown[slot] if stays else self._pick(slot):
                outfit[slot] = item
        if "bottom" in outfit and DRESS in outfit["bottom"].tags:
            outfit.pop("top", None)
        return outfit

    def _pick(self, slot: str) -> Item | None:
        if slot == "outer" and slot not in self.wanted:
            return None
        refused = frozenset(each for each in self.refused if slot_of(each) == slot)
        if slot == "bottom" and "top" in self.wanted and self.wanted.get(slot) != DRESS:
            refused |= {DRESS}
        anything = f"type:{slot}"
        return (
            self.rack.pick(self.wanted.get(slot, anything), refused, self.random)
            or self.rack.pick(anything, refused, self.random)
            or self.rack.pick(anything, frozenset(), self.random)
        )


def _types(facts: list[str]) -> list[str]:
    return [fact for fact in facts if facet_of(fact) == "type"]
