"""Corpus files turned into morpheme numbers: in parallel, once, and kept on disk rather than in memory."""

import hashlib
import json
import multiprocessing
import os
import signal
import threading
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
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
_END_MARK = b"\xff"  # no UTF-8 text holds this byte
_WORDS = "words.json"

Block = tuple[list[str], np.ndarray]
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
        return _split(text) if self.tokenized else self._analyze(text.decode())

    def _analyze(self, text: str) -> Block:
        numbers = defaultdict(count(1).__next__, {"": END})
        stream = []
        for line in text.removesuffix("\n").split("\n"):
            for sentence in sentences(normalize(line)) or [""]:
                morphemes = analyze(sentence, self.language, self.analyzer)
                stream += [2 * numbers[morpheme.surface] + morpheme.opens_word for morpheme in morphemes]
                stream.append(END)
        return list(numbers), np.array(stream, np.int32)


def _split(text: bytes) -> Block:
    numbers = defaultdict(count(1).__next__, {_END_MARK: END})
    text = text.replace(b"\n", b" %b " % _END_MARK)
    stream = np.fromiter(map(numbers.__getitem__, text.split()), np.int32)
    return ["", *map(_spelling, list(numbers)[1:])], 2 * stream


@lru_cache(maxsize=1 << 18)
def _spelling(token: bytes) -> str:
    return normalize(token.decode()).replace(" ", "")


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
                with opened(path):  # names the file, should a worker fail to decode it
                    _store(_blocks(path, reader, pool, ahead=processes + 1), folder)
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


def _blocks(path: Path, reader: Reader, pool: Executor, ahead: int) -> Iterator[Block]:
    """`pool.map` would read the whole file at once; this stays only a few blocks ahead."""
    pending: deque[Future[Block]] = deque()
    with tqdm(desc=f"reading {path.name}", unit="B", unit_scale=True, disable=None, leave=False) as progress:
        for text in read_blocks(path, BLOCK_BYTES):
            pending.append(pool.submit(reader, text))
            if len(pending) > ahead:
                yield pending.popleft().result()
            progress.update(len(text))
        yield from (future.result() for future in pending)


def _store(blocks: Iterator[Block], folder: Path) -> None:
    numbers = defaultdict(count(1).__next__, {"": END})
    counts = np.zeros(1, np.int64)
    slabs = 0
    for words, stream in blocks:
        slab = np.fromiter(map(numbers.__getitem__, words), np.int32)[stream >> 1]
        counts = np.bincount(slab, minlength=len(numbers)) + np.pad(counts, (0, len(numbers) - len(counts)))
        with replacing(folder / f"{slabs}.npy") as path:
            np.save(path, 2 * slab + (stream & 1))
        slabs += 1
    counts[END] = 0
    with replacing(folder / _WORDS) as path:  # written last, so that it vouches for the slabs
        summary = {"words": list(numbers), "counts": counts.tolist(), "slabs": slabs}
        path.write_text(json.dumps(summary, ensure_ascii=False), encoding="utf-8")
