"""The sentence encoder of Chung et al. (2022), section 3.2.

`embed`, the explorer and the dialog model's input layer run it, and the trainer's kernels are tested against
its autograd.
"""

from dataclasses import dataclass

from engine.embeddings.variants import Variant, sinusoids
from engine.layers import Array, Layers

_NEVER = -1e30


@dataclass(frozen=True)
class SentenceEncoder:
    """Puts each word vector in the context of its sentence. For variant N it changes nothing."""

    variant: Variant
    relative: Array
    """(2, 2 * reach + 1, dim): the vectors rpe^k and rpe^v. Only S-REL uses them."""
    layers: Layers

    def __call__(self, words: Array, mask: Array) -> Array:
        """words: (batch, length, dim); mask: (batch, length), true at real words. Returns the same shape."""
        placed = self._placed(words)
        if not self.variant.attends:
            return placed
        attention = self.attention(words, mask)
        attended = attention @ placed
        if self.variant.relative:
            distances = self._distances(words)
            for distance, value in enumerate(self.relative[1]):
                attended = attended + (attention * (distances == distance)).sum(axis=2, keepdims=True) * value
        return (placed + attended) / 2

    def attention(self, words: Array, mask: Array) -> Array:
        """(batch, length, length): softmax(QKᵀ / √d) with Q = K, and the relative positions of Shaw et al. (2018)."""
        xp, words = self.layers.xp, self._placed(words)
        scores = words @ words.mT
        if self.variant.relative:
            places = xp.arange(words.shape[1], device=words.device)
            scores = scores + (words @ self.relative[0].T)[:, places[:, None], self._distances(words)]
        return self.layers.softmax(xp.where(mask[:, None], scores / words.shape[2] ** 0.5, _NEVER))

    def _placed(self, words: Array) -> Array:
        if not self.variant.sinusoidal:
            return words
        return words + self.layers.xp.asarray(sinusoids(*words.shape[1:]), device=words.device)

    def _distances(self, words: Array) -> Array:
        """(length, length): from each word to each other, as a row of `relative`."""
        places, reach = (
            self.layers.xp.arange(words.shape[1], device=words.device),
            self.relative.shape[1] // 2,
        )
        return (places - places[:, None]).clip(-reach, reach) + reach
