"""A clause as a row of things spoken of, each with the cues around it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from engine.lexicon import Term
from engine.wishes.reading.clauses import Clause
from engine.wishes.reading.kinds import ASPECTS, ATTRIBUTES, NEGATIONS, PREFIXES, SITUATIONS, VERBS


@dataclass(eq=False)
class Atom:
    """A piece, an attribute or a situation, with the cues just before it and all those after it."""

    term: Term
    head: list[Term]
    tail: list[Term] = field(default_factory=list)

    @property
    def marks(self) -> set[str]:
        return cues_of([*self.head, self.term, *self.tail])


def cues_of(terms: Sequence[Term]) -> set[str]:
    return {concept for term in terms for concept in term.of("cue", "order", "aspect")}


def denies(tail: Sequence[Term], after: int | None = None) -> bool:
    """Whether a run of cues comes out negative. Two negations cancel: "I don't dislike it"."""
    cues = cues_of(tail)
    condition = cues_of(list(takewhile(lambda term: not term.says("cue:link"), tail)))
    if condition & {"cue:own", "cue:indifferent"}:  # but "if it is not jeans, anything" does refuse
        return False
    count, reached, earlier = 0, after, set[str]()
    for term in tail:
        near = reached is None or term.start - reached <= 2
        if term.says("cue:not", "cue:absent"):
            count += near or not cues.isdisjoint(VERBS)  # otherwise it denies some verb that we do not know
        elif term.says("cue:instead") or (term.says(*NEGATIONS) and (not count or "cue:link" in earlier)):
            count += 1  # "no good unless it is sneakers"
        elif term.says("cue:no") and earlier == {"cue:topic"} and term is tail[-1]:
            count += 1
        earlier = set(term.concepts)
        if near and reached is not None:
            reached = term.end
    return count % 2 == 1 if count else "cue:hardly" in cues


def find_atoms(clause: Clause) -> tuple[list[Term], list[Atom]]:
    """The cues that open a clause, and its atoms."""
    opening: list[Term] = []
    atoms: list[Atom] = []
    for term in clause.terms:
        loose = atoms[-1].tail if atoms else opening
        describes = (
            bool(atoms)
            and bool(atoms[-1].term.of(*ATTRIBUTES))
            and cues_of(loose) <= {"cue:not", "cue:absent", "cue:link"}
        )
        if (
            term.of("type", "money", *ATTRIBUTES, *SITUATIONS)
            or term.says("cue:cheaper", "cue:rest")
            or (term.says(*ASPECTS) and not describes)
        ):
            head: list[Term] = []
            while (
                loose
                and (loose[-1].says(*PREFIXES) or loose[-1].of("order"))
                and (head or [term])[0].start - loose[-1].end <= 2
            ):
                head.insert(0, loose.pop())
            atoms.append(Atom(term, head))
        else:
            loose.append(term)
    return opening, atoms
