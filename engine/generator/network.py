"""The LSTM encoder-decoder that predicts word vectors (Furumai et al., section 4), and its one-hot baseline."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pack_padded_sequence

from engine.generator.reader import BUCKETS, Source
from engine.generator.settings import Settings, Task

CONCENTRATION = 30.0
"""κ of the von Mises-Fisher density about a predicted vector, which turns cosines into probabilities."""


class State(NamedTuple):
    hidden: Tensor
    """(layers, batch, hidden), as is `cell`."""
    cell: Tensor
    summary: Tensor
    """(batch, width): what the decoder sees of the utterance at every step. The paper's has width 0."""

    def pick(self, rows: Tensor) -> "State":
        return State(self.hidden[:, rows], self.cell[:, rows], self.summary[rows])


class WordEncoder(nn.Module):
    """The paper's: its last state is the decoder's first."""

    width = 0

    def __init__(self, settings: Settings, dim: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(dim, settings.hidden, settings.layers, batch_first=True)

    def forward(self, source: Source, words: nn.Embedding) -> State:
        packed = pack_padded_sequence(
            words(source.ids), source.lengths.cpu(), batch_first=True, enforce_sorted=False
        )
        hidden, cell = self.lstm(packed)[1]
        return State(hidden, cell, hidden.new_zeros(len(source.ids), 0))


class SubwordEncoder(nn.Module):
    """Reads any word through its subwords, and pools the LSTM's states with the words themselves.

    On a small corpus, pooling carries over to new wordings far better than a last state does.
    """

    width = 128

    def __init__(self, settings: Settings, dim: int) -> None:
        super().__init__()
        self.layers = settings.layers
        self.meanings = nn.Linear(dim, settings.hidden)
        self.spellings = nn.Embedding(BUCKETS, self.width)
        nn.init.normal_(self.spellings.weight, std=0.01)
        self.lstm = nn.LSTM(dim + self.width, self.width, batch_first=True)
        self.pool = nn.Linear(settings.hidden + 2 * self.width, self.width)
        self.tasks = nn.Embedding(len(Task), self.width)
        nn.init.zeros_(self.tasks.weight)
        self.bridge = nn.Linear(self.width, settings.layers * settings.hidden)
        self.dropout = nn.Dropout(settings.dropout)

    def forward(self, source: Source, words: nn.Embedding) -> State:
        _, length, dim = source.vectors.shape
        real = (torch.arange(length, device=source.ids.device) < source.lengths[:, None])[..., None]
        vectors = self.dropout(source.vectors * dim**0.5)
        spellings = self.spellings(source.ids).sum(2)
        states = self.lstm(torch.cat([vectors, spellings], 2))[0]
        peaks = torch.cat([self.meanings(vectors), states], 2).masked_fill(~real, -1e4).amax(1)
        bag = (spellings * real).sum(1) / source.lengths[:, None] ** 0.5
        pooled = self.pool(self.dropout(torch.cat([peaks, bag], 1))) + self.tasks(source.tasks)
        return self.state_of(pooled)

    def state_of(self, pooled: Tensor) -> State:
        """The decoder's first state. Only the direction of each (batch, width) row counts."""
        summary = functional.layer_norm(pooled, [self.width])
        hidden = self.bridge(summary).view(len(pooled), self.layers, -1).transpose(0, 1).contiguous()
        return State(hidden.tanh(), hidden, summary)


class Network(nn.Module):
    def __init__(self, settings: Settings, vectors: Tensor) -> None:
        """vectors: (words, dim). They stay as given, except in the baseline, where they are its first layer."""
        super().__init__()
        words, dim = vectors.shape
        self.one_hot = settings.output == "one-hot"
        self.words = nn.Embedding.from_pretrained(vectors, freeze=not self.one_hot)
        self.encoder = (SubwordEncoder if settings.guided else WordEncoder)(settings, dim)
        self.decoder = nn.LSTM(dim + self.encoder.width, settings.hidden, settings.layers, batch_first=True)
        self.output = nn.Linear(settings.hidden, words if self.one_hot else dim)

    def start(self, source: Source) -> State:
        return self.encoder(source, self.words)

    def forward(self, previous: Tensor, state: State) -> Tensor:
        """The decoder's (batch, length, hidden) states after the (batch, length) words of a known reply."""
        summary = state.summary[:, None].expand(-1, previous.shape[1], -1)
        inputs = torch.cat([self.words(previous), summary], 2)
        return self.decoder(inputs, (state.hidden.to(inputs), state.cell.to(inputs)))[0]

    def step(self, previous: Tensor, state: State) -> tuple[Tensor, State]:
        """The prediction after one more (batch,) word. Cell by cell, as nn.LSTM repacks its weights per call."""
        below = torch.cat([self.words(previous), state.summary], 1)
        hiddens, cells = [], []
        for hidden, cell, weights in zip(state.hidden, state.cell, self.decoder.all_weights, strict=True):
            below, cell = torch.lstm_cell(below, (hidden, cell), *weights)
            hiddens.append(below)
            cells.append(cell)
        return self.output(below), State(torch.stack(hiddens), torch.stack(cells), state.summary)

    def directions(self) -> Tensor:
        """(words, dim): the word vectors at unit length."""
        return functional.normalize(self.words.weight, dim=1)


def cosines(predicted: Tensor, directions: Tensor) -> Tensor:
    """(batch, words): cos(y_semantic, W_k) of section 4."""
    return functional.normalize(predicted, dim=1) @ directions.T
