"""JSON Lines: a request per line in, an answer per line out."""

import io
import json
from collections.abc import Callable, Iterator
from typing import TextIO

from pydantic import BaseModel

from app import schemas
from engine.errors import MaepsiError


def answer_lines[Request: BaseModel](
    source: io.BufferedReader,
    out: TextIO,
    kind: type[Request],
    answer: Callable[[Request], BaseModel],
) -> None:
    """Answer each line as it comes. A bad one gets an error, and a blank one nothing."""
    for line in _lines(source):
        try:
            if len(line) > schemas.MAX_BYTES:
                raise MaepsiError(schemas.TOO_LARGE)
            result = answer(schemas.parse(kind, line))
        except MaepsiError as error:
            result = schemas.Error(error=str(error))
        print(result.model_dump_json(), file=out, flush=True)


def _lines(source: io.BufferedReader) -> Iterator[bytes]:
    """Each line in UTF-8. Of one that is too long, only enough is held to show that it is."""
    encoding = _encoding(source.peek())
    text = io.TextIOWrapper(source, encoding, "surrogateescape" if "utf-8" in encoding else "replace")
    while line := text.readline(schemas.MAX_BYTES + 1):
        if line.strip():
            yield line.rstrip("\n").encode(errors="surrogateescape")
        while line and not line.endswith("\n"):
            line = text.readline(schemas.MAX_BYTES)


def _encoding(start: bytes) -> str:
    """UTF-16 or UTF-32 only if JSON shows in it, or a first line of rubbish would garble all the others."""
    encoding = json.detect_encoding(start)
    text = start.decode(encoding, "replace")
    return encoding if text.isascii() or "{" in text else "utf-8"
