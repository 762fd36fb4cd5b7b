"""From dialogs to a dialog model."""

import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import torch

from engine.catalog.catalog import Catalog
from engine.dialog import DialogModel, ResponseClass, save_dialog_model
from engine.dialog.network import DialogNetwork
from engine.dialog.reader import Reader
from engine.dialog.storage import PART
from engine.embeddings import Embeddings
from engine.errors import MaepsiError
from engine.models import model_folder
from engine.text import detect
from training.dialog.clustering import cluster
from training.dialog.corpus import Dialog
from training.dialog.examples import Example, JointLoss, build_examples, build_vocabulary, collate, hear
from training.dialog.presets import Preset
from training.dialog.responses import Exchange, Response, exchanges
from training.layers import LearningLayers
from training.loop import Checkpoint, Data, fit, report
from training.pretrained import embeddings_for
from training.processes import by_first

VALIDATION_SHARE = 0.05
LEAST_BATCHES = 30
"""A tiny corpus is repeated within an epoch until it fills this many."""
OPENINGS = 200
"""Every opening has the same empty history, so more of them teach nothing."""


@dataclass(frozen=True)
class Lesson:
    """A corpus, ready for the loop."""

    reader: Reader
    classes: tuple[ResponseClass, ...]
    labels: dict[Response, int]
    """Each response's class."""
    data: Data[Example]
    test: list[Example]

    def new_network(self, seed: int, layers: LearningLayers | None = None) -> DialogNetwork:
        torch.manual_seed(seed)
        return DialogNetwork(layers or LearningLayers(), self.reader, len(self.classes))


def prepare(
    dialogs: Sequence[Dialog],
    catalog: Catalog,
    embeddings: Embeddings,
    preset: Preset,
    test: Sequence[Exchange] = (),
) -> Lesson:
    """Cluster the responses, and set whole dialogs aside for validation if the corpus can spare any.

    As in the paper, the responses of `test` are clustered too, so that each has a class. They are not learnt.
    """
    seed = preset.schedule.seed
    usable = [found for dialog in dialogs if (found := list(exchanges(dialog)))]
    _check(dialogs, usable, catalog, embeddings.language)
    random.Random(seed).shuffle(usable)
    held = int(len(usable) * VALIDATION_SHARE)
    read = partial(hear, catalog=catalog, embeddings=embeddings, settings=preset.settings)
    validation = read(each for found in usable[:held] for each in found)
    training = read(
        each for at, found in enumerate(usable[held:]) for each in found if each.history or at < OPENINGS
    )
    responses = [each.response for found in [*usable, test] for each in found]
    classes, labels = by_first(lambda: cluster(responses, embeddings, preset.clustering, seed))
    reader = Reader(embeddings, preset.settings, build_vocabulary(training, embeddings, preset.settings))
    examples = build_examples(training, labels, reader)
    report(f"{len(usable)} dialogs, {len(examples)} turns to learn from, {len(classes)} classes")
    data = Data(
        training=list(islice(cycle(examples), max(len(examples), LEAST_BATCHES * preset.schedule.batch))),
        validation=build_examples(validation, labels, reader) or examples,
        length=lambda example: len(example.context.tokens),
        collate=partial(collate, reader),
    )
    return Lesson(reader, classes, labels, data, build_examples(read(test), labels, reader))


def _check(dialogs: Sequence[Dialog], usable: list[list[Exchange]], catalog: Catalog, language: str) -> None:
    turns = [row.turn for dialog in dialogs for row in dialog]
    if not any(found[-1].history for found in usable):
        raise MaepsiError(
            "The corpus has no stylist's turn that follows a user's, other than EXP_RES and WAIT. "
            "Give --corpus dialogs in which both speak."
        )
    if (found := detect(" ".join(turn.text for turn in turns[:1000]))) not in (language, None):
        raise MaepsiError(f"The corpus is in {found}, not {language}. Train with --lang {found}.")
    if missing := sorted({id_ for turn in turns for id_ in turn.outfit if not catalog.get(id_)}):
        report(
            f"{len(missing)} items of the corpus, such as {missing[0]}, are not in the catalogue, so nothing "
            "is known of them. Name theirs with --catalog."
        )


def train(
    dialogs: Sequence[Dialog],
    catalog: Catalog,
    language: str,
    preset: Preset,
    out: Path,
    models: Path | None = None,
) -> Path:
    """Train a model that `--models OUT` can serve, and return its folder. An interrupted run resumes."""
    out.mkdir(parents=True, exist_ok=True)
    embeddings = embeddings_for(out, models, language)
    lesson = prepare(dialogs, catalog, embeddings, preset)
    network = lesson.new_network(preset.schedule.seed)
    ids = [item.id for item in catalog.items]
    checkpoint = Checkpoint.within(
        model_folder(out, language, PART), embeddings.fingerprint, preset, dialogs, ids
    )
    losses = fit(JointLoss(network), lesson.data, preset.schedule, checkpoint)
    record = asdict(preset.clustering) | asdict(preset.schedule) | {"dialogs": len(dialogs), "losses": losses}
    model = DialogModel(lesson.reader, network, lesson.classes, record)
    folder = by_first(lambda: save_dialog_model(out, model))
    checkpoint.remove()
    return folder
