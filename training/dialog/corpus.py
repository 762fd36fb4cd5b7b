"""Dialog corpora: FASCODE's ddata.txt, or JSON Lines."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from engine.conversation import Turn
from engine.decoding import decode
from engine.errors import MaepsiError
from training.corpora import opened

_DDATA_ROW = (
    "Write each row as: turn number, <CO> or <US> or <AC>, text or item ids, and any tags, with tabs between."
)
_JSON_LINE = (
    'Write each line as {"turns": [{"speaker": "user" or "bot", "text": "...", "tags": [], "outfit": []}]}.'
)


@dataclass(frozen=True)
class Row:
    turn: Turn
    tags: tuple[str, ...] = ()


type Dialog = list[Row]


class _JsonTurn(BaseModel):
    speaker: Literal["user", "bot"]
    text: str
    tags: tuple[str, ...] | None = None
    outfit: tuple[str, ...] | None = None


class _JsonDialog(BaseModel):
    turns: list[_JsonTurn]


def read_dialogs(paths: Sequence[Path]) -> list[Dialog]:
    """Every dialog in these files. Each file's format is told from its first character."""
    dialogs: list[Dialog] = []
    for path in paths:
        with opened(path) as file:
            text = decode(file.read())
        if text is None:
            raise MaepsiError(
                f"{path} is not text in UTF-8, UTF-16, cp949, cp932 or EUC-JP. Save it as UTF-8."
            )
        lines = ((f"{path}, line {n}", line) for n, line in enumerate(text.split("\n"), 1) if line.strip())
        dialogs += (_read_json if text.lstrip().startswith("{") else _read_ddata)(lines)
    return dialogs


def _read_json(lines: Iterable[tuple[str, str]]) -> Iterator[Dialog]:
    for place, line in lines:
        try:
            turns = _JsonDialog.model_validate_json(line).turns
        except ValidationError as error:
            first = error.errors()[0]
            cause = ": ".join(filter(None, [".".join(map(str, first["loc"])), first["msg"]]))
            raise MaepsiError(f"{place}: {cause}. {_JSON_LINE}") from error
        yield [Row(Turn(turn.speaker, turn.text, turn.outfit or ()), turn.tags or ()) for turn in turns]


def _read_ddata(lines: Iterable[tuple[str, str]]) -> list[Dialog]:
    dialogs: list[Dialog] = []
    last = 0
    for place, line in lines:
        try:
            number, row = _ddata_row(line)
        except ValueError as error:
            raise MaepsiError(f"{place}: {error}. {_DDATA_ROW}") from error
        if not dialogs or number == 0 or number < last:
            dialogs.append([])
        dialogs[-1].append(row)
        last = number
    return dialogs


def _ddata_row(line: str) -> tuple[int, Row]:
    fields = [field.strip() for field in line.split("\t")]
    if len(fields) < 3 or any(fields[4:]):
        raise ValueError(f"expected 3 or 4 fields and found {len(fields)}")
    number, speaker, text, tags, *_ = *fields, ""
    if not number.isdecimal():
        raise ValueError(f"{number[:20]!r} is not a turn number")
    if speaker == "<AC>" and not text:
        raise ValueError("<AC> names no item")
    turns = {
        "<US>": Turn("user", text),
        "<CO>": Turn("bot", text),
        "<AC>": Turn("bot", "", tuple(text.split())),
    }
    if speaker not in turns:
        raise ValueError(f"{speaker[:20]!r} is not a speaker")
    return int(number), Row(turns[speaker], tuple(tags.replace(";", " ").split()))
