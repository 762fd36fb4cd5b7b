"""Critics on disk."""

from pathlib import Path

import numpy as np

from engine import weights
from engine.critic.model import Critic, Linear
from engine.embeddings import load_embeddings
from engine.models import load_model, model_folder

FORMAT = 1
PART = "critic"
_MODELS = ("request", "kind", "fit")


def save_critic(root: Path, critic: Critic) -> Path:
    """Write a critic, at half precision, where `load_critic(root, ...)` finds it; return that folder."""
    arrays = {
        f"{model}.{name}": np.ascontiguousarray(array, np.float16)
        for model in _MODELS
        for name, array in getattr(critic, model)._asdict().items()
    }
    folder = model_folder(root, critic.embeddings.language, PART)
    description = {"embeddings": critic.embeddings.fingerprint, "training": critic.training}
    weights.save(folder, FORMAT, description, arrays)
    return folder


def load_critic(root: Path | None, language: str) -> Critic:
    """The critic under `root`, or else the shipped one, on the embeddings that it was trained with."""
    return load_model(root, language, PART, _read)


def _read(root: Path | None, language: str, folder: Path) -> Critic:
    with weights.opening(folder, FORMAT) as (description, arrays):
        request, kind, fit = (
            Linear(*(arrays[f"{model}.{name}"].astype(np.float32) for name in Linear._fields))
            for model in _MODELS
        )
        embeddings = load_embeddings(root, language, description["embeddings"])
        return Critic(embeddings, request, kind, fit, description["training"])
