"""From many dimensions to two or three. Each function takes (points, dim) and returns (points, 2 or 3)."""

from collections.abc import Sequence

import numpy as np

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.explorer.words import sum_of

FEWEST_FOR_TSNE = 10


def pca(vectors: np.ndarray, dimensions: int) -> np.ndarray:
    centred = unit(vectors) - unit(vectors).mean(0)
    _, components = np.linalg.eigh(centred.T @ centred)
    points = centred @ components[:, ::-1][:, :dimensions]
    return np.pad(points, [(0, 0), (0, dimensions - points.shape[1])])


def tsne(vectors: np.ndarray, dimensions: int) -> np.ndarray:
    """Seeded, so that a map comes out the same each time."""
    start = pca(vectors, dimensions)
    if len(vectors) < FEWEST_FOR_TSNE or not start.any():
        return start
    from sklearn.manifold import TSNE  # a second to import

    perplexity = min(20, (len(vectors) - 1) / 3)
    start = 1e-4 * start / start[:, 0].std()
    layout = TSNE(dimensions, perplexity=perplexity, init=start, max_iter=400, angle=0.7, random_state=0)
    return layout.fit_transform(unit(vectors))


def on_axes(model: Embeddings, vectors: np.ndarray, pairs: Sequence[tuple[str, str]]) -> np.ndarray:
    """Each vector's cosine with the direction from a pair's first word to its second."""
    axes = np.array([sum_of(model, [(-1, start), (1, end)]) for start, end in pairs])
    return unit(vectors) @ unit(axes).T


METHODS = {"PCA": pca, "t-SNE": tsne}
