"""Three linear models, learnt from labelled replies. One critic serves any generator."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

import numpy as np
from scipy import sparse
from scipy.special import expit, softmax

from engine.critic.features import Features, features, message_row
from engine.embeddings import Embeddings
from engine.generator import Generated
from engine.generator.model import Proposal

type Kind = Literal["good", "bad", "plan", "worry", "report", "joke", "question", "greeting"]
KINDS: tuple[Kind, ...] = get_args(Kind.__value__)


class Linear(NamedTuple):
    weights: np.ndarray
    """(features, outputs)."""
    bias: np.ndarray

    def __call__(self, rows: sparse.csr_array) -> np.ndarray:
        return rows @ self.weights + self.bias


@dataclass(frozen=True)
class Review:
    replies: Generated = field(default_factory=Generated)
    """A score is about the chance that the reply is fluent and to the point."""
    kinds: dict[Kind, float] = field(default_factory=dict)
    """The probability of each kind of message."""

    @property
    def kind(self) -> Kind | None:
        return max(self.kinds, key=self.kinds.__getitem__, default=None)


@dataclass(frozen=True, eq=False, repr=False)
class Critic:
    embeddings: Embeddings
    request: Linear
    """From a message to the log odds that it asks a stylist for help."""
    kind: Linear
    fit: Linear
    """From a reply to the log odds that it is to the point, were the message of each kind."""
    training: dict[str, Any] = field(default_factory=dict)

    def request_chance(self, text: str) -> float:
        """That a conversation's first message is about what to wear or buy, and is not small talk."""
        return expit(self.request(message_row(text, self.embeddings))).item()

    def review(self, text: str, proposals: Sequence[Proposal]) -> Review:
        return (
            self.review_of(features(text, proposals, self.embeddings), proposals) if proposals else Review()
        )

    def review_of(self, seen: Features, proposals: Sequence[Proposal]) -> Review:
        kinds = softmax(self.kind(seen.message)[0])
        chances = (expit(self.fit(seen.replies)) @ kinds).tolist()
        scored = zip((each.text for each in proposals), chances, strict=True)
        return Review(Generated.of(scored), dict(zip(KINDS, kinds.tolist(), strict=True)))
