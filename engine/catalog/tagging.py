"""Reading an item's attributes from its own text, with the lexicon that also reads shoppers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile, takewhile

from engine.catalog.item import Item, Listing
from engine.lexicon import compound, lexicon
from engine.lexicon.quantities import size_concept
from engine.taxonomy import concepts, facet_of, implied, is_a, is_slot, lineage, meaning, narrowest, slot_of
from engine.text import analyze, detect, normalize

DESCRIPTION_LIMIT = 1200  # characters read per item; the rest of a long page is rarely about the garment
HIGH_HEEL_CM = 5
ONE_OF = ("length", "sleeve", "heel", "weight", "fit")
"""An item has one value of each: the first that is named."""
ANY_OF = ("detail", "mood", "season", "occasion")

UNNAMED = {"material:denim": "type:jeans", "detail:turtleneck": "type:sweater", "sleeve:none": "type:tank"}
"""The type of an item whose name and category give none, by what its name does say."""

_NEGATIONS = {"cue:not", "cue:absent", "cue:remove"}
_CENTIMETRES = re.compile(r"(\d+(?:\.\d+)?) ?cm")


@dataclass(frozen=True, slots=True)
class _Phrase:
    concepts: tuple[str, ...]
    """In order, less those that the phrase denies."""
    words: tuple[str, ...]

    def of(self, *facets: str) -> list[str]:
        return [concept for concept in self.concepts if facet_of(concept) in facets]

    @property
    def on_trim(self) -> bool:
        """Whether it speaks of a button, a lining or the like, and so not of the item's own colour or cloth."""
        return "cue:trim" in self.concepts and "cue:ground" not in self.concepts


@lru_cache(maxsize=1 << 16)
def _read(text: str, language: str) -> _Phrase:
    language = detect(text) or language
    morphemes = analyze(text, language)
    found: list[str] = []
    previous = None
    for term in compound(lexicon(language).find(morphemes)):
        if _NEGATIONS.intersection(term.concepts) or "cue:tint" in term.concepts:
            near = previous and not previous.of("type") and term.start - previous.end <= 4
            if previous and near:  # "no stretch", "a greyish khaki"
                del found[-len(previous.concepts) :]
            previous = None
        elif term.says("included") and previous and previous.of("accessory"):  # "with a belt"
            found.pop()
            previous = None
        elif facet_of(term.concepts[0]) != "cue" or term.concepts[0] in ("cue:trim", "cue:ground"):
            found += term.concepts
            previous = term
    if (height := _CENTIMETRES.search(normalize(text))) and ("aspect:heel" in found or len(morphemes) <= 3):
        found.append("heel:high" if float(height[1]) >= HIGH_HEEL_CM else "heel:low")
    return _Phrase(tuple(found), tuple(each.surface for each in morphemes if each.content))


def _named(phrases: Iterable[_Phrase], *facets: str) -> list[str]:
    return [concept for phrase in phrases for concept in phrase.of(*facets)]


def _head(phrase: _Phrase) -> str | None:
    """What a name or a category is a name of. Both languages put that last: a shirt dress is a dress."""
    named = dropwhile(lambda each: facet_of(each) == "gender", phrase.of("type", "accessory", "gender"))
    # In "coat, men's, jacket, outerwear", what follows the gender is only there to be found by searches.
    heads = list(takewhile(lambda each: facet_of(each) != "gender", named))
    narrow = [head for head in heads if not is_slot(head)]
    return (narrow or heads)[-1] if heads else None


def _only_hinted(name: _Phrase) -> str | None:
    """A name with no type in it, such as "bootcut denim"."""
    return next((UNNAMED[each] for each in reversed(name.concepts) if each in UNNAMED), None)


def _spelt_out(name: str, language: str) -> str:
    """Korean shops end a name with a code for its type: OPS is a dress."""
    rest, _, code = name.rpartition(" ")
    word = lexicon(detect(name) or language).grammar["type_codes"].get(code.lower())
    return f"{rest} {word}" if rest and word else name


def _broad_type(listing: Listing, name: _Phrase, category: _Phrase) -> str | None:
    if stated := [concept for concept in listing.stated if facet_of(concept) == "type"]:
        return max(stated, key=lambda each: len(lineage(each)))
    path = _Phrase(tuple(category.of("type", "accessory")), ())  # a category narrows past a gender
    by_name, by_category = _head(name), _head(path)
    if by_category == "accessory" and not category.of("type") and "accessory" in name.concepts:
        return None
    if by_name == "accessory" and by_category not in (None, "accessory"):  # "coat with belt", among the coats
        by_name = (name.of("type") or [by_name])[-1]
    if by_category and by_category != "accessory" and is_slot(by_category) and len(category.of("type")) == 1:
        by_name = next((each for each in reversed(name.of("type")) if is_a(each, by_category)), by_name)
    found = by_name or by_category or _only_hinted(name)
    return None if found == "accessory" else found


def _narrow_types(broad: str, phrases: Sequence[_Phrase], tags: set[str]) -> list[str]:
    """The types within `broad` that the text names or the tags amount to, the first named first."""
    types = [each for each in _named(phrases, "type") if each != broad and is_a(each, broad)]
    if is_a(broad, "type:pants"):
        types += [
            each
            for tag, each in (("length:short", "type:shorts"), ("material:denim", "type:jeans"))
            if tag in tags
        ]
    types = narrowest(dict.fromkeys(types))
    return types or [concepts()[broad].usually or broad]


def _colours(lines: Sequence[_Phrase], name: _Phrase) -> list[str]:
    for phrase in [*(line for line in lines if not line.on_trim), *lines, name]:
        named = phrase.concepts
        ground = named[: named.index("cue:ground")] if "cue:ground" in named else named
        if colours := [concept for concept in ground if facet_of(concept) == "colour"]:
            return list(dict.fromkeys(colours))
    return []


def _description(listing: Listing) -> list[str]:
    kept, room = [], DESCRIPTION_LIMIT
    for sentence in listing.description:
        if room > 0:
            kept.append(sentence[:room])
        room -= len(sentence)
    return kept


def tag(listing: Listing, language: str) -> Item | None:
    """The item that a listing describes; None if it names no garment or shoe."""
    name, category = _read(_spelt_out(listing.name, language), language), _read(listing.category, language)
    if (broad := _broad_type(listing, name, category)) is None:
        return None
    colour = [_read(line, language) for line in listing.colour.split("\n")]
    material = [_read(line, language) for line in listing.material.split("\n")]
    description = [_read(sentence, language) for sentence in _description(listing)]
    stated = _Phrase(listing.stated, ())
    everything = [stated, name, category, *material, *description]
    own = [phrase for phrase in everything if not phrase.on_trim or phrase is name]

    colours = stated.of("colour") or _colours(colour, name)
    tags = {*listing.stated, *colours, *_named(everything, *ANY_OF), *_named([name, category], "gender")}
    tags |= set(
        _named([stated, name, *(line for line in material if not line.on_trim)], "material")
        or _named(own, "material")
    )
    tags |= set(map(size_concept, listing.sizes))
    patterns = _named([*own, *colour], "pattern")
    if patterns and patterns[0] != "pattern:solid":
        tags |= set(patterns) - {"pattern:solid"}
    if not implied(colours) & {"tone:bright", "tone:dark"}:
        tags |= set(_named(colour, "tone")[:1])
    measures = [meaning(each, slot_of(broad)) for each in _named(own, "reach", *ONE_OF)]
    for facet in ONE_OF:
        tags |= set([each for each in measures if each and facet_of(each) == facet][:1])
    if slot_of(broad) != "shoes":
        tags -= {"heel:high", "heel:low"}

    types = _narrow_types(broad, own if is_slot(broad) or not listing.name else own[:3], tags)
    if types[0] != concepts()[broad].usually and types[0] not in _named(own, "type"):
        tags.add("type-is:inferred")
    tags |= implied([*tags, *types])
    assumed = ["pattern:solid", *(each for type_ in lineage(types[0]) for each in concepts()[type_].assumes)]
    facets = {facet_of(each) for each in tags}
    tags |= {each for each in assumed if facet_of(each) not in facets}
    words = dict.fromkeys(word for phrase in [*everything, *colour] for word in phrase.words)
    return Item(listing, types[0], frozenset(tags), tuple(colours), tuple(words))


def is_accessory(listing: Listing, language: str) -> bool:
    """Whether a listing that `tag` turned down is a bag, a hat or the like."""
    return any("accessory" in _read(text, language).concepts for text in (listing.name, listing.category))
