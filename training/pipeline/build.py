"""Running the stages in a folder of their own, and moving the models into place once all are finished."""

import hashlib
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import assets
from engine.embeddings.storage import PART as EMBEDDINGS
from engine.errors import MaepsiError
from engine.models import model_folder
from engine.weights import DESCRIPTION, replacing
from training import processes
from training.loop import report
from training.pipeline.cards import write_card
from training.pipeline.recipes import Stage, Step
from training.pretrained import embeddings_for

REPLACED = "replaced"
THREADED = ("train embeddings", "train dialog", "train generator")


@dataclass(frozen=True)
class Build:
    stages: Sequence[Stage]
    data: Path
    out: Path
    threads: int
    maepsi: Callable[[list[str]], None]
    """Runs a command line."""

    def run(self) -> list[Path]:
        """Returns the models' folders. The same build, run again after a kill, skips what it has done."""
        self._check_dependants()
        work = self.out / f".unfinished-{processes.by_first(self._digest)}"
        work.mkdir(parents=True, exist_ok=True)
        for stage in self.stages:
            if stage.part != EMBEDDINGS and self._keeps(stage.language, EMBEDDINGS):
                embeddings_for(work, self.out, stage.language)
            outputs = {step: self._take(step, work) for step in stage.steps}
            if (folder := model_folder(work, stage.language, stage.part)).exists():  # or it has been moved
                processes.by_first(partial(write_card, folder, stage, outputs))
        return processes.by_first(partial(self._publish, work))

    def _keeps(self, language: str, part: str) -> bool:
        """Whether `out` has this model, and the build makes no other."""
        made = any((stage.language, stage.part) == (language, part) for stage in self.stages)
        return not made and (model_folder(self.out, language, part) / DESCRIPTION).exists()

    def _check_dependants(self) -> None:
        for language in (stage.language for stage in self.stages if stage.part == EMBEDDINGS):
            kept = [path for path in self.out.glob(f"{language}/*") if self._keeps(language, path.name)]
            if kept and model_folder(self.out, language, EMBEDDINGS).exists():
                raise MaepsiError(
                    f"{kept[0]} may need the embeddings that this would replace. "
                    "Choose another --out, or drop --only."
                )

    def _digest(self) -> str:
        """Other commands, settings, data or embeddings make another build, which starts afresh."""
        files = [
            *(path for stage in self.stages for each in stage.corpora for path in each.files(self.data)),
            *(
                model_folder(self.out, stage.language, EMBEDDINGS) / DESCRIPTION
                for stage in self.stages
                if self._keeps(stage.language, EMBEDDINGS)
            ),
        ]
        stamps = [(path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in files]
        own = [
            path.read_bytes() for path in sorted([*assets.ROOT.rglob("*.yaml"), *assets.ROOT.rglob("*.xz")])
        ]
        return hashlib.sha256(repr([self.stages, stamps, own]).encode()).hexdigest()[:12]

    def _take(self, step: Step, work: Path) -> Path:
        """Returns the file of its standard output, which exists only once the step has been done."""
        output = step.output(work) or work / "steps" / hashlib.sha256(step.command.encode()).hexdigest()[:12]
        if processes.by_first(output.exists):
            report(f"Already done: maepsi {step.command}")
            return output
        report(f"maepsi {step.command}")
        arguments = step.arguments(self.data, work)
        if any(map(step.does, THREADED)):
            arguments.append(f"--threads={self.threads}")
        if processes.FIRST:
            with replacing(output) as path, path.open("w", encoding="utf-8") as file, redirect_stdout(file):
                self.maepsi(arguments)
        elif step.does("train"):
            with redirect_stdout(None):
                self.maepsi(arguments)
        return output

    def _publish(self, work: Path) -> list[Path]:
        """Only renames: a model that was in the way is kept whole."""
        aside = self.out / REPLACED / time.strftime("%Y-%m-%dT%H%M%S")
        homes = []
        for stage in self.stages:
            new, home, old = (
                model_folder(root, stage.language, stage.part) for root in (work, self.out, aside)
            )
            if new.exists():
                if home.exists():
                    _move(home, old)
                    report(f"The earlier {home} is now {old}.")
                _move(new, home)
            homes.append(home)
        with tempfile.TemporaryDirectory(dir=self.out, prefix=".partial-") as bin_:
            work.rename(Path(bin_, work.name))  # so that a kill leaves no half of it to be resumed
        return homes


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    source.rename(target)
