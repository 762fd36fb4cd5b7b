"""`maepsi catalog check` and `maepsi bench catalog`."""

import argparse
from pathlib import Path

from app.commands import Commands, add_catalog, add_command, add_reading, positive
from engine.errors import MaepsiError


def check(options: argparse.Namespace) -> None:
    """Show how a catalogue is understood, and which rows are not."""
    from engine.catalog.loading import read_catalog
    from engine.catalog.report import report

    reading = read_catalog(options.path, options.currency, options.columns)
    print(report(reading, options.items), end="")
    if not reading.catalog.items:
        raise MaepsiError(f"{options.path}: it has no clothes or shoes that can be served.")


def bench(options: argparse.Namespace) -> None:
    """Time the loading of a catalogue, and measure its memory."""
    from training.benchmarks.catalog import measure, measure_export

    if options.items:
        print(measure_export(options.items, options.format))
    else:
        print(measure(options.catalog, options.currency, options.columns))


def register(commands: Commands) -> None:
    summary = "work with a shop's catalogue"
    group = commands.top.add_parser("catalog", help=summary, description=summary)
    parser = add_command(group.add_subparsers(required=True, metavar="WHAT"), "check", check)
    parser.add_argument(
        "path", type=Path, nargs="?", metavar="PATH", help="the catalogue (default: the demo)"
    )
    parser.add_argument("--items", action="store_true", help="list every item, and every row left out")
    add_reading(parser)

    parser = add_command(commands.bench, "catalog", bench)
    add_catalog(parser)
    parser.add_argument(
        "--items", type=positive, metavar="N", help="load a made-up export of N items instead"
    )
    parser.add_argument("--format", choices=("csv", "xlsx"), default="csv", help="of the made-up export")
