"""A training run's arrays on disk, so that a killed run can go on."""

import hashlib
import time
from pathlib import Path

import numpy as np

from engine.errors import MaepsiError
from engine.weights import replacing
from training import processes

FORMAT = 2
SOONEST_SECONDS = 5.0
LATEST_SECONDS = 300.0
SHARE_OF_TIME = 0.01
"""Within those two limits, saves are spaced so that they take this much of the run."""


class Checkpoint:
    def __init__(self, folder: Path, run: str, arrays: list[np.ndarray]) -> None:
        """`run` spells out the corpus and settings: only a run with the same ones finds this checkpoint."""
        digest = hashlib.sha256(f"{FORMAT} {run}".encode()).hexdigest()
        self.path = folder / f"checkpoint-{digest[:16]}.npy"
        self._arrays = arrays
        self._due = time.monotonic() + SOONEST_SECONDS

    def restore(self) -> int:
        """Fill the arrays from the checkpoint, if there is one, and return the steps that were done."""
        processes.check_agreement(self.path.name)
        if done := processes.by_first(self._read):
            for array in self._arrays:
                processes.copy_from_first(array)
        return done

    def _read(self) -> int:
        if not self.path.exists():
            return 0
        with self.path.open("rb") as file:
            try:
                for array in self._arrays:
                    array[:] = np.load(file)
                return int(np.load(file))
            except (ValueError, EOFError) as error:
                raise MaepsiError(f"{self.path} is damaged. Delete it to train from the start.") from error

    def save_if_due(self, done: int) -> None:
        """Threads go on learning meanwhile, so a resumed run may see a slab or two twice."""
        if (start := time.monotonic()) < self._due or not processes.FIRST:
            return
        with replacing(self.path) as partial, partial.open("wb") as file:
            for array in [*self._arrays, np.array(done)]:
                np.save(file, array)
        end = time.monotonic()
        self._due = end + min(max(SOONEST_SECONDS, (end - start) / SHARE_OF_TIME), LATEST_SECONDS)

    def remove(self) -> None:
        processes.by_first(lambda: self.path.unlink(missing_ok=True))
