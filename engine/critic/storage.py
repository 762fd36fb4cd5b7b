"""Critics on disk."""

from pathlib import Path

from engine import weights
from engine.critic.model import KINDS, Critic
from engine.critic.network import Network
from engine.embeddings import load_embeddings
from engine.layers import Layers
from engine.models import load_model, model_folder

FORMAT = 2
PART = "critic"
_IN_BYTES = {"spellings", "cues", "reply_cues"}
"""The network's large tables. Its other weights take two bytes each."""


def save_critic(root: Path, critic: Critic) -> Path:
    """Write a critic, at reduced precision, where `load_critic(root, ...)` finds it; return that folder."""
    folder = model_folder(root, critic.embeddings.language, PART)
    description = {"embeddings": critic.embeddings.fingerprint, "training": critic.training}
    weights.save(folder, FORMAT, description, weights.shrunk(critic.network.layers.stored(), _IN_BYTES))
    return folder


def load_critic(root: Path | None, language: str) -> Critic:
    """The critic under `root`, or else the shipped one, on the embeddings that it was trained with."""
    return load_model(root, language, PART, _read)


def _read(root: Path | None, language: str, folder: Path) -> Critic:
    with weights.opening(folder, FORMAT) as (description, arrays):
        embeddings = load_embeddings(root, language, description["embeddings"])
        network = Network(Layers(weights.restored(arrays, _IN_BYTES)), embeddings.dim, len(KINDS))
        return Critic(embeddings, network, description["training"])
