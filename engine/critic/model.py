"""A trained critic. One serves any generator."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

import numpy as np
from scipy.special import expit, softmax

from engine.critic.network import Network
from engine.critic.reader import figures, read_message, read_reply, stacked
from engine.embeddings import Embeddings
from engine.generator import Generated
from engine.generator.model import Proposal

type Kind = Literal["good", "bad", "plan", "worry", "report", "joke", "question", "greeting", "request"]
"""All are small talk but a request, which asks a stylist what to wear or buy."""
KINDS: tuple[Kind, ...] = get_args(Kind.__value__)


@dataclass(frozen=True, eq=False, repr=False)
class Critic:
    embeddings: Embeddings
    network: Network
    training: dict[str, Any] = field(default_factory=dict)

    def read(self, text: str) -> Reading:
        return Reading(self, text, self.network.summaries(stacked([read_message(text, self.embeddings)])))


class Reading(NamedTuple):
    """What a critic makes of one message."""

    critic: Critic
    text: str
    summary: np.ndarray

    @property
    def kinds(self) -> dict[Kind, float]:
        """The probability of each, were this a conversation's first message."""
        return dict(zip(KINDS, softmax(self.critic.network.kinds(self.summary)[0]).tolist(), strict=True))

    @property
    def kind(self) -> Kind:
        """The likeliest kind of small talk."""
        return max(KINDS[:-1], key=self.kinds.__getitem__)

    def ranked(self, proposals: Sequence[Proposal]) -> Generated:
        """A score is about the chance that the reply is fluent and to the point."""
        if not proposals:
            return Generated()
        embeddings, texts = self.critic.embeddings, [each.text for each in proposals]
        fits = self.critic.network.fits(
            self.summary,
            np.zeros(len(texts), int),
            stacked([read_reply(text, embeddings) for text in texts]),
            figures(self.text, proposals, embeddings),
        )
        return Generated.of(zip(texts, expit(fits).tolist(), strict=True))
