"""The one score of an outfit, which serves the chat, `ranking` and `best`."""

from collections.abc import Mapping
from functools import reduce
from itertools import combinations

import numpy as np

from engine.styling.aim import Aim
from engine.styling.demands import BARELY_MET, INCOMPLETE, NEEDLESS_CHANGE, Demands
from engine.styling.harmony import discord
from engine.styling.wardrobe import Wardrobe
from engine.wishes.brief import Brief

HINT = 1.2
"""What it is worth that an item's description uses a word of the shopper's."""
PURE_COLOUR = 1.0
USUAL_GENDER = 1.5
SAME_TYPE, LOOKALIKE, SIMILAR = 3.0, 4.0, 8.0
SAME_COLOUR = 1.0
THRIFT = 3.0
"""What an item loses, for a thrifty shopper, with each factor of e in its price."""
ODD_PRICE = 0.3
"""Likewise for any other shopper, who is best met in the middle of the range."""
NEEDLESS_OUTER = 0.1
OUT_OF_PLACE = -3.5
"""An item that the dress codes like less than this is not brought in just to spare another piece a change."""


class Scorer:
    """Higher is better. Matters of taste come to a few points, and a broken demand to tens or hundreds."""

    def __init__(self, wardrobe: Wardrobe, brief: Brief) -> None:
        self.wardrobe, self.brief, self.catalog = wardrobe, brief, wardrobe.catalog
        self.aim = Aim.of(brief.wishes)
        self.demands = Demands(brief, self.catalog)
        self.taste = self._taste()
        """(items,): how well each suits the shopper."""
        unfit = (
            np.float32(NEEDLESS_CHANGE) * self._out_of_place() + np.float32(BARELY_MET) * self._barely_met()
        )
        self.items = self.taste - self.demands.item_costs() - unfit
        """(items,): its taste, less the cost of the demands that it breaks."""

    def _taste(self) -> np.ndarray:
        wardrobe, brief, catalog = self.wardrobe, self.brief, self.catalog
        scores = wardrobe.versatility + self.aim.scores(wardrobe) + self._described() + self._continuity()
        for wish in brief.wishes:
            if wish.facet == "colour" and wish.wanted:
                scores += np.float32(PURE_COLOUR) * (wardrobe.one_colour & catalog.has_any(wish.pieces))
        if not brief.knows("gender"):
            scores -= np.float32(USUAL_GENDER) * (wardrobe.gender * wardrobe.gender.mean() < 0)
        if brief.currency is None:
            return scores
        dearness = wardrobe.dearness[brief.currency]
        return scores - (THRIFT * dearness if brief.thrifty else ODD_PRICE * np.abs(dearness))

    def _out_of_place(self) -> np.ndarray:
        if not self.brief.current:
            return np.zeros(len(self.catalog), bool)
        found = self.wardrobe.liking(self.aim.likes) < OUT_OF_PLACE
        found[[self.catalog.rows[item.id] for item in self.brief.current.values()]] = False
        return found

    def _barely_met(self) -> np.ndarray:
        """A white shirt with a navy stripe is navy only where there is nothing better."""
        found = np.zeros(len(self.catalog), bool)
        for wish in self.demands.wishes:
            if wish.wanted and wish.facet in ("colour", "tone"):
                found |= self.wardrobe.only_touched_with(wish.values) & self.catalog.has_any(wish.pieces)
        return found

    def _described(self) -> np.ndarray:
        scores = np.zeros(len(self.catalog), np.float32)
        for hint in self.brief.hints:
            if hint.language == self.catalog.language:
                found = self.wardrobe.descriptions.match(hint.word)
                scores += found * self.catalog.has(f"type:{hint.slot}") if hint.slot else found
        return HINT * scores

    def _continuity(self) -> np.ndarray:
        """A piece that must change keeps what it can; one that was turned down must look different."""
        wardrobe, brief, catalog = self.wardrobe, self.brief, self.catalog
        scores = np.zeros(len(catalog), np.float32)
        for item in brief.current.values():
            row = catalog.rows[item.id]
            same_type = wardrobe.type == wardrobe.type[row]
            if item == brief.request.similar:
                shared = np.mean([catalog.has(tag) for tag in item.tags], axis=0, dtype=np.float32)
                scores += SIMILAR * (same_type + shared) * catalog.has(f"type:{item.slot}")
            elif item.id in brief.rejected or item.id in brief.passed_over:
                scores -= np.float32(LOOKALIKE) * (same_type & (wardrobe.colour == wardrobe.colour[row]))
            elif not brief.request.afresh:
                same_colour = (wardrobe.colour == wardrobe.colour[row]) & catalog.has(f"type:{item.slot}")
                scores += np.float32(SAME_TYPE) * same_type + np.float32(SAME_COLOUR) * same_colour
        return scores

    def slot(self, slot: str, rows: np.ndarray) -> np.ndarray:
        """The score of each of these rows in a slot, where -1 leaves it empty."""
        on_sale = self.catalog.on_sale[slot]
        # Taste counts from that of the slot's best item, so that a good piece and no piece are equal.
        par = self.taste[on_sale[self.items[on_sale].argmax()]] if len(on_sale) else 0
        worn = self.items[rows] - par + (self.aim.outer - NEEDLESS_OUTER if slot == "outer" else 0)
        return np.where(rows < 0, 0, worn) - self.demands.slot_costs(slot, rows)

    def outfits(self, choices: Mapping[str, np.ndarray]) -> np.ndarray:
        """The score of every combination of these rows, with an axis for each slot."""
        grid = dict(zip(choices, np.ix_(*choices.values()), strict=True))
        scores = reduce(
            np.add, (self.slot(slot, rows).reshape(grid[slot].shape) for slot, rows in choices.items())
        )
        for one, other in combinations(grid.values(), 2):
            scores -= discord(self.wardrobe, one, other) * ((one >= 0) & (other >= 0))
        if "top" in grid and "bottom" in grid:
            scores -= INCOMPLETE * self._ill_matched(grid["top"], grid["bottom"])
        return scores - self.demands.outfit_costs(grid)

    def _ill_matched(self, top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
        """A dress takes a top only if both are wanted. Any other bottom needs one."""
        dress = self.catalog.has("type:dress")[bottom] & (bottom >= 0)
        layered = bool(self.brief.wanted_types("top")) and "type:dress" in self.brief.wanted_types("bottom")
        return np.where(top < 0, ~dress, dress & (not layered))
