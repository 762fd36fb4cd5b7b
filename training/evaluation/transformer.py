"""Table 6 of Chung et al. (2022): the dialog model beside a pretrained Transformer, on the same classes."""

import copy
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from engine.catalog.catalog import Catalog
from engine.errors import MaepsiError
from training.dialog.examples import Example, JointLoss, items_on_show
from training.dialog.responses import Exchange
from training.dialog.trainer import Lesson
from training.evaluation.runs import in_batches, with_validation
from training.loop import Data, Schedule, fit

OUTFIT = "[outfit]"
"""Stands for a turn that shows one. The dialog model, too, reads a mark in its place."""
SCHEDULE = Schedule(epochs=1, batch=16, rate=1e-4, decay=0.02, weight_decay=0.01, patience=2, seed=0)


@dataclass(frozen=True)
class Pretrained:
    name: str
    encoder: Any
    tokenizer: Any
    tokens: int
    """The most that it reads of the history, and again of the knowledge."""
    epochs: int


def load_pretrained(name: str, tokens: int, epochs: int) -> Pretrained:
    """A model's name on the Hugging Face Hub, or its folder. It reads `tokens`, or as many as it can."""
    try:
        from transformers import AutoModel, AutoTokenizer
    except ModuleNotFoundError as error:
        raise MaepsiError('This needs transformers. Run pip install ".[train,transformers]".') from error
    try:
        encoder = AutoModel.from_pretrained(name, dtype=torch.float32, trust_remote_code=False)
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise MaepsiError(
            f"Cannot load {name}: {error} Name a text model on the Hub, or a folder."
        ) from error
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    encoder = encoder.get_encoder() if encoder.config.is_encoder_decoder else encoder
    positions = getattr(encoder.config, "max_position_embeddings", None) or tokens
    return Pretrained(name, encoder, tokenizer, min(tokens, positions, tokenizer.model_max_length), epochs)


class Case(NamedTuple):
    history: str
    knowledge: str
    label: int


class Batch(NamedTuple):
    histories: dict[str, Tensor]
    knowing: Tensor
    """The rows that have knowledge."""
    knowledge: dict[str, Tensor]
    labels: Tensor


class Classifier(nn.Module):
    """Section 5.3.2: one encoder reads history and knowledge, and their logits are added by a weight."""

    def __init__(self, encoder: Any, classes: int) -> None:
        super().__init__()
        self.encoder = copy.deepcopy(encoder)
        # Often most of the parameters, though a small corpus would reach few of the rows.
        self.encoder.get_input_embeddings().requires_grad_(False)
        self.history, self.knowledge = (nn.Linear(encoder.config.hidden_size, classes) for _ in range(2))
        self.weight = nn.Parameter(torch.tensor(0.5))

    def scores(self, batch: Batch) -> Tensor:
        logits = self.history(self._mean(batch.histories)).float()
        if len(batch.knowing):
            known = self.weight * self.knowledge(self._mean(batch.knowledge)).float()
            logits = logits.index_add(0, batch.knowing, known)
        return logits

    def _mean(self, texts: dict[str, Tensor]) -> Tensor:
        real = texts["attention_mask"][..., None]
        return (self.encoder(**texts).last_hidden_state * real).sum(1) / real.sum(1)

    def forward(self, batch: Batch) -> Tensor:
        return functional.cross_entropy(self.scores(batch), batch.labels)


def compare(
    pretrained: Pretrained,
    lesson: Lesson,
    schedule: Schedule,
    training: Sequence[Exchange],
    test: Sequence[Exchange],
    catalog: Catalog,
) -> Iterator[list[str]]:
    """The table's rows. `lesson` was prepared from the dialogs of `training`, with this `test`."""
    labels = np.array([example.label for example in lesson.test])
    acts = np.unique([each.act for each in lesson.classes], return_inverse=True)[1]

    def row(name: str, knowledge: bool, learn: Callable[[bool], Tensor]) -> list[str]:
        start = time.process_time()
        chances = learn(knowledge).softmax(1).numpy()
        by_act = chances @ np.eye(acts.max() + 1)[acts]
        shares = np.mean(chances.argmax(1) == labels), np.mean(by_act.argmax(1) == acts[labels])
        reads = "history and knowledge" if knowledge else "history"
        return [name, reads, *(f"{share:.1%}" for share in shares), f"{time.process_time() - start:.0f}"]

    yield ["model", "reads", "class accuracy", "act accuracy", "processor seconds"]
    for knowledge in (False, True):
        yield row("the dialog model", knowledge, partial(_ours, lesson, schedule))
    taught, held = ([_case(each, lesson, catalog) for each in some] for some in (training, test))
    for knowledge in (False, True):
        yield row(pretrained.name, knowledge, partial(_theirs, pretrained, len(lesson.classes), taught, held))


def _ours(lesson: Lesson, schedule: Schedule, knowledge: bool) -> Tensor:
    """Train, and give (test turns, classes) logits. So does `_theirs`."""

    def collate(examples: list[Example]) -> Any:
        blind = [each._replace(context=each.context._replace(facts=[])) for each in examples]
        return lesson.data.collate(examples if knowledge else blind)

    network = lesson.new_network(schedule.seed)
    fit(JointLoss(network), replace(lesson.data, collate=collate), schedule)
    return in_batches(lambda some: network.head(network.encode(collate(some).contexts).state), lesson.test)


def _theirs(
    pretrained: Pretrained, classes: int, training: list[Case], test: list[Case], knowledge: bool
) -> Tensor:
    torch.manual_seed(SCHEDULE.seed)
    model, collate = Classifier(pretrained.encoder, classes), partial(_collate, pretrained, knowledge)
    data = Data(*with_validation(training), lambda case: len(case.history), collate)
    fit(model, data, replace(SCHEDULE, epochs=pretrained.epochs))
    return in_batches(lambda some: model.scores(collate(some)), test)


def _case(exchange: Exchange, lesson: Lesson, catalog: Catalog) -> Case:
    language = lesson.reader.embeddings.language
    history = " | ".join(OUTFIT if turn.outfit else turn.text for turn in exchange.history)
    listings = [item.listing for item in items_on_show(exchange.history, catalog)]
    names = [listing.names.get(language, listing.name) for listing in listings]
    facts = [*names, *(sentence for listing in listings for sentence in listing.description)]
    return Case(history, " | ".join(filter(None, facts)), lesson.labels[exchange.response])


def _collate(pretrained: Pretrained, knowledge: bool, cases: list[Case]) -> Batch:
    def read(texts: list[str], cut: str) -> dict[str, Tensor]:
        pretrained.tokenizer.truncation_side = cut
        limits = {"truncation": True, "max_length": pretrained.tokens}
        return dict(pretrained.tokenizer(texts, padding=True, return_tensors="pt", **limits)) if texts else {}

    knowing = [row for row, case in enumerate(cases) if knowledge and case.knowledge]
    return Batch(
        read([case.history for case in cases], cut="left"),
        torch.tensor(knowing, dtype=torch.int64),
        read([cases[row].knowledge for row in knowing], cut="right"),
        torch.tensor([case.label for case in cases]),
    )
