"""One module per group of commands. Each imports what it needs only when it runs, so `--help` is quick."""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from engine.text import LANGUAGES

type Group = argparse._SubParsersAction[argparse.ArgumentParser]


@dataclass(frozen=True)
class Commands:
    """The places where a module can register a command."""

    top: Group
    train: Group
    evaluate: Group
    bench: Group


def add_command(
    group: Group, name: str, run: Callable[[argparse.Namespace], None]
) -> argparse.ArgumentParser:
    """Add a command whose help is the docstring of `run`."""
    parser = group.add_parser(name, help=run.__doc__, description=run.__doc__)
    parser.set_defaults(run=run)
    return parser


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", required=True, choices=LANGUAGES, help="the language")


def add_models(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--models", type=Path, metavar="DIR", help="a folder that `maepsi train --out` wrote")


def add_catalog(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--catalog", type=Path, metavar="PATH", help="a .csv, .tsv, .txt or .xlsx file, or a FASCODE folder"
    )
    add_reading(parser)


def add_reading(parser: argparse.ArgumentParser) -> None:
    """The options for reading a catalogue: `currency`, and `columns`, which maps fields to headers."""
    parser.add_argument(
        "--currency", type=_currency, metavar="CODE", help="the catalogue's currency, such as KRW or JPY"
    )
    parser.add_argument(
        "--column",
        dest="columns",
        action=_AddColumn,
        default={},
        metavar="FIELD=HEADER",
        help="read a field, such as name or price, from this column; may be repeated",
    )


class _AddColumn(argparse.Action):
    def __call__(
        self, parser: argparse.ArgumentParser, options: argparse.Namespace, text: object, _: str | None = None
    ) -> None:
        field, _, header = str(text).partition("=")
        if not field or not header:
            raise argparse.ArgumentError(self, f"{text!r} is not FIELD=HEADER, as in name=Title")
        options.columns = options.columns | {field.strip().lower(): header}


def _currency(text: str) -> str:
    if not (len(text) == 3 and text.isascii() and text.isalpha()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a three-letter code such as KRW")
    return text.upper()


def positive(text: str) -> int:
    """An argument that must be a whole number above zero."""
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


def seed(text: str) -> int:
    """An argument that NumPy and torch both take as a seed."""
    if not text.isdecimal() or int(text) >= 2**32:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to {2**32 - 1}")
    return int(text)
