"""Word similarity, analogy and sentence similarity (Chung et al. 2022, section 5.1)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from scipy.stats import spearmanr

from engine.embeddings import Embeddings, Variant
from engine.embeddings.readout import unit
from engine.embeddings.variants import ENCODERS, READINGS, SENTENCE_MODELS
from engine.errors import MaepsiError
from engine.text import normalize
from training.corpora import read_lines
from training.embeddings.pairs import Pair, read_pairs
from training.embeddings.polish import with_readout
from training.embeddings.settings import Settings
from training.embeddings.trainer import Run, train_embeddings

ANALOGY_CANDIDATES = 30_000
type Test = Callable[[Embeddings], float]
type Entry = tuple[str, Embeddings, float | None]
"""A row's name, its model, and the seconds that it took to train."""


def similarity(pairs: Sequence[Pair], model: Embeddings) -> float:
    """Spearman's ρ between people's scores and the cosines of what `embed` gives."""
    firsts, seconds, scores = zip(*pairs, strict=True)
    return spearmanr((unit(model.embed(firsts)) * unit(model.embed(seconds))).sum(1), scores).statistic


def analogy(questions: Sequence[Sequence[str]], model: Embeddings) -> float:
    """How often d is the nearest word to b - a + c, among the commonest words and all those asked about."""
    words = list(
        dict.fromkeys([*model.words[:ANALOGY_CANDIDATES], *(word for row in questions for word in row)])
    )
    place = {word: at for at, word in enumerate(words)}
    vectors = unit(model.vectors(words))
    numbered = np.array([[place[word] for word in row] for row in questions])
    right = 0
    for some in np.array_split(numbered, len(numbered) // 500 + 1):
        a, b, c, d = some.T
        cosines = (vectors[b] - vectors[a] + vectors[c]) @ vectors.T
        np.put_along_axis(cosines, some[:, :3], -np.inf, 1)
        right += int((cosines.argmax(1) == d).sum())
    return right / len(questions)


def read_test(path: Path) -> Test:
    """A .txt holds analogies, four words to a line; anything else holds scored pairs."""
    if ".txt" not in path.suffixes:
        return partial(similarity, read_pairs(path))
    rows = [normalize(line).split() for line in read_lines(path)]
    if not (questions := [row for row in rows if len(row) == 4 and row[0] != ":"]):
        raise MaepsiError(f"{path} holds no analogies. Write each on a line, as four words.")
    return partial(analogy, questions)


def table(entries: Iterable[Entry], paths: Sequence[Path]) -> Iterator[list[str]]:
    """A header, then each model's scores. The files are read first, so a bad one costs no training."""
    tests = [read_test(path) for path in paths]
    yield ["model", *(path.name.partition(".")[0] for path in paths), "seconds"]
    for name, model, seconds in entries:
        yield [name, *(f"{test(model):.3f}" for test in tests), "" if seconds is None else f"{seconds:.1f}"]


def fasttext(run: Run, settings: Settings) -> Iterator[Entry]:
    """gensim's model as it is, and with the readout that ours has, if it has one."""
    from training.embeddings.baseline import NAME, train_fasttext

    model, seconds = train_fasttext(run, settings)
    yield NAME, model, seconds
    if settings.readout:
        yield f"{NAME} with our readout", with_readout(model), None


def variants(run: Run, settings: Settings) -> Iterator[Entry]:
    """The rows of Table 2. Tokenized text has no eojeols, and so gives no ESM rows."""
    for names in product(SENTENCE_MODELS, ENCODERS):
        if not (Variant(*names).by_eojeol and run.reader.tokenized):
            trained = train_embeddings(run, replace(settings, variant=".".join(names)))
            for model in map(trained.embeddings, READINGS):
                yield model.name, model, trained.seconds
