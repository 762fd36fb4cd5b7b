"""Embeddings on disk."""

import hashlib
import json
from functools import lru_cache
from pathlib import Path

import numpy as np

from engine import weights
from engine.embeddings.model import Embeddings
from engine.embeddings.readout import Readout, Weights
from engine.embeddings.subwords import Subwords
from engine.embeddings.variants import Variant
from engine.errors import MaepsiError
from engine.models import find_models, model_folder

FORMAT = 2
PART = "embeddings"
_ARRAYS = ("counts", "codes", "scales", "relative")


def save_embeddings(root: Path, model: Embeddings) -> Path:
    """Write a model where `load_embeddings(root, ...)` finds it, and return that folder.

    A table of bytes is written in six bits a number, which turns a vector by about two degrees.
    """
    description = {
        "language": model.language,
        "analyzer": model.analyzer,
        "variant": str(model.variant),
        "training": model.training,
        "words": model.words,
        "subwords": [model.subwords.names, model.subwords.shortest, model.subwords.longest],
    }
    arrays = {name: getattr(model, name) for name in _ARRAYS}
    if model.readout:
        description["tags"] = model.readout.tags
        arrays |= model.readout.weights._asdict()
    arrays = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    digest = hashlib.sha256(json.dumps(description).encode())
    for array in arrays.values():
        digest.update(array)
    if model.codes.dtype == np.int8:
        description["packed"], arrays["codes"] = model.codes.shape, weights.in_six_bits(model.codes)
    folder = model_folder(root, model.language, PART)
    weights.save(folder, FORMAT, {"fingerprint": digest.hexdigest()[:16], **description}, arrays)
    return folder


def load_embeddings(root: Path | None, language: str, fingerprint: str | None = None) -> Embeddings:
    """The embeddings under `root`, or else the shipped ones; with a fingerprint, whichever has it."""
    for folder in find_models(root, language, PART):
        model = _read(folder, (folder / weights.DESCRIPTION).stat().st_mtime_ns)
        if fingerprint in (None, model.fingerprint):
            return model
    wanted = f"{language} embeddings" + (f" with the fingerprint {fingerprint}" if fingerprint else "")
    raise MaepsiError(
        f"There are no {wanted} in {root or 'the shipped models'}. Name the folder that holds them with "
        "--models, or train again the model that needs them."
    )


@lru_cache(maxsize=8)
def _read(folder: Path, modified: int) -> Embeddings:
    """`modified` only keys the cache, so that a model trained anew is read anew."""
    with weights.opening(folder, FORMAT) as (description, arrays):
        description["variant"] = Variant.parse(description["variant"])
        description["subwords"] = Subwords(*description["subwords"])
        if "packed" in description:
            arrays["codes"] = weights.from_six_bits(arrays["codes"], description.pop("packed"))
        if "tags" in description:
            learned = Weights(*(arrays[name] for name in Weights._fields))
            description["readout"] = Readout(description["words"], description.pop("tags"), learned)
        description.update({name: arrays[name] for name in _ARRAYS})
        return Embeddings(**description)
