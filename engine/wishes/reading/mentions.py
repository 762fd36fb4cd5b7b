"""Which attribute belongs to which piece, and how far a negation reaches.

Korean and Japanese are both head-final: an attribute stands before its piece, or after a piece marked as the topic,
and what is said of either comes behind it. So one parser serves both.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from engine.lexicon import Term, in_full
from engine.taxonomy import about, facet_of, is_slot, slot_of
from engine.wishes.reading.atoms import Atom, cues_of, denies, find_atoms
from engine.wishes.reading.clauses import Clause
from engine.wishes.reading.kinds import (
    ASPECTS,
    ATTRIBUTES,
    JOINERS,
    NEGATIONS,
    PREFIXES,
    REFUSALS,
    SITUATIONS,
    TOPICS,
    VERBS,
    cues,
)

DECISIONS = cues("want like find outfit keep swap add own how indifferent show more about")
"""After one of these, a later clause has no say about a mention."""


@dataclass(eq=False)
class Trait:
    concept: str
    marks: set[str]
    """The cues around it."""
    denied: bool = False
    before_piece: bool = False


@dataclass(eq=False)
class Mention:
    """A piece with its attributes, attributes with no piece, or a bare remark such as "no thanks"."""

    type: str | None = None
    traits: list[Trait] = field(default_factory=list)
    marks: set[str] = field(default_factory=set)
    denied: bool = False
    joined: bool = False
    """Coordinated with the mention before it."""
    clause: int = 0

    def says(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(in_full(*marks))

    @property
    def slot(self) -> str | None:
        return self.type and slot_of(self.type)

    @property
    def bare(self) -> bool:
        return self.type is None and not self.traits

    @property
    def refuses(self) -> bool:
        return (self.denied and not self.bare) or any(trait.denied for trait in self.traits)

    def refused(self) -> Mention:
        if self.type or self.bare:
            return replace(self, denied=bool(self.type))
        return replace(self, traits=[replace(trait, denied=True) for trait in self.traits])


def facets_in(mentions: Iterable[Mention]) -> set[str]:
    return {facet_of(trait.concept) for mention in mentions for trait in mention.traits}


def _only_joins(marks: set[str]) -> bool:
    return (
        marks
        - PREFIXES
        - {"cue:one", "cue:link", *ASPECTS}
        - ({"cue:topic"} if "cue:also" in marks else set())
        <= JOINERS
    )


class _ClauseReader:
    def __init__(self, number: int, earlier: Sequence[Mention]) -> None:
        self.number = number
        self.mentions: list[Mention] = []
        self.pending: list[Trait] = []
        """Attributes that have not met their piece yet."""
        self.earlier = earlier

    def read(self, clause: Clause) -> list[Mention]:
        opening, atoms = find_atoms(clause)
        described = [atom for atom in atoms if atom.term.of("type", *ATTRIBUTES)]
        if opening:
            self.remark(opening, alone=not atoms or (not described and opening[-1].says("comma")))
        ends_on_attribute = bool(described) and not described[-1].term.of("type")
        for atom, following in zip(atoms, [*atoms[1:], None], strict=False):
            if atom.term.of("type") or atom.term.says("rest"):
                self.piece(atom, ends_on_attribute)
            elif atom.term.of(*SITUATIONS):
                self.situation(atom)
            elif not atom.term.of("money"):
                self.attribute(atom, following)
            elif self.mentions:
                self.mentions[-1].marks.add("cue:about")  # what follows is said of the sum
        self.flush()
        self.spread()
        if opening and atoms and opening[-1].says("mine") and opening[-1].end == atoms[0].term.start:
            for mention in [each for each in self.mentions if each.type][:1]:
                mention.marks.add("cue:own")  # "the jeans that I have"
        return self.mentions

    def add(self, mention: Mention) -> None:
        mention.clause = self.number
        self.mentions.append(mention)

    def remark(self, terms: Sequence[Term], *, alone: bool) -> None:
        """Cues with nothing before them. They may finish an earlier clause: "skirts, what with my legs, no"."""
        marks, denied = cues_of(terms), denies(terms)
        if denied and not marks & {*REFUSALS, *VERBS, "cue:hardly", "cue:this"} and len(terms) > 2:
            denied = False
        last = next(
            (
                each
                for each in reversed(self.earlier)
                if each.type or any(facet_of(t.concept) in ATTRIBUTES for t in each.traits)
            ),
            None,
        )
        placed = last is not None and last.says("to", "with") and not last.says("topic")
        undecided = last is not None and not (last.denied or placed or last.says(*DECISIONS))
        verdict = marks & {"cue:swap", "cue:other", "cue:keep"} or (
            denied and marks & {*REFUSALS, *VERBS, "cue:hardly"}
        )
        if alone and last and undecided and verdict and "cue:no" not in marks:
            for mention in reversed(self.earlier[: self.earlier.index(last) + 1]):
                mention.marks |= marks
                if mention.type and all(trait.before_piece for trait in mention.traits):
                    mention.denied = denied
                else:
                    for trait in mention.traits:
                        trait.denied |= denied
                if not mention.joined:
                    break
        else:
            self.add(Mention(marks=marks, denied=denied))

    def situation(self, atom: Atom) -> None:
        marks = atom.marks
        directly = bool(atom.tail) and denies(
            [t for t in atom.tail[:3] if not t.says(*NEGATIONS - cues("not instead"))], atom.term.end
        )
        denied = directly and not marks.intersection(VERBS) and not atom.term.of("body")
        if atom.term.of("occasion") and cues_of(atom.tail[:1]) & cues("seems resembling"):
            denied = directly  # "nothing that looks like hiking"
        elif atom.term.says("outfit"):  # "hiking wear" can be refused like a piece, but not for lack of any
            denied = bool(cues_of(atom.tail[:2]) & REFUSALS) and denies(atom.tail[:2])
        self.add(Mention(traits=[Trait(each, marks, denied) for each in atom.term.of(*SITUATIONS)]))

    def attribute(self, atom: Atom, following: Atom | None) -> None:
        marks, denied = atom.marks, denies(atom.tail, atom.term.end)
        for concept in atom.term.of(*ATTRIBUTES) or [
            c for c in atom.term.concepts if c in (*ASPECTS, "cue:cheaper")
        ]:
            self.pending.append(Trait(concept, marks, denied))
        if denied or marks & {"cue:indifferent"}:  # "neither red nor yellow"
            for trait in reversed(self.pending[:-1]):
                alike = facet_of(trait.concept) == facet_of(self.pending[-1].concept)
                if (
                    trait.denied
                    or not _only_joins(trait.marks)
                    or not (alike or trait.marks & JOINERS or "cue:one" in marks)
                ):
                    break
                trait.denied, trait.marks = denied, trait.marks | marks
        listing = following is not None and bool(following.term.of(*ATTRIBUTES)) and _only_joins(marks)
        if denied and cues_of(atom.tail[:1]) & TOPICS:  # "skirts and red, no"
            for mention in reversed(self.mentions):
                if not (
                    mention.type
                    and mention.says(*JOINERS)
                    and _only_joins(mention.marks)
                    and not mention.traits
                ):
                    break
                mention.denied = True
        closed = marks & cues("to with comma and want like dislike remove yes")
        if closed and not listing:
            self.flush()

    def piece(self, atom: Atom, ends_on_attribute: bool) -> None:
        types = atom.term.of("type")
        last = self.open_mention()
        takes_topic = any(term.says("topic") for term in [atom.term, *atom.tail[:1]])
        # "The shirt white, the trousers black": white is not the trousers' colour.
        if (
            last
            and last.type
            and not last.traits
            and (takes_topic or ends_on_attribute)
            and not any(slot_of(each) == slot_of(last.type) for each in types)
        ):
            self.flush()
        if self.pending and not types:
            self.flush()
        own = [Trait(each, set()) for each in atom.term.of(*ATTRIBUTES)]
        for trait in self.pending + own:
            trait.before_piece = True
        previous = self.mentions[-1] if self.mentions else None
        joined = bool(
            previous
            and previous.type
            and _only_joins(previous.marks)
            and all(t.before_piece for t in previous.traits)
        )
        marks = atom.marks | {
            mark for trait in self.pending for mark in trait.marks & {"cue:this", "cue:other"}
        }
        # "I have no coat" asks for one; "a look with no coat" does not.
        lacks = "cue:absent" in marks and not marks & cues("outfit one to link like this")
        denied = denies(atom.tail, atom.term.end) and not lacks
        for number, type_ in enumerate(types or [None]):
            self.add(Mention(type_, self.pending + own, set(marks), denied, joined or number > 0))
        self.pending = []

    def open_mention(self) -> Mention | None:
        """The piece that attributes after it would describe."""
        last = next((each for each in reversed(self.mentions) if each.type or each.says("rest")), None)
        closed = last is None or last.denied or last.says("with", "and", "or", "outfit", "keep")
        return None if closed else last

    def flush(self) -> None:
        """Give the pending attributes to the open piece and those joined to it, or to no piece."""
        traits, self.pending = self.pending, []
        if not traits:
            return
        marks = {mark for trait in traits for mark in trait.marks} - set(NEGATIONS)
        owner = self.open_mention()
        if "cue:all" in marks and not (owner and owner.type in ("type:top", "type:bottom")):
            owner = None
        usual = about(traits[-1].concept).usually
        of_owner = owner and owner.says(*TOPICS) and owner.type != "type:bottom"
        if usual and not of_owner:  # "denim" alone is jeans
            self.add(Mention(usual, traits[:-1], traits[-1].marks, traits[-1].denied))
        elif owner is None:
            self.add(Mention(traits=traits, marks=marks))
        elif owner.type and "cue:even" in marks:  # "jeans will not do, even black ones"
            owner.denied = True
        else:
            for mention in reversed(self.mentions[: self.mentions.index(owner) + 1]):
                if mention is not owner and facets_in([mention]) & {facet_of(t.concept) for t in traits}:
                    break
                mention.traits = mention.traits + traits
                mention.marks |= marks - {"cue:like", "cue:previous"}
                if not mention.joined:
                    break

    def spread(self) -> None:
        """What is said of the last piece in a list is said of all: "skirts and dresses, no"."""
        for at in reversed(range(1, len(self.mentions))):
            this, previous = self.mentions[at], self.mentions[at - 1]
            if not (this.joined and this.type and previous.type):
                continue
            replaced = this.says("instead") and any(each.type for each in self.mentions[at + 1 :])
            # A comma alone makes a list from three pieces up: "a shirt, no coat" is none.
            commas = not previous.says("comma") or previous.joined or this.says("comma")
            described = bool(previous.traits) and not previous.joined
            in_a_row = this.denied and commas and not (described or is_slot(this.type))
            listed = in_a_row or previous.says("and", "or", "also")
            if (
                (listed and not replaced)
                or slot_of(this.type) == slot_of(previous.type)
                or not (this.denied or this.says(*TOPICS))
            ):
                previous.denied |= this.denied
                shared = this.marks - (PREFIXES - {"cue:other"})
                previous.marks |= {mark for mark in shared if facet_of(mark) != "order"}


def find_mentions(clauses: Sequence[Clause]) -> list[Mention]:
    mentions: list[Mention] = []
    for number, clause in enumerate(clauses):
        earlier = [each for each in mentions if clauses[each.clause].sentence == clause.sentence]
        raised = [
            each for each in mentions[-1:] if each.says("topic", "subject")
        ]  # "Green: enough. Leave it out."
        moves_on = any(word.noun and (not term or term.of("accessory")) for word, term in clause.words)
        mentions += _ClauseReader(number, earlier or ([] if moves_on else raised)).read(clause)
    return mentions
