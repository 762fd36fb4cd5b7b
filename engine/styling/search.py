"""Finding the outfits and items with the highest scores."""

from collections.abc import Sequence

import numpy as np

from engine.styling.harmony import discord
from engine.styling.scorer import Scorer
from engine.taxonomy import SLOTS
from engine.wishes.brief import Outfit

FAVOURITES = 7
BARGAINS = 8
NONE = np.array([-1])


def _top(scores: np.ndarray, count: int) -> np.ndarray:
    """The positions of the highest scores, best first; the earlier of two equals comes first."""
    cut = np.partition(scores, -count)[-count] if 0 < count < len(scores) else -np.inf
    among = np.flatnonzero(scores >= cut)
    return among[np.argsort(-scores[among], kind="stable")[:count]]


def _bargains(scorer: Scorer, by_price: np.ndarray) -> np.ndarray:
    """Of the rows that beat every cheaper one, those that do so by the most."""
    gains = np.diff(np.maximum.accumulate(scorer.items[by_price]), prepend=-np.inf)
    better = np.flatnonzero(gains > 0)
    return by_price[better[_top(gains[better], BARGAINS)]]


def _shortlist(scorer: Scorer, slot: str) -> np.ndarray:
    catalog, demands = scorer.catalog, scorer.demands
    dress = catalog.has("type:dress")
    on_sale = catalog.on_sale[slot]
    found = []
    for kind in (dress, ~dress):  # a dress saves the price and the choice of a top, so it competes apart
        rows = on_sale[kind[on_sale]]
        found.append(rows[_top(scorer.items[rows], FAVOURITES)])
        for budget in demands.limits:
            if budget.scope == "total" and scorer.brief.currency:
                rows = scorer.wardrobe.by_price[scorer.brief.currency][slot]
                found.append(_bargains(scorer, rows[kind[rows]][:: -1 if budget.floor else 1]))
    if (shown := demands.row(scorer.brief.current, slot)) >= 0 and catalog.in_stock[shown]:
        found.append(np.array([shown]))
    if slot in ("outer", "top") or not len(on_sale):
        found.append(NONE)
    return np.array(list(dict.fromkeys(np.concatenate(found))))


def best_outfit(scorer: Scorer) -> tuple[Outfit, float]:
    """The best outfit in stock, and its score. A slot in which the shop has nothing stays empty."""
    choices = {slot: _shortlist(scorer, slot) for slot in SLOTS}
    scores = scorer.outfits(choices)
    best = np.unravel_index(scores.argmax(), scores.shape)
    chosen = {slot: rows[at] for (slot, rows), at in zip(choices.items(), best, strict=True)}
    return {slot: scorer.catalog.items[row] for slot, row in chosen.items() if row >= 0}, float(scores[best])


def best_items(scorer: Scorer, slot: str, count: int, outfit: Outfit) -> list[str]:
    """The best for one slot, when worn with the rest of an outfit."""
    catalog, rows = scorer.catalog, scorer.catalog.on_sale[slot]
    scores = scorer.slot(slot, rows)
    for item in outfit.values():
        if item.slot != slot:
            scores -= discord(scorer.wardrobe, rows, np.array([catalog.rows[item.id]]))
    return [catalog.items[row].id for row in rows[_top(scores, count)]]


def rank(scorer: Scorer, outfits: Sequence[Sequence[str]]) -> list[int]:
    """The outfits' positions, best first. Those with ids that the catalogue lacks come last."""

    def badness(ids: Sequence[str]) -> tuple[int, float]:
        items = [item for item in map(scorer.catalog.get, ids) if item]
        worn = {item.slot: np.array([scorer.catalog.rows[item.id]]) for item in items}
        return len(ids) - len(items), -scorer.outfits({slot: worn.get(slot, NONE) for slot in SLOTS}).item()

    return sorted(range(len(outfits)), key=lambda at: badness(outfits[at]))
