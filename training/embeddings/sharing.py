"""Several processes on one corpus: each learns from its own shard, and their tables are averaged."""

from collections.abc import Callable, Iterable, Iterator
from itertools import repeat

import numpy as np

from training import processes
from training.embeddings.state import SIDES

ROUNDS_AN_EPOCH = 8
_UNTOUCHED = 1e-9
"""The weight of a vector that its process has not met in this round."""


def in_rounds(
    take: Callable[[range], Iterable[int]],
    steps: range,
    epoch: int,
    threads: int,
    tables: np.ndarray,
    squares: np.ndarray,
) -> Iterator[int]:
    """Like `take(steps)`, which yields how many are done after each. An epoch has `epoch` steps."""
    if processes.COUNT == 1:
        yield from take(steps)
        return
    workers = processes.COUNT * threads
    length = workers * max(1, round(epoch / ROUNDS_AN_EPOCH / workers))
    for start in range(0, len(steps), length):
        round_, before = steps[start : start + length], squares[:, :SIDES].copy()
        list(take(round_[processes.RANK :: processes.COUNT]))
        average(tables, squares[:, :SIDES], before)
        yield from repeat(round_.stop, len(round_))


def average(tables: np.ndarray, squares: np.ndarray, before: np.ndarray) -> None:
    """Average each vector over the processes, weighted by the squared gradients that each has seen of it.

    A plain mean would divide a rare word's progress by the number of processes, most of which never met it.
    tables: (subwords, sides, dim); squares, and their values `before` the round: (subwords, sides).
    """
    weights = squares - before + np.float32(_UNTOUCHED)
    total = weights.copy()
    processes.add_up(total)
    weights /= total
    squares *= weights
    processes.add_up(squares)
    tables *= weights[..., None]
    processes.add_up(tables)
