"""Generators on disk."""

from collections import defaultdict
from dataclasses import asdict
from itertools import count
from pathlib import Path

from engine import weights
from engine.embeddings import load_embeddings
from engine.generator.judge import Judge, Weights
from engine.generator.model import Generator, Guide
from engine.generator.network import Network
from engine.generator.reader import Reader
from engine.generator.settings import Settings, Task
from engine.generator.words import Vocabulary
from engine.layers import Layers
from engine.models import load_model, model_folder

FORMAT = 1
PART = "generator"
_IN_BYTES = {"words", "spellings"}
"""The network's large tables. Its other weights take two bytes each."""


def save_generator(root: Path, model: Generator) -> Path:
    """Write a model, at reduced precision, where `load_generator(root, ...)` finds it; return that folder."""
    reader = model.reader
    # Many situations share a reply, so each is stored once, and the situations hold its number.
    numbers: dict[tuple[int, ...], int] = defaultdict(count().__next__)
    situations = {
        task.name: [[numbers[tuple(reply)] for reply in own] for own in guide.replies]
        for task, guide in model.guides.items()
    }
    description = {
        "embeddings": reader.embeddings and reader.embeddings.fingerprint,
        "settings": asdict(model.settings),
        "training": model.training,
        "words": reader.vocabulary.words,
        "replies": list(numbers),
        "situations": situations,
    }
    arrays = weights.shrunk(model.network.layers.stored(), _IN_BYTES)
    for task, guide in model.guides.items():
        arrays |= {f"{task.name}.{name}": array for name, array in guide.judge.weights._asdict().items()}
    folder = model_folder(root, reader.language, PART)
    weights.save(folder, FORMAT, description, arrays)
    return folder


def load_generator(root: Path | None, language: str) -> Generator:
    """The generator under `root`, or else the shipped one, on the embeddings that it was trained with."""
    return load_model(root, language, PART, _read)


def _read(root: Path | None, language: str, folder: Path) -> Generator:
    with weights.opening(folder, FORMAT) as (description, arrays):
        settings, guides, embeddings = Settings(**description["settings"]), {}, None
        if settings.guided:
            embeddings = load_embeddings(root, language, description["embeddings"])
            for task, situations in description["situations"].items():
                replies = [[description["replies"][number] for number in own] for own in situations]
                judging = Weights(*(arrays.pop(f"{task}.{name}") for name in Weights._fields))
                guides[Task[task]] = Guide(replies, settings.order, Judge(embeddings, judging))
        arrays = weights.restored(arrays, _IN_BYTES)
        network = Network(Layers(arrays), settings, arrays["words"])
        reader = Reader(language, Vocabulary(description["words"]), settings.longest, embeddings)
        return Generator(settings, reader, network, guides, description["training"])
