"""`--log-dialogs`: conversations as the JSON Lines that `train dialog` reads.

The server never learns that a conversation has ended. So each reply appends the whole of it so far, which
any worker can do and no crash can lose, and the lines of one conversation are joined when the server stops.
"""

import json
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from app import schemas
from engine.errors import MaepsiError
from engine.weights import replacing

FORMAT = 1
type Turns = list[dict[str, Any]]


@contextmanager
def logging_dialogs(path: Path | None) -> Iterator[None]:
    """Check that the log can be written, and afterwards join what this run added to it."""
    if path is None:
        yield
        return
    try:
        _append(path, b"")
    except OSError as error:
        raise MaepsiError(f"{path}: {error.strerror}. Name a file for --log-dialogs to write.") from None
    start = path.stat().st_size
    try:
        yield
    finally:
        if path.is_file() and path.stat().st_size > start:
            _join(path.resolve(), start)


def record(path: Path, turns: Sequence[schemas.Turn], last: schemas.Turn, tag: str) -> None:
    """Add a conversation whose `last` turn the dialog model gave this tag."""
    rows = [turn.model_dump(exclude_none=True) for turn in (*turns, last)]
    rows[-1]["tags"] = [tag] if tag else []
    _append(path, _line(rows))


def _line(turns: Turns) -> bytes:
    return json.dumps({"format": FORMAT, "turns": turns}, ensure_ascii=False).encode() + b"\n"


def _append(path: Path, line: bytes) -> None:
    """In one write, so that workers' lines do not mix. Only the owner may read the file."""
    with open(path, "ab", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(line)


def _join(path: Path, start: int) -> None:
    with path.open("rb") as log, replacing(path) as joined:
        _append(joined, log.read(start))
        with joined.open("ab") as out:
            out.writelines(_joined(log))


def _joined(lines: Iterable[bytes]) -> Iterator[bytes]:
    """A conversation takes the place of the one that it continues, and inherits its tags."""
    unfinished: dict[str, list[Turns]] = defaultdict(list)
    for line in lines:
        try:
            turns = json.loads(line)["turns"]
        except ValueError, KeyError, TypeError:
            yield line  # not ours to judge or to lose
            continue
        if earlier := unfinished.get(_said(turns[:-2])):
            turns = earlier.pop() + turns[-2:]
        unfinished[_said(turns)].append(turns)
    yield from (_line(turns) for same in unfinished.values() for turns in same)


def _said(turns: Turns) -> str:
    return json.dumps([{**turn, "tags": None} for turn in turns], sort_keys=True)
