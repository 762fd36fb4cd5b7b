"""Colours that are spoken of through the pieces that have them, and pieces through their colours."""

from collections.abc import Sequence
from dataclasses import replace

from engine.taxonomy import facet_of
from engine.wishes.brief import Brief
from engine.wishes.hearing.context import Context
from engine.wishes.hearing.scope import only
from engine.wishes.reading.kinds import ASPECTS, CHANGES, TOPICS
from engine.wishes.reading.mentions import Mention
from engine.wishes.wish import Wish


def hear_shared_colours(context: Context) -> None:
    pieces = [mention for mention in context.mentions if mention.type]
    if pieces and context.says("matching"):
        _match(context, pieces)
    elif context.says("reverse") and context.says("aspect:colour"):
        _trade(context, [piece.slot or "" for piece in pieces] or ["top", "bottom"])


def _trade(context: Context, slots: Sequence[str]) -> None:
    """Hear "the same, with the colours the other way round"."""
    items = [item for slot, item in context.brief.current.items() if slot in slots and item.colours]
    if len(items) == 2:
        for item, other in (items, items[::-1]):
            context.brief.wish(Wish(frozenset(other.colours[:1]), only(item.type)))
            context.stated(item.slot)


def _match(context: Context, pieces: Sequence[Mention]) -> None:
    """Hear "shoes in the same colour as the trousers": the piece with "as" or "and" lends its colour."""
    brief = context.brief
    model = next((each for each in pieces[::-1] if each.says("and", "with")), pieces[0])
    slot = context.worn(model.type or "")
    # "The trousers too, in that colour."
    if len(pieces) == 1 and model.says("also") and context.earlier_focus:
        slot = context.worn(min(context.earlier_focus))
    lender = brief.current.get(slot or "") or brief.current.get("top") or brief.current.get("bottom")
    named = [trait.concept for trait in context.traits() if facet_of(trait.concept) == "colour"]
    if colours := named or (lender.colours if lender else ()):
        if slot and not named and any(piece.slot != slot for piece in pieces):
            brief.keep(slot)
        for piece in pieces:
            if not piece.traits or all(trait.concept in ASPECTS for trait in piece.traits):
                brief.wish(Wish(frozenset(colours[:1]), only(piece.type)))


def pointed_at(mention: Mention, brief: Brief) -> Mention:
    """A piece on show may be named by its colour alone: "change the red one"."""
    colours = {
        trait.concept for trait in mention.traits if facet_of(trait.concept) == "colour" and not trait.denied
    }
    items = [item for item in brief.current.values() if colours and colours <= item.tags]
    if mention.type or len(items) != 1 or not mention.says("one", "too"):
        return mention
    if mention.says("too") or (mention.says(*CHANGES, "keep") and mention.says(*TOPICS)):
        return replace(mention, type=items[0].type, traits=mention.traits if mention.says("too") else [])
    return mention
