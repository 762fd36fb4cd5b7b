"""The critic's corpus: messages, each with its kind and with replies labelled by how well they answer it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel, ValidationError

import assets
from engine.critic import Kind
from engine.errors import MaepsiError
from training.corpora import first_fault, read_lines

GENERAL_PASSES = 0.7
"""About the share of general replies that pass when they are shown alone."""
HELD_OUT = 10
"""One message in so many is not trained on."""


class Labelled(BaseModel, extra="forbid"):
    say: str
    kind: Kind
    """A request is for the stylist's help, and has no replies."""
    exact: list[str] = []
    """Replies that show that this very message was understood."""
    general: list[str] = []
    """Replies that are to the point, but would suit many others."""
    bad: list[str] = []

    @property
    def verdicts(self) -> dict[str, float]:
        """The chance that each reply would pass as fluent and to the point, were it shown alone."""
        labels = (self.bad, 0.0), (self.general, GENERAL_PASSES), (self.exact, 1.0)
        return {reply: chance for replies, chance in labels for reply in replies}


def own_labels(language: str) -> list[Path]:
    """The project's model-written and model-labelled messages."""
    return [assets.ROOT / "languages" / language / "labelled-replies.jsonl.xz"]


def read_labels(paths: Sequence[Path], *, held_out: bool) -> list[Labelled]:
    """The messages to measure a critic on, or else those to train it on."""
    return [each for at, each in enumerate(_messages(paths), 1) if (at % HELD_OUT == 0) == held_out]


def _messages(paths: Sequence[Path]) -> Iterator[Labelled]:
    for path in paths:
        for number, line in enumerate(read_lines(path), 1):
            try:
                yield Labelled.model_validate_json(line)
            except ValidationError as error:
                raise MaepsiError(
                    f"{path}, message {number}, {first_fault(error)}. "
                    'Write each as {"say": "...", "kind": "good", "exact": [...], "bad": [...]} on one line.'
                ) from error
