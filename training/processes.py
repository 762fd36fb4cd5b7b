"""The processes that torchrun starts, on one host or several. All hold the same model; the first writes it.

Without torchrun there is one, and torch is not imported: the embedding trainer starts faster without it.
"""

import atexit
import gc
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from engine.errors import MaepsiError

if TYPE_CHECKING:
    from accelerate import PartialState

COUNT = int(os.getenv("WORLD_SIZE", "1"))
RANK = int(os.getenv("RANK", "0"))
FIRST = RANK == 0
NO_BAR = None if FIRST else True
"""For tqdm's `disable`: only the first process shows progress, and only on a terminal."""
BYTES_SENT_TOGETHER = 1 << 25
LONGEST_WAIT = timedelta(hours=6)
"""For a process that is still analysing its corpus, say. One that has died is noticed at once."""


@cache
def join() -> PartialState:
    """Meet the other processes: through NCCL on GPUs, and through Gloo without."""
    import torch
    from accelerate import PartialState

    state = PartialState(cpu=not torch.cuda.is_available(), timeout=LONGEST_WAIT)
    atexit.register(_leave, state)
    return state


def _leave(state: PartialState) -> None:
    """A Gloo thread that is still freeing its last tensor when the interpreter ends aborts the process.

    So it gets a moment with the GIL, and no stale model may keep the group's threads alive.
    """
    time.sleep(0.5)
    gc.collect()
    state.destroy_process_group()


def by_first[Result](job: Callable[[], Result]) -> Result:
    """Have the first process do a job, while the others wait for its result. Do not nest two calls."""
    if COUNT == 1:
        return job()
    from accelerate.utils import broadcast_object_list

    join()
    result: list[Any] = [job() if FIRST else None]
    return broadcast_object_list(result)[0]


@contextmanager
def taking_turns() -> Iterator[None]:
    """On each host one process goes ahead, so that the others find what it has cached."""
    if COUNT == 1:
        yield
        return
    with join().local_main_process_first():
        yield


def check_agreement(run: str) -> None:
    """`run` identifies the data and the settings."""
    if by_first(lambda: run) != run:
        raise MaepsiError(
            f"Process {RANK} has other data or settings than the first. "
            "Give every host the same files, models and options."
        )


def add_up(array: np.ndarray) -> None:
    """Replace each process's array by the sum of them all."""
    if COUNT > 1:
        import torch
        from accelerate.utils import reduce

        for piece in np.array_split(array, 1 + array.nbytes // BYTES_SENT_TOGETHER):
            piece[...] = reduce(torch.from_numpy(piece).to(join().device), "sum").cpu().numpy()


def copy_from_first(array: np.ndarray) -> None:
    if not FIRST:
        array[...] = 0
    add_up(array)
