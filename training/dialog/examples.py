"""A corpus as the network's examples, and their loss."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from engine.catalog.catalog import Catalog
from engine.catalog.item import Item
from engine.conversation import Turn
from engine.dialog import on_show
from engine.dialog.history import Token, read_history
from engine.dialog.network import DialogNetwork
from engine.dialog.reader import Context, Contexts, Reader, units_of
from engine.dialog.settings import Settings, Vocabulary
from engine.embeddings import Embeddings
from engine.layers import padded
from engine.text import analyze
from training.dialog.responses import Exchange, Response
from training.layers import tensors

RESPONSE_WORDS = 4000
"""The decoder's largest vocabulary."""


class Heard(NamedTuple):
    """An exchange with its history analysed, which is the slow part of preparing it."""

    tokens: list[Token]
    items: list[Item]
    response: Response


class Example(NamedTuple):
    context: Context
    label: int
    response: list[int]
    """Empty for an act that is worded elsewhere."""


class Batch(NamedTuple):
    contexts: Contexts
    labels: Tensor
    worded: Tensor
    """The rows that have a response for the decoder."""
    responses: Tensor


class JointLoss(nn.Module):
    """Equation 9, negated, for each example on average."""

    def __init__(self, network: DialogNetwork) -> None:
        super().__init__()
        self.network, self.layers = network, network.layers

    def forward(self, batch: Batch) -> Tensor:
        encoded = self.network.encode(batch.contexts)
        loss = functional.cross_entropy(self.network.head(encoded.state), batch.labels, reduction="sum")
        if len(batch.worded):
            likelihood = self.network.log_likelihood(encoded.take(batch.worded), batch.responses).sum()
            loss = loss - self.network.settings.response_weight * likelihood
        return loss / len(batch.labels)


def items_on_show(history: Sequence[Turn], catalog: Catalog) -> list[Item]:
    return [item for item in map(catalog.get, on_show(history)) if item]


def hear(
    exchanges: Iterable[Exchange], catalog: Catalog, embeddings: Embeddings, settings: Settings
) -> list[Heard]:
    return [
        Heard(
            read_history(each.history, embeddings.language, embeddings.analyzer, settings),
            items_on_show(each.history, catalog),
            each.response,
        )
        for each in exchanges
    ]


def build_vocabulary(exchanges: Sequence[Heard], embeddings: Embeddings, settings: Settings) -> Vocabulary:
    language, analyzer = embeddings.language, embeddings.analyzer
    tokens = {token for each in exchanges for token in each.tokens}
    words = {token.word for token in tokens if token.word}
    sentences = dict.fromkeys(each.response.sentence for each in exchanges)
    written = Counter(
        morpheme.surface for text in sentences for morpheme in analyze(text, language, analyzer)
    )
    return Vocabulary(
        units=sorted({unit for word in words for unit in units_of(word, embeddings, settings)}),
        tags=sorted({token.tag for token in tokens if token.tag}),
        concepts=sorted({concept for token in tokens for concept in token.concepts}),
        responses=[word for word, _ in written.most_common(RESPONSE_WORDS)],
    )


def build_examples(exchanges: Iterable[Heard], labels: dict[Response, int], reader: Reader) -> list[Example]:
    rows = {response: reader.response(response.sentence) if response.sentence else [] for response in labels}
    return [
        Example(reader.with_knowledge(tokens, items), labels[response], rows[response])
        for tokens, items, response in exchanges
    ]


def collate(reader: Reader, examples: list[Example]) -> Batch:
    worded = [row for row, example in enumerate(examples) if example.response]
    return Batch(
        tensors(reader.collate([example.context for example in examples])),
        torch.tensor([example.label for example in examples]),
        torch.tensor(worded, dtype=torch.int64),
        torch.from_numpy(padded([examples[row].response for row in worded])),
    )
