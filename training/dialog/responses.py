"""What a corpus's stylist does at each of its turns, and after what history."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.conversation import Turn
from engine.dialog import Act
from training.dialog.corpus import Dialog, Row

ACTS: dict[str, Act] = {
    "INTRO": "greet",
    "ASK": "ask",
    "SUGGEST": "suggest",
    "ANSWER": "answer",
    "CHAT": "chat",
    "CLOSING": "close",
}
"""By a tag's first part. Any other tag, or none, means `say`."""
WORDED_ELSEWHERE: tuple[Act, ...] = ("recommend", "answer", "chat")


@dataclass(frozen=True)
class Response:
    act: Act
    tag: str = ""
    sentence: str = ""
    """Empty for an act that is worded elsewhere."""


@dataclass(frozen=True)
class Exchange:
    history: list[Turn]
    response: Response


def exchanges(dialog: Dialog) -> Iterator[Exchange]:
    """The stylist's rows between two of the user's make one response, as a served stylist gives one reply."""
    history: list[Turn] = []
    for speaker, group in groupby(dialog, lambda row: row.turn.speaker):
        rows = list(group)
        if speaker == "bot" and (response := _merge(rows, opening=not history)):
            yield Exchange(history, response)
        history = [*history, *(row.turn for row in rows)]


def _merge(rows: Sequence[Row], opening: bool) -> Response | None:
    """Doing outranks saying. Of things said, the greeting counts at the opening, and later the last act."""
    responses = [response for row in rows if (response := _read(row))]
    for act in WORDED_ELSEWHERE:
        if done := [response for response in responses if response.act == act]:
            return done[0]
    if not responses:
        return None
    main = max(reversed(responses), key=lambda each: (opening and each.act == "greet", each.act != "say"))
    return Response(main.act, main.tag, " ".join(response.sentence for response in responses))


def _read(row: Row) -> Response | None:
    """None for a row that no class should hold: it describes particular garments, or only marks time."""
    if row.turn.outfit:
        return Response("recommend")
    tags = [tag.upper() for tag in row.tags if tag.upper() != "NONE"]
    if any(tag.startswith("EXP_RES") for tag in tags) or set(tags) == {"WAIT"}:
        return None
    tag = max((tag for tag in tags if tag != "WAIT"), key=lambda tag: _act(tag) != "say", default="")
    if (act := _act(tag)) in WORDED_ELSEWHERE:
        return Response(act, act.upper())
    sentence = " ".join(row.turn.text.split())
    return Response(act, tag, sentence) if sentence else None


def _act(tag: str) -> Act:
    return ACTS.get(tag.partition("_")[0], "say")
