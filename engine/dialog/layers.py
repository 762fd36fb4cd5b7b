"""The parts of the dialog network."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from engine.dialog.history import Role
from engine.dialog.reader import Contexts, Reader
from engine.dialog.settings import Settings

HEAD_LAYERS = 6


class InputLayer(nn.Module):
    """Pretrained word vectors through the embeddings' own sentence encoder (section 5.2.1).

    Tuning learns an offset for each word or subword of the corpus. That equals tuning the pretrained table,
    whose other rows would get no gradient, and leaves far less to store.
    """

    def __init__(self, reader: Reader) -> None:
        super().__init__()
        self.settings = settings = reader.settings
        dim, units = reader.embeddings.dim, len(reader.vocabulary.units)
        self.offsets = nn.Parameter(torch.zeros(units, dim)) if settings.tunes else None
        self.encoder = reader.embeddings.encoder().requires_grad_(settings.tunes)
        self.project = nn.Linear(dim, settings.hidden)
        self.tags = nn.Embedding(1 + len(reader.vocabulary.tags), settings.hidden, padding_idx=0)
        self.roles = nn.Embedding(len(Role), settings.hidden)
        self.concepts = Concepts(len(reader.vocabulary.concepts), settings) if settings.lexicon else None
        nn.init.normal_(self.tags.weight[1:], std=0.2)
        nn.init.normal_(self.roles.weight, std=0.5)

    def forward(self, batch: Contexts) -> Tensor:
        """Returns (batch, length, hidden). A dropped word keeps its part of speech, like an unknown one."""
        vectors, kept = batch.vectors, batch.words > 0
        if self.offsets is not None:
            vectors = vectors + functional.embedding_bag(batch.units, self.offsets, batch.offsets, mode="sum")
        if self.training:
            # Twice as often in the stylist's questions, which someone else may word.
            chance = self.settings.word_dropout * (1 + (batch.roles == Role.BOT_WORD))
            kept = kept & (torch.rand_like(chance) >= chance)
        words = self.encoder(functional.embedding(batch.words * kept, vectors), kept) * kept[..., None]
        words = functional.layer_norm(words, words.shape[-1:])
        # One mask for all the words of a row.
        words = words * functional.dropout(
            torch.ones_like(words[:, :1]), self.settings.dropout, self.training
        )
        inputs = self.project(words) + self.tags(batch.tags) + self.roles(batch.roles)
        return inputs if self.concepts is None else inputs + self.concepts(batch)


class Concepts(nn.Module):
    """What the lexicon knows of each word: that an occasion which the corpus never names is one, say."""

    def __init__(self, count: int, settings: Settings) -> None:
        super().__init__()
        self.table = nn.Embedding(1 + count, settings.hidden, padding_idx=0)
        self.dropout = settings.dropout
        nn.init.normal_(self.table.weight[1:], std=0.4)

    def forward(self, batch: Contexts) -> Tensor:
        """Some examples are learnt without it, as the lexicon lacks many words."""
        senses = batch.senses
        if self.training:
            senses = senses * (torch.rand(len(senses), 1, device=senses.device) >= self.dropout)
        return functional.embedding(senses, self.table(batch.concepts).sum(1))


class BidirectionalGRU(nn.Module):
    """Ignores padding by reversing each row within its own length. `PackedGRU` is faster on a CPU."""

    def __init__(self, hidden: int, layers: int) -> None:
        super().__init__()
        widths = [hidden] + [2 * hidden] * (layers - 1)
        self.ahead = nn.ModuleList(nn.GRU(width, hidden, batch_first=True) for width in widths)
        self.back = nn.ModuleList(nn.GRU(width, hidden, batch_first=True) for width in widths)

    def forward(self, states: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """Returns every state, (batch, length, 2 * hidden), and the final ones, (batch, 2 * hidden)."""
        rows = torch.arange(len(states), device=states.device)
        places = torch.arange(states.shape[1], device=states.device)
        mirror = (rows[:, None] * len(places) + (lengths[:, None] - 1 - places) % len(places)).flatten()

        def reverse(sequences: Tensor) -> Tensor:
            return sequences.flatten(0, 1).index_select(0, mirror).view_as(sequences)

        for ahead, back in zip(self.ahead, self.back, strict=True):
            onward, backward = recur(ahead, states), reverse(recur(back, reverse(states)))
            states = torch.cat([onward, backward], 2)
        return states, torch.cat([onward[rows, lengths - 1], backward[:, 0]], 1)


def recur(gru: nn.Module, inputs: Tensor, state: Tensor | None = None) -> Tensor:
    """A GRU's outputs. Under autocast its state is cast once, and not anew at every step."""
    device = inputs.device.type
    if torch.is_autocast_enabled(device):
        inputs = inputs.to(torch.get_autocast_dtype(device))
    return gru(inputs, None if state is None else state.to(inputs.dtype).contiguous())[0]


class Attention(nn.Module):
    """Adds to each of the decoder's states what it reads from an encoder."""

    def __init__(self, hidden: int, memory: int) -> None:
        super().__init__()
        self.query = nn.Linear(hidden, memory)
        self.output = nn.Linear(memory, hidden)

    def forward(self, states: Tensor, memory: Tensor, mask: Tensor) -> Tensor:
        """states: (batch, steps, hidden); memory: (batch, length, width); mask: (batch, length)."""
        scores = self.query(states) @ memory.mT / memory.shape[2] ** 0.5
        return states + self.output(scores.masked_fill(~mask[:, None], -torch.inf).softmax(2) @ memory)


class ClassHead(nn.Module):
    """Six fully connected layers. The shortcuts let so deep a stack learn from a small corpus."""

    def __init__(self, hidden: int, classes: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(hidden), nn.Linear(hidden, hidden), nn.ReLU())
            for _ in range(HEAD_LAYERS - 1)
        )
        self.output = nn.Sequential(nn.LayerNorm(hidden), nn.Linear(hidden, classes))

    def forward(self, state: Tensor) -> Tensor:
        for layer in self.layers:
            state = state + layer(state)
        return self.output(state)
