"""Batches of pairs, and each kind of generator's loss on them."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from engine.generator.network import CONCENTRATION, Network
from engine.generator.reader import Source, Utterance, batch_of
from engine.generator.settings import Settings
from engine.generator.words import UNKNOWN
from training.layers import tensors

RIVALS = 512
"""How many other situations an utterance is told apart from in one step."""
SITUATION_WEIGHT = 0.6
_PADDING = -1


class Example(NamedTuple):
    utterance: Utterance
    situation: int
    replies: Sequence[Tensor]
    """Word ids from <GO> to <EOS>. Each time that the example is used, one is drawn, the first most often:
    a situation's own replies come before those of its wider topics."""


class Batch(NamedTuple):
    source: Source
    situations: Tensor
    replies: Tensor


def collate(examples: list[Example]) -> Batch:
    draws = torch.rand(len(examples)).square().tolist()
    replies = [
        each.replies[int(draw * len(each.replies))] for each, draw in zip(examples, draws, strict=True)
    ]
    return Batch(
        tensors(batch_of([each.utterance for each in examples])),
        torch.tensor([each.situation for each in examples]),
        pad_sequence(replies, batch_first=True, padding_value=_PADDING),
    )


class Loss(nn.Module):
    def __init__(self, network: Network, settings: Settings, situations: int) -> None:
        super().__init__()
        self.network, self.layers, self.kind = network, network.layers, settings.output
        self.situations = nn.Embedding(situations, network.encoder.width) if settings.guided else None

    def forward(self, batch: Batch) -> Tensor:
        state = self.network.encoder(batch.source)
        following = batch.replies[:, 1:]
        real = (following != _PADDING) & (following != UNKNOWN)
        hidden, _ = self.network.decode(batch.replies[:, :-1].clamp(min=0), state)
        predicted, targets = self.network.output(hidden[real]), following[real]
        if self.kind == "l1":  # section 4: L = Σ |t_i - y_semantic_i|
            return (predicted - self.network.words[targets]).abs().sum(1).mean()
        if self.kind == "one-hot":
            return functional.cross_entropy(predicted, targets)
        words = functional.cross_entropy(CONCENTRATION * _cosines(predicted, self.network.words), targets)
        return words + SITUATION_WEIGHT * self._situation_loss(state.summary, batch.situations)

    def _situation_loss(self, summaries: Tensor, situations: Tensor) -> Tensor:
        """Draws a situation's utterances together.

        Few words of a reply depend on the utterance, so the words' loss alone teaches the encoder slowly.
        """
        assert self.situations is not None
        rivals = torch.randperm(self.situations.num_embeddings, device=situations.device)[:RIVALS]
        among, places = torch.cat([situations, rivals]).unique(return_inverse=True)
        nearness = _cosines(summaries, self.situations(among))
        return functional.cross_entropy(CONCENTRATION / 2 * nearness, places[: len(situations)])


def _cosines(ones: Tensor, others: Tensor) -> Tensor:
    return functional.normalize(ones, dim=1) @ functional.normalize(others, dim=1).T
