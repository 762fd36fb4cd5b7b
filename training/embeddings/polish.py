"""What follows training and needs no labels: whitening, weights by rarity, and a smaller table."""

from dataclasses import replace

import numpy as np

from engine.embeddings import Embeddings
from engine.embeddings.readout import Readout, Weights, unit
from engine.weights import in_bytes

COMMON = 1e-3
"""A word this frequent counts half (Arora et al. 2017)."""
SPELLING = 0.1
WHITENING = 0.25
"""0 would leave every direction's variance alone, and 0.5 would make them all equal."""
_SAMPLED_WORDS = 10_000


def rarity(counts: np.ndarray, common: float) -> np.ndarray:
    """Near 1 for rare words, and near 0 for those far more frequent than `common`."""
    return (common / (common + counts / counts.sum())).astype(np.float32)


def with_readout(model: Embeddings) -> Embeddings:
    """Attention and sinusoids were trained on the vectors as they are, so only variant N is whitened."""
    by_word = np.append(np.log(rarity(model.counts, COMMON)), np.float32(0))
    weights = Weights(by_word, np.array([[0, SPELLING, SPELLING]], np.float32), np.zeros(2, np.float32))
    model = replace(model, readout=Readout(model.words, [], weights))
    return transformed(model, _whitening(model)) if model.variant.encoder == "N" else model


def _whitening(model: Embeddings) -> np.ndarray:
    """A (dim, dim) map that removes the words' common direction, and evens out the others."""
    vectors = unit(model.vectors(model.words[:_SAMPLED_WORDS]))
    shares = (model.counts * rarity(model.counts, COMMON / 10))[:_SAMPLED_WORDS]
    shares = (shares / shares.sum()).astype(np.float32)
    common = unit(shares @ vectors)
    removal = np.eye(model.dim, dtype=np.float32) - np.outer(common, common)
    vectors = vectors @ removal
    variances, axes = np.linalg.eigh(vectors.T * shares @ vectors)
    # The floor keeps directions that a small vocabulary never uses from being blown up.
    return removal @ axes * (variances * model.dim + 0.01) ** -WHITENING


def transformed(model: Embeddings, matrix: np.ndarray) -> Embeddings:
    """The model with every vector multiplied by a (dim, dim) matrix. As words are sums, the table can be."""
    changed = replace(model, codes=model.table @ matrix, scales=np.ones_like(model.scales))
    return quantized(changed) if model.codes.dtype == np.int8 else changed


def quantized(model: Embeddings) -> Embeddings:
    codes, scales = in_bytes(model.table)
    return replace(model, codes=codes, scales=scales)
