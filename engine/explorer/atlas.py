"""Vectors for things other than words: the dialog model's classes and the catalogue's items."""

from collections.abc import Sequence

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.item import Item
from engine.dialog import ResponseClass
from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.wording.names import item_name, labels

SENTENCES_READ = 5


def class_vectors(model: Embeddings, classes: Sequence[ResponseClass]) -> np.ndarray:
    """The mean of each class's commonest sentences."""
    return np.array([unit(model.embed(each.sentences[:SENTENCES_READ])).mean(0) for each in classes])


def sample(catalog: Catalog, count: int) -> list[Item]:
    """Up to `count` items, the same each time."""
    rows = np.random.default_rng(0).permutation(len(catalog))[:count]
    return [catalog.items[row] for row in rows]


def item_vectors(model: Embeddings, catalog: Catalog, items: Sequence[Item]) -> np.ndarray:
    """The names of an item and of its type and, if the model can read it, half as much of its description."""
    vectors = unit(model.embed([item_name(item, model.language) for item in items]))
    kinds = [labels([item.type, f"type:{item.slot}"], model.language) for item in items]
    vectors += unit(model.embed(kinds))
    if model.language == catalog.language:
        vectors += unit(model.embed([" ".join(item.listing.description)[:200] for item in items])) / 2
    return vectors
