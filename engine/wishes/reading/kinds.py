"""The kinds of term that the grammar tells apart. docs/understanding.md says what each cue means."""

from collections.abc import Set

from engine.lexicon import in_full
from engine.taxonomy import facet_of, value_of


def cues(names: str) -> frozenset[str]:
    return in_full(*names.split())


def ordinal(marks: Set[str]) -> int | None:
    """The index that "the second" or "the last" picks."""
    numbers = [int(value_of(mark)) for mark in sorted(marks) if facet_of(mark) == "order"]
    return max(numbers[0] - 1, -1) if numbers else None


ATTRIBUTES = (
    *("colour", "tone", "pattern", "material", "length", "reach"),
    *("sleeve", "fit", "heel", "weight", "detail", "mood"),
)
SITUATIONS = ("occasion", "weather", "sky", "season", "body", "gender", "size")
ASPECTS = ("aspect:colour", "aspect:material", "aspect:length")

REFUSALS = cues("dislike remove needless instead")
NEGATIONS = REFUSALS | cues("not absent")
VERBS = cues("wear like fine want outfit add find swap dislike")
"""What a negation may stand behind and still reach the piece."""
JOINERS = cues("and or also comma further")
TOPICS = cues("topic subject only")
PREFIXES = cues("this more less too bit other all previous similar after-all")
"""Cues that belong to the word after them."""
CHANGES = cues("swap other")
