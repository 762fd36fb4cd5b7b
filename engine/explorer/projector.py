"""Embeddings as the two files that TensorFlow's Embedding Projector loads."""

import io
import zipfile

import numpy as np

from engine.embeddings import Embeddings

MOST_WORDS = 20_000


def projector_files(model: Embeddings) -> bytes:
    """A zip of vectors.tsv and metadata.tsv, for the commonest words."""
    words = model.words[:MOST_WORDS]
    rows = (f"{_inert(word)}\t{count}\n" for word, count in zip(words, model.counts, strict=False))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("metadata.tsv", "word\tcount\n" + "".join(rows))
        with archive.open("vectors.tsv", "w") as vectors:
            np.savetxt(vectors, model.vectors(words), fmt="%.4g", delimiter="\t")
    return data.getvalue()


def _inert(word: str) -> str:
    """A spreadsheet would take a cell that starts so for a formula, or for the start of a quotation."""
    return f"'{word}" if word.startswith(tuple('=+-@"')) else word
