"""Which pieces an attribute is about, when the shopper does not say."""

from engine.taxonomy import facet_of, slot_of
from engine.wishes.hearing.context import Context
from engine.wishes.reading.kinds import NEGATIONS
from engine.wishes.reading.mentions import Mention, Trait
from engine.wishes.wish import CLOTHES, EVERYTHING, MAIN

Pieces = frozenset[str]

SOFT = ("mood", "fit", "weight")
"""Shops describe these too unevenly to insist on them."""


def only(type_: str | None) -> Pieces:
    return frozenset({type_} if type_ else ())


def named(context: Context, trait: Trait, mention: Mention) -> Pieces:
    """The nearest piece that this turn wants, or else the one that the bot asked about."""
    mentions, at = context.mentions, context.mentions.index(mention)
    nearest = [*reversed(mentions[: at + 1]), *mentions[at + 1 :]]
    if not trait.marks.isdisjoint(NEGATIONS):
        nearest = [*mentions[at:], *nearest]
    wanted = (m.type for m in nearest if m.type and not m.denied and not m.says("keep", "own"))
    return only(next(wanted, context.topic))


def scope(context: Context, trait: Trait, mention: Mention) -> Pieces:
    facet, focus = facet_of(trait.concept), context.brief.focus
    near = named(context, trait, mention)
    if facet == "heel":
        return only("type:shoes")
    if facet == "sleeve":
        sleeved = all(slot_of(each) in ("outer", "top") or each == "type:dress" for each in near)
        return near if near and sleeved else MAIN
    if facet == "mood" and trait.before_piece and mention.says("outfit") and not context.brief.current:
        return EVERYTHING  # "a neat skirt outfit"
    if mention.type:
        return only(mention.type)
    if mention.says("rest"):
        return EVERYTHING - {f"type:{each.slot}" for each in context.mentions} or EVERYTHING
    throughout = not near and facet in ("colour", "tone") and not trait.denied and not context.brief.focus
    both_on_show = context.brief.current and context.says("both") and not context.says("indifferent")
    if both_on_show and not (near or context.topic):
        return CLOTHES
    if "cue:all" in trait.marks or (
        throughout and ("cue:only" in trait.marks or trait.concept == "tone:mono")
    ):
        return EVERYTHING if facet in ("colour", "tone", "mood") or trait.denied else CLOTHES
    if facet == "mood":
        before = context.mentions[: context.mentions.index(mention)]
        singled_out = any(m.type in near and m.says("only") for m in before)
        return near if singled_out else only(context.topic) or EVERYTHING
    if facet in ("length", "reach"):
        earlier = (wish.pieces for wish in reversed(context.brief.wishes) if wish.facet == "length")
        garment = focus if focus and slot_of(min(focus)) != "shoes" else only("type:bottom")
        return near or next(earlier, garment)
    if trait.denied:
        replaced = "cue:instead" in trait.marks and any(
            not other.denied and facet_of(other.concept) == facet for other in context.traits()
        )
        topic = None if facet == "material" else context.topic  # wool itches, whichever piece was asked about
        return ((near or focus) if replaced else only(topic)) or EVERYTHING
    if near and "cue:outfit" not in trait.marks:
        return near
    if trait.concept == "pattern:solid" or facet in SOFT:
        return focus if context.brief.current and focus else CLOTHES
    return _likeliest(context, trait.concept)


def _likeliest(context: Context, concept: str) -> Pieces:
    """A bare "in navy" is about the piece last spoken of, or last given a colour, that the shop has so."""
    brief, catalog, facet = context.brief, context.catalog, facet_of(concept)
    earlier = [wish.pieces for wish in brief.wishes if wish.facet == facet and wish.wanted and wish.hard]
    candidates = [
        *([brief.focus] if brief.current or brief.focus in earlier else []),
        *earlier[-1:],
        brief.focus,
        MAIN,
        *(only(f"type:{slot}") for slot in ("bottom", "outer", "shoes")),
    ]
    for pieces in filter(None, candidates):
        if (pieces == brief.focus and facet == "colour") or catalog.has_any(pieces)[
            catalog.has(concept)
        ].any():
            return pieces
    return MAIN
