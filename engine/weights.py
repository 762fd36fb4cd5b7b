"""A model on disk: a folder with `weights.safetensors` and `model.json`, which carries a format version."""

import json
import math
import tempfile
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from engine.errors import ModelError

WEIGHTS = "weights.safetensors"
DESCRIPTION = "model.json"
_SHIFTS = np.array([[2], [4], [6]], np.uint8)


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


def in_six_bits(codes: np.ndarray) -> np.ndarray:
    """Signed bytes, rounded to multiples of 4, as three rows. The last quarter fills the others' two spare bits."""
    rounded = (4 * np.rint(codes / np.float32(4)).clip(-31, 31)).astype(np.int8).view(np.uint8)
    quarters = np.resize(rounded, (4, -(-codes.size // 4)))
    return quarters[:3] | (quarters[3] >> _SHIFTS) & 3


def from_six_bits(packed: np.ndarray, shape: Sequence[int]) -> np.ndarray:
    last = np.bitwise_or.reduce((packed & 3) << _SHIFTS, keepdims=True)
    return np.concat([packed & 0xFC, last], axis=None)[: math.prod(shape)].view(np.int8).reshape(shape)


def shrunk(arrays: Mapping[str, np.ndarray], tables: Set[str]) -> dict[str, np.ndarray]:
    """The arrays, with any of these tables in bytes, beside its scales."""
    changed = dict(arrays)
    for name in tables & arrays.keys():
        changed[name], changed[f"{name}.scales"] = in_bytes(arrays[name].astype(np.float32))
    return changed


def restored(arrays: Mapping[str, np.ndarray], tables: Set[str]) -> dict[str, np.ndarray]:
    """Undoes `shrunk`."""
    changed = dict(arrays)
    for name in tables & arrays.keys():
        changed[name] = arrays[name] * changed.pop(f"{name}.scales")
    return changed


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
