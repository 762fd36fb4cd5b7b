"""The occasion, the weather and the shopper's own measures."""

from dataclasses import replace

from engine.styles import STYLES, Style
from engine.taxonomy import about, facet_of, implied, level, lineage, value_of
from engine.wishes.brief import Brief
from engine.wishes.reading.kinds import cues
from engine.wishes.reading.mentions import Trait
from engine.wishes.wish import CLOTHES, Wish

SMALLEST_SHOE_MM = 200
UNDERDRESSED, AGAINST_THE_CODE = 0.4, -3
ANOTHER_CLIMATE = 0.3
"""The gap in warmth from which new weather outdates what was said before."""


def hear_situation(brief: Brief, trait: Trait) -> None:
    facet, value = facet_of(trait.concept), value_of(trait.concept)
    wish = Wish(frozenset({trait.concept}), hard=facet in ("gender", "size"))
    if facet == "size":
        of_shoes = value.isdigit() and int(value) >= SMALLEST_SHOE_MM
        wish = replace(wish, pieces=frozenset({"type:shoes"}) if of_shoes else CLOTHES)
    # "Too much like an interview" and "not like a date" are complaints, and change no occasion.
    complains = trait.marks & cues("too seems") or (trait.denied and "cue:resembling" in trait.marks)
    if facet == "occasion" and complains and brief.current:
        brief.request.differ = True
        return
    if trait.denied:
        brief.wishes = [old for old in brief.wishes if old != wish]
        if facet != "weather":
            return
        wish = Wish(frozenset({"weather:mild"}), hard=False)
    brief.last.implied = True
    brief.overheard.discard(wish)
    if wish in brief.wishes or (facet == "occasion" and not _takes_the_stage(brief, trait.concept)):
        return
    brief.wish(wish)
    brief.request.afresh = True
    brief.last.stated |= wish.hard or "cue:measured" in trait.marks  # a forecast in degrees is no small talk
    if brief.current and facet in ("occasion", "weather", "body"):
        suitable = [
            old for old in brief.wishes if old.turn == brief.turn or not _out_of_place(old, trait.concept)
        ]
        brief.last.stated |= suitable != brief.wishes
        brief.wishes = suitable
    if facet in ("weather", "season") and "cue:indoors" not in trait.marks:  # air conditioning ends no summer
        brief.wishes = [old for old in brief.wishes if old.turn == brief.turn or not _far_apart(old, wish)]


def _out_of_place(wish: Wish, situation: str) -> bool:
    """Whether a change of plan outdates a wish, as a funeral does the shorts that were for a picnic."""
    if not (wish.wanted and wish.hard):
        return False
    style, value = STYLES[situation], min(wish.values)
    too_casual = (
        wish.facet == "type" and (style.formality or 0) - level("formality", value, ()) > UNDERDRESSED
    )
    tags = implied([value, *wish.pieces])
    codes = (key.split() for key, weight in style.likes.items() if weight <= AGAINST_THE_CODE)
    return too_casual or any(tags.issuperset(code) and code[-1] in lineage(value) for code in codes)


def _far_apart(old: Wish, new: Wish) -> bool:
    before, now = (STYLES.get(min(wish.values), Style()).warmth for wish in (old, new))
    if before is None or now is None or old.facet == "occasion":
        return False
    return abs(before - now) >= ANOTHER_CLIMATE


def _takes_the_stage(brief: Brief, occasion: str) -> bool:
    """Of two occasions in one request, "a colleague's wedding", the backdrop gives way."""
    others = [
        wish
        for wish in brief.wishes
        if wish.facet == "occasion"
        and (wish.turn == brief.turn or not (brief.shown or wish in brief.overheard))
    ]
    backdrops = [wish for wish in others if all(about(value).backdrop for value in wish.values)]
    if about(occasion).backdrop:
        return len(backdrops) == len(others)
    brief.wishes = [wish for wish in brief.wishes if wish not in backdrops]
    return True
