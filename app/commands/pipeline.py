"""`maepsi train all`, and the commands that prepare its corpora."""

import argparse
import os
import sys
from itertools import islice
from pathlib import Path

from app.commands import Commands, add_command, add_language, positive
from engine.text import LANGUAGES

PARTS = ("embeddings", "dialog", "generator", "critic")


def register(commands: Commands) -> None:
    parser = add_command(commands.train, "all", train_all)
    add = parser.add_argument
    _add_data(parser)
    add("--out", required=True, type=Path, metavar="DIR", help="where to write the models")
    add("--preset", default="default", help="default, or smoke: every stage, tiny")
    add("--lang", nargs="+", choices=LANGUAGES, default=list(LANGUAGES), help="(default: all)")
    add("--only", nargs="+", choices=PARTS, default=PARTS, help="the models to make (default: all)")
    add("--threads", type=positive, default=os.process_cpu_count() or 1, help="(default: one for each core)")
    add("--dry-run", action="store_true", help="print the commands, and run none")

    parser = add_command(commands.top, "corpus", convert)
    parser.add_argument("name", metavar="NAME", help="such as ko-chat or ja-kyoto")
    _add_data(parser)
    parser.add_argument("--lines", type=positive, metavar="N", help="only the first N")

    parser = add_command(commands.top, "fashion-text", write_fashion_text)
    add_language(parser)
    parser.add_argument("--dialogs", type=positive, default=6000, help="to simulate (default: 6000)")


def _add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", required=True, type=Path, metavar="DIR", help="holds the public corpora")


def train_all(options: argparse.Namespace) -> None:
    """Rebuild every shipped model, with its card. An interrupted run resumes."""
    from training.pipeline.recipes import plan

    stages = plan(options.data, options.preset, list(dict.fromkeys(options.lang)), options.only)
    if options.dry_run:
        print(*(f"maepsi {step.command}" for stage in stages for step in stage.steps), sep="\n")
        return
    from training.pipeline.build import Build
    from training.processes import FIRST

    folders = Build(stages, options.data, options.out, options.threads, _maepsi).run()
    if FIRST:
        print(*folders, sep="\n")


def _maepsi(arguments: list[str]) -> None:
    from app.cli import build_parser

    options = build_parser().parse_args(arguments)
    options.run(options)


def convert(options: argparse.Namespace) -> None:
    """Write a public corpus, read from its source's own files, in the form that the trainers take."""
    from training.pipeline.sources import corpus

    sys.stdout.writelines(
        f"{line}\n" for line in islice(corpus(options.name).read(options.data), options.lines)
    )


def write_fashion_text(options: argparse.Namespace) -> None:
    """Write the project's own text about clothes, for training embeddings."""
    from training.embeddings.fashion import fashion_text

    print(fashion_text(options.lang, options.dialogs), end="")
