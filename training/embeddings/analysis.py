"""Corpus files turned into morpheme numbers: in parallel, once, and kept on disk rather than in memory."""

import hashlib
import json
import multiprocessing
import os
import signal
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
from tqdm import tqdm

from engine.errors import MaepsiError
from engine.text import LANGUAGES, analyze, normalize, sentences
from engine.weights import replacing
from training.corpora import opened, read_blocks

FORMAT = 1
BLOCK_BYTES = 1 << 21
END = 0
"""The number that ends a sentence. Two in a row end a document."""
_WORDS = "words.json"

type Numbers = defaultdict[str, int]
"""Gives each morpheme that is looked up the next number."""
type Block = tuple[list[str], np.ndarray]
"""Some text's distinct morphemes, and the text as twice each one's index, plus 1 where it opens a word."""


@dataclass(frozen=True)
class Reader:
    """How text becomes morphemes."""

    language: str
    analyzer: str = "mecab"
    tokenized: bool = False

    def __post_init__(self) -> None:
        if self.analyzer not in (known := LANGUAGES[self.language].analyzers):
            raise MaepsiError(
                f"{self.language} has no analyzer {self.analyzer}. Choose {' or '.join(known)}."
            )

    def __call__(self, text: bytes) -> Block:
        """Analyse raw text."""
        numbers = defaultdict(count(1).__next__, {"": END})
        stream = []
        for line in text.decode().removesuffix("\n").split("\n"):
            for sentence in sentences(normalize(line)) or [""]:
                morphemes = analyze(sentence, self.language, self.analyzer)
                stream += [2 * numbers[morpheme.surface] + morpheme.opens_word for morpheme in morphemes]
                stream.append(END)
        return list(numbers), np.array(stream, np.int32)


@dataclass(frozen=True)
class Analysed:
    """One file's morphemes. `folder` holds a slab for each block, numbered like a `Block` but by `words`."""

    folder: Path
    words: list[str]
    counts: list[int]
    slabs: int

    def slab(self, number: int) -> np.ndarray:
        return np.load(self.folder / f"{number}.npy")


def analysed(paths: Sequence[Path], reader: Reader, cache: Path, processes: int) -> list[Analysed]:
    """Each file's morphemes, from the cache if a file with the same contents was read the same way before."""
    folders = [cache / _key(path, reader) for path in paths]
    # A fork would copy the locks of whichever threads are running.
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _follow_parent) as pool:
        for path, folder in zip(paths, folders, strict=True):
            if not (folder / _WORDS).exists():
                texts, numbers = _texts(path), defaultdict(count(1).__next__, {"": END})
                if reader.tokenized:
                    slabs = _split(texts, numbers, ahead=2 * (processes - 1))
                else:
                    slabs = _analyse(texts, numbers, reader, pool, ahead=processes)
                with opened(path):  # names the file, should it fail to decode
                    _store(slabs, numbers, folder)
    return [Analysed(folder, **json.loads((folder / _WORDS).read_bytes())) for folder in folders]


def _key(path: Path, reader: Reader) -> str:
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256")
    digest.update(repr((FORMAT, BLOCK_BYTES, reader, path.suffixes)).encode())
    return digest.hexdigest()[:24]


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _texts(path: Path) -> Iterator[bytes]:
    with tqdm(desc=f"reading {path.name}", unit="B", unit_scale=True, disable=None, leave=False) as progress:
        for text in read_blocks(path, BLOCK_BYTES):
            yield text
            progress.update(len(text))


def _split(texts: Iterator[bytes], numbers: Numbers, ahead: int) -> Iterator[np.ndarray]:
    """The slabs of tokenized text. Another thread splits `ahead` texts, if any, while this one spells and stores."""
    from training.embeddings.tokens import Tokens  # the analyzers' processes start faster without numba

    places, tokens = np.array([END], np.int32), Tokens()
    with ThreadPoolExecutor(1) as splitter:
        for new, stream in splitter.map(tokens, texts, buffersize=ahead) if ahead else map(tokens, texts):
            spelled = (normalize(token.decode()).replace(" ", "") for token in new)
            places = np.append(places, 2 * np.fromiter(map(numbers.__getitem__, spelled), np.int32))
            yield places.take(stream)


def _analyse(
    texts: Iterator[bytes], numbers: Numbers, reader: Reader, pool: Executor, ahead: int
) -> Iterator[np.ndarray]:
    """The slabs of raw text."""
    for words, stream in pool.map(reader, texts, buffersize=ahead):
        yield 2 * np.fromiter(map(numbers.__getitem__, words), np.int32)[stream >> 1] + (stream & 1)


def _store(slabs: Iterator[np.ndarray], numbers: Numbers, folder: Path) -> None:
    """`numbers` grows as the slabs are made."""
    counts = np.zeros(1, np.int64)
    stored = 0
    for slab in slabs:
        counts = np.pad(counts, (0, len(numbers) - len(counts)))
        np.add.at(counts, slab >> 1, 1)
        with replacing(folder / f"{stored}.npy") as path:
            np.save(path, slab)
        stored += 1
    counts[END] = 0
    with replacing(folder / _WORDS) as path:  # written last, so that it vouches for the slabs
        summary = {"words": list(numbers), "counts": counts.tolist(), "slabs": stored}
        path.write_text(json.dumps(summary, ensure_ascii=False), encoding="utf-8")
