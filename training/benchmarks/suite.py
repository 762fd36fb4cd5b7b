"""Every benchmark, at the usual size and at ten times that, on inputs that are made on the spot."""

import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from engine.errors import MaepsiError
from training.benchmarks.catalog import ITEMS, write_export
from training.benchmarks.server import COMMAND
from training.pipeline.recipes import Step

SIZES = (1, 10)


def plan(size: int) -> dict[str, list[str]]:
    """The commands of each benchmark. WORK/shop.csv is a catalogue of this size."""
    return {
        "turns": ["bench turns --catalog WORK/shop.csv --conversations 30"],
        "features": [f"bench features --size {size}"],
        "page": ["bench page --catalog WORK/shop.csv --runs 10"],
        "load": [f"bench load --clients {3 * size} --seconds 10"],
        "catalog": [f"bench catalog --items {ITEMS * size}"],
        "embeddings": [
            f"simulate --lang ko --dialogs {1000 * size} > WORK/chats.jsonl",
            "bench embeddings --lang ko --corpus WORK/chats.jsonl --cache WORK",
        ],
        "dialog": [
            f"simulate --lang ko --dialogs {100 * size} > WORK/dialogs.jsonl",
            f"bench dialog --lang ko --corpus WORK/dialogs.jsonl --batches {5 * size}",
        ],
    }


def run(only: Sequence[str] | None) -> None:
    """Each command has a process of its own, and so inherits no cache or memory from another."""
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            work = Path(folder)
            write_export(work / "shop.csv", ITEMS * size)
            for name, commands in plan(size).items():
                if only and name not in only:
                    continue
                print(f"\n## {name}, size {size}\n", flush=True)
                for command in commands:
                    _take(Step(command), work)


def _take(step: Step, work: Path) -> None:
    print(f"`maepsi {step.command}`\n", flush=True)
    with output.open("wb") if (output := step.output(work)) else nullcontext() as file:
        if subprocess.run([COMMAND, *step.arguments(work, work)], stdout=file).returncode:
            raise MaepsiError(f"`maepsi {step.command}` failed, for the reason above.")
