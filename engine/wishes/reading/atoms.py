"""A clause as a row of things spoken of, each with the cues around it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from engine.lexicon import Term
from engine.taxonomy import about
from engine.wishes.reading.clauses import Clause
from engine.wishes.reading.kinds import ASPECTS, ATTRIBUTES, PREFIXES, REFUSALS, SITUATIONS, TOPICS, VERBS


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
    """Whether a run of cues comes out negative. Two negations cancel: "I don't dislike it".

    `after` is where the thing that they follow ends.
    """
    condition = cues_of(list(takewhile(lambda term: not term.says("link"), tail)))
    if condition & {"cue:own", "cue:indifferent"}:  # but "if it is not jeans, anything" does refuse
        return False
    if cues_of(tail[:1]) == {"cue:to"} and cues_of(tail) >= {"cue:not", "cue:question"}:
        return False  # "doesn't it come in white?"
    count = 0
    for at, term in enumerate(tail):
        earlier = cues_of(tail[:at][-1:])
        if term.says("not", "absent"):
            count += after is None or _reaches(tail, at, after)
        elif term.says("instead", "remove") and earlier == {"cue:to"}:
            continue  # "with loafers instead"
        elif term.says("instead") or (
            term.says(*REFUSALS) and (not count or earlier & {"cue:link", "cue:and"})
        ):
            count += 1  # "no good unless it is sneakers"
        elif (
            term.says("no")
            and after is not None
            and earlier <= {"cue:topic", "cue:also"}
            and term is tail[-1]
        ):
            count += 1
    if count and cues_of(tail[-2:]) == {"cue:and", "cue:link"}:  # 着ないと leaves its "that won't do" unsaid
        count += 1
    return count % 2 == 1 if count else "cue:hardly" in cues_of(tail)


def _reaches(tail: Sequence[Term], at: int, after: int) -> bool:
    """Whether the negation at `at` denies the thing before the tail, and not some word that we do not know."""
    between = [term for term in tail[:at] if not term.says("link")]
    gap = tail[at].start - (between[-1].end if between else after)
    if not cues_of(tail[: at + 1]).isdisjoint(VERBS):
        return True
    if gap > 0 and cues_of(tail[at + 1 : at + 2]) & {"cue:one", "cue:outfit"} and cues_of(between) & TOPICS:
        return False  # "the coat: one that does not wrinkle"
    ends = [after, *(term.end for term in tail[:at])]
    unbroken = all(term.start - end <= 2 for term, end in zip(tail, ends, strict=False))
    verdict = "cue:topic" in cues_of(between) and tail[at].says("not")
    return unbroken or verdict or not cues_of(tail[at:]).isdisjoint(VERBS)


def find_atoms(clause: Clause) -> tuple[list[Term], list[Atom]]:
    """The cues that open a clause, and its atoms."""
    opening: list[Term] = []
    atoms: list[Atom] = []
    for term in clause.terms:
        loose = atoms[-1].tail if atoms else opening
        describes = (
            bool(atoms)
            and bool(atoms[-1].term.of(*ATTRIBUTES))
            and cues_of(loose) <= {"cue:not", "cue:absent", "cue:link", "cue:to"}
        )
        if (
            term.of("type", "money", *ATTRIBUTES, *SITUATIONS)
            or term.says("cheaper", "rest")
            or (term.says(*ASPECTS) and not describes)
        ):
            head: list[Term] = []
            if len(loose) > 1 and loose[-2].of("order") and loose[-1].says("topic"):  # "plan B is ..."
                loose[-2:] = [loose[-2]._replace(end=loose[-1].end)]
            while (
                loose
                and (loose[-1].says(*PREFIXES) or loose[-1].of("order"))
                and (head or [term])[0].start - loose[-1].end <= 2
            ):
                head.insert(0, loose.pop())
            particles = tuple(TOPICS.intersection(term.concepts))  # a form such as 울은 brings its own
            atoms.append(Atom(term, head, [Term(particles, term.end, term.end)] if particles else []))
        else:
            loose.append(term)
    for atom in atoms:  # "the denim in blue" is jeans
        usual = atom.term.of("material") and about(atom.term.concepts[0]).usually
        if usual and cues_of(atom.tail[:1]) & {"cue:topic", "cue:and"} and not denies(atom.tail):
            atom.term = atom.term._replace(concepts=(usual,))
    return opening, atoms
