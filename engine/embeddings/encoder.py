"""The sentence encoder of Chung et al. (2022), section 3.2.

`embed` and the dialog model's input layer run it, and the trainer's kernels are tested against its autograd.
"""

import numpy as np
import torch
from torch import Tensor, nn

from engine.embeddings.variants import Variant, sinusoids


class SentenceEncoder(nn.Module):
    """Puts each word vector in the context of its sentence. For variant N it changes nothing."""

    def __init__(self, variant: Variant, relative: np.ndarray) -> None:
        """relative: (2, 2 * reach + 1, dim), the vectors rpe^k and rpe^v. Only S-REL uses them."""
        super().__init__()
        self.variant = variant
        self.relative = nn.Parameter(torch.tensor(relative)) if variant.relative else None

    def forward(self, words: Tensor, mask: Tensor) -> Tensor:
        """words: (batch, length, dim); mask: (batch, length), true at real words. Returns the same shape."""
        if self.variant.sinusoidal:
            words = words + torch.from_numpy(sinusoids(*words.shape[1:])).to(words)
        return (words + self._attend(words, mask)) / 2 if self.variant.attends else words

    def _attend(self, words: Tensor, mask: Tensor) -> Tensor:
        """softmax(QKᵀ / √d) V with Q = K = V, and the relative positions of Shaw et al. (2018)."""
        batch, length, dim = words.shape
        scores = words @ words.mT
        if self.relative is not None:
            keys, values = self.relative.to(words)
            reach = len(keys) // 2
            places = torch.arange(length, device=words.device)
            distances = ((places - places[:, None]).clamp(-reach, reach) + reach).expand(batch, -1, -1)
            scores = scores + (words @ keys.T).gather(2, distances)
        scores = (scores / dim**0.5).masked_fill(~mask[:, None], torch.finfo(scores.dtype).min)
        attention = scores.softmax(2)
        attended = attention @ words
        if self.relative is not None:
            by_distance = attention.new_zeros(batch, length, len(keys)).scatter_add(2, distances, attention)
            attended = attended + by_distance @ values
        return attended
