"""The embedding trainer's speed beside gensim's FastText, on one corpus in one run."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

from engine.embeddings import load_embeddings
from engine.errors import MaepsiError
from training.embeddings.baseline import NAME, tokenized, train_fasttext
from training.embeddings.settings import preset
from training.embeddings.trainer import Run
from training.evaluation.embeddings import read_test

ROUNDS = 5
"""Of runs on all the threads and on one, in turn. A single run's time can be a tenth off."""


def race(maepsi: Sequence[str], run: Run, dim: int, epochs: int, sets: Sequence[Path]) -> Iterator[list[str]]:
    """A header and a row for each run. `maepsi` is the command line that starts the program.

    Ours is timed as a whole process with nothing of the corpus cached; gensim without its start or a save.
    """
    tests = [read_test(path) for path in sets]
    yield ["trainer", "threads", "seconds", "speed", *(path.name.partition(".")[0] for path in sets)]
    model, baseline = train_fasttext(run, preset(dim=dim, epochs=epochs))

    def row(name: str, threads: int, seconds: float, *scores: float) -> list[str]:
        return [
            name,
            str(threads),
            f"{seconds:.1f}",
            f"{baseline / seconds:.1f}",
            *(f"{x:.3f}" for x in scores),
        ]

    yield row(f"gensim {NAME}", run.threads, baseline, *(test(model) for test in tests))
    language = run.reader.language
    with tokenized(run) as corpus, tempfile.TemporaryDirectory() as scratch:
        command = [*maepsi, "train", "embeddings", "--tokenized", f"--lang={language}", f"--corpus={corpus}"]
        command += [f"--dim={dim}", f"--epochs={epochs}"]

        def measured(threads: int) -> list[float]:
            with tempfile.TemporaryDirectory() as out:
                seconds = _timed(
                    [*command, f"--threads={threads}", f"--out={out}", f"--cache={out}"], scratch
                )
                return [seconds, *(test(load_embeddings(Path(out), language)) for test in tests)]

        yield row("maepsi, compiling its kernel", run.threads, *measured(run.threads))
        runs: dict[int, list[list[float]]] = {run.threads: [], 1: []}
        for threads in [*runs] * ROUNDS:
            runs[threads].append(measured(threads))
            yield row("maepsi", threads, *runs[threads][-1])
        for threads, figures in runs.items():
            yield row(f"maepsi, mean of {ROUNDS}", threads, *map(fmean, zip(*figures, strict=True)))


def _timed(command: list[str], kernel_cache: str) -> float:
    start = time.perf_counter()
    environment = os.environ | {"NUMBA_CACHE_DIR": kernel_cache}
    process = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    if process.returncode:
        raise MaepsiError(f"The timed run failed. {process.stderr.strip()}")
    return time.perf_counter() - start
