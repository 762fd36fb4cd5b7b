"""`maepsi simulate`."""

import argparse
import json
from pathlib import Path

from app.commands import Commands, add_catalog, add_command, add_language, positive


def register(commands: Commands) -> None:
    parser = add_command(commands.top, "simulate", run)
    add_language(parser)
    parser.add_argument("--dialogs", type=positive, default=1000, metavar="N", help="how many (default 1000)")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same dialogs")
    parser.add_argument(
        "--split",
        choices=("train", "test"),
        default="train",
        help="test uses only the phrasings and occasions that train holds out",
    )
    add_catalog(parser)
    parser.add_argument(
        "--small-talk",
        type=Path,
        metavar="FILE",
        help="a chat corpus in JSON Lines to borrow small talk from",
    )


def run(options: argparse.Namespace) -> None:
    """Write simulated dialogs for training, as JSON Lines."""
    from engine.catalog.loading import load_catalog
    from training.corpora import read_chats
    from training.dialog.simulator import simulate

    chats = read_chats(options.small_talk) if options.small_talk else ()
    # The opener's turns: in a corpus of prompts and replies, the other side is a bot's.
    small_talk = [line for turns in chats for line in turns[::2]]
    catalog = load_catalog(options.catalog, options.currency, options.columns)
    for dialog in simulate(options.lang, options.dialogs, options.seed, options.split, catalog, small_talk):
        print(json.dumps(dialog, ensure_ascii=False))
