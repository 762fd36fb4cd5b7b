"""The training loop: threads that share the tables, and a checkpoint to resume from."""

import sys
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from engine.embeddings import Embeddings, Variant
from engine.embeddings.subwords import Subwords
from engine.errors import MaepsiError
from training import processes
from training.embeddings.analysis import Analysed, Reader, analysed
from training.embeddings.checkpoint import Checkpoint
from training.embeddings.copies import ALONE, Copies, Crew, busiest
from training.embeddings.kernels import learn
from training.embeddings.passages import Sampler
from training.embeddings.polish import quantized, with_readout
from training.embeddings.probe import Probe
from training.embeddings.settings import Settings
from training.embeddings.sharing import in_rounds
from training.embeddings.simd import aligned_zeros, vector_array
from training.embeddings.state import (
    CONTEXT,
    PACE,
    SIDES,
    TARGET,
    Model,
    distances,
    new_encoder,
    new_objective,
    new_work,
)
from training.embeddings.tokens import Tokens
from training.embeddings.vocabulary import Vocabulary, choose_subwords, count_words

FIRST_SQUARES = 1.0
"""Where Adagrad's sums start."""
MOST_RESIDENTS = 4096
MOST_PATIENCE = 16
FEWEST_UPDATES = 200
"""A resident's gradient is still handed back this often in an epoch."""
PATIENT_THREADS = 2
"""More threads than this share the patience out, since what they all hold back adds up."""


class Learner:
    """The three tables, and the step that any number of threads may take on them at once."""

    def __init__(
        self,
        settings: Settings,
        counts: np.ndarray,
        rows: np.ndarray,
        offsets: np.ndarray,
        crew: Crew = ALONE,
    ) -> None:
        """Word w occurs `counts[w]` times, and has the subwords `rows[offsets[w] : offsets[w + 1]]`."""
        self.settings = settings
        self.sampler = Sampler.of(counts, settings)
        met = counts * self.sampler.keep[:-1].clip(max=1)
        patience = (met / FEWEST_UPDATES).clip(max=MOST_PATIENCE) * min(1, PATIENT_THREADS / crew.threads)
        patience = patience.astype(np.int32).clip(min=1)
        self.patience = patience[patience > 1][:MOST_RESIDENTS]
        busy = busiest(met / patience, rows, offsets) if crew.copies else rows[:0]
        self.subwords = rows.max() + 1
        stand_ins = np.arange(distances(settings))
        length = self.subwords + len(stand_ins)
        tables = aligned_zeros(length + crew.copies * len(busy), SIDES, settings.dim)
        squares = aligned_zeros(len(tables), SIDES)
        self.tables, self.squares = tables[:length], squares[:length]
        start = np.random.default_rng(settings.seed).random((self.subwords, settings.dim), np.float32)
        start -= 0.5
        np.divide(start, settings.dim, self.tables[: self.subwords, TARGET, : settings.dim])
        self.squares[:, :SIDES] = FIRST_SQUARES
        shared = np.bincount(rows, minlength=len(self.tables)) > 1
        self.squares[:, PACE] = np.where(shared, settings.shared_pace, 1)
        self.model = Model(
            vector_array(tables),
            squares,
            np.append(rows, self.subwords + stand_ins).astype(np.int32),
            np.append(offsets, offsets[-1] + 1 + stand_ins).astype(np.int32),
        )
        self._copies = Copies([tables, squares], self.model.rows, busy, crew.copies) if crew.copies else None
        self.losses = np.zeros(settings.epochs)
        """After each epoch."""
        self._threads = threading.local()

    def learn(self, slab: np.ndarray, numbers: np.ndarray, step: int, steps: int) -> None:
        """Learn from one slab. `numbers` gives the vocabulary's number for each of the slab's."""
        settings, mine = self.settings, self._threads
        if not vars(mine):
            mine.arrays = (
                new_work(settings, len(self.model.offsets) - 1, self.patience),
                new_encoder(settings),
            )
        text = self.sampler.passages(slab, numbers, np.random.default_rng([settings.seed, step]))
        rate = np.float32(settings.rate * settings.decay ** (step / steps))
        with self._copies.borrowed() if self._copies else nullcontext(self.model.rows) as rows:
            learn(self.model._replace(rows=rows), *mine.arrays, text, new_objective(settings), rate)


def compile_kernel(settings: Settings) -> None:
    """Have numba compile for these settings, or load what it compiled before, by learning from no text."""
    one = np.ones(1, np.int32)
    Learner(settings, one, one, np.arange(2)).learn(one[:0], one, 0, 1)


@dataclass(frozen=True)
class Run:
    """What to train on, and where, apart from the settings."""

    paths: Sequence[Path]
    reader: Reader
    threads: int
    cache: Path
    """For the analysed corpus."""
    folder: Path
    """For the checkpoint. A run with the same corpus and settings resumes from it."""

    def files(self) -> list[Analysed]:
        with processes.taking_turns():
            return analysed(self.paths, self.reader, self.cache, self.threads)


@dataclass(frozen=True)
class Trained:
    """All three tables, which can be read out in either of the paper's ways."""

    reader: Reader
    vocabulary: Vocabulary
    subwords: Subwords
    learner: Learner
    seconds: float
    """Spent on the epochs alone."""

    def embeddings(self, reading: str | None = None) -> Embeddings:
        """As CV or IV; by default, as the settings' variant says."""
        settings = self.learner.settings
        variant = Variant.parse(settings.variant)
        variant = replace(variant, reading=reading or variant.reading)
        tables, relative = np.split(self.learner.tables[..., : settings.dim], [self.learner.subwords])
        blend = np.array(settings.blend, np.float32)
        losses = self.learner.losses.round(3).tolist()
        model = Embeddings(
            self.reader.language,
            self.reader.analyzer,
            variant,
            self.vocabulary.words,
            self.vocabulary.counts,
            self.subwords,
            codes=blend / blend.sum() @ tables if variant.reading == "IV" else tables[:, TARGET],
            scales=np.ones((len(tables), 1), np.float32),
            relative=np.stack([relative[:, TARGET], relative[:, CONTEXT]]),
            training=asdict(replace(settings, variant=str(variant))) | {"losses": losses},
        )
        model = with_readout(model) if settings.readout else model
        return quantized(model) if settings.int8 else model


def train_embeddings(run: Run, settings: Settings) -> Trained:
    if Variant.parse(settings.variant).by_eojeol and run.reader.tokenized:
        raise MaepsiError("ESM needs to see where words begin. Give it raw text, without --tokenized.")
    with ThreadPoolExecutor(1) as meanwhile:
        if run.reader.tokenized:  # numba compiles one function at a time, and this one is needed first
            meanwhile.submit(Tokens(), b"")
        compiled = meanwhile.submit(compile_kernel, settings)
        files = run.files()
        vocabulary = count_words(files, settings.min_count)
        subwords, rows, offsets = choose_subwords(vocabulary, settings)
        crew = Crew(run.threads, sum(file.slabs for file in files) // processes.COUNT)
        learner = Learner(settings, vocabulary.counts, rows, offsets, crew)
        compiled.result()
    name = repr((settings, [file.folder.name for file in files]))
    start = time.perf_counter()
    _fit(
        learner,
        files,
        vocabulary,
        run.threads,
        Checkpoint(run.folder, name, [learner.tables, learner.squares, learner.losses]),
    )
    return Trained(run.reader, vocabulary, subwords, learner, time.perf_counter() - start)


def _fit(
    learner: Learner, files: list[Analysed], vocabulary: Vocabulary, threads: int, checkpoint: Checkpoint
) -> None:
    """Every slab once an epoch, in a new order each time."""
    slabs = [(at, slab) for at, file in enumerate(files) for slab in range(file.slabs)]
    random = np.random.default_rng(learner.settings.seed)
    order = np.concatenate([random.permutation(slabs) for _ in range(learner.settings.epochs)])
    at, slab = order[0]
    probe = Probe.of(files[at].slab(slab), vocabulary.numbers[at], learner.sampler)

    def take(step: int) -> int:
        at, slab = order[step]
        learner.learn(files[at].slab(slab), vocabulary.numbers[at], step, len(order))
        if ended := range(step // len(slabs), min(step + processes.COUNT, len(order)) // len(slabs)):
            learner.losses[ended] = probe.loss(learner.tables, learner.model)
        return step + 1

    if (first := checkpoint.restore()) and processes.FIRST:
        print(f"Resuming at {first / len(order):.0%} from {checkpoint.path}.", file=sys.stderr)
    with ThreadPoolExecutor(threads) as pool:
        try:
            left = range(first, len(order))
            steps = in_rounds(
                partial(pool.map, take), left, len(slabs), threads, learner.tables, learner.squares
            )
            for done in tqdm(
                steps, "training", len(order), initial=first, unit="slab", disable=processes.NO_BAR
            ):
                checkpoint.save_if_due(done)
        finally:
            pool.shutdown(cancel_futures=True)
    checkpoint.remove()
