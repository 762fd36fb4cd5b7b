"""Timing answers as they come, from a function or from a running command."""

import subprocess
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from engine.errors import MaepsiError
from training.benchmarks.server import COMMAND

type Row = list[str]
COLUMNS = ["count", "median", "95th percentile"]


def timed(answers: Iterable[object]) -> list[float]:
    """The seconds that each answer takes to come."""
    return np.diff([time.perf_counter(), *(time.perf_counter() for _ in answers)]).tolist()


def timed_once[*Arguments](job: Callable[[*Arguments], object], *arguments: *Arguments) -> list[float]:
    start = time.perf_counter()
    job(*arguments)
    return [time.perf_counter() - start]


def row(name: str, seconds: Sequence[float]) -> Row:
    median, slow = (
        f"{1000 * each:.1f} ms" if each < 1 else f"{each:.1f} s" for each in np.percentile(seconds, [50, 95])
    )
    return [name, str(len(seconds)), median, slow if len(seconds) > 1 else ""]


def whole_runs(*arguments: str, count: int = 1, typed: str = "") -> list[float]:
    """The seconds from a command's start to its end. `typed` is its standard input."""

    def run(_: int) -> None:
        done = subprocess.run([COMMAND, *arguments], input=typed, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise MaepsiError(f"`maepsi {arguments[0]}` failed, so it has no time. {done.stderr.strip()}")

    return timed(map(run, range(count)))


@contextmanager
def piped(*arguments: str) -> Iterator[Callable[[bytes], bytes]]:
    """A function that writes a line to a running command, and reads its answer."""
    with subprocess.Popen([COMMAND, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def ask(request: bytes) -> bytes:
            assert process.stdin and process.stdout
            process.stdin.write(request + b"\n")
            process.stdin.flush()
            answer = process.stdout.readline()
            if not answer or answer.startswith(b'{"error"'):
                raise MaepsiError(f"`maepsi {arguments[0]}` gave no answer to time. {answer.decode()}")
            return answer

        yield ask
