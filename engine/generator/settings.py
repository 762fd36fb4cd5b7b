"""The shape of a generator, saved beside its weights."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal


class Task(IntEnum):
    """What a reply is for. The subword encoder is told, so that one network serves all three."""

    SMALL_TALK = 0
    OPENING = 1
    BACKGROUND = 2
    """Learnt from, and never said."""


@dataclass(frozen=True)
class Settings:
    output: Literal["contrastive", "l1", "one-hot"]
    """A word vector, by our loss or by the paper's; or the baseline's score for each word."""
    layers: int
    hidden: int
    dropout: float
    longest: int
    """The most words read of an utterance, and written of a reply."""
    beam: int
    """The paper's model ignores it."""
    order: int
    """Every run of this many words in a reply must occur in the corpus. The paper's models ignore it."""
    gate: float
    """A subject is strange if no candidate has this worth."""
    opening_gate: float

    @property
    def guided(self) -> bool:
        """Whether it reads subwords, keeps to attested phrases, and reranks: all that the paper lacks."""
        return self.output == "contrastive"
