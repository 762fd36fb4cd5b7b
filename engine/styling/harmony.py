"""How well two pieces go together."""

import numpy as np

from engine.styling.wardrobe import Wardrobe

TWO_HUES, CLASHING_HUES = 0.5, 1.2
NEIGHBOURING_HUES = 40  # degrees
SAME_COLOUR = 0.35
TWO_PATTERNS = 2.0
TWO_GENDERS = 8.0
BULK = 0.6
"""A thick top does not sit well under a jacket or a cardigan."""
FORMALITY_GAP, WARMTH_GAP = 0.3, 0.4
"""Gaps up to these are a matter of taste."""
PER_GAP = 4.0


def discord(wardrobe: Wardrobe, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """What each pair of rows loses by being worn together, from 0 up. The two arrays broadcast."""
    catalog = wardrobe.catalog
    apart = np.abs((wardrobe.hue[one] - wardrobe.hue[other] + 180) % 360 - 180)  # NaN beside a neutral
    patterned, denim = catalog.has("pattern:any"), catalog.has("material:denim")
    dark = catalog.has_any(["colour:black", "colour:navy", "colour:charcoal"])
    close_outer = catalog.has_any(["type:jacket", "type:cardigan"])
    bulky_top = catalog.has("type:top") & catalog.has_any(["weight:thick", "type:hoodie", "type:sweater"])
    return (
        TWO_HUES * (apart >= 0)
        + CLASHING_HUES * (apart > NEIGHBOURING_HUES)
        + SAME_COLOUR * ((wardrobe.colour[one] == wardrobe.colour[other]) & ~dark[one])
        + TWO_PATTERNS * (patterned[one] & patterned[other] | denim[one] & denim[other])
        + BULK * (close_outer[one] & bulky_top[other] | bulky_top[one] & close_outer[other])
        + TWO_GENDERS * (wardrobe.gender[one] * wardrobe.gender[other] < 0)
        + PER_GAP * np.maximum(np.abs(catalog.formality[one] - catalog.formality[other]) - FORMALITY_GAP, 0)
        + PER_GAP * np.maximum(np.abs(catalog.warmth[one] - catalog.warmth[other]) - WARMTH_GAP, 0)
    ).astype(np.float32)
