"""A shopper's turn as the answer to what the bot last offered."""

from collections.abc import Iterator
from dataclasses import replace

from engine.taxonomy import facet_of, is_slot, lineage
from engine.wishes.brief import Brief
from engine.wishes.hearing.offers import Offer
from engine.wishes.reading.kinds import ASPECTS, ATTRIBUTES, CHANGES, cues, ordinal
from engine.wishes.reading.mentions import Mention, Trait, facets_in
from engine.wishes.reading.utterance import Utterance

APPROVALS = cues("like want add wear find try")
SHORT_ANSWER = 3  # content words


def answer(offer: Offer, said: Utterance, brief: Brief) -> list[Mention] | None:
    """The mentions that an answer amounts to, beyond its own words. None if it is no answer to the offer."""
    index = ordinal(frozenset().union(*(clause.concepts for clause in said.clauses)))
    if index is not None and max(index, 0) < len(options := offer.options()):
        return options[index]
    if (
        (offer.open and not said.says("both"))
        or not (offer.mentions or offer.budgets)
        or offer.asks_for_dislikes
    ):
        return None
    accepted = _verdict(offer, said)
    if accepted is None and not _builds_on(offer, said):
        return _taken_in_part(offer, said) or None
    if accepted is False:
        explained = any(trait.denied for mention in said.mentions for trait in mention.traits)
        return [] if explained else list(_declined(offer, brief))  # "no, not cute" says which part is wrong
    return list(_accepted(offer, said, brief))


def accepts(offer: Offer, said: Utterance) -> bool:
    verdict = _verdict(offer, said)
    return not offer.open and (_builds_on(offer, said) if verdict is None else verdict)


def _verdict(offer: Offer, said: Utterance) -> bool | None:
    """Whether the shopper wants the thing on offer. None: they did not say."""
    remarks = [mention for mention in said.mentions if mention.bare]
    alone = [m for m in remarks if all(other.bare for other in said.mentions if other.clause == m.clause)]
    opens_with, only_says = (set[str]().union(*(m.marks for m in some)) for some in (remarks, alone))
    yes, no = "cue:yes" in opens_with, "cue:no" in opens_with
    if opens_with & cues("indifferent show") and not (yes or no or "cue:try" in only_says):
        return "cue:both" in opens_with or None
    described = [mention for mention in said.mentions if mention.traits and not mention.type]
    if not yes and any(m.marks & cues("too like want") == {"cue:too"} for m in described):
        return False  # "too loud"
    refusals = [m for m in remarks if m.denied and (m in alone or m.says("this", "needless"))]
    # "I have never worn one, but I'd like to" ends on its verdict.
    relents = refusals and any(
        m.clause > refusals[-1].clause and m.says("like", "wear", "add", "try") for m in alone
    )
    if (refusals and not relents) or "cue:other" in only_says:
        return False
    if offer.negative:  # "Won't you need a coat?"
        if only_says & cues("want add wear"):
            return True
        if no:
            return "cue:fine" not in opens_with or offer.mentions[-1].says("dislike")
        if "cue:like" in only_says and "cue:needless" not in offer.cues:
            return True
        return False if yes or only_says & cues("like fine") else None
    if yes or no:
        return not no or ("cue:not" in offer.cues and "cue:like" in only_says)
    # "I'm fine" takes "how about...?" and declines "shall I...?"
    if "cue:fine" in only_says or any(m.says("fine") and not m.clause for m in remarks):
        return bool(only_says & cues("both want")) or not offer.cues.isdisjoint(cues("how fine like"))
    if only_says & APPROVALS or "cue:like" in opens_with:
        return True
    # People find many ways to say yes, and few to say no without a negation or a hesitation.
    short = sum(len(clause.words) for clause in said.clauses) <= SHORT_ANSWER
    if short and all(m.bare for m in said.mentions) and not (said.budgets or said.says("what", "question")):
        return not said.says("hesitant")
    return None


def _builds_on(offer: Offer, said: Utterance) -> bool:
    """Whether it takes the offer for granted, as "in black" and "the colour is fine, but ..." do."""
    traits = [trait for mention in said.mentions for trait in mention.traits if not trait.denied]
    if any(trait.concept in ASPECTS and "cue:like" in trait.marks for trait in traits):
        return True
    if said.budgets and said.says(*APPROVALS, "fine") and not any(m.type for m in said.mentions):
        return True
    details = {facet_of(trait.concept) for trait in traits}.intersection(ATTRIBUTES)
    return (
        bool(details) and not any(m.type for m in said.mentions) and not details & facets_in(offer.mentions)
    )


def _accepted(offer: Offer, said: Utterance, brief: Brief) -> Iterator[Mention]:
    instead = {m.slot: m.type for m in said.mentions if m.type and not m.denied and not is_slot(m.type)}
    for mention in offer.mentions:
        if facets_in([mention]) != {"occasion"} or not brief.knows("occasion"):
            asked_as_negative = mention is offer.mentions[-1] and offer.negative
            yield replace(
                mention,
                traits=[replace(t, denied=t.denied and not asked_as_negative) for t in mention.traits],
                type=instead.get(mention.slot, mention.type),  # "yes, but boots" keeps the colour on offer
                denied=mention.denied and not asked_as_negative,
                marks=mention.marks & (CHANGES | cues("keep remove similar matching and with")),
            )


def _taken_in_part(offer: Offer, said: Utterance) -> list[Mention]:
    """Hear "the blouse is good, but slacks below" as taking the blouse just as it was offered."""
    praised = {m.type for m in said.mentions if not m.denied and m.says("like", "yes", "fine", "keep")}
    return [
        Mention(mention.type, mention.traits)
        for mention in offer.mentions
        if mention.type and not mention.denied and praised.intersection(lineage(mention.type))
    ]


def _declined(offer: Offer, brief: Brief) -> Iterator[Mention]:
    """No to "a long dress?" refuses the length if a dress was already wanted, and otherwise the dress."""
    for mention in offer.mentions:
        traits = [t for t in mention.traits if facet_of(t.concept) in ATTRIBUTES]
        if _declines_piece(mention, offer, brief, plain=not traits):
            yield Mention(mention.type, marks={"cue:needless"}, denied=True)
        elif traits:
            yield Mention(
                mention.type,
                [Trait(t.concept, set(), denied=True) for t in traits if offer.negative or not t.denied],
            )


def _declines_piece(mention: Mention, offer: Offer, brief: Brief, *, plain: bool) -> bool:
    if not (mention.type and mention.slot) or mention.denied:
        return mention.denied
    wanted = brief.wanted_types(mention.slot)
    if not is_slot(mention.type):
        return mention.type not in wanted and (plain or not wanted)
    narrowed = any(other.slot == mention.slot and other.type != mention.type for other in offer.mentions)
    return mention.slot == "outer" and not (wanted or narrowed)
