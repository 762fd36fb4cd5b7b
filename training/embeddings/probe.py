"""The learning curve. The kernels compute gradients alone, so the loss is taken apart, on a fixed sample."""

from dataclasses import dataclass

import numpy as np

from training.embeddings.passages import Sampler
from training.embeddings.state import CONTEXT, TARGET, Model

PAIRS = 1000


@dataclass(frozen=True)
class Probe:
    words: np.ndarray
    """A run of the corpus. Each word's true context is the next."""
    noise: np.ndarray
    noise_ratio: float

    @classmethod
    def of(cls, slab: np.ndarray, numbers: np.ndarray, sampler: Sampler) -> Probe:
        words = numbers.take(slab >> 1)
        random = np.random.default_rng(0)
        kept = words[random.random(len(words), np.float32) < sampler.keep.take(words)]
        return cls(kept[: PAIRS + 1], random.choice(sampler.noise, 64), sampler.settings.noise_ratio)

    def loss(self, tables: np.ndarray, model: Model) -> float:
        """The skip-gram term of equation 7, negated, for each pair on average."""

        def vectors(words: np.ndarray) -> np.ndarray:
            bags = (model.rows[model.offsets[word] : model.offsets[word + 1]] for word in words)
            return np.array([tables[bag].sum(0) for bag in bags]).reshape(-1, *tables.shape[1:])

        words = vectors(self.words)
        targets = words[:-1, TARGET]
        true = np.logaddexp(0, -(targets * words[1:, CONTEXT]).sum(1))
        noise = np.logaddexp(0, np.einsum("td,nd->tn", targets, vectors(self.noise)[:, CONTEXT])).mean(1)
        return float((true + self.noise_ratio * noise).sum()) / max(len(targets), 1)
