"""Dialog models on disk."""

from dataclasses import asdict
from pathlib import Path

from engine import weights
from engine.dialog.classes import ResponseClass
from engine.dialog.model import DialogModel
from engine.dialog.network import DialogNetwork
from engine.dialog.reader import Reader
from engine.dialog.settings import Settings, Vocabulary
from engine.embeddings import load_embeddings
from engine.layers import Layers
from engine.models import load_model, model_folder

FORMAT = 1
PART = "dialog"


def save_dialog_model(root: Path, model: DialogModel) -> Path:
    """Write a model, at half precision, where `load_dialog_model(root, ...)` finds it; return that folder."""
    reader = model.reader
    description = {
        "embeddings": reader.embeddings.fingerprint,
        "settings": asdict(reader.settings),
        "training": model.training,
        "classes": [asdict(each) for each in model.classes],
        "vocabulary": asdict(reader.vocabulary),
    }
    arrays = model.network.layers.stored()
    folder = model_folder(root, reader.embeddings.language, PART)
    weights.save(folder, FORMAT, description, arrays)
    return folder


def load_dialog_model(root: Path | None, language: str) -> DialogModel:
    """The dialog model under `root`, or else the shipped one, on the embeddings that it was trained with."""
    return load_model(root, language, PART, _read)


def _read(root: Path | None, language: str, folder: Path) -> DialogModel:
    with weights.opening(folder, FORMAT) as (description, arrays):
        reader = Reader(
            load_embeddings(root, language, description["embeddings"]),
            Settings(**description["settings"]),
            Vocabulary(**description["vocabulary"]),
        )
        classes = tuple(
            ResponseClass(**each | {"sentences": tuple(each["sentences"])}) for each in description["classes"]
        )
        network = DialogNetwork(Layers(arrays), reader, len(classes))
        return DialogModel(reader, network, classes, description["training"])
