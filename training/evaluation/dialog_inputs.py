"""Table 4 of Chung et al. (2022): class accuracy for each kind of embedding and of input layer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import torch

from engine.catalog.catalog import Catalog
from engine.dialog.settings import Input
from engine.embeddings import Embeddings
from training.dialog.corpus import Dialog
from training.dialog.examples import JointLoss
from training.dialog.presets import Preset
from training.dialog.responses import Exchange
from training.dialog.trainer import prepare
from training.loop import fit

INPUTS: tuple[Input, ...] = ("SW", "W-Train", "SW-Train")


def compare_inputs(
    models: Sequence[Embeddings],
    dialogs: Sequence[Dialog],
    test: Sequence[Exchange],
    catalog: Catalog,
    preset: Preset,
    runs: int,
) -> Iterator[list[str]]:
    """The table's rows. A cell is the mean of its runs, each clustered anew, and their reach either way."""
    yield ["", *INPUTS]
    for embeddings in models:
        row = [embeddings.name]
        for name in INPUTS:
            settings = replace(preset.settings, input=name)
            presets = [
                Preset(settings, preset.clustering, replace(preset.schedule, seed=n)) for n in range(runs)
            ]
            scores = 100 * np.array(
                [_class_accuracy(embeddings, dialogs, test, catalog, each) for each in presets]
            )
            mean = scores.mean()
            row.append(f"{mean:.1f}% (+{scores.max() - mean:.1f}, -{mean - scores.min():.1f})")
        yield row


def _class_accuracy(
    embeddings: Embeddings,
    dialogs: Sequence[Dialog],
    test: Sequence[Exchange],
    catalog: Catalog,
    preset: Preset,
) -> float:
    lesson = prepare(dialogs, catalog, embeddings, preset, test)
    network = lesson.new_network(preset.schedule.seed)
    fit(JointLoss(network), lesson.data, preset.schedule)
    right, size = 0, preset.schedule.batch
    with torch.inference_mode():
        for start in range(0, len(lesson.test), size):
            batch = lesson.data.collate(lesson.test[start : start + size])
            right += int((network.head(network.encode(batch.contexts).state).argmax(1) == batch.labels).sum())
    return right / len(lesson.test)
