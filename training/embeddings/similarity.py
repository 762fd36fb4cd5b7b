"""Fitting `embed` to sentence pairs that people have scored for similarity."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from engine.embeddings import Embeddings
from engine.embeddings.readout import Clues, Readout, Weights, first_tag
from engine.errors import MaepsiError
from engine.text import Morpheme, analyze
from training.embeddings.pairs import Pair
from training.embeddings.polish import SPELLING, transformed

EPOCHS = 4
BATCH = 128
SHARPNESS = 10.0
RATES = {"by_word": 1e-2, "by_tag": 2e-2, "by_size": 2e-2, "matrix": 1e-3}


def fit_similarity(model: Embeddings, pairs: Sequence[Pair], seed: int = 0) -> Embeddings:
    """Learn the readout's weights, and one linear map of all vectors. No word moves alone."""
    if model.readout is None or model.variant.by_eojeol or model.variant.encoder != "N":
        raise MaepsiError(
            "Only WSM.N embeddings with a readout can be fitted. Train with the default preset."
        )
    analysed = [[analyze(text, model.language, model.analyzer) for text in pair[:2]] for pair in pairs]
    usable = [at for at, sentences in enumerate(analysed) if all(sentences)]
    if len(usable) < BATCH:
        raise MaepsiError(f"{len(usable)} pairs are too few to fit to. Give at least {BATCH}.")
    morphemes, bags = _distinct([sentence for at in usable for sentence in analysed[at]])
    tags = sorted({first_tag(morpheme) for morpheme in morphemes})
    by_tag = np.tile(np.array([0, SPELLING, SPELLING], np.float32), (len(tags) + 1, 1))
    readout = Readout(model.words, tags, model.readout.weights._replace(by_tag=by_tag))
    clues = readout.clues(morphemes, model.vectors([morpheme.surface for morpheme in morphemes]))
    scores = torch.tensor([pairs[at].score for at in usable])
    weights, matrix = _descend(readout.weights, Clues(*map(torch.from_numpy, clues)), bags, scores, seed)
    return transformed(replace(model, readout=replace(readout, weights=weights)), matrix)


def _distinct(sentences: list[list[Morpheme]]) -> tuple[list[Morpheme], list[Tensor]]:
    """One morpheme for each surface and tag, and each sentence as indices into those."""
    seen: dict[tuple[str, str], tuple[int, Morpheme]] = {}
    bags = [
        torch.tensor([seen.setdefault((each.surface, each.tag), (len(seen), each))[0] for each in sentence])
        for sentence in sentences
    ]
    return [morpheme for _, morpheme in seen.values()], bags


def _descend(
    start: Weights, clues: Clues, bags: list[Tensor], scores: Tensor, seed: int
) -> tuple[Weights, np.ndarray]:
    """`bags` holds the two sentences of each pair in turn."""
    weights = Weights(*(torch.tensor(array, requires_grad=True) for array in start))
    matrix = torch.eye(clues.direction.shape[1], requires_grad=True)
    named = {**weights._asdict(), "matrix": matrix}
    optimizer = torch.optim.Adam([{"params": [named[name]], "lr": rate} for name, rate in RATES.items()])
    random = torch.Generator().manual_seed(seed)
    orders = [torch.randperm(len(scores), generator=random) for _ in range(EPOCHS)]
    batches = torch.cat(orders).split(BATCH)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, len(batches))
    for batch in batches:
        sentences = [bags[2 * pair + half] for half in range(2) for pair in batch.tolist()]
        firsts, seconds = _embed(weights, matrix, clues, sentences).chunk(2)
        cosines = functional.cosine_similarity(firsts, seconds)
        optimizer.zero_grad()
        _disorder(cosines, scores[batch]).backward()
        optimizer.step()
        schedule.step()
    return Weights(*(tensor.detach().numpy() for tensor in weights)), matrix.detach().numpy()


def _embed(weights: Weights, matrix: Tensor, clues: Clues, sentences: list[Tensor]) -> Tensor:
    """(sentences, dim): the direction that `embed` will give once the table is multiplied by `matrix`."""
    needed, places = torch.cat(sentences).unique(return_inverse=True)
    clues = Clues(*(clue[needed] for clue in clues))
    moved = clues.direction @ matrix
    lengths = (clues.sizes[:, 0].expm1() * moved.norm(dim=1)).log1p()
    clues = clues._replace(
        direction=functional.normalize(moved), sizes=torch.stack([lengths, clues.sizes[:, 1]], 1)
    )
    offsets = torch.tensor([0, *map(len, sentences[:-1])]).cumsum(0)
    return functional.embedding_bag(places, weights.terms(clues), offsets)


def _disorder(cosines: Tensor, scores: Tensor) -> Tensor:
    """A smooth share of the pairs of pairs whose cosines are in the opposite order to their scores."""
    return (functional.softplus(SHARPNESS * (cosines[:, None] - cosines)) * (scores[:, None] < scores)).mean()
