"""What a sum of money is a limit on."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from engine.lexicon import Term
from engine.lexicon.quantities import money
from engine.taxonomy import slot_of
from engine.wishes.reading.clauses import Clause
from engine.wishes.reading.kinds import ATTRIBUTES, NEGATIONS, TOPICS
from engine.wishes.wish import Budget

MOST_SUMS = 8
"""In one message. A later sum replaces an earlier one anyway."""


def _until(terms: Sequence[Term], *facets: str) -> list[Term]:
    """The terms before the first that has one of these facets."""
    return list(terms[: next((at for at, term in enumerate(terms) if term.of(*facets)), len(terms))])


def _scope(before: Sequence[Term], after: Sequence[Term], everything: Sequence[Term]) -> str:
    """`before` runs backwards from the sum to the start of its sentence; `after` runs to the end of its clause."""
    lead, trail = _until(before, "type", "money"), _until(after, "type", "money")
    near = lead + list(takewhile(lambda term: not term.says("cue:comma"), trail))
    if any(term.says("cue:each") for term in near):
        return "each"
    if any(term.says("cue:total", "cue:all") for term in near) or any(t.says("cue:add") for t in lead):
        return "total"
    behind, ahead = before[len(lead) :], after[len(trail) :]
    of_outfit = any(term.says("cue:outfit") for term in lead)
    if behind and len(types := behind[0].of("type")) == 1 and not of_outfit:
        listed = len(behind) > 1 and behind[1].says("cue:and", "cue:with")
        marked = bool(lead) and lead[-1].says(*TOPICS)
        denied = any(term.says(*NEGATIONS) for term in lead)
        alone = sum(bool(term.of("type")) for term in everything) == 1
        budget = any(term.says("aspect:price", "cue:outfit") for term in everything)
        if not denied and ((marked and not listed) or (alone and not budget) or (not lead and not listed)):
            return slot_of(types[0])
    if ahead and (types := ahead[0].of("type")) and not of_outfit:
        directly = not any(term.says("cue:comma", "cue:outfit") for term in trail) and not any(
            t.says("aspect:price") for t in lead
        )
        listed = len(ahead) > 1 and bool(
            ahead[1].says("cue:and", "cue:with", "cue:comma") or ahead[1].of("type")
        )
        if (
            directly
            and not listed
            and not any(
                term.says("cue:outfit", *NEGATIONS)
                or (
                    term.of("type") and term.start - ahead[0].end < 8 and any(t.says("cue:to") for t in trail)
                )
                for term in ahead[1:]
            )
        ):
            return slot_of(types[0])
    return "total"


def find_budgets(clauses: Sequence[Clause]) -> Iterator[Budget]:
    everything = [term for clause in clauses for term in clause.terms]
    sums = [term for term in everything if term.of("money")][-MOST_SUMS:]
    for clause in (each for each in clauses if any(term in sums for term in each.terms)):
        sentence = [term for each in clauses if each.sentence == clause.sentence for term in each.terms]
        for at, term in enumerate(clause.terms):
            if term not in sums:
                continue
            here, after = sentence.index(term), clause.terms[at + 1 :]
            said = _until(sentence[here + 1 :], "type", "money", *ATTRIBUTES)
            following = sentence[here + 1 + len(said) :]
            if (
                following
                and following[0].of("money")
                and following[0].start - term.end <= 4
                and not any(t.says("cue:comma") for t in said)
            ):
                continue  # the lower end of a range
            refused = any(each.says(*NEGATIONS, "cue:cheaper") for each in said) or bool(
                following and following[0].says("cue:cheaper")
            )
            # "If it goes over 50, ..." leads to something bad, unless it leads to something good.
            feared = any(each.says("cue:link") for each in said) and not clause.says(
                "cue:like", "cue:fine", "cue:want"
            )
            floor = any(each.says("cue:above") for each in said[:2]) and not (refused or feared)
            before = [
                each
                for each in reversed(sentence[:here])
                if not (each.of("money") and term.start - each.end <= 4)
            ]
            yield Budget(*money(term), _scope(before, after, everything), floor)
