"""A model on disk: a folder with `weights.safetensors` and `model.json`, which carries a format version."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from engine.errors import ModelError

WEIGHTS = "weights.safetensors"
DESCRIPTION = "model.json"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only once it is written whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".partial-") as scratch:
        partial = Path(scratch, path.name)
        yield partial
        partial.replace(path)


def in_bytes(table: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A byte for each number of a table, and the (rows, 1) scales that restore it."""
    scales = np.maximum(np.abs(table).max(1, keepdims=True), 1e-12) / 127
    return np.rint(table / scales).astype(np.int8), scales


def save(folder: Path, version: int, description: Mapping[str, Any], arrays: dict[str, np.ndarray]) -> None:
    """Write a model. Neither file is replaced until both are complete."""
    text = json.dumps({"format": version, **description}, ensure_ascii=False)
    with replacing(folder / DESCRIPTION) as described, replacing(folder / WEIGHTS) as weights:
        weights.write_bytes(safetensors.numpy.save(arrays))
        described.write_text(text + "\n", encoding="utf-8")


@contextmanager
def opening(folder: Path, version: int) -> Iterator[tuple[dict[str, Any], dict[str, np.ndarray]]]:
    """Yield a model's description and arrays. Any damage met while building from them becomes one clear error."""
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        if (found := description.pop("format")) != version:
            raise ModelError(
                f"{folder}: this model has format {found}, and this maepsi reads format {version}. "
                "Use the maepsi that wrote it, or train it again."
            )
        yield description, safetensors.numpy.load_file(folder / WEIGHTS)
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RuntimeError, SafetensorError) as error:
        raise ModelError(
            f"{folder}: this model is damaged ({error}). Restore it or train it again."
        ) from error
