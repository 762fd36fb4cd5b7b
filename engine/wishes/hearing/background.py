"""Clothes that a shopper speaks of without asking for them."""

from collections.abc import Iterator, Sequence

from engine.taxonomy import facet_of
from engine.wishes.reading.kinds import SITUATIONS
from engine.wishes.reading.mentions import Mention
from engine.wishes.reading.utterance import Utterance


def meant_as_wishes(mentions: Sequence[Mention], said: Utterance) -> Iterator[Mention]:
    """What a friend will wear, or what fills the wardrobe already, is no wish. It may be what to avoid."""
    for mention in mentions:
        if mention.bare or mention.denied or any(trait.denied for trait in mention.traits):
            yield mention
        elif any(facet_of(trait.concept) in SITUATIONS for trait in mention.traits):
            if not said.clauses[mention.clause].says("cue:here"):  # "it is winter here, but ..."
                yield mention
        elif not (mention.says("cue:hearsay", "cue:surfeit") or _left_behind(mention, said)):
            yield mention
        elif said.says("cue:clash", "cue:other", "cue:rest", "cue:dislike"):
            yield mention.refused()


def _left_behind(mention: Mention, said: Utterance) -> bool:
    """Whether it is the first half of "I always wear black, but this time ..."."""
    clause = said.clauses[mention.clause]
    later = said.clauses[mention.clause + 1 :]
    if not any(each.says("cue:this-time", "cue:other", "cue:rest") for each in later):
        return False
    replaced = any(m.slot and m.slot == mention.slot and m.clause > mention.clause for m in said.mentions)
    return clause.says("cue:habit") or (clause.says("cue:own") and replaced)
