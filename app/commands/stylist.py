"""Talking to the stylist: in a terminal, or as JSON Lines."""

import argparse
import io
import os
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from app.commands import Commands, add_catalog, add_command, add_models
from engine.text import LANGUAGES

if TYPE_CHECKING:
    from engine.stylist import Stylist


def register(commands: Commands) -> None:
    parser = add_command(commands.top, "chat", chat)
    parser.add_argument("--lang", choices=LANGUAGES, help="the language of the greeting")
    add_stylist(parser)
    add_stylist(add_command(commands.top, "reply", reply))
    add_stylist(add_command(commands.top, "recommend", recommend))


def add_stylist(parser: argparse.ArgumentParser) -> None:
    add_catalog(parser)
    add_models(parser)
    parser.add_argument("--shop", type=Path, metavar="FILE", help="the shop's name, greeting and policies")


def use_one_thread() -> None:
    """Call before numpy is imported. A turn is too small to share out, and idle BLAS threads spin."""
    for library in ("OMP", "OPENBLAS", "MKL"):
        os.environ[f"{library}_NUM_THREADS"] = "1"


def chat(options: argparse.Namespace) -> None:
    """Chat in the terminal. /undo takes back a turn, /new starts over, and Ctrl-D ends."""
    stylist = _stylist(options)
    from app import terminal

    terminal.chat(stylist, options.lang)


def reply(options: argparse.Namespace) -> None:
    """Give the next turn of each conversation: a JSON request per line in, an answer per line out."""
    stylist = _stylist(options)
    from app import answers, lines, schemas

    lines.answer_lines(_stdin(), sys.stdout, schemas.ReplyRequest, partial(answers.reply, stylist))


def recommend(options: argparse.Namespace) -> None:
    """Give an outfit and rank candidates, never asking back: JSON Lines in and out."""
    stylist = _stylist(options)
    from app import answers, lines, schemas

    lines.answer_lines(_stdin(), sys.stdout, schemas.RecommendRequest, partial(answers.recommend, stylist))


def _stdin() -> io.BufferedReader:
    return cast(io.BufferedReader, sys.stdin.buffer)


def _stylist(options: argparse.Namespace) -> Stylist:
    use_one_thread()
    from engine.catalog.loading import load_catalog
    from engine.shop import Shop, load_shop
    from engine.stylist import Stylist

    shop = load_shop(options.shop) if options.shop else Shop()
    return Stylist(load_catalog(options.catalog, options.currency, options.columns), options.models, shop)
