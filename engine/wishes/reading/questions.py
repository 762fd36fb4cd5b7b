"""Questions about the outfit on show, or about the shop."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from engine.taxonomy import facet_of
from engine.wishes.reading.clauses import Clause
from engine.wishes.reading.kinds import ATTRIBUTES, NEGATIONS, cues

ASPECTS = ("care", "maker", "material", "price", "size", "heel", "sleeve", "length", "colour")
REQUESTS = cues("swap other reverse cheaper more like find")
OPINIONS = REQUESTS | NEGATIONS | cues("indifferent about fine too less above outfit wear own keep add show")
IS_THERE = cues("question find this topic subject also")
QUALITIES = {"cue:trim": "trim"} | {
    each: each for each in ("detail:sheer", "detail:stretch", "detail:waterproof")
}


@dataclass(frozen=True)
class Question:
    topic: str
    """`why`, `trim`, `stock`, one of ASPECTS, a facet as in "is it wool?", `detail:...` or `policy:...`."""
    types: tuple[str, ...]
    total: bool
    clauses: range
    """Those of the utterance that ask it."""
    without: bool = False
    """Whether it is about all but the `types`."""


def find_questions(clauses: Sequence[Clause]) -> Iterator[Question]:
    for _, group in groupby(range(len(clauses)), lambda at: clauses[at].sentence):
        its = list(group)
        # A question may follow a remark of any kind: "it looks dark on my screen; what colour is it?"
        for span in (range(its[0], its[-1] + 1), range(its[-1], its[-1] + 1)):
            asked = _joined(clauses[span.start : span.stop])
            if topic := _topic(asked):
                types = tuple(type_ for term in asked.terms for type_ in term.of("type"))
                yield Question(topic, types, asked.says("total", "all"), span, without=asked.says("remove"))
                break


def _joined(clauses: Sequence[Clause]) -> Clause:
    terms = tuple(term for clause in clauses for term in clause.terms)
    return Clause(terms, clauses[0].sentence, tuple(word for clause in clauses for word in clause.words))


def _whether_it_has(sentence: Clause) -> str | None:
    """Hear "is there any stretch?", which is put just like "is there one in red?"."""
    named = {each for each in sentence.concepts - IS_THERE if facet_of(each) != "type"}
    if len(named) != 1 or sentence.unknown_words or not sentence.concepts >= cues("question find"):
        return None
    (concept,) = named
    if any(one.of("size", "detail") and other.of("type") for one, other in pairwise(sentence.terms)):
        return None
    return "size" if facet_of(concept) == "size" else QUALITIES.get(concept)


def _topic(sentence: Clause) -> str | None:
    asking = sentence.says("what", "question", "how", "want", "ask:price")
    policies = sorted(each for each in sentence.concepts if facet_of(each) == "policy")
    vague = sentence.says("mild") and any(word.noun for word in sentence.unknown_words)
    if policies and not vague and (asking or len(sentence.words) < 3) and not sentence.says("own", "outfit"):
        return policies[0]
    if sentence.says("ask:price") and not sentence.says("indifferent"):
        return "heel" if sentence.says("aspect:heel") else "price"  # "how much" may ask for a height
    if sentence.concepts >= cues("most expensive what"):
        return "price"
    if sentence.says("aspect:stock") and sentence.says("question") and not sentence.says("one", "other"):
        return "stock"
    if sentence.concepts >= cues("aspect:heel question") and not sentence.says(
        *REQUESTS, "how", "one", "to", "want", "fine", *NEGATIONS
    ):
        return "heel"
    if had := _whether_it_has(sentence):
        return had
    if sentence.says("ask:why") and not sentence.says("swap", "other", "dislike", "too"):
        return "why"
    opinion = sentence.says(*OPINIONS) or any(
        t.of("money", "number", "degree", *ATTRIBUTES) for t in sentence.terms
    )
    only_total = sentence.says("total") and sentence.concepts <= cues("total topic subject want")
    if only_total or (sentence.says("aspect:price") and not opinion):
        return "price"  # naming the price, and saying nothing of it, asks for it
    if not sentence.says("what", "question") or any(term.of("money") for term in sentence.terms):
        return None
    if sentence.says("this") and any(term.of("size") for term in sentence.terms):
        return "size"
    if sentence.says(*REQUESTS) and not sentence.says("what"):
        return None
    for term, following in pairwise(sentence.terms):
        facets = {*term.of("detail")} or {facet_of(each) for each in term.of(*ATTRIBUTES)} - {"mood"}
        if facets and following.says("is", "question") and following.start == term.end:
            return min(facets)
    if sentence.says("total") and not opinion:
        return "price"
    choosing = sentence.says("to", "indifferent") and not sentence.says("what")
    if choosing or any(term.of(*ATTRIBUTES, "size", "weather") for term in sentence.terms):
        return None
    if sentence.says("like", "outfit", "swap") and not sentence.says("this"):
        return None
    return next((aspect for aspect in ASPECTS if sentence.says(f"aspect:{aspect}")), None)
