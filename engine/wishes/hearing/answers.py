"""A shopper's turn as the answer to whatever the bot last asked. That turn may be anyone's, so it is read, too."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.taxonomy import facet_of, is_slot, lineage, slot_of, value_of
from engine.wishes.brief import Brief
from engine.wishes.reading.kinds import ASPECTS, ATTRIBUTES, SITUATIONS, cues
from engine.wishes.reading.mentions import Mention, Trait
from engine.wishes.reading.utterance import Utterance

APPROVALS = cues("like want add wear find try")
SHORT_ANSWER = 3  # content words


@dataclass(frozen=True)
class Offer:
    """What a bot turn proposes or asks about."""

    mentions: tuple[Mention, ...] = ()
    cues: frozenset[str] = frozenset()

    @classmethod
    def made_in(cls, said: Utterance) -> "Offer":
        """The turn's questions; failing those, its recommendations."""
        named = [mention for mention in said.mentions if not mention.bare]
        for signs in (cues("question how"), cues("find")):
            if sentences := {clause.sentence for clause in said.clauses if clause.says(*signs)}:
                asked = [m for m in named if said.clauses[m.clause].sentence in sentences]
                # In "We have loafers and boots. Which would you like?", the question names nothing itself.
                mentions = asked or named
                concepts = (clause.concepts for clause in said.clauses if clause.sentence in sentences)
                return cls(tuple(mentions), frozenset().union(*concepts))
        listed = cls(tuple(named), frozenset({"cue:choice"}))  # "It comes in grey, pink and brown."
        kinds = {each.slot or min(_facets([each])) for each in listed.options()}
        return listed if len(kinds) == 1 else cls()

    @property
    def open(self) -> bool:
        """Whether yes is no answer to it."""
        return bool(self.cues & cues("what choice open"))

    @property
    def asks_for_dislikes(self) -> bool:
        general = all(is_slot(m.type or "type:top") for m in self.mentions)
        unspecific = general and not _facets(self.mentions).intersection(ATTRIBUTES)
        negative = self.cues & cues("dislike remove") or self.cues >= cues("not wear")
        return unspecific and bool(negative) and bool(self.cues & cues("what find open"))

    @property
    def piece(self) -> str | None:
        """The piece that it is about: its topic, or else the last one named."""
        pieces = [mention for mention in self.mentions if mention.type]
        topics = [mention for mention in pieces if mention.says("cue:topic")]
        if not pieces or (chosen := (topics[:1] or pieces)[-1].type) is None:
            return None
        rivals = {each.type for each in pieces if each.type and slot_of(each.type) == slot_of(chosen)}
        return chosen if len(rivals) == 1 else f"type:{slot_of(chosen)}"

    @property
    def weather(self) -> list[Mention]:
        """The weather that it takes for granted, which is true whatever the answer."""
        found = [m for m in self.mentions if _facets([m]) & {"weather", "sky", "season"}]
        asks = self.open or ("aspect:weather" in self.cues and self.piece is None)
        return found if len(found) == 1 and not asks else []

    def options(self) -> list[Mention]:
        """What "the second one" counts through."""
        types = [mention for mention in self.mentions if mention.type and not is_slot(mention.type)]
        if len(types) > 1:
            return [Mention(mention.type, [t for t in mention.traits if t.before_piece]) for mention in types]
        traits = [
            t for m in self.mentions for t in m.traits if facet_of(t.concept) in (*ATTRIBUTES, *SITUATIONS)
        ]
        return [Mention(traits=[Trait(trait.concept, set())]) for trait in traits] if len(traits) > 1 else []


def ordinal(marks: set[str] | frozenset[str]) -> int | None:
    """The index that "the second" or "the last" picks."""
    numbers = [int(value_of(mark)) for mark in sorted(marks) if facet_of(mark) == "order"]
    return (numbers[0] - 1 if numbers[0] > 0 else -1) if numbers else None


def _accepts(offer: Offer, said: Utterance) -> bool | None:
    """Whether the shopper wants the thing on offer. None: they did not say."""
    negative_question = any(mention.denied for mention in offer.mentions)
    remarks = [
        m for m in said.mentions if m.bare and (m.clause == 0 or len(said.clauses[m.clause].terms) <= 4)
    ]
    alone = [m for m in remarks if not any(o.clause == m.clause and not o.bare for o in said.mentions)]
    yes, no = any(m.says("cue:yes") for m in remarks), any(m.says("cue:no") for m in remarks)
    if any(m.says("cue:indifferent", "cue:show") for m in remarks) and not (yes or no):
        return None
    refusals = [m for m in remarks if m.denied and (m in alone or m.says("cue:this", "cue:needless"))]
    # "I have never worn one, but I'd like to" ends on its verdict.
    relents = bool(refusals) and any(
        m.clause > refusals[-1].clause and m.says("cue:like", "cue:wear", "cue:add", "cue:try") for m in alone
    )
    if (refusals and not relents) or any(m.says("cue:other") for m in alone):
        return False
    if negative_question:  # "Won't you need a coat?"
        if any(m.says("cue:want", "cue:add", "cue:wear") for m in alone):
            return True
        if no and any(m.says("cue:needless") for m in offer.mentions):
            return not any(m.says("cue:fine") for m in remarks)
        return False if yes or any(m.says("cue:like", "cue:fine") for m in alone) else None
    if yes or no:
        return yes and not no
    if any(m.says("cue:fine") for m in alone):  # "I'm fine" takes "how about...?" and declines "shall I...?"
        return "cue:how" in offer.cues
    if any(m.says(*APPROVALS) for m in alone) or any(m.says("cue:like") for m in remarks):
        return True
    if all(m.bare for m in said.mentions) and not said.budgets:
        # People find many ways to say yes, and few to say no without a negation or a hesitation.
        short = sum(len(clause.words) for clause in said.clauses) <= SHORT_ANSWER
        return not said.says("cue:hesitant") if short and not said.says("cue:what") else None
    if any(
        t.concept in ASPECTS and "cue:like" in t.marks and not t.denied
        for m in said.mentions
        for t in m.traits
    ):
        return True  # "the colour is fine, but ..."
    # A detail with no piece, such as "in black", builds on the offer.
    details = [
        m
        for m in said.mentions
        if not m.type and any(facet_of(t.concept) in ATTRIBUTES and not t.denied for t in m.traits)
    ]
    return (
        True
        if details
        and not any(m.type for m in said.mentions)
        and not _facets(details) & _facets(offer.mentions)
        else None
    )


def _facets(mentions: Sequence[Mention]) -> set[str]:
    return {facet_of(trait.concept) for mention in mentions for trait in mention.traits}


def _declined(offer: Offer, brief: Brief) -> list[Mention]:
    """No to "a long dress?" refuses the length if a dress was already wanted, and otherwise the dress."""
    refusals = []
    for mention in offer.mentions:
        traits = [t for t in mention.traits if facet_of(t.concept) in ATTRIBUTES]
        slot = mention.type and slot_of(mention.type)
        settled = (
            slot is None
            or (is_slot(mention.type or "") and slot != "outer")
            or bool(brief.wanted_types(slot))
        )
        narrowed = any(
            o is not mention and o.type and slot_of(o.type) == slot and not is_slot(o.type)
            for o in offer.mentions
        )
        if (
            mention.denied
            or (mention.type and not traits and not is_slot(mention.type))
            or not (settled or narrowed)
        ):
            if mention.denied or mention.type not in brief.wanted_types(slot or ""):
                refusals.append(Mention(mention.type, marks={"cue:needless"}, denied=True))
        elif traits:
            refusals.append(
                Mention(mention.type, [Trait(t.concept, set(), not t.denied) for t in traits if not t.denied])
            )
    return refusals


def _taken_in_part(offer: Offer, said: Utterance) -> list[Mention]:
    """Hear "the blouse is good, but slacks below" as taking the blouse just as it was offered."""
    praised = {
        m.type for m in said.mentions if m.type and not m.denied and m.says(*cues("like yes fine keep"))
    }
    return [
        Mention(mention.type, mention.traits)
        for mention in offer.mentions
        if mention.type and not mention.denied and praised.intersection(lineage(mention.type))
    ]


def answer(offer: Offer, said: Utterance, brief: Brief) -> list[Mention] | None:
    """The mentions that an answer amounts to, beyond its own words. None if it is no answer to the offer."""
    index = ordinal(frozenset().union(*(clause.concepts for clause in said.clauses)))
    if index is not None and max(index, 0) < len(options := offer.options()):
        return [options[index]]
    both = said.says("cue:both")
    if (offer.open and not both) or not offer.mentions or offer.asks_for_dislikes:
        return None
    if (accepted := _accepts(offer, said)) is None:
        return _taken_in_part(offer, said) or None
    if not accepted:
        explained = any(trait.denied for mention in said.mentions for trait in mention.traits)
        return [] if explained else _declined(offer, brief)  # "no, not cute" says which part is wrong
    requests = {"cue:swap", "cue:other", "cue:keep", "cue:remove", "cue:similar"}
    instead = {m.slot: m.type for m in said.mentions if m.type and not m.denied and not is_slot(m.type)}
    return [
        replace(
            mention,
            type=instead.get(mention.slot, mention.type),  # "yes, but boots" keeps the colour on offer
            denied=mention.denied and mention.says("cue:remove", "cue:instead"),
            marks=mention.marks & requests,
        )
        for mention in offer.mentions
        if not (_facets([mention]) == {"occasion"} and brief.knows("occasion"))
    ]
