"""The LSTM encoder-decoder that predicts word vectors (Furumai et al., section 4), and its one-hot baseline."""

from typing import NamedTuple

import numpy as np

from engine.generator.reader import BUCKETS, Source
from engine.generator.settings import Settings, Task
from engine.layers import Array, Layers

CONCENTRATION = 30.0
"""κ of the von Mises-Fisher density about a predicted vector, which turns cosines into probabilities."""
WORD_DROPOUT = 0.2
"""Of spellings, and half as often of meanings, so that no one word comes to stand for a situation."""


class State(NamedTuple):
    hidden: Array
    """(layers, batch, hidden), as is `cell`."""
    cell: Array
    summary: Array
    """(batch, width): what the decoder sees of the utterance at every step. The paper's has width 0."""

    def pick(self, rows: Array) -> State:
        return State(self.hidden[:, rows], self.cell[:, rows], self.summary[rows])


def word_inputs(
    layers: Layers, vectors: Array, spellings: Array, lengths: Array, dropout: float
) -> tuple[Array, Array, Array]:
    """Which (batch, length, 1) places hold a word; then each one's embedding and summed spellings, with dropout."""
    _, length, dim = vectors.shape
    real = (layers.xp.arange(length, device=lengths.device) < lengths[:, None])[..., None]
    vectors = layers.dropout(vectors * dim**0.5, dropout) * layers.spared(real, WORD_DROPOUT / 2)
    return real, vectors, spellings.sum(axis=2) * (real & layers.spared(real, WORD_DROPOUT))


class WordEncoder:
    """The paper's: its last state is the decoder's first."""

    width = 0

    def __init__(self, layers: Layers, settings: Settings, words: Array) -> None:
        self.layers, self.words = layers, words
        self.lstm = layers.lstm("encoder", words.shape[1], settings.hidden, settings.layers)

    def __call__(self, source: Source) -> State:
        _, hidden, cell = self.lstm(self.layers.rows(self.words, source.ids), lengths=source.lengths)
        return State(hidden, cell, hidden[0, :, :0])


class SubwordEncoder:
    """Reads any word through its subwords, and pools the LSTM's states with the words themselves.

    On a small corpus, pooling carries over to new wordings far better than a last state does.
    """

    width = 128

    def __init__(self, layers: Layers, settings: Settings, words: Array) -> None:
        self.layers, self.settings, dim = layers, settings, words.shape[1]
        self.meanings = layers.linear("meanings", dim, settings.hidden)
        self.spellings = layers.table("spellings", BUCKETS, self.width, 0.01)
        self.lstm = layers.lstm("encoder", dim + self.width, self.width, 1)
        self.pool = layers.linear("pool", settings.hidden + 2 * self.width, self.width)
        self.tasks = layers.table("tasks", len(Task), self.width, 0)
        self.bridge = layers.linear("bridge", self.width, settings.layers * settings.hidden)

    def __call__(self, source: Source) -> State:
        layers, xp, dropout = self.layers, self.layers.xp, self.settings.dropout
        spellings = layers.rows(self.spellings, source.ids)
        real, vectors, spellings = word_inputs(layers, source.vectors, spellings, source.lengths, dropout)
        states = self.lstm(xp.concat([vectors, spellings], axis=2))[0]
        peaks = xp.amax(xp.where(real, xp.concat([self.meanings(vectors), states], axis=2), -1e4), axis=1)
        bag = spellings.sum(axis=1) / xp.asarray(source.lengths[:, None], dtype=xp.float32) ** 0.5
        pooled = self.pool(layers.dropout(xp.concat([peaks, bag], axis=1), dropout))
        return self.state_of(pooled + layers.rows(self.tasks, source.tasks))

    def state_of(self, pooled: Array) -> State:
        """The decoder's first state. Only the direction of each (batch, width) row counts."""
        summary = self.layers.standardized(pooled)
        hidden = self.bridge(summary).reshape(len(pooled), self.settings.layers, -1).swapaxes(0, 1)
        return State(self.layers.xp.tanh(hidden), hidden, summary)


class Network:
    def __init__(self, layers: Layers, settings: Settings, vectors: np.ndarray) -> None:
        """vectors: (words, dim). They stay as given, except in the baseline, where they are its first layer."""
        words, dim = vectors.shape
        self.layers, self.one_hot = layers, settings.output == "one-hot"
        self.words = layers.given("words", vectors, learnt=self.one_hot)
        self.encoder = (SubwordEncoder if settings.guided else WordEncoder)(layers, settings, self.words)
        self.decoder = layers.lstm("decoder", dim + self.encoder.width, settings.hidden, settings.layers)
        self.output = layers.linear("output", settings.hidden, words if self.one_hot else dim)

    def decode(self, previous: Array, state: State) -> tuple[Array, State]:
        """The decoder's (batch, length, hidden) states after each of these words, and where it then stands."""
        xp = self.layers.xp
        summary = xp.broadcast_to(state.summary[:, None], (*previous.shape, self.encoder.width))
        inputs = xp.concat([self.layers.rows(self.words, previous), summary], axis=2)
        states, hidden, cell = self.decoder(inputs, start=(state.hidden, state.cell))
        return states, State(hidden, cell, state.summary)

    def step(self, previous: Array, state: State) -> tuple[Array, State]:
        """The prediction after one more (batch,) word."""
        states, state = self.decode(previous[:, None], state)
        return self.output(states[:, 0]), state
