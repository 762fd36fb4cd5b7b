"""The chat in a terminal."""

import re
import sys

from app import answers, schemas
from app.labels import page_words
from engine.errors import MaepsiError
from engine.stylist import Stylist

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")  # a catalogue must not steer the terminal


def chat(stylist: Stylist, language: str | None) -> None:
    """Talk until the input ends. `/undo` takes back a turn, and `/new` starts over."""
    turns = _answer(stylist, [], language)
    while (text := _listen()) is not None:
        try:
            if text == "/new":
                turns = _answer(stylist, [], language)
            elif text == "/undo":
                turns = _answer(stylist, turns[:-3], language)
            elif text:
                turns = _answer(stylist, _with(turns, text), language)
        except MaepsiError as error:
            print(f"maepsi: {error}", file=sys.stderr)


def _listen() -> str | None:
    try:
        return input("> " if sys.stdin.isatty() else "").strip()
    except EOFError:
        return None


def _with(turns: list[schemas.Turn], text: str) -> list[schemas.Turn]:
    if len(text) > schemas.MAX_CHARACTERS:
        raise MaepsiError(f"A message has at most {schemas.MAX_CHARACTERS:,} characters. Shorten it.")
    if len(turns) >= schemas.MAX_TURNS:
        raise MaepsiError(f"A conversation has at most {schemas.MAX_TURNS} turns. Type /new to start over.")
    return [*turns, schemas.Turn(speaker="user", text=text)]


def _answer(stylist: Stylist, turns: list[schemas.Turn], language: str | None) -> list[schemas.Turn]:
    reply = answers.reply(stylist, schemas.ReplyRequest(turns=turns, language=language))
    print(_CONTROL.sub("", _written(reply)), end="\n\n", flush=True)
    return [*turns, answers.as_turn(reply)] if turns else []


def _written(reply: schemas.Reply) -> str:
    words = page_words(reply.language)["chat"]
    lines = [reply.text]
    for piece in reply.outfit or ():
        facts = [
            f"[{words.get(piece.type, words[piece.slot])}] {piece.name}",
            piece.price_text,
            f"({piece.id})",
            piece.link,
        ]
        lines += ["  " + "  ".join(filter(None, facts)), f"      {piece.reason}"]
    if reply.total_text:
        lines.append(f"  {words['total']} {reply.total_text}")
    if reply.quick_replies:
        lines.append(f"  ({' / '.join(reply.quick_replies)})")
    return "\n".join(lines)
