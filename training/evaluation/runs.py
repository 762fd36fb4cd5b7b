"""What the comparisons that train a network for each cell have in common."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
import torch
from torch import Tensor

BATCH = 128
VALIDATION_SHARE = 0.05


def with_validation[Example](examples: Sequence[Example]) -> tuple[Sequence[Example], Sequence[Example]]:
    """The examples to learn from, and the last few, which choose the best epoch."""
    held = int(len(examples) * VALIDATION_SHARE)
    return (examples[:-held], examples[-held:]) if held else (examples, examples)


@torch.inference_mode()
def in_batches[Example](predict: Callable[[list[Example]], Tensor], examples: Sequence[Example]) -> Tensor:
    return torch.cat([predict(list(examples[at : at + BATCH])) for at in range(0, len(examples), BATCH)])


def spread(shares: Iterable[float]) -> str:
    """The mean of some runs, and their reach either way."""
    scores = 100 * np.array(list(shares))
    mean = scores.mean()
    if len(scores) == 1:
        return f"{mean:.1f}%"
    return f"{mean:.1f}% (+{scores.max() - mean:.1f}, -{mean - scores.min():.1f})"
