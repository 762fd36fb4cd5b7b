"""Table 4 of Chung et al. (2022): class accuracy for each kind of embedding and of input layer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from engine.catalog.catalog import Catalog
from engine.dialog.settings import Input
from engine.embeddings import Embeddings
from training.dialog.corpus import Dialog
from training.dialog.examples import JointLoss
from training.dialog.presets import Preset
from training.dialog.responses import Exchange
from training.dialog.trainer import prepare
from training.evaluation.runs import in_batches, spread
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
            row.append(spread(_class_accuracy(embeddings, dialogs, test, catalog, each) for each in presets))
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
    logits = in_batches(
        lambda some: network.head(network.encode(lesson.data.collate(some).contexts).state), lesson.test
    )
    return float(np.mean(logits.argmax(1).numpy() == [example.label for example in lesson.test]))
