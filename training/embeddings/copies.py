"""Each thread's own copy of the rows that change most often, which the cores would otherwise take from each other."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np

BUSY_ROWS = 2048
FEWEST_MERGES = 8
"""Of each copy in an epoch. On a corpus with fewer slabs for each thread, the threads share every row."""


class Crew(NamedTuple):
    """One process's threads, and the slabs that they learn from in an epoch."""

    threads: int
    slabs: int

    @property
    def copies(self) -> int:
        return self.threads if 1 < self.threads <= self.slabs / FEWEST_MERGES else 0


ALONE = Crew(1, 1)


class Copies:
    """A copy lies behind the shared rows in the same arrays, so the kernel needs only other row numbers."""

    def __init__(self, arrays: list[np.ndarray], rows: np.ndarray, busy: np.ndarray, count: int) -> None:
        """Each of the `arrays` ends in room for `count` copies of the `busy` rows. `rows` is as in `Model`."""
        self._arrays, self._busy, self._count = arrays, busy, count
        self._lock = threading.Lock()
        self._free = SimpleQueue[tuple[slice, np.ndarray]]()
        for number in range(count):
            start = len(arrays[0]) - (number + 1) * len(busy)
            places = np.arange(len(arrays[0]), dtype=np.int32)
            places[busy] = start + np.arange(len(busy))
            self._free.put((slice(start, start + len(busy)), places[rows]))

    @contextmanager
    def borrowed(self) -> Iterator[np.ndarray]:
        """Row numbers that lead to a fresh copy. The shared rows then move by the mean of all copies' changes.

        Their sum would overshoot, as each thread corrects the same errors.
        """
        own, rows = self._free.get()
        with self._lock:
            before = [array[self._busy] for array in self._arrays]
        for array, start in zip(self._arrays, before, strict=True):
            array[own] = start
        try:
            yield rows
            with self._lock:
                for array, start in zip(self._arrays, before, strict=True):
                    array[self._busy] += (array[own] - start) / np.float32(self._count)
        finally:
            self._free.put((own, rows))


def busiest(updates: np.ndarray, rows: np.ndarray, offsets: np.ndarray) -> np.ndarray:
    """The rows to copy, in order, given how often each word is updated."""
    by_row = np.bincount(rows, np.repeat(updates, np.diff(offsets)))
    return np.sort(np.argsort(-by_row, kind="stable")[:BUSY_ROWS])
