"""From a brief to an outfit.

brief ─► aim (what is implied) ──┐
      └► demands (what is stated) ┴─► scorer ─► search ─► outfit
"""

from engine.styling.scorer import Scorer
from engine.styling.search import best_items, best_outfit, rank
from engine.styling.wardrobe import Wardrobe

__all__ = ["Scorer", "Wardrobe", "best_items", "best_outfit", "rank"]
