"""The one training loop, for any torch module whose `forward` takes a batch and returns its mean loss.

Under torchrun it is data parallel: the processes divide each batch, so any number take the same steps.
"""

import hashlib
import json
import math
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.torch
import torch
from accelerate import Accelerator
from accelerate.utils import DistributedDataParallelKwargs, send_to_device, set_seed
from safetensors import SafetensorError, safe_open
from torch import Tensor, nn
from tqdm import tqdm

from engine.errors import MaepsiError
from engine.weights import replacing
from training import processes

FORMAT = 2
SECONDS_BETWEEN_CHECKPOINTS = 60.0
BATCHES_SORTED_TOGETHER = 50
STRAYS = 0.25
"""The share of examples that join a batch of longer ones. Length often tells the label (a dialog's first
reply is a question), and from batches of one label a model learns only to repeat the last batch's."""
WARM_UP = 0.05
"""The share of all steps over which the learning rate rises."""


@dataclass(frozen=True)
class Schedule:
    epochs: int
    batch: int
    rate: float
    decay: float
    """The share of the learning rate left at the last step."""
    weight_decay: float
    patience: int
    """Training stops after this many epochs without a better validation loss."""
    seed: int

    def rate_at(self, progress: float) -> float:
        return self.rate * min(progress / WARM_UP, 1 - (1 - self.decay) * progress)


@dataclass(frozen=True)
class Data[Example]:
    training: Sequence[Example]
    validation: Sequence[Example]
    length: Callable[[Example], int]
    collate: Callable[[list[Example]], Any]
    """Gives a tensor, or tuples and dicts of them."""


@dataclass(frozen=True)
class Checkpoint:
    path: Path
    run: str
    """Identifies the data and the model's settings. The checkpoint of any other run is not resumed."""

    @classmethod
    def within(cls, folder: Path, *inputs: object) -> Checkpoint:
        """Makes the model's folder now, so that one that cannot be written costs no training."""
        folder.mkdir(parents=True, exist_ok=True)
        return cls(folder / "checkpoint.safetensors", hashlib.sha256(repr(list(inputs)).encode()).hexdigest())

    def remove(self) -> None:
        processes.by_first(self.path.unlink)


@dataclass
class _Progress:
    step: int = 0
    losses: list[float] = field(default_factory=list)
    """On the validation examples, after each epoch."""

    @property
    def epochs_since_best(self) -> int:
        return len(self.losses) - 1 - int(np.argmin(self.losses)) if self.losses else 0


def report(message: str) -> None:
    """A line of progress, which leaves the bar whole."""
    if processes.FIRST:
        tqdm.write(message, file=sys.stderr)


def buckets(lengths: Sequence[int], size: int, random: np.random.Generator) -> list[np.ndarray]:
    """The examples' indices in shuffled batches, each of similar lengths so that little of it is padding."""
    order, by_index = random.permutation(len(lengths)), np.asarray(lengths)
    strays = random.random(len(lengths)) < STRAYS
    by_index = np.where(strays, np.maximum(by_index, random.permutation(by_index)), by_index)
    batches: list[np.ndarray] = []
    for start in range(0, len(order), size * BATCHES_SORTED_TOGETHER):
        pool = order[start : start + size * BATCHES_SORTED_TOGETHER]
        batches += np.split(pool[np.argsort(by_index[pool], kind="stable")], range(size, len(pool), size))
    return [batches[at] for at in random.permutation(len(batches))]


def fast_precision() -> str:
    """bfloat16 where the hardware computes in it. Emulated, it is slower than float32."""
    if torch.cuda.is_available():
        return "bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "no"
    return "bf16" if torch.cpu._is_avx512_bf16_supported() else "no"


def fit(
    model: nn.Module, data: Data, schedule: Schedule, checkpoint: Checkpoint | None = None
) -> list[float]:
    """Train, and leave the model on the CPU in evaluation mode, with the weights of its best epoch.

    Returns each epoch's validation loss. The caller removes the checkpoint once it has saved the model.
    """
    set_seed(schedule.seed)
    run = _Run(model, data, schedule, checkpoint)
    run.resume()
    steps = schedule.epochs * run.steps_per_epoch
    with tqdm(total=steps, initial=run.progress.step, unit="batch", disable=processes.NO_BAR) as bar:
        while run.progress.step < steps and run.progress.epochs_since_best < schedule.patience:
            run.train_epoch(bar)
    run.accelerator.unwrap_model(model, keep_fp32_wrapper=False).cpu().eval().load_state_dict(run.best)
    return run.progress.losses


class _Run:
    def __init__(
        self, model: nn.Module, data: Data, schedule: Schedule, checkpoint: Checkpoint | None
    ) -> None:
        self.data, self.schedule, self.checkpoint = data, schedule, checkpoint
        if processes.COUNT > 1:
            processes.join()
        sparing = DistributedDataParallelKwargs(find_unused_parameters=True)  # a batch may need no decoder
        self.accelerator = Accelerator(mixed_precision=fast_precision(), kwargs_handlers=[sparing])
        self.model, self.parallel = model, self.accelerator.prepare(model)
        self.learning = [parameter for parameter in model.parameters() if parameter.requires_grad]
        self.optimizer = self.accelerator.prepare(
            torch.optim.AdamW(self.learning, weight_decay=schedule.weight_decay, fused=True)
        )
        self.steps_per_epoch = math.ceil(len(data.training) / schedule.batch)
        self.progress = _Progress()
        self.best: dict[str, Tensor] = {}
        self.saved = time.monotonic()

    def train_epoch(self, bar: tqdm) -> None:
        """Run the current epoch, or what is left of it, then validate."""
        epoch = len(self.progress.losses)
        self.model.train()
        for examples in self._batches(self.data.training, epoch)[self.progress.step % self.steps_per_epoch :]:
            if time.monotonic() - self.saved >= SECONDS_BETWEEN_CHECKPOINTS:
                self._save()
            bar.set_postfix(epoch=epoch + 1, loss=f"{self._step(examples):.3f}", refresh=False)
            bar.update()
        loss = self._validate()
        if not math.isfinite(loss):
            raise MaepsiError("Training diverged: its loss is not a number. Lower the preset's rate.")
        self.progress.losses.append(loss)
        if not self.progress.epochs_since_best:
            self.best = _copy(self.model.state_dict())
        self._save()
        report(f"Epoch {epoch + 1} of {self.schedule.epochs}: validation loss {loss:.3f}")

    def _batches(self, examples: Sequence[Any], epoch: int) -> list[list[Any]]:
        random = np.random.default_rng([self.schedule.seed, epoch])
        batches = buckets(list(map(self.data.length, examples)), self.schedule.batch, random)
        return [[examples[at] for at in batch] for batch in batches]

    def _loss(self, model: nn.Module, examples: list[Any]) -> Tensor:
        return model(send_to_device(self.data.collate(examples), self.accelerator.device))

    def _step(self, examples: list[Any]) -> float:
        self.progress.step += 1
        share = self.progress.step / (self.schedule.epochs * self.steps_per_epoch + 1)
        self.optimizer.param_groups[0]["lr"] = self.schedule.rate_at(share)
        # Seeded anew at each step, so that a checkpoint needs no process's random state.
        seeds = np.random.SeedSequence([self.schedule.seed, self.progress.step, processes.RANK])
        torch.manual_seed(int(seeds.generate_state(1)[0]))
        mine = examples[processes.RANK :: processes.COUNT]
        loss = self._loss(self.parallel, mine or examples)  # one that has none still joins in, with no weight
        self.accelerator.backward(loss * len(mine) * processes.COUNT / len(examples))
        self.accelerator.clip_grad_norm_(self.learning, 1.0)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return loss.item()

    @torch.no_grad()
    def _validate(self) -> float:
        self.model.eval()
        batches = self._batches(self.data.validation, 0)[processes.RANK :: processes.COUNT]
        total = np.array([sum(self._loss(self.model, batch).item() * len(batch) for batch in batches)], float)
        processes.add_up(total)
        return total.item() / len(self.data.validation)

    def _identity(self, checkpoint: Checkpoint) -> str:
        return json.dumps([FORMAT, checkpoint.run, asdict(self.schedule)])

    def _save(self) -> None:
        """One safetensors file. Accelerate's own checkpoints are pickles, and not written atomically."""
        if self.checkpoint is None or not processes.FIRST:
            return
        parts = {"model": self.model.state_dict(), "best": self.best}
        parts |= {str(index): state for index, state in self.optimizer.state_dict()["state"].items()}
        tensors = {f"{part}/{name}": each for part, named in parts.items() for name, each in named.items()}
        notes = {"identity": self._identity(self.checkpoint), "progress": json.dumps(asdict(self.progress))}
        with replacing(self.checkpoint.path) as partial:
            safetensors.torch.save_file(_copy(tensors), partial, notes)
        self.saved = time.monotonic()

    def resume(self) -> None:
        if self.checkpoint is None:
            return
        path, identity = self.checkpoint.path, self._identity(self.checkpoint)
        processes.check_agreement(identity)
        if not (saved := processes.by_first(lambda: _read(path))):
            return
        notes, tensors = saved
        if notes.get("identity") != identity:
            report(f"{path} is from other data or settings: starting afresh.")
            return
        parts: dict[str, dict[str, Tensor]] = {}
        for key, tensor in tensors.items():
            part, _, name = key.partition("/")
            parts.setdefault(part, {})[name] = tensor
        self.model.load_state_dict(parts.pop("model"))
        self.best = parts.pop("best", {})
        state = {int(index): each for index, each in parts.items()}
        self.optimizer.load_state_dict(self.optimizer.state_dict() | {"state": state})
        self.progress = _Progress(**json.loads(notes["progress"]))
        report(f"Resuming at step {self.progress.step} from {path}.")


def _read(path: Path) -> tuple[dict[str, str], dict[str, Tensor]] | None:
    if not path.exists():
        return None
    try:
        with safe_open(path, "pt") as file:
            return file.metadata() or {}, _copy(safetensors.torch.load_file(path))
    except SafetensorError as error:
        raise MaepsiError(f"{path} is damaged ({error}). Delete it to start afresh.") from error


def _copy(tensors: dict[str, Tensor]) -> dict[str, Tensor]:
    return {name: tensor.detach().to("cpu", copy=True) for name, tensor in tensors.items()}
