"""The kinds of term that the grammar tells apart. docs/understanding.md says what each cue means."""


def cues(names: str) -> frozenset[str]:
    return frozenset(f"cue:{name}" for name in names.split())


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
JOINERS = cues("and or also comma")
TOPICS = cues("topic subject only")
PARTICLES = JOINERS | TOPICS | cues("one link bit too this")
PREFIXES = cues("this more less too bit other all previous similar after-all")
"""Cues that belong to the word after them."""
CHANGES = cues("swap other")
