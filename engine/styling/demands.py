"""What the shopper has stated, as costs that no matter of taste can outweigh.

When not everything can be met, the cheapest breach gives way, so the order of the costs is the policy.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from engine.catalog.catalog import Catalog
from engine.taxonomy import SLOTS, about, is_slot
from engine.wishes.brief import Brief, Outfit
from engine.wishes.wish import Budget, Wish

NEEDLESS_CHANGE = 15
BARELY_CHEAPER = 18
BARELY_MET = 25
PASSED_OVER = 50
SAME_AGAIN = 55
OVER_BUDGET = 60
"""Up to half as much again for being far over."""
UNKEPT = 95
WRONG_ATTRIBUTE = 100
WRONG_TYPE = 200
NEAR_MISS = 30
"""Taken off either of those for the nearest thing: a jacket for a blazer, white for ivory."""
REFUSED = 300
REJECTED = 1000
UNPINNED = 2000
INCOMPLETE = 10_000

CLEARLY_CHEAPER = 0.8
FAR_OVER = 1.5
"""An outfit at this many times a new budget is not worth keeping any of."""

Demand = Wish | Budget


@dataclass(frozen=True)
class Cheaper(Budget):
    """Less than the piece or the outfit on show, whose price is the amount."""

    @property
    def key(self) -> str:
        return f"price/{self.scope}<{self.amount:.15g}"

    def allows(self, price: np.ndarray) -> np.ndarray:
        return price < self.amount


class Demands:
    def __init__(self, brief: Brief, catalog: Catalog) -> None:
        self.brief, self.catalog, currency = brief, catalog, brief.currency
        self.prices = catalog.prices(currency)
        self.wishes = [wish for wish in brief.wishes if wish.hard]
        self.budgets: list[Budget] = [
            *brief.budgets.values(),
            *(
                Cheaper(self.price(brief.current, scope), currency, scope, turn=brief.turn)
                for scope in sorted(brief.request.cheaper)
            ),
        ]
        self.limits = [b for b in self.budgets if currency and b.currency in (None, currency)]
        """The budgets that can be compared with the shop's prices."""
        totals = [b for b in self.limits if b.scope == "total" and not b.floor]
        self._far_over = any(self.price(brief.current) > FAR_OVER * budget.amount for budget in totals)

    def price(self, outfit: Outfit, scope: str = "total") -> float:
        """What an outfit, or one slot of it, costs to buy. NaN if some price is unknown."""
        bought = [item for slot, item in outfit.items() if slot in self.brief.buying]
        rows = [self.catalog.rows[item.id] for item in bought if scope in ("total", item.slot)]
        return float(self.prices[rows].sum())

    def item_costs(self) -> np.ndarray:
        """(items,): what it costs to wear each."""
        brief, catalog = self.brief, self.catalog
        costs = np.zeros(len(catalog), np.float32)
        for wish in self.wishes:
            cost = WRONG_TYPE if wish.facet == "type" else WRONG_ATTRIBUTE
            if wish.facet == "material" and wish.turn == brief.turn and all(map(is_slot, wish.pieces)):
                cost += (
                    WRONG_TYPE  # "make the top cotton" outranks the wool sweater that was asked for before
                )
            costs += np.float32(cost if wish.wanted else REFUSED) * wish.broken_by(catalog)
            if wish.wanted and (broader := _broader(wish)):
                costs -= np.float32(NEAR_MISS) * (wish.broken_by(catalog) & catalog.has_any(broader))
        for budget in self.limits:
            for slot in _slots(budget) & brief.buying:
                rows = catalog.on_sale[slot]
                costs[rows] += _overspending(budget, self.prices[rows])
        for ids, cost in ((brief.passed_over, PASSED_OVER), (brief.rejected, REJECTED)):
            costs[[catalog.rows[each] for each in ids]] += cost
        return costs

    def slot_costs(self, slot: str, rows: np.ndarray) -> np.ndarray:
        """What it costs to fill a slot with each of these rows, where -1 leaves it empty."""
        brief, request = self.brief, self.brief.request
        costs = np.zeros(len(rows), np.float32)
        if brief.wanted_types(slot):
            costs += 2 * WRONG_TYPE * (rows < 0)  # the wrong coat is nearer than none
        if brief.current and not request.afresh and not (self._far_over and slot in brief.buying):
            costs += NEEDLESS_CHANGE * (rows != self.row(brief.current, slot))
            costs += NEEDLESS_CHANGE / 3 * ((rows < 0) != (slot not in brief.current))
        if slot in brief.kept:
            costs += (UNPINNED if slot in request.pinned else UNKEPT) * (rows != self.row(brief.kept, slot))
        return costs

    def outfit_costs(self, grid: Mapping[str, np.ndarray]) -> np.ndarray:
        """What whole outfits cost beyond their slots. `grid` holds each slot's rows; they broadcast."""
        brief, costs = self.brief, np.zeros((), np.float32)
        if brief.request.differ and brief.current:
            slots = brief.request.touched - brief.kept.keys() or grid.keys()
            costs = costs + SAME_AGAIN * (
                sum(grid[slot] != self.row(brief.current, slot) for slot in slots) == 0
            )
        if limits := [budget for budget in self.limits if budget.scope == "total"]:
            bought = [rows for slot, rows in grid.items() if slot in brief.buying]
            total = np.asarray(sum(np.where(rows < 0, 0, self.prices[rows]) for rows in bought))
            costs = costs + sum(_overspending(budget, total) for budget in limits)
        return costs

    def row(self, outfit: Outfit, slot: str) -> int:
        return self.catalog.rows[outfit[slot].id] if slot in outfit else -1

    def unmet(self, outfit: Outfit) -> list[Demand]:
        """The stated wishes that an outfit goes against."""
        rows = [self.row(outfit, slot) for slot in outfit]
        unmet: list[Demand] = [
            wish
            for wish in self.wishes
            if wish.broken_by(self.catalog)[rows].any()
            or (wish.facet == "type" and wish.wanted and not wish.slots & outfit.keys())
        ]
        for budget in self.budgets:
            bought = outfit.keys() & self.brief.buying
            scopes = ["total"] if budget.scope == "total" else _slots(budget) & bought
            prices = np.array([self.price(outfit, scope) for scope in scopes])
            if budget not in self.limits or not budget.allows(prices).all():
                unmet.append(budget)
        return unmet


def _broader(wish: Wish) -> list[str]:
    return [parent for value in wish.values for parent in about(value).parents if not is_slot(parent)]


def _slots(budget: Budget) -> set[str]:
    return set(SLOTS) if budget.scope == "each" else {budget.scope} & set(SLOTS)


def _overspending(budget: Budget, prices: np.ndarray) -> np.ndarray:
    with np.errstate(invalid="ignore"):
        excess = np.nan_to_num(np.abs(prices - budget.amount) / np.maximum(prices, budget.amount), nan=1)
    costs = OVER_BUDGET * (1 + excess / 2) * ~budget.allows(prices)
    if isinstance(budget, Cheaper):
        costs += BARELY_CHEAPER * (prices > CLEARLY_CHEAPER * budget.amount)
    return costs.astype(np.float32)
