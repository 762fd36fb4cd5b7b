"""The encoders, the decoder and the class head of Chung et al. (2022), section 4 and figure 2."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from engine.dialog.history import Role
from engine.dialog.layers import Attention, BidirectionalGRU, ClassHead, InputLayer, recur
from engine.dialog.packed import PackedGRU
from engine.dialog.reader import PADDING, SPECIAL_WORDS, Contexts, Reader


class Encoded(NamedTuple):
    state: Tensor
    """(batch, hidden): what the class head and the decoder start from."""
    history: Tensor
    history_mask: Tensor
    knowledge: Tensor
    knowledge_mask: Tensor

    def take(self, rows: Tensor) -> "Encoded":
        return Encoded(*(part.index_select(0, rows) for part in self))


class DialogNetwork(nn.Module):
    def __init__(self, reader: Reader, classes: int) -> None:
        super().__init__()
        hidden, layers = reader.settings.hidden, reader.settings.layers
        self.settings = reader.settings
        words = SPECIAL_WORDS + len(reader.vocabulary.responses)
        self.input = InputLayer(reader)
        self.history: BidirectionalGRU = PackedGRU(hidden, layers)
        self.knowledge = nn.Sequential(nn.Linear(reader.embeddings.dim, hidden), nn.Tanh())
        self.dropout = nn.Dropout(reader.settings.dropout)
        self.combine = nn.Sequential(nn.Linear(5 * hidden, hidden), nn.LayerNorm(hidden))
        self.head = ClassHead(hidden, classes)
        self.response_words = nn.Embedding(words, hidden)
        self.decoder = nn.ModuleList(nn.GRU(hidden, hidden, batch_first=True) for _ in range(layers))
        self.attend_history = Attention(hidden, 2 * hidden)
        self.attend_knowledge = Attention(hidden, hidden)
        self.next_word = nn.Linear(hidden, words)

    def encode(self, batch: Contexts) -> Encoded:
        history, final = self.history(self.input(batch), batch.lengths)
        places = torch.arange(history.shape[1], device=history.device)
        real = places < batch.lengths[:, None]
        # Beyond the paper: the final states alone blur the one word of the last message that decides a turn.
        by_bot = (batch.roles >= Role.BOT_SAID) & real
        latest = real & (places >= (places * by_bot).amax(1, keepdim=True))
        peaks = history.masked_fill(~latest[..., None], -1).max(1).values
        knowledge, weights = self._encode_knowledge(batch)
        integrated = (weights[..., None] * knowledge).sum(1)
        state = self.combine(self.dropout(torch.cat([final, peaks, integrated], 1)))
        return Encoded(state, history, real, knowledge, weights > 0)

    def _encode_knowledge(self, batch: Contexts) -> tuple[Tensor, Tensor]:
        """(batch, 1 + facts, hidden) and its weights. The first fact is blank, for when there is none."""
        weights = batch.weights
        if self.training:  # some catalogues say nothing that the model can read
            weights = weights * (torch.rand_like(weights[:, :1]) >= self.settings.dropout)
        blank = (weights.sum(1, keepdim=True) == 0).to(weights)
        facts = functional.pad(batch.facts, (0, 0, 1, 0))
        return self.knowledge(facts), torch.cat([blank, weights], 1)

    def log_likelihood(self, encoded: Encoded, responses: Tensor) -> Tensor:
        """log p(A | H, K) of equation 9, for each row of responses: (batch, length), between boundaries."""
        states = self.response_words(responses[:, :-1])
        for depth, layer in enumerate(self.decoder):
            states = recur(layer, states, encoded.state[None].tanh())
            if depth == 0:
                states = self.attend_history(states, encoded.history, encoded.history_mask)
            elif depth == 1:
                states = self.attend_knowledge(states, encoded.knowledge, encoded.knowledge_mask)
        targets = responses[:, 1:]
        losses = functional.cross_entropy(
            self.next_word(states).flatten(0, 1), targets.flatten(), ignore_index=PADDING, reduction="none"
        )
        return -losses.view_as(targets).sum(1)
