"""An attribute that is named: wanted, refused or complained of."""

from dataclasses import replace

from engine.styles import STYLES, Style
from engine.taxonomy import SLOTS, about, facet_of, is_a, is_slot, level, lineage, meaning, slot_of, value_of
from engine.wishes.hearing.context import REQUESTS, Context
from engine.wishes.hearing.scope import SOFT, Pieces, named, only, scope
from engine.wishes.hearing.situations import hear_situation
from engine.wishes.reading.kinds import ASPECTS, CHANGES, SITUATIONS, cues
from engine.wishes.reading.mentions import Mention, Trait
from engine.wishes.wish import CLOTHES, EVERYTHING, MAIN, Wish

GRADED = ("length", "tone", "fit", "weight", "heel", "sleeve", "mood")
OUT_OF_CHARACTER = {"formality": 0.375, "warmth": 0.3}
"""How far a type must lie from a mood's level to go against it, as heels do against casual."""
FEELS = {"weight:thin": "mood:cool", "weight:thick": "mood:warm"}


def hear_trait(context: Context, trait: Trait, mention: Mention) -> None:
    facet = facet_of(trait.concept)
    if facet in SITUATIONS:
        hear_situation(context.brief, trait)
    elif trait.concept == "cue:cheaper":
        _cheaper(context, trait, mention)
    elif trait.concept in ASPECTS:
        _aspect(context, value_of(trait.concept), trait, mention)
    elif "cue:indifferent" in trait.marks and not (trait.denied or _one_of_several(context, trait)):
        context.brief.drop([facet], map(slot_of, scope(context, trait, mention)))
    elif trait.marks >= cues("also fine") and not trait.denied and context.brief.allow(trait.concept):
        context.stated()  # "black is fine too" lifts a ban, and asks for nothing
    elif about(trait.concept).praise and context.brief.current and not _asks_for(trait):
        context.brief.request.pleased = True
    elif "cue:keep" not in trait.marks or trait.denied or not context.brief.current:
        _attribute(context, trait, mention)
    if "cue:no" in trait.marks:
        context.brief.reconsider()


def _asks_for(trait: Trait) -> bool:
    return (
        trait.denied or trait.before_piece or bool(trait.marks & (REQUESTS | cues("less too")) - {"cue:like"})
    )


def _one_of_several(context: Context, trait: Trait) -> bool:
    """Whether "either is fine" follows alternatives, which it leaves standing."""
    alike = [other for other in context.traits() if facet_of(other.concept) == facet_of(trait.concept)]
    return len(alike) > 1 and any(other.marks & {"cue:or", "cue:choice"} for other in alike)


def _complains(context: Context, trait: Trait, mention: Mention) -> bool:
    """Whether "short" finds fault, as in "too short" and "the skirt is a bit short"."""
    facet, marks = facet_of(trait.concept), trait.marks
    if "cue:less" in marks:
        return True
    if facet == "colour" and not trait.before_piece:
        return "cue:too" in marks and marks.isdisjoint(REQUESTS)
    if facet not in GRADED or (facet == "mood" and not about(trait.concept).overdone):
        return False
    if trait.before_piece or marks & (REQUESTS - {"cue:link", "cue:want", "cue:swap"}):
        return False
    noted = "cue:bit" in marks or mention.says("subject")
    remark = bool(context.brief.current) and noted and not mention.says("to")
    return "cue:too" in marks or (remark and marks.isdisjoint([*REQUESTS, *ASPECTS]))


def _attribute(context: Context, trait: Trait, mention: Mention) -> None:
    brief, facet = context.brief, facet_of(trait.concept)
    complaint = not trait.denied and _complains(context, trait, mention)
    trait = replace(trait, denied=trait.denied or complaint)
    pieces = scope(context, trait, mention)
    if (concept := meaning(trait.concept, slot_of(min(pieces)))) is None:
        return
    hard = facet != "mood" and (trait.denied or facet not in SOFT)
    brief.wish(Wish(frozenset({concept}), pieces, not trait.denied, hard))
    _imply(context, concept, pieces, denied=trait.denied)
    if not trait.denied and pieces == {"type:outer"}:
        brief.want_type(pieces)

    leaning = about(concept).opposite if trait.denied else concept
    if facet == "mood" and len(pieces) > 1:
        brief.request.afresh = brief.request.differ = brief.last.implied = True
        brief.last.stated |= trait.denied or bool(trait.marks & (REQUESTS - {"cue:like", "cue:link"}))
        for each in brief.current.keys() - brief.kept.keys():
            _release_type(context, each, leaning)
        return
    context.stated(*(map(slot_of, pieces) if pieces != EVERYTHING else ()))
    compared = complaint or "cue:more" in trait.marks
    if (slot := context.worn(min(pieces))) and len(pieces) == 1 and (compared or not hard):
        brief.swap(slot)
    if slot and len(pieces) == 1 and facet in ("mood", "weight", "heel"):
        _release_type(context, slot, leaning)
    brief.request.differ |= compared


def _imply(context: Context, concept: str, pieces: Pieces, *, denied: bool) -> None:
    """A refusal leans to the opposite, and "bright colours" or "a navy look" are for more than the top."""
    brief, facet, opposite = context.brief, facet_of(concept), about(concept).opposite
    slots = set(map(slot_of, pieces))
    chosen = facet != "mood" and any(w.wanted and w.facet == facet and w.slots & slots for w in brief.wishes)
    if denied and opposite and not chosen:
        middle = {"length:mid"} if facet == "length" else set()
        brief.wish(Wish(frozenset({opposite, *middle}), pieces, hard=False))
    quiet_look = is_a(concept, "tone:neutral") and context.says("outfit")
    if (facet == "tone" or quiet_look) and pieces == MAIN and not denied:
        brief.wishes.append(Wish(frozenset({concept}), CLOTHES - {"type:top"}, hard=False, turn=brief.turn))


def _release_type(context: Context, slot: str, leaning: str | None) -> None:
    """Asking for "more casual shoes" outdates an earlier wish for heels."""
    brief, type_ = context.brief, context.brief.current[slot].type
    if not leaning or any(m.type and not is_slot(m.type) and m.slot == slot for m in context.mentions):
        return
    style = STYLES.get(FEELS.get(leaning, leaning), Style())
    far = any(
        (target := getattr(style, scale)) is not None and abs(target - level(scale, type_, ())) > gap
        for scale, gap in OUT_OF_CHARACTER.items()
        if scale == "formality" or slot == "outer"  # the other pieces come in every weight
    )
    if far or about(leaning).opposite in about(type_).assumes:
        kinds = set(lineage(type_)) - {f"type:{slot}"}
        brief.wishes = [w for w in brief.wishes if not (w.wanted and w.facet == "type" and w.values & kinds)]


def _aspect(context: Context, facet: str, trait: Trait, mention: Mention) -> None:
    """Hear "another colour", "I don't like the cloth", "keep the colour" and "any length"."""
    brief = context.brief
    pieces = named(context, trait, mention) or brief.focus
    if "cue:indifferent" in trait.marks:
        brief.drop([facet], map(slot_of, pieces) if mention.type else SLOTS)
        return
    given = any(facet_of(other.concept) in (facet, "tone") for other in context.traits())
    changes = trait.denied or trait.marks & CHANGES
    if given or not (changes or trait.marks & {"cue:like", "cue:keep"}):
        return
    for slot in filter(None, map(context.worn, sorted(pieces or only("type:top")))):
        item = brief.current[slot]
        values = frozenset((item.colours if facet == "colour" else item.having(facet))[:1])
        if changes:
            brief.want_type(only(item.type), layering=True)
            brief.swap(slot)
            context.stated()
        if values and (changes or any(other.type for other in context.mentions)):
            brief.wish(Wish(values, only(item.type if changes else f"type:{slot}"), wanted=not changes))


def _cheaper(context: Context, trait: Trait, mention: Mention) -> None:
    brief, marks = context.brief, trait.marks
    piece = None if marks & {"cue:all", "cue:total"} else min(named(context, trait, mention), default=None)
    slot = context.worn(piece) if piece else None
    if "cue:indifferent" in marks:
        brief.thrifty = False
    elif marks >= {"cue:expensive", "cue:more"} and not trait.denied:
        context.wants_other, brief.thrifty = True, False
    elif brief.current:
        brief.request.cheaper.add(slot or "total")
        brief.kept.pop(slot or "", None)
    else:
        brief.thrifty = True
    context.stated()
