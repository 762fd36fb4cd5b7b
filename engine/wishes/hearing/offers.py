"""What a bot turn proposes or asks about. That turn may be anyone's, so it is read like a shopper's."""

from collections.abc import Set
from dataclasses import dataclass

from engine.taxonomy import facet_of, is_slot, slot_of
from engine.wishes.reading.kinds import ATTRIBUTES, SITUATIONS, cues
from engine.wishes.reading.mentions import Mention, Trait, facets_in
from engine.wishes.reading.utterance import Utterance
from engine.wishes.wish import Budget

ASKING, RECOMMENDING = cues("question how"), cues("find")


def _asked(mention: Mention, said: Utterance) -> bool:
    sentence = said.clauses[mention.clause].sentence
    return any(clause.says(*ASKING) for clause in said.clauses if clause.sentence == sentence)


@dataclass(frozen=True)
class Offer:
    mentions: tuple[Mention, ...] = ()
    cues: frozenset[str] = frozenset()
    budgets: tuple[Budget, ...] = ()
    """As in "shall I keep it under 100?"."""
    of_help: bool = False
    """As in "I can find you some clothes, too"."""

    @classmethod
    def made_in(cls, said: Utterance, on_show: Set[str]) -> Offer:
        """The turn's questions; failing those, its recommendations; failing those, all of it.

        `on_show` holds the tags of the outfit on show. To state those is to describe it, not to offer anything.
        """
        named = [
            mention
            for mention in said.mentions
            if not mention.bare and (mention.type not in on_show or _asked(mention, said))
        ]
        for signs in (ASKING, RECOMMENDING):
            if sentences := {clause.sentence for clause in said.clauses if clause.says(*signs)}:
                break
        else:
            sentences = {said.clauses[mention.clause].sentence for mention in named}
        asked = [mention for mention in named if said.clauses[mention.clause].sentence in sentences]
        if not any(mention.type for mention in asked):  # "We have loafers and boots. Which would you like?"
            asked = [mention for mention in named if mention.type or mention in asked] or named
        concepts = (clause.concepts for clause in said.clauses if clause.sentence in sentences)
        found = frozenset[str]().union(*concepts)
        proposes_limit = (
            signs == ASKING and any(facet_of(each) == "money" for each in found) and "cue:about" in found
        )
        return cls(tuple(asked), found, said.budgets if proposes_limit else ())

    @property
    def in_passing(self) -> bool:
        """Whether it is only a statement, such as "a jacket would finish it off"."""
        return self.cues.isdisjoint(ASKING | RECOMMENDING)

    @property
    def open(self) -> bool:
        """Whether yes is no answer to it."""
        return bool(self.cues & cues("what choice open"))

    @property
    def negative(self) -> bool:
        """Whether it is put as "don't you like pink?". "A colour that is not dark?" is not."""
        if not self.mentions:
            return False
        last = self.mentions[-1]
        trailing = (
            t for t in last.traits if not t.before_piece and t.marks.isdisjoint(cues("one to outfit"))
        )
        refusal = last.denied or any(trait.denied for trait in trailing)
        return refusal and not last.says("remove", "instead")

    @property
    def asks_for_dislikes(self) -> bool:
        general = all(is_slot(m.type or "type:top") and not m.denied for m in self.mentions)
        negative = self.cues & cues("dislike remove") or self.cues >= cues("not wear")
        return general and bool(negative) and facets_in(self.mentions).isdisjoint(ATTRIBUTES)

    @property
    def piece(self) -> str | None:
        """The piece that it is about: its topic, or else the last one named."""
        pieces = [mention for mention in self.mentions if mention.type]
        topics = [mention for mention in pieces if mention.says("topic")]
        if not pieces or (chosen := (topics[:1] or pieces)[-1].type) is None:
            return None
        rivals = {each.type for each in pieces if each.type and slot_of(each.type) == slot_of(chosen)}
        return chosen if len(rivals) == 1 else f"type:{slot_of(chosen)}"

    @property
    def weather(self) -> list[Mention]:
        """The weather that it takes for granted, which is true whatever the answer."""
        found = [m for m in self.mentions if facets_in([m]) & {"weather", "sky", "season"}]
        asks = self.open or ("aspect:weather" in self.cues and self.piece is None)
        return found if len(found) == 1 and not asks else []

    def options(self) -> list[list[Mention]]:
        """What "the second one" counts through: numbered plans, or else pieces, or else attributes."""
        pieces = [mention for mention in self.mentions if mention.type and not is_slot(mention.type)]
        marked = [(piece, piece.marks.union(*(trait.marks for trait in piece.traits))) for piece in pieces]
        numbered = any("order:2" in marks for _, marks in marked)
        plans: list[list[Mention]] = []
        for piece, marks in marked:
            if not (plans and numbered) or f"order:{len(plans) + 1}" in marks:
                plans.append([])
            plans[-1].append(Mention(piece.type, [trait for trait in piece.traits if trait.before_piece]))
        if len(plans) > 1:
            return plans
        traits = [
            t for m in self.mentions for t in m.traits if facet_of(t.concept) in ATTRIBUTES + SITUATIONS
        ]
        return [[Mention(traits=[Trait(trait.concept, set())])] for trait in traits if len(traits) > 1]
