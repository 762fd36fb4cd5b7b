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
LOWERING = ("cheaper", "degree:low")
RANGE_GAP = 4  # characters between the two ends of a range

Terms = Sequence[Term]


def find_budgets(clauses: Sequence[Clause]) -> Iterator[Budget]:
    everything = [term for clause in clauses for term in clause.terms]
    sums = [(clause, term) for clause in clauses for term in clause.terms if term.of("money")]
    for clause, sum_ in sums[-MOST_SUMS:]:
        sentence = [term for each in clauses if each.sentence == clause.sentence for term in each.terms]
        here = sentence.index(sum_)
        said, following = _split(sentence[here + 1 :], "type", "money", *ATTRIBUTES)
        if following and _is_range(sum_, following[0]) and not _say(said, "comma"):
            continue  # its upper end is the limit
        refused = _say(said, *NEGATIONS, "cheaper") or _say(following[:1], "cheaper")
        # "If it goes over 50, ..." leads to something bad, unless it leads to something good.
        feared = _say(said, "link") and not clause.says("like", "fine", "want")
        floor = _say(said[:2], "above") and not (refused or feared)
        before = [term for term in reversed(sentence[:here]) if not _is_range(term, sum_)]
        at_least = _say(before[:1], "above") and sum_.start - before[0].end <= 1
        floor |= at_least and not refused
        after = clause.terms[clause.terms.index(sum_) + 1 :]
        step = 0 if floor else _step(sum_, before, after)
        yield Budget(*money(sum_), _scope(before, after, everything), floor, step=step)


def _step(sum_: Term, before: Terms, after: Terms) -> int:
    """Tell "raise it by 50" and "50 cheaper" from "raise it to 50"."""
    hedges = list(takewhile(lambda term: term.says("about", "only", "subject"), after))
    rest = after[len(hedges) :]
    if _say(hedges, "within") or _say(rest[:1], "to") or _say(rest, "above", "indifferent", *NEGATIONS):
        return 0
    if _say(before[:1], "further"):
        return -1 if _say(rest, *LOWERING) else 1
    if not rest or rest[0].start > [sum_, *hedges][-1].end:
        return 0
    if rest[0].says("more"):
        described = any(term.of("type", *ATTRIBUTES) for term in rest)  # "50, and a brighter one"
        return -1 if _say(rest[1:2], *LOWERING) else int(not described)
    if rest[0].says("degree:low") or (rest[0].says("cheaper") and not hedges):
        return -1
    return int(rest[0].says("raise", "add"))


def _scope(before: Terms, after: Terms, everything: Terms) -> str:
    """`before` runs backwards from the sum to the start of its sentence, and `after` to the end of its clause."""
    (lead, behind), (trail, ahead) = _split(before, "type", "money"), _split(after, "type", "money")
    near = [*lead, *takewhile(lambda term: not term.says("comma"), trail)]
    if _say(near, "each"):
        return "each"
    if _say([*near, *behind[:1]], "total", "all") or _say(lead, "add", "outfit"):
        return "total"
    piece = _piece_behind(lead, behind, everything) or _piece_ahead(lead, trail, ahead)
    return slot_of(piece) if piece else "total"


def _piece_behind(lead: Terms, behind: Terms, everything: Terms) -> str | None:
    """As in "the coat: up to 100"."""
    if not behind or len(types := behind[0].of("type")) != 1 or _say(lead, *NEGATIONS):
        return None
    singled_out = (not lead or lead[-1].says(*TOPICS)) and not _say(behind[1:2], "and", "with")
    alone = sum(bool(term.of("type")) for term in everything) == 1
    return types[0] if singled_out or (alone and not _say(everything, "aspect:price", "outfit")) else None


def _piece_ahead(lead: Terms, trail: Terms, ahead: Terms) -> str | None:
    """As in "a coat under 100", which both languages put the other way round."""
    if (
        not ahead
        or not (types := ahead[0].of("type"))
        or _say(trail, "comma", "outfit")
        or _say(lead, "aspect:price")
    ):
        return None
    rest = ahead[1:]
    another = [term for term in rest if term.of("type")]
    listed = _say(rest[:1], "and", "with", "comma") or bool(
        another and (rest[0] in another or _say(trail, "to"))
    )
    return None if listed or _say(rest, "outfit", *NEGATIONS) else types[0]


def _is_range(lower: Term, upper: Term) -> bool:
    return bool(lower.of("money") and upper.of("money")) and upper.start - lower.end <= RANGE_GAP


def _say(terms: Terms, *cues: str) -> bool:
    return any(term.says(*cues) for term in terms)


def _split(terms: Terms, *facets: str) -> tuple[Terms, Terms]:
    """At the first term that has one of these facets."""
    at = next((at for at, term in enumerate(terms) if term.of(*facets)), len(terms))
    return terms[:at], terms[at:]
