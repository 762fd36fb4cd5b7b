"""The `maepsi` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from app.commands import (
    Commands,
    Group,
    bench,
    catalog,
    comparisons,
    critic,
    dialog,
    embeddings,
    fascode,
    generator,
    pipeline,
    serve,
    simulate,
    stylist,
)
from engine.errors import MaepsiError


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="maepsi", description="A stylist that speaks Korean and Japanese.")
    top = parser.add_subparsers(required=True, metavar="COMMAND")

    def group(name: str, summary: str) -> Group:
        return top.add_parser(name, help=summary, description=summary).add_subparsers(
            required=True, metavar="WHAT"
        )

    commands = Commands(
        top=top,
        train=group("train", "train a model"),
        evaluate=group("evaluate", "measure a model's quality"),
        bench=group("bench", "measure speed beside the peers"),
    )
    for module in (
        serve,
        stylist,
        catalog,
        dialog,
        embeddings,
        generator,
        critic,
        simulate,
        fascode,
        comparisons,
        pipeline,
        bench,
    ):
        module.register(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = build_parser().parse_args(arguments)
    try:
        options.run(options)
    except BrokenPipeError:  # the reader has gone, as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (MaepsiError, OSError) as error:
        print(f"maepsi: {error}", file=sys.stderr)
        return 2
    except ModuleNotFoundError as error:
        print(f"maepsi: this needs {error.name}. Run `make setup`, or see docs/install.md.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
