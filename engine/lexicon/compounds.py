"""Words that take their meaning from a neighbour: "long" beside "sleeve" is no hem length."""

from collections.abc import Sequence

from engine.lexicon.lexicon import Term
from engine.taxonomy import facet_of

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
    },
}
REACH = 4  # terms


def compound(terms: Sequence[Term]) -> list[Term]:
    """Give each term that stands near such an aspect, with no garment between them, its narrower meaning."""
    result = list(terms)
    for at, term in enumerate(terms):
        table = next((COMPOUNDS[concept] for concept in term.concepts if concept in COMPOUNDS), None)
        if table is None:
            continue
        for neighbours in (
            range(at + 1, min(at + 1 + REACH, len(terms))),
            range(at - 1, max(at - 3, -1), -1),
        ):
            for other in neighbours:
                concepts = terms[other].concepts
                if any(facet_of(concept) == "type" for concept in concepts):
                    break
                if narrower := [table[concept] for concept in concepts if concept in table]:
                    result[other] = terms[other]._replace(concepts=tuple(narrower))
    return result
