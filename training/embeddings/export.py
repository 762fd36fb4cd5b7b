"""Word vectors in the formats that other tools read."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from engine.embeddings import Embeddings
from engine.errors import MaepsiError
from engine.text import normalize
from engine.weights import replacing


def _keyed_vectors(words: list[str], vectors: np.ndarray, path: Path) -> None:
    """gensim's own format, for `KeyedVectors.load`."""
    from gensim.models import KeyedVectors

    keyed = KeyedVectors(vectors.shape[1])
    keyed.add_vectors(words, vectors)
    with replacing(path) as partial:
        keyed.save(str(partial), separately=[])


def _word2vec(words: list[str], vectors: np.ndarray, path: Path) -> None:
    with replacing(path) as partial, partial.open("w", encoding="utf-8") as file:
        print(*vectors.shape, file=file)
        for word, vector in zip(words, vectors, strict=True):
            file.write(f"{word} ")
            np.savetxt(file, vector[None], "%.6g")


def _projector(words: list[str], vectors: np.ndarray, folder: Path) -> None:
    """The Embedding Projector takes two files, and wants no header on metadata of one column."""
    with replacing(folder / "vectors.tsv") as table, replacing(folder / "metadata.tsv") as labels:
        np.savetxt(table, vectors, "%.6g", delimiter="\t")
        labels.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")


FORMATS: dict[str, Callable[[list[str], np.ndarray, Path], None]] = {
    "gensim": _keyed_vectors,
    "word2vec": _word2vec,
    "projector": _projector,
}


def export(model: Embeddings, form: str, path: Path, extra: Sequence[str] = ()) -> None:
    """Write the vocabulary, then any extra words, which get their vectors from their subwords."""
    if form != "projector" and path.is_dir():
        raise MaepsiError(f"{path} is a folder. Name the file to write.")
    words = list(dict.fromkeys([*model.words, *(word for text in extra for word in normalize(text).split())]))
    FORMATS[form](words, model.vectors(words), path)
