"""One turn's mentions, and what they are heard against."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.catalog.catalog import Catalog
from engine.lexicon import in_full
from engine.taxonomy import slot_of
from engine.wishes.brief import Brief
from engine.wishes.reading.kinds import cues
from engine.wishes.reading.mentions import Mention, Trait

REQUESTS = cues("one to want find like wear link more outfit swap how")
"""Cues that make the word before them something asked for, and no mere remark."""


@dataclass
class Context:
    brief: Brief
    catalog: Catalog
    mentions: Sequence[Mention]
    topic: str | None = None
    """The piece that the bot's question was about."""
    layering: bool = False
    """Whether a top is meant to go with a dress, rather than replace it."""
    wants_other: bool = False
    earlier_focus: frozenset[str] = field(init=False)
    """The piece last spoken of before this turn."""

    def __post_init__(self) -> None:
        self.earlier_focus = self.brief.focus

    def stated(self, *slots: str) -> None:
        """Note that the turn asked for something, and of which slots."""
        self.brief.last.stated = True
        self.brief.request.touched.update(slots)
        for slot in set(slots) - self.brief.request.pinned:  # a new wish outdates "keep it"
            self.brief.kept.pop(slot, None)

    def worn(self, type_: str) -> str | None:
        """The slot of the piece on show that this word points at. A dress is also "the top"."""
        current, slot = self.brief.current, slot_of(type_)
        if slot in current:
            return slot
        return "bottom" if type_ == "type:top" and "bottom" in current else None

    def says(self, *marks: str) -> bool:
        return any(m.says(*marks) for m in self.mentions) or any(
            t.marks & in_full(*marks) for t in self.traits()
        )

    def traits(self) -> Iterator[Trait]:
        return (trait for mention in self.mentions for trait in mention.traits)

    def rivals(self, mention: Mention) -> list[Mention]:
        """The other pieces that the turn wants in the same slot."""
        return [
            other
            for other in self.mentions
            if other is not mention and other.slot == mention.slot and not other.denied
        ]
