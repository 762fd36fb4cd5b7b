"""What every reader of a catalogue hands over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from engine.catalog.item import Listing
from engine.errors import MaepsiError

MAX_ITEMS = 200_000


@dataclass(frozen=True, order=True)
class Problem:
    """Why a row was left out, and the remedy."""

    row: int
    reason: str


@dataclass(frozen=True)
class Source:
    listings: Sequence[Listing]
    language: str
    rows: Mapping[str, int] = field(default_factory=dict)
    """The row in which each id is first found."""
    columns: Sequence[tuple[str, str | None]] = ()
    """Each header, and the field that it was read as."""
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()
    """What was assumed or passed over without losing an item."""


def check_count(count: int, what: str, limit: int = MAX_ITEMS) -> None:
    if count > limit:
        raise MaepsiError(f"it has more than {limit:,} {what}. Leave out what is no longer on sale.")
