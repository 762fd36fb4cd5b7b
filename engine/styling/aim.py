"""What soft wishes come to, by the dress codes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from engine.styles import STYLES, Likes, Style
from engine.styling.wardrobe import Wardrobe
from engine.taxonomy import SLOTS, facet_of
from engine.wishes.wish import EVERYTHING, Wish

OWN_TAG = {"mood": 1.0, "occasion": 0.8, "season": 0.6}
"""What it is worth that an item's own text names the very thing wished for."""
OTHER_TAG = 2.5
COVERED = 0.5
"""How much the levels of a top matter under an outer that was asked for."""
OUT_OF_SCOPE = 0.4
"""A mood asked of one piece holds this much for the others."""
FORMALITY, WARMTH = 12.0, 12.0
"""What an item loses for being a whole scale away from the level aimed at."""
SINGLED_OUT = 2
"""How much more a level matters for the one piece that a mood was asked of."""
UNSAID = Style(formality=0.52, warmth=0.48)
UNSAID_WEIGHT = 0.35


@dataclass(frozen=True)
class Level:
    """A point on a scale, and how much it matters."""

    target: float
    weight: float

    def fit(self, levels: np.ndarray) -> np.ndarray:
        """Squared, since a little more or less is a matter of taste."""
        return -self.weight * np.square(levels - np.float32(self.target))


def _voice(wish: Wish, slot: str) -> float:
    """A mood asked of this very piece outweighs an occasion or the weather, and those a mood or a season."""
    if wish.pieces != EVERYTHING:
        return 6 if slot in wish.slots else OUT_OF_SCOPE
    return 2 if wish.facet in ("occasion", "weather") else 1


def _level(scale: str, slot: str, styles: Sequence[tuple[Wish, Style]], weight: float) -> Level:
    """The mean of the levels implied."""
    voiced = [
        (level, _voice(wish, slot)) for wish, style in styles if (level := getattr(style, scale)) is not None
    ]
    if not voiced:
        return Level(getattr(UNSAID, scale), weight * UNSAID_WEIGHT)
    levels, voices = zip(*voiced, strict=True)
    return Level(float(np.average(levels, weights=voices)), weight * (SINGLED_OUT if max(voices) > 2 else 1))


@dataclass(frozen=True)
class Aim:
    levels: Mapping[str, tuple[Level, Level]]
    """The formality and the warmth to aim for in each slot."""
    outer: float
    """What wearing any outer is worth."""
    likes: Likes

    @classmethod
    def of(cls, wishes: Sequence[Wish]) -> Aim:
        likes: dict[str, float] = defaultdict(float)
        styles = []
        for wish in wishes:
            for value in sorted(wish.values):
                implied = dict(STYLES[value].likes) if wish.wanted and value in STYLES else {}
                if not wish.hard:
                    implied[value] = OWN_TAG.get(facet_of(value), OTHER_TAG) * (1 if wish.wanted else -1.5)
                for concepts, weight in implied.items():
                    for scope, share in _shares(wish).items():
                        likes[f"{scope} {concepts}"] += weight * share / len(wish.values)
                if wish.wanted and value in STYLES:
                    styles.append((wish, STYLES[value]))
        outer = sum(style.outer for wish, style in styles if wish.pieces == EVERYTHING)
        covered = any(wish.wanted and wish.facet == "type" and "outer" in wish.slots for wish in wishes)
        shows = dict.fromkeys(SLOTS, 1.0) | ({"top": COVERED} if covered else {})
        levels = {
            slot: (
                _level("formality", slot, styles, FORMALITY * share),
                _level("warmth", slot, styles, WARMTH * share),
            )
            for slot, share in shows.items()
        }
        return cls(levels, outer, likes)

    def scores(self, wardrobe: Wardrobe) -> np.ndarray:
        catalog, scores = wardrobe.catalog, wardrobe.liking(self.likes)
        for slot, (formality, warmth) in self.levels.items():
            rows = np.flatnonzero(catalog.has(f"type:{slot}"))
            scores[rows] += formality.fit(catalog.formality[rows]) + warmth.fit(catalog.warmth[rows])
        return scores


def _shares(wish: Wish) -> dict[str, float]:
    """How much of a wish holds for each type of piece, and under "" for all."""
    if wish.pieces == EVERYTHING:
        return {"": 1.0}
    spill = OUT_OF_SCOPE if wish.facet == "mood" else 0
    return dict.fromkeys(sorted(wish.pieces), 1.0 - spill) | ({"": spill} if spill else {})
