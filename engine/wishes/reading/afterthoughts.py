"""What the rest of a message changes about a mention."""

from collections.abc import Sequence
from itertools import pairwise

from engine.taxonomy import facet_of, is_slot
from engine.wishes.reading.clauses import Clause
from engine.wishes.reading.kinds import ATTRIBUTES, REFUSALS, cues
from engine.wishes.reading.mentions import Mention, facets_in

ASKING_FOR = cues("want like add find one to outfit")


def reconsider(mentions: Sequence[Mention], clauses: Sequence[Clause]) -> None:
    named = [mention for mention in mentions if not mention.bare]
    if len(named) > 1 and named[-2].refuses and named[-1] is mentions[-1] and _tacked_on(named[-1]):
        known = all(term for _, term in clauses[named[-1].clause].words[-1:])
        named[-1].denied |= known  # "no skirts, and dresses too"
    for at, (piece, following) in enumerate(pairwise(mentions)):
        if not piece.type or is_slot(piece.type):
            continue
        if piece.denied and piece.says("wear") and following.bare and following.says("try"):
            piece.denied = following.denied  # "I have never worn one, but I'd like to try"
        elif _has_drawback(piece, following, mentions[at + 2 :]):
            piece.denied = True
    if any(clause.says("in-order") for clause in clauses):
        _pair_off(mentions)


def _tacked_on(mention: Mention) -> bool:
    return mention.says("also") and mention.marks <= cues("also topic") and not mention.traits


def _has_drawback(piece: Mention, situation: Mention, rest: Sequence[Mention]) -> bool:
    """Whether a situation tells against a piece: "jeans are banned at work", "heels make my feet hurt"."""
    raised = piece.says("topic", "link") and piece.marks <= cues("topic wear link also")
    if not raised or piece.clause != situation.clause or situation.type or not situation.traits:
        return False
    marks = situation.traits[0].marks
    if marks & REFUSALS or marks >= cues("not wear"):
        return True
    goes_on = any(
        not m.type and (m.says(*ASKING_FOR) or facets_in([m]).intersection(ATTRIBUTES)) for m in rest
    )
    return facets_in([situation]) <= {"body", "weather"} and not (goes_on or marks & ASKING_FOR)


def _pair_off(mentions: Sequence[Mention]) -> None:
    """Hear "a blouse and a skirt, in pink and grey respectively"."""
    pieces = [mention for mention in mentions if mention.type and not is_slot(mention.type)]
    colours = list(dict.fromkeys(t for m in mentions for t in m.traits if facet_of(t.concept) == "colour"))
    if len(pieces) == len(colours):
        for mention in mentions:
            mention.traits = [trait for trait in mention.traits if trait not in colours]
        for piece, colour in zip(pieces, colours, strict=True):
            piece.traits.append(colour)
