"""Sentence vectors beyond the paper's mean."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.text import Morpheme


def unit(vectors: np.ndarray) -> np.ndarray:
    """Vectors at length one. Zero stays zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), np.float32(1e-12))


@dataclass(frozen=True, eq=False)
class Readout:
    def __call__(self, morphemes: Sequence[Morpheme], words: np.ndarray, shares: np.ndarray) -> np.ndarray:
        return shares @ unit(words)
