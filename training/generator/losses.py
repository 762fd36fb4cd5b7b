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
"""How many words or situations are drawn for one step. Scoring every word would take most of its time."""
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
        assert self.situations is not None
        # Few words of a reply depend on the utterance, so their loss alone would teach the encoder slowly.
        situations = _contrast(state.summary, self.situations.weight, batch.situations, CONCENTRATION / 2)
        words = _contrast(predicted, self.network.words, targets, CONCENTRATION)
        return words + SITUATION_WEIGHT * situations


def _contrast(vectors: Tensor, table: Tensor, targets: Tensor, concentration: float) -> Tensor:
    """Draws each vector to its target's row of the table, and from the batch's other targets and some rivals."""
    rivals = torch.randperm(len(table), device=targets.device)[:RIVALS]
    among, places = torch.cat([targets, rivals]).unique(return_inverse=True)
    cosines = functional.normalize(vectors, dim=1) @ functional.normalize(table[among], dim=1).T
    return functional.cross_entropy(concentration * cosines, places[: len(targets)])
