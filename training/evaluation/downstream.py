"""Table 5 of Chung et al. (2022): sentiment and named entities, from each kind of word vector."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from engine.embeddings import Embeddings
from engine.embeddings.encoder import SentenceEncoder
from engine.layers import padded
from training.evaluation.labelled import Sentence, entities
from training.evaluation.runs import in_batches, spread, with_validation
from training.gru import PackedGRU
from training.layers import LearningLayers
from training.loop import Data, Schedule, fit

LAYERS = 3
DROPOUT = 0.2
SCHEDULE = Schedule(epochs=1, batch=32, rate=4e-3, decay=0.02, weight_decay=0.05, patience=3, seed=0)


class Batch(NamedTuple):
    words: Tensor
    """(batch, length): rows of the table."""
    lengths: Tensor
    labels: Tensor
    """Those of all its sentences, end to end."""


class Tagger(nn.Module):
    """Section 5.3.1: the dialog model's GRU on frozen vectors, and a layer on its final state or on each."""

    def __init__(self, table: Tensor, model: Embeddings | None, task: Task, labels: int, hidden: int) -> None:
        super().__init__()
        self.table, self.by_word, self.layers = table, task.by_word, LearningLayers()
        self.encoder: SentenceEncoder | None = None
        if model:
            relative = self.layers.given("relative", model.relative, learnt=False)
            self.encoder = SentenceEncoder(model.variant, relative, self.layers)
        self.project = nn.Linear(table.shape[1], hidden)
        self.gru = PackedGRU(hidden, LAYERS)
        self.dropout = nn.Dropout(DROPOUT)
        self.output = nn.Linear(2 * hidden, labels)

    def scores(self, batch: Batch) -> Tensor:
        real = torch.arange(batch.words.shape[1], device=batch.words.device) < batch.lengths[:, None]
        words = self.table[batch.words.cpu()].to(real.device)
        words = self.encoder(words, real) if self.encoder else words
        inputs = self.project(self.dropout(functional.layer_norm(words, words.shape[-1:])))
        states, final = self.gru(inputs, batch.lengths)
        return self.output(self.dropout(states[real] if self.by_word else final))

    def forward(self, batch: Batch) -> Tensor:
        return functional.cross_entropy(self.scores(batch), batch.labels)


@dataclass(frozen=True)
class Task:
    name: str
    training: Sequence[Sentence]
    test: Sequence[Sentence]
    by_word: bool
    epochs: int

    def score(self, guesses: Sequence[str]) -> float:
        """Accuracy, or the F1 over whole entities. `guesses` holds the test's labels, end to end."""
        rest = iter(guesses)
        guessed = [[next(rest) for _ in sentence.labels] for sentence in self.test]
        pairs = list(zip(self.test, guessed, strict=True))
        if not self.by_word:
            return float(np.mean([sentence.labels == labels for sentence, labels in pairs]))
        found = [(sentence.entities, entities(sentence.words, labels)) for sentence, labels in pairs]
        return 2 * sum(len(a & b) for a, b in found) / max(1, sum(len(a) + len(b) for a, b in found))


def compare(
    models: Mapping[str, Embeddings], tasks: Sequence[Task], hidden: int, runs: int
) -> Iterator[list[str]]:
    """The table's rows. The first has a random vector for each word, as long as the first model's."""
    yield ["vectors", "length", *(task.name for task in tasks)]
    dim = next(iter(models.values())).dim
    for name, model in {"random": None, **models}.items():
        trials = (_trial(task, model, dim, hidden) for task in tasks)
        yield [name, str(model.dim if model else dim), *(spread(map(trial, range(runs))) for trial in trials)]


def _trial(task: Task, model: Embeddings | None, dim: int, hidden: int) -> Callable[[int], float]:
    """A function that trains from a seed, and gives the score."""
    sentences = [*task.training, *task.test]
    words = list(dict.fromkeys(word for sentence in sentences for word in sentence.words))
    labels = sorted({label for sentence in sentences for label in sentence.labels})
    vectors = model.vectors(words) if model else np.random.default_rng(0).standard_normal((len(words), dim))
    collate = partial(_collate, {word: row for row, word in enumerate(words)}, labels)
    data = Data(*with_validation(task.training), lambda sentence: len(sentence.words), collate)
    test = sorted(task.test, key=data.length)

    def trial(seed: int) -> float:
        torch.manual_seed(seed)
        tagger = Tagger(torch.from_numpy(vectors).float(), model, task, len(labels), hidden)
        fit(tagger, data, replace(SCHEDULE, epochs=task.epochs, seed=seed))
        guesses = in_batches(lambda some: tagger.scores(collate(some)).argmax(1), test)
        return replace(task, test=test).score([labels[guess] for guess in guesses.tolist()])

    return trial


def _collate(rows: Mapping[str, int], labels: list[str], sentences: list[Sentence]) -> Batch:
    return Batch(
        torch.from_numpy(padded([[rows[word] for word in sentence.words] for sentence in sentences])),
        torch.tensor([len(sentence.words) for sentence in sentences]),
        torch.tensor([labels.index(label) for sentence in sentences for label in sentence.labels]),
    )
