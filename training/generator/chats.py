"""Clean pairs of an utterance and its reply, from chat JSON Lines."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from pydantic import BaseModel, ValidationError

from engine.data import read_asset
from engine.errors import MaepsiError
from engine.text import normalize
from training.corpora import opened

LONGEST_TURN = 100
"""In characters. Longer turns tell stories, which no short reply could learn from."""


class _Turn(BaseModel):
    text: str
    speaker: str | int | None = None


class _Dialog(BaseModel):
    turns: list[_Turn]


@cache
def _unfit(language: str) -> re.Pattern[str]:
    patterns = read_asset("presets", "generator.yaml")["unfit"]
    return re.compile("|".join([*patterns["any"].values(), *patterns[language].values()]))


def is_clean(text: str, language: str) -> bool:
    """Whether a turn is short, and free of names, mentions, personal details and abuse."""
    return len(text) <= LONGEST_TURN and not _unfit(language).search(text) and bool(normalize(text))


def read_pairs(path: Path, language: str) -> Iterator[tuple[str, str]]:
    """Neighbouring clean turns of different speakers. The turns around an unfit one are not joined."""
    with opened(path) as file:
        for number, line in enumerate(file, 1):
            try:
                turns = _Dialog.model_validate_json(line.decode("utf-8-sig")).turns if line.strip() else []
            except ValidationError as error:
                raise MaepsiError(
                    f'{path}, line {number} is not a dialog. Write each as {{"turns": [{{"text": "..."}}]}}.'
                ) from error
            clean = [turn if is_clean(turn.text, language) else None for turn in turns]
            for said, reply in pairwise(clean):
                if said and reply and (said.speaker is None or said.speaker != reply.speaker):
                    yield said.text, reply.text
