"""What storing a dialog model and storing a generator have in common."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch

from engine.errors import MaepsiError
from engine.models import find_models
from engine.weights import DESCRIPTION

Model = TypeVar("Model")
Read = Callable[[Path | None, str, Path], Model]
"""Builds a model, given the user's models, the language and the model's own folder."""


def half_precision(network: torch.nn.Module) -> dict[str, np.ndarray]:
    return {name: tensor.half().numpy() for name, tensor in network.state_dict().items()}


def load_model(root: Path | None, language: str, part: str, read: Read[Model]) -> Model:
    """The part under `root`, or else the shipped one. It is read once, and again when it has been trained anew.

    Leaves torch at one thread: a turn is too small to share out, and its result then never depends on cores.
    """
    folders = find_models(root, language, part)
    if not folders:
        raise MaepsiError(f"There is no {language} {part} model. Make one with `maepsi train {part}`.")
    torch.set_num_threads(1)
    return _cached(read, root, language, folders[0], (folders[0] / DESCRIPTION).stat().st_mtime_ns)


@lru_cache(maxsize=16)
def _cached(read: Read[Any], root: Path | None, language: str, folder: Path, _modified: int) -> Any:
    return read(root, language, folder)
