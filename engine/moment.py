"""A conversation as it stands, and the outfit that it calls for."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from engine import masking
from engine.conversation import Piece, Reply, Turn, Understood
from engine.styling import Scorer, Wardrobe, best_outfit
from engine.styling.demands import Demand
from engine.wishes.brief import Brief, Outfit
from engine.wishes.wish import Wish
from engine.wording.names import item_name
from engine.wording.phrases import phrases
from engine.wording.presenting import understood
from engine.wording.reasons import reasons


@dataclass
class Moment:
    turns: Sequence[Turn]
    language: str
    brief: Brief
    wardrobe: Wardrobe
    trace: dict[str, Any] = field(default_factory=dict)

    @property
    def message(self) -> Turn | None:
        """The shopper's latest turn."""
        return next((turn for turn in reversed(self.turns) if turn.speaker == "user"), None)

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(self.wardrobe, self.brief)

    @cached_property
    def outfit(self) -> Outfit:
        outfit, score = best_outfit(self.scorer)
        taste = self.scorer.taste
        scores = {slot: taste[self.wardrobe.catalog.rows[item.id]] for slot, item in outfit.items()}
        self.trace["scores"] = {name: round(float(x), 2) for name, x in (scores | {"outfit": score}).items()}
        return outfit

    @cached_property
    def unmet(self) -> list[Demand]:
        accessory = Wish(frozenset({"accessory"}), turn=self.brief.turn)
        return [*self.scorer.demands.unmet(self.outfit), *[accessory] * self.brief.request.accessory]

    @cached_property
    def newly_unmet(self) -> list[Demand]:
        """Less the wishes that were already apologised for, when the outfit on show did not meet them."""
        brief = self.brief
        told = self.scorer.demands.unmet(brief.current) if brief.current else []
        return [each for each in self.unmet if each.turn > brief.shown_at or each not in told]

    def moved_on(self) -> Moment:
        """A turn that calls for an outfit, with no wish that we can read, calls for another than the one on show."""
        brief = self.brief
        content = brief.request.pleased or brief.request.pinned
        if self.outfit != brief.current or content or brief.last.stated or brief.last.questions:
            return self
        brief.swap_all()
        return replace(self)

    def pieces(self) -> tuple[Piece, ...]:
        why, currency = reasons(self.outfit, self.brief, self.language), self.brief.currency or ""
        return tuple(
            Piece(item, item_name(item, self.language), item.listing.prices.get(currency), why[slot])
            for slot, item in self.outfit.items()
        )

    def understood(self, demands: Sequence[Demand] | None = None) -> tuple[Understood, ...]:
        if demands is None:
            wishes = [wish for wish in self.brief.wishes if not self.brief.only_extends(wish)]
            demands = [*wishes, *self.brief.budgets.values()]
        return tuple(understood(demand, self.brief.currency, self.language) for demand in demands)

    def reply(self, act: str, text: str, tag: str = "") -> Reply:
        said, shows = phrases(self.language), act == "recommend"
        quick = said[f"quick_replies.{tag}"] or said[f"quick_replies.{act}"] or []
        return Reply(
            text=text,
            language=self.language,
            act=act,
            currency=self.brief.currency,
            outfit=self.pieces() or None if shows else None,
            wishes=self.understood(),
            unmet=self.understood(self.unmet) if shows else (),
            quick_replies=(*quick, *[said["quick_replies.any_question"]] * (act in masking.QUESTIONS)),
            trace=self.trace,
        )
