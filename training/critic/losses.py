"""What the critic learns from a labelled message, and from an utterance of the generator's corpus."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from engine.critic.network import SUBJECT, Network
from engine.critic.reader import FIGURES, Message, Reply, stacked
from engine.layers import padded
from training.layers import tensors

FIT_WEIGHT, KIND_WEIGHT = 1.2, 1.5
"""Of each labelled reply and each labelled message, beside 1 for each of an utterance's two losses."""
CONCENTRATION = 20.0
HEAD_START = 0.5
"""As in `training.generator.judging`."""
NONE = -1


class Example(NamedTuple):
    """An utterance of the corpus has only a situation. A labelled message has a kind, and may have all the rest."""

    message: Message
    situation: int = NONE
    kind: int = NONE
    replies: Sequence[int] = ()
    verdicts: Sequence[float] = ()
    figures: np.ndarray = np.zeros((0, FIGURES), np.float32)


class Batch(NamedTuple):
    messages: Message
    situations: Tensor
    kinds: Tensor
    answered: Tensor
    """For each labelled reply, the row of its message."""
    replies: Tensor
    verdicts: Tensor
    figures: Tensor


def collate(examples: list[Example]) -> Batch:
    messages, situations, kinds, replies, verdicts, figures = zip(*examples, strict=True)
    arrays: tuple[Any, ...] = (
        stacked(messages),
        np.array(situations),
        np.array(kinds),
        np.repeat(np.arange(len(examples)), list(map(len, replies))),
        np.array([reply for own in replies for reply in own], int),
        np.concatenate(verdicts, dtype=np.float32),
        np.concatenate(figures),
    )
    return Batch(*tensors(arrays))


class Loss(nn.Module):
    cues: Tensor
    meanings: Tensor
    own: Tensor
    exactness: Tensor
    head_start: Tensor

    def __init__(
        self, network: Network, replies: Sequence[Reply], own: Sequence[Sequence[int]], sizes: Sequence[int]
    ) -> None:
        """own: each situation's replies, its most exact first. sizes: how many utterances each has."""
        super().__init__()
        self.network, self.layers = network, network.layers
        self.situations = nn.Parameter(0.02 * torch.randn(len(own), SUBJECT))
        cues, meanings = stacked(replies)
        breadths = np.bincount(np.concatenate(own), minlength=len(replies)).clip(min=1)
        fixed = {
            "cues": cues,
            "meanings": meanings,
            "own": padded([np.add(each, 1) for each in own]) + NONE,
            "exactness": breadths.astype(np.float32) ** -0.5,
            "head_start": HEAD_START * np.log(sizes, dtype=np.float32),
        }
        for name, array in fixed.items():
            self.register_buffer(name, torch.from_numpy(array), persistent=False)

    def forward(self, batch: Batch) -> Tensor:
        summaries, situated = self.network.summaries(batch.messages), batch.situations != NONE
        kinds = self.network.kinds(summaries)
        loss = KIND_WEIGHT * functional.cross_entropy(kinds, batch.kinds, ignore_index=NONE, reduction="sum")
        if len(batch.replies):
            fits = self.network.fits(summaries, batch.answered, self._read(batch.replies), batch.figures)
            misfit = functional.binary_cross_entropy_with_logits(fits, batch.verdicts, reduction="sum")
            loss += FIT_WEIGHT * misfit
        if situated.any():
            loss += self._of_utterances(summaries[situated], batch.situations[situated])
        return loss / len(summaries)

    def _of_utterances(self, summaries: Tensor, situations: Tensor) -> Tensor:
        """Each is drawn to its situation and to that one's replies, and from those of one that it resembles."""
        subjects = CONCENTRATION * self.network.subjects(summaries)
        scores = subjects @ functional.normalize(self.situations, dim=1).T + self.head_start
        resembled = scores.detach().float().softmax(1).cumsum(1).lt(torch.rand_like(scores[:, :1])).sum(1)
        own = self.own[torch.cat([situations, resembled.clamp(max=len(self.own) - 1)])]
        draws = (torch.rand(len(own), device=own.device).square() * (own != NONE).sum(1)).long()
        among = own.gather(1, draws[:, None]).unique()
        suited = (self.own[situations, :, None] == among).any(1) * self.exactness[among]
        nearness = subjects @ self.network.directions(self.network.replies(self._read(among))).T
        return functional.cross_entropy(
            scores, situations, reduction="sum", label_smoothing=0.03
        ) + functional.cross_entropy(nearness, functional.normalize(suited, 1, 1), reduction="sum")

    def _read(self, replies: Tensor) -> Reply:
        cues = self.cues[replies]
        return Reply(cues[:, cues.any(0)], self.meanings[replies])
