"""The vocabulary of each kind of generator, and the vectors that its decoder learns to predict."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.errors import MaepsiError
from engine.generator.words import EOS, GO, MARKS, Vocabulary, split
from engine.text import normalize
from training.corpora import opened, read_blocks

DIM = 128
DISTINCTION = 0.7
"""The length of the random part of a shipped word vector, beside its meaning's 1."""
_BLOCK_BYTES = 1 << 20

Table = tuple[Vocabulary, np.ndarray]


def _vocabulary(sentences: Sequence[list[str]], min_count: int) -> Vocabulary:
    counts = Counter(word for sentence in sentences for word in sentence)
    words = [word for word, count in counts.most_common() if count >= min_count]
    _require(words, min_count)
    return Vocabulary([*MARKS, *words])


def _require(words: Sequence[str], min_count: int) -> None:
    if not words:
        raise MaepsiError(f"No word of the corpus occurs {min_count} times. Train on more text.")


def one_hot(sentences: Sequence[list[str]], min_count: int) -> Table:
    """The baseline knows the dialogs' words alone. A one-hot word picks one row of a matrix that is learnt."""
    vocabulary = _vocabulary(sentences, min_count)
    return vocabulary, torch.randn(len(vocabulary.words), DIM).numpy()


def subword(sentences: Sequence[list[str]], min_count: int, embeddings: Embeddings) -> Table:
    """Each word's subword embedding, centred, plus a fixed random part.

    That part tells apart what the embeddings do not: the marks, and a word with and without its space.
    """
    vocabulary = _vocabulary(sentences, min_count)
    meanings = unit(embeddings.vectors([normalize(word) for word in vocabulary.words]))
    meanings = unit(meanings - meanings.mean(0))
    meanings[: len(MARKS)] = 0
    vectors = unit(meanings + DISTINCTION * unit(torch.randn(meanings.shape).numpy()))
    return vocabulary, vectors * embeddings.dim**0.5


@dataclass(frozen=True)
class _Marked:
    """The dialogs' sentences, then the lines of further text. gensim passes over them once an epoch."""

    sentences: Sequence[list[str]]
    text: Sequence[Path]
    language: str

    def __iter__(self) -> Iterator[list[str]]:
        for sentence in self._sentences():
            yield [MARKS[GO], *sentence, MARKS[EOS]]

    def _sentences(self) -> Iterator[list[str]]:
        yield from self.sentences
        for path in self.text:
            with opened(path):  # names the file, should it not decode
                for block in read_blocks(path, _BLOCK_BYTES):
                    yield from (split(line, self.language) for line in block.decode().splitlines() if line)


def skip_gram(
    sentences: Sequence[list[str]], min_count: int, text: Sequence[Path], language: str, seed: int
) -> Table:
    """Section 6.1: word2vec on the dialogs and on more text, with <GO> and <EOS> as ordinary words."""
    from gensim.models import Word2Vec  # an extra of its own, which no other preset needs

    model = Word2Vec(vector_size=DIM, sg=1, min_count=min_count, seed=seed, workers=torch.get_num_threads())
    marked = _Marked(sentences, text, language)
    model.build_vocab(marked)
    words = [word for word in model.wv.index_to_key if word not in MARKS]
    _require(words if MARKS[GO] in model.wv else [], min_count)
    model.train(marked, total_examples=model.corpus_count, epochs=model.epochs)
    vectors = np.vstack([model.wv[MARKS[GO], MARKS[EOS]], np.zeros(DIM, np.float32), model.wv[words]])
    return Vocabulary([*MARKS, *words]), vectors
