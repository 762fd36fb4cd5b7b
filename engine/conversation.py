"""What goes into the stylist and what comes out."""

from dataclasses import dataclass, field
from typing import Any, Literal

from engine.catalog.item import Item
from engine.text import normalize


@dataclass(frozen=True)
class Action:
    """A click, which is obeyed as it stands; the text of its turn is only for show."""

    kind: Literal["swap", "keep", "similar", "forget", "restart"]
    target: str = ""
    """An item's id, or for `forget` a wish's key."""


@dataclass(frozen=True)
class Turn:
    speaker: Literal["user", "bot"]
    text: str
    outfit: tuple[str, ...] = ()
    action: Action | None = None

    @property
    def asks(self) -> bool:
        """Whether it is the bot's, and holds a question."""
        return self.speaker == "bot" and "?" in normalize(self.text)


@dataclass(frozen=True)
class Piece:
    """An item as it is shown."""

    item: Item
    name: str
    price: float | None
    reason: str


@dataclass(frozen=True)
class Understood:
    """A wish as it is shown."""

    key: str
    """Language-neutral, such as `type:skirt/colour:red`; the target of a `forget` action."""
    label: str
    hard: bool


@dataclass(frozen=True)
class Reply:
    text: str
    language: str
    act: str
    currency: str | None
    outfit: tuple[Piece, ...] | None = None
    wishes: tuple[Understood, ...] = ()
    unmet: tuple[Understood, ...] = ()
    quick_replies: tuple[str, ...] = ()
    trace: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Recommendation:
    outfit: tuple[Piece, ...]
    currency: str | None
    wishes: tuple[Understood, ...]
    unmet: tuple[Understood, ...]
    ranking: tuple[int, ...]
    best: dict[str, tuple[str, ...]]
