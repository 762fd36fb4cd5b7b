"""Words that take their meaning from a neighbour: "long" beside "sleeve" is no hem length."""

from collections.abc import Sequence

from engine.lexicon.lexicon import Term
from engine.taxonomy import value_of

COMPOUNDS = {
    "aspect:sleeve": {
        "length:short": "sleeve:short",
        "length:long": "sleeve:long",
        "reach:thigh": "sleeve:short",  # both languages count sleeves and trouser legs in tenths
        "reach:calf": "sleeve:long",
        "reach:ankle": "sleeve:long",
    },
    "aspect:heel": {"degree:high": "heel:high", "degree:low": "heel:low", "cue:expensive": "heel:high"},
    "aspect:price": dict.fromkeys(("degree:high", "degree:low", "cue:less", "cue:dislike"), "cue:cheaper"),
    "aspect:colour": {
        "mood:showy": "tone:vivid",
        "mood:calm": "tone:neutral",
        "mood:cheerful": "tone:bright",
        "degree:low": "tone:dark",
    },
}
REACH = 4  # terms
OWN_PURSUITS = ("occasion:office", "occasion:golf", "occasion:interview")
"""A husband's work clothes are his. The clothes for a son's graduation may be his mother's."""


def compound(terms: Sequence[Term]) -> list[Term]:
    """Give each term that stands near such an aspect, with only cues between them, its narrower meaning."""
    result = list(terms)
    for at, term in enumerate(terms):
        table = next((COMPOUNDS[concept] for concept in term.concepts if concept in COMPOUNDS), None)
        if table is None:
            continue
        before = [at - 1] if at and term.start - terms[at - 1].end <= 1 else []
        for other in [*before, *range(at + 1, min(at + 1 + REACH, len(terms)))]:
            concepts = [each for each in terms[other].concepts if other > at or each != "cue:dislike"]
            if narrower := [table[concept] for concept in concepts if concept in table]:
                result[other] = terms[other]._replace(concepts=tuple(narrower))
            elif other > at and not terms[other].of("cue"):
                break
    return [_wearer(result, at) if term.of("person") else term for at, term in enumerate(result)]


def _wearer(terms: Sequence[Term], at: int) -> Term:
    """A husband who is to wear the clothes, or to be given them, calls for men's."""
    person = terms[at]
    following = [term for term in terms[at + 1 :] if not term.says("subject", "with")]
    wears = bool(following) and _are_theirs(person, following)
    given = any(term.says("gift") for term in terms) and not any(term.says("own") for term in terms)
    if wears or given:
        return person._replace(concepts=(f"gender:{value_of(person.of('person')[0])}",))
    return person


def _are_theirs(person: Term, following: Sequence[Term]) -> bool:
    """Whether the terms after a person name that person's clothes."""
    first, gap = following[0], following[0].start - person.end
    if first.says("outfit", "wear", "is"):
        return gap <= 2
    if first.says(*OWN_PURSUITS):
        near = [term for term in following[1:2] if term.start - first.end <= 2]
        return gap <= 1 and any(term.of("type") or term.says("outfit", "mood:formal") for term in near)
    sought = any(term.says("find", "want") for term in following)
    return gap <= 1 and sought and (bool(first.of("type")) or first.says("occasion:everyday"))
