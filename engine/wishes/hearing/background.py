"""Clothes that a shopper speaks of without asking for them."""

from collections.abc import Iterator, Sequence

from engine.wishes.reading.kinds import SITUATIONS, cues
from engine.wishes.reading.mentions import Mention, facets_in
from engine.wishes.reading.utterance import Utterance


def meant_as_wishes(mentions: Sequence[Mention], said: Utterance) -> Iterator[Mention]:
    """What a friend will wear, or what fills the wardrobe already, is no wish. It may be what to avoid."""
    refused = {trait.concept for m in mentions if not m.type for trait in m.traits if trait.denied}
    restart = max((at for at, clause in enumerate(said.clauses) if clause.says("restart")), default=0)
    for mention in (each for each in mentions if each.clause >= restart):
        if mention.bare or mention.refuses:
            yield mention
        elif not mention.type and {trait.concept for trait in mention.traits} <= refused:
            continue  # "blue is the other team's, so no blue"
        elif facets_in([mention]).intersection(SITUATIONS):
            if not _set_aside(mention, said):
                yield mention
        elif _about_another_thing(mention, said):
            continue
        elif not (mention.says("hearsay", "surfeit") or _left_behind(mention, said)):
            yield mention
        elif said.says("clash", "other", "rest", "dislike"):
            yield mention.refused()


def _about_another_thing(mention: Mention, said: Utterance) -> bool:
    """As in "the days are getting short" and "fruit is so dear"."""
    clause = said.clauses[mention.clause]
    has_subject = clause.says("subject", "topic") and any(word.noun for word in clause.unknown_words)
    return said.aside and has_subject and not mention.says("to", "want", "like", "fine", "subject", "topic")


def _set_aside(mention: Mention, said: Utterance) -> bool:
    """Whether a situation only leads up to another: "it is winter here, but I am off to the beach"."""
    concepts = {trait.concept for trait in mention.traits}
    if concepts == {"occasion:party"} and said.says("gift") and not said.says("own", "outfit", "wear"):
        return True  # a birthday present
    if concepts == {"weather:cold"} and said.says("indoors"):
        return True
    later = [m for m in said.mentions if m.clause > mention.clause]
    contrast = any(clause.says("this-time") for clause in said.clauses[mention.clause + 1 :])
    if said.clauses[mention.clause].says("here"):
        return not facets_in(later).isdisjoint(("occasion", "weather", "season"))
    return contrast and bool(facets_in([mention]) & facets_in(later) & {"occasion", "weather"})


def _left_behind(mention: Mention, said: Utterance) -> bool:
    """Whether it is the first half of "I always wear black, but this time ..."."""
    clause = said.clauses[mention.clause]
    turns_to = frozenset().union(*(each.concepts for each in said.clauses[mention.clause + 1 :]))
    later = [other for other in said.mentions if other.clause > mention.clause and not other.refuses]
    replaced = (
        mention.slot in {m.slot for m in later} if mention.type else facets_in([mention]) <= facets_in(later)
    )
    if clause.says("own"):
        grey_already = not mention.type and mention.says("topic") and mention.says("own")
        return grey_already or (
            replaced and bool(mention.type) and bool(turns_to & cues("this-time other rest"))
        )
    if clause.says("habit") and turns_to & cues("this-time other rest"):
        return True
    no_piece = replaced and not any(other.type for other in said.mentions)
    if (
        no_piece
        and facets_in([mention]) <= {"colour", "pattern"}
        and not said.says("also", "like", "fine", "rest")
    ):
        return True  # "black may be heavy; grey, then"
    anothers = "cue:me" in turns_to and any(term.of("person") for term in clause.terms)
    return anothers or (replaced and bool(turns_to & cues("this-time me")))
