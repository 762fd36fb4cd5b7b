"""Why each piece was chosen: what the shopper said, tied to what the catalogue says."""

from collections.abc import Iterator

from engine.catalog.item import Item
from engine.styles import STYLES
from engine.taxonomy import about, facet_of, is_slot
from engine.text import detect
from engine.wishes.brief import Brief, Outfit
from engine.wishes.wish import Wish
from engine.wording.names import kind_of, label, labels, short_name
from engine.wording.phrases import phrases

SENTENCES = 2
LONGEST_QUOTE = 60
WORTH_SAYING = 0.4
"""The least weight in a dress code that counts as a reason."""
NOTICEABLE_WARMTH = 0.1


def reasons(outfit: Outfit, brief: Brief, language: str) -> dict[str, str]:
    """By slot. No two pieces get the same sentence."""
    said, used = phrases(language), set()
    found = {}
    for slot, item in outfit.items():
        candidates = [
            *_stated(item, brief, language),
            *(
                next((each for each in some if each not in used), "")
                for some in _implied(item, brief, language)
            ),
            *_quoted(item, language),
            *_harmony(item, outfit, language),
        ]
        fresh = [sentence for sentence in dict.fromkeys(candidates) if sentence and sentence not in used][
            :SENTENCES
        ]
        used.update(fresh)
        found[slot] = said.join("sentences", fresh) or said.say(
            "reasons.plain", name=short_name(item, language)
        )
    return found


def _concerning(item: Item, brief: Brief) -> list[Wish]:
    """The wishes that speak of this piece, the latest first."""
    return [wish for wish in reversed(brief.wishes) if wish.wanted and wish.pieces & item.tags]


def _stated(item: Item, brief: Brief, language: str) -> Iterator[str]:
    said = phrases(language)
    met = [min(w.values & item.tags) for w in _concerning(item, brief) if w.hard and w.values & item.tags]
    traits = [each for each in reversed(met) if facet_of(each) not in ("type", "gender", "size")]
    types = [each for each in met if facet_of(each) == "type" and not is_slot(each)]
    if item.slot in brief.owned:
        yield said.say("reasons.owned", type=kind_of(item, language))
    elif brief.kept.get(item.slot) == item:
        yield said.say("reasons.kept", type=kind_of(item, language))
    elif traits:
        yield said.say("reasons.traits", traits=labels(traits, language), type=kind_of(item, language))
    elif types:
        yield said.say("reasons.type", type=label(types[0], language))


def _implied(item: Item, brief: Brief, language: str) -> Iterator[list[str]]:
    """For each soft wish, the ways in which this piece answers it."""
    said = phrases(language)
    for value in (value for wish in _concerning(item, brief) for value in sorted(wish.values)):
        if value not in STYLES:
            continue
        style, facet, wish = STYLES[value], facet_of(value), label(value, language)
        found = []
        if value in item.tags and said[f"reasons.described.{facet}"]:
            found.append(said.say(f"reasons.described.{facet}", wish=wish))
        liked = [
            (weight, key.split()[-1])
            for key, weight in style.likes.items()
            if weight >= WORTH_SAYING and item.tags.issuperset(key.split())
        ]
        if style.warmth is not None:
            direction = 1 if style.warmth > 0.5 else -1
            liked += [
                (warmth, tag)
                for tag in sorted(item.tags)
                if facet_of(tag) in ("material", "weight", "sleeve")
                and (warmth := direction * (about(tag).warmth or 0)) >= NOTICEABLE_WARMTH
                and abs(style.warmth - 0.5) > 0.2
            ]
        for _, tag in sorted(liked, reverse=True)[:2] if said[f"reasons.suits.{facet}"] else ():
            trait = (
                said.say(f"traits.{facet_of(tag)}", trait=label(tag, language))
                if said[f"traits.{facet_of(tag)}"]
                else label(tag, language)
            )
            found.append(said.say(f"reasons.suits.{facet}", trait=trait, wish=wish))
        yield found


def _quoted(item: Item, language: str) -> Iterator[str]:
    """The first whole sentence of the shop's own description."""
    for sentence in item.listing.description[:1]:
        if len(sentence) <= LONGEST_QUOTE and sentence.endswith((".", "。")) and detect(sentence) == language:
            yield sentence


def _harmony(item: Item, outfit: Outfit, language: str) -> Iterator[str]:
    said = phrases(language)
    others = [other for other in outfit.values() if other != item and other.colours]
    if not item.colours or not others:
        return
    colour = label(item.colours[0], language)
    if match := next((other for other in others if other.colours[0] == item.colours[0]), None):
        yield said.say("reasons.matching", colour=colour, other=kind_of(match, language))
    elif "tone:neutral" in item.tags:
        partner = max(others, key=lambda other: ("tone:neutral" not in other.tags, other.slot == "bottom"))
        yield said.say("reasons.neutral", colour=colour, other=short_name(partner, language))
    elif all("tone:neutral" in other.tags for other in others):
        yield said.say("reasons.accent", colour=colour)
