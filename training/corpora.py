"""Corpus files: UTF-8 text or chat JSON Lines, plain or packed as .gz or .xz."""

import gzip
import json
import lzma
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

from engine.errors import MaepsiError

if TYPE_CHECKING:
    from pydantic import ValidationError

_UNPACKERS: dict[str, Any] = {".gz": gzip.open, ".xz": lzma.open}
_NAMES_SOMEONE = re.compile(r"<[A-Z]{2}>|＊＊|[@＠]\w")


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    """A file's unpacked bytes. Any damage met while reading or decoding them becomes one clear error."""
    try:
        with _UNPACKERS.get(path.suffix, open)(path, "rb") as file:
            yield file
    except UnicodeDecodeError as error:
        raise MaepsiError(f"{path} is not UTF-8 text. Convert it, with iconv for example.") from error
    except (EOFError, gzip.BadGzipFile, lzma.LZMAError, zlib.error) as error:
        raise MaepsiError(f"{path} cannot be unpacked ({error}). Fetch or pack it again.") from error


def first_fault(error: ValidationError) -> str:
    """Where an entry of a corpus first departs from its format, and how."""
    first = error.errors()[0]
    return f"at {list(first['loc'])}: {first['msg']}"


def read_lines(path: Path) -> list[str]:
    """The lines of a small file, less the blank ones."""
    with opened(path) as file:
        return [line.decode("utf-8-sig") for line in file if line.strip()]


def read_chats(path: Path) -> Iterator[list[str]]:
    """The turns of each dialog in a chat file, less those that mask or mention a name."""
    with opened(path) as file:
        for number, line in enumerate((line.decode("utf-8-sig") for line in file), 1):
            if not line.strip():
                continue
            try:
                texts = [turn["text"] for turn in json.loads(line)["turns"]]
                turns = [" ".join(text.split()) for text in texts if not _NAMES_SOMEONE.search(text)]
            except (ValueError, KeyError, TypeError) as error:
                raise MaepsiError(
                    f'{path}, line {number} is not a dialog. Write each as {{"turns": [{{"text": "..."}}]}}.'
                ) from error
            yield [turn for turn in turns if turn]


def read_blocks(path: Path, size: int) -> Iterator[bytes]:
    """A corpus as UTF-8, about `size` bytes at a time, with a blank line between documents.

    A chat file gives a line for each turn, and a document for each dialog.
    """
    if ".jsonl" not in path.suffixes:
        with opened(path) as file:
            while block := file.read(size):
                yield block + _rest_of_line(file, size)
        return
    dialogs = bytearray()
    for turns in read_chats(path):
        dialogs += "\n".join([*turns, "\n"]).encode(errors="replace")
        if len(dialogs) >= size:
            yield bytes(dialogs)
            dialogs.clear()
    yield bytes(dialogs)


def _rest_of_line(file: IO[bytes], limit: int) -> bytes:
    """Past the limit, only the rest of the word, so that a corpus on one line need not fit in memory."""
    rest = bytearray(file.readline(limit))
    while not rest[-1:].isspace() and (byte := file.read(1)):
        rest += byte
    return bytes(rest)
