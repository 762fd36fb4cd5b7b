"""The encoders, the decoder and the class head of Chung et al. (2022), section 4 and figure 2."""

from typing import NamedTuple

from engine.dialog.history import Role
from engine.dialog.layers import Attention, ClassHead, InputLayer
from engine.dialog.reader import PADDING, SPECIAL_WORDS, Contexts, Reader
from engine.layers import Array, Layers


class Encoded(NamedTuple):
    state: Array
    """(batch, hidden): what the class head and the decoder start from."""
    history: Array
    history_mask: Array
    knowledge: Array
    knowledge_mask: Array

    def take(self, rows: Array) -> Encoded:
        return Encoded(*(part[rows] for part in self))


class DialogNetwork:
    def __init__(self, layers: Layers, reader: Reader, classes: int) -> None:
        self.layers, self.settings = layers, reader.settings
        hidden, depths = reader.settings.hidden, reader.settings.layers
        words = SPECIAL_WORDS + len(reader.vocabulary.responses)
        self.input = InputLayer(layers, reader)
        self.history = layers.bidirectional_gru("history", hidden, depths)
        self.knowledge = layers.linear("knowledge", reader.embeddings.dim, hidden)
        self.combine = layers.linear("combine", 5 * hidden, hidden)
        self.combined = layers.norm("combined", hidden)
        self.head = ClassHead(layers, hidden, classes)
        self.response_words = layers.table("response_words", words, hidden, 1)
        self.decoder = [layers.gru(f"decoder_{depth}", hidden, hidden) for depth in range(depths)]
        self.attend_history = Attention(layers, "history", hidden, 2 * hidden)
        self.attend_knowledge = Attention(layers, "knowledge", hidden, hidden)
        self.next_word = layers.linear("next_word", hidden, words)

    def encode(self, batch: Contexts) -> Encoded:
        xp = self.layers.xp
        history, final = self.history(self.input(batch), batch.lengths)
        places = xp.arange(history.shape[1], device=history.device)
        real = places < batch.lengths[:, None]
        # Beyond the paper: the final states alone blur the one word of the last message that decides a turn.
        by_bot = (batch.roles >= Role.BOT_SAID) & real
        latest = real & (places >= xp.amax(places * by_bot, axis=1, keepdims=True))
        peaks = xp.amax(xp.where(latest[..., None], history, -1), axis=1)
        knowledge, weights = self._encode_knowledge(batch)
        integrated = (weights[..., None] * knowledge).sum(axis=1)
        joined = self.layers.dropout(xp.concat([final, peaks, integrated], axis=1), self.settings.dropout)
        return Encoded(self.combined(self.combine(joined)), history, real, knowledge, weights > 0)

    def _encode_knowledge(self, batch: Contexts) -> tuple[Array, Array]:
        """(batch, 1 + facts, hidden) and its weights. The first fact is blank, for when there is none.

        Some examples are learnt without any, as some catalogues say nothing that the model can read.
        """
        xp = self.layers.xp
        weights = batch.weights * self.layers.spared(batch.weights[:, :1], self.settings.dropout)
        blank = weights.sum(axis=1, keepdims=True) == 0
        facts = xp.concat([xp.zeros_like(batch.facts[:, :1]), batch.facts], axis=1)
        return xp.tanh(self.knowledge(facts)), xp.concat([blank, weights], axis=1)

    def log_likelihood(self, encoded: Encoded, responses: Array) -> Array:
        """log p(A | H, K) of equation 9, for each row of responses: (batch, length), between boundaries."""
        xp = self.layers.xp
        states = self.layers.rows(self.response_words, responses[:, :-1])
        for depth, layer in enumerate(self.decoder):
            states = layer(states, xp.tanh(encoded.state))
            if depth == 0:
                states = self.attend_history(states, encoded.history, encoded.history_mask)
            elif depth == 1:
                states = self.attend_knowledge(states, encoded.knowledge, encoded.knowledge_mask)
        targets = responses[:, 1:]
        rows, places = (xp.arange(size, device=targets.device) for size in targets.shape)
        scores = self.layers.log_softmax(self.next_word(states))[rows[:, None], places, targets]
        return (scores * (targets != PADDING)).sum(axis=1)
