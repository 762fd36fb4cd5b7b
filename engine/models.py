"""Finding trained models: first in the folder that the user names, then among the shipped ones."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import assets
from engine.errors import ModelError
from engine.text import LANGUAGES
from engine.weights import DESCRIPTION

SHIPPED = assets.ROOT / "models"

type Read[Model] = Callable[[Path | None, str, Path], Model]
"""Builds a model, given the user's models, the language and the model's own folder."""


def model_folder(root: Path, language: str, part: str) -> Path:
    """Where `train --out ROOT` puts a part: `embeddings`, `dialog`, `generator` or `critic`."""
    return root / language / part


def find_models(root: Path | None, language: str, part: str) -> list[Path]:
    """Every folder that holds this part, the user's before the shipped one."""
    if root is not None and not any(
        path for code in LANGUAGES for path in root.glob(f"{code}/*/{DESCRIPTION}")
    ):
        raise ModelError(f"{root} holds no models. Name the folder that `maepsi train --out` wrote.")
    folders = [model_folder(base, language, part) for base in (root, SHIPPED) if base is not None]
    return [folder for folder in folders if (folder / DESCRIPTION).exists()]


def load_model[Model](root: Path | None, language: str, part: str, read: Read[Model]) -> Model:
    """The part under `root`, or else the shipped one. It is read once, and again when it has been trained anew."""
    folders = find_models(root, language, part)
    if not folders:
        raise ModelError(f"There is no {language} {part} model. Make one with `maepsi train {part}`.")
    return _cached(read, root, language, folders[0], (folders[0] / DESCRIPTION).stat().st_mtime_ns)


@lru_cache(maxsize=16)
def _cached(read: Read[Any], root: Path | None, language: str, folder: Path, _modified: int) -> Any:
    return read(root, language, folder)
