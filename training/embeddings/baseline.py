"""gensim's FastText, trained on the same morphemes with the same settings, as the model to beat."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from gensim.models import FastText
from gensim.models.fasttext import FastTextKeyedVectors, ft_hash_bytes

from engine.embeddings import Embeddings, Variant
from engine.embeddings.subwords import Subwords, subwords_of, whole
from training.embeddings.settings import Settings
from training.embeddings.trainer import Run
from training.embeddings.vocabulary import count_words

NAME = "FastText"


@contextmanager
def tokenized(run: Run) -> Iterator[Path]:
    """A scratch file of the run's morphemes, in the form that `--tokenized` and gensim both read."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "corpus.txt")
        with path.open("w", encoding="utf-8") as text:
            for file in run.files():
                spelled = np.array(["\n", *(f"{word} " for word in file.words[1:])], object)
                for slab in range(file.slabs):
                    text.write("".join(spelled[file.slab(slab) >> 1]))
        yield path


def train_fasttext(run: Run, settings: Settings) -> tuple[Embeddings, float]:
    """The model, and the seconds that gensim took to count the words and train."""
    count_words(run.files(), settings.min_count)  # refuses too small a corpus more clearly than gensim
    with tokenized(run) as path:
        start = time.perf_counter()
        trained = FastText(
            corpus_file=str(path),
            sg=1,
            vector_size=settings.dim,
            window=settings.window,
            min_n=settings.shortest,
            max_n=settings.longest,
            min_count=settings.min_count,
            sample=settings.sample,
            epochs=settings.epochs,
            seed=settings.seed,
            workers=run.threads,
        )
        seconds = time.perf_counter() - start
    return _as_embeddings(trained.wv, run), seconds


def _as_embeddings(keyed: FastTextKeyedVectors, run: Run) -> Embeddings:
    """Each subword of the vocabulary takes its hash bucket's vector, and a whole word its own vector too.

    gensim averages where we sum, which changes a word's length but not its direction.
    """
    words = keyed.index_to_key
    names = list(
        dict.fromkeys(name for word in words for name in subwords_of(word, keyed.min_n, keyed.max_n))
    )
    subwords = Subwords(names, keyed.min_n, keyed.max_n)
    table = keyed.vectors_ngrams[[ft_hash_bytes(name.encode()) % keyed.bucket for name in names]]
    table[[len(name) > keyed.max_n for name in names]] = 0
    row = {name: at for at, name in enumerate(names)}
    table[[row[whole(word)] for word in words]] += keyed.vectors_vocab
    return Embeddings(
        run.reader.language,
        run.reader.analyzer,
        Variant(),
        words,
        keyed.expandos["count"],
        subwords,
        codes=table,
        scales=np.ones((len(names), 1), np.float32),
        relative=np.zeros((2, 1, keyed.vector_size), np.float32),
        training={"trainer": NAME},
    )
