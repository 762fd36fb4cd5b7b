"""`maepsi bench turns`, and `maepsi bench`, which runs every benchmark."""

import argparse
from pathlib import Path

from app.commands import Commands, add_command, add_models, positive
from app.commands.stylist import use_one_thread
from app.commands.tables import print_table


def register(commands: Commands) -> None:
    parser = add_command(commands.bench, "turns", bench_turns)
    add = parser.add_argument
    add("--catalog", type=Path, metavar="PATH", help="the catalogue (default: the demo)")
    add("--conversations", type=positive, default=60, help="for each timing (default: 60)")
    add("--items", type=positive, default=100_000, help="in the largest catalogue (default: 100000)")
    add_models(parser)


def bench_turns(options: argparse.Namespace) -> None:
    """Time turns in the engine, through the API and on the command line, beside a bare Gradio echo."""
    use_one_thread()
    from engine.catalog.loading import load_catalog
    from engine.stylist import Stylist
    from training.benchmarks.turns import measure

    stylist = Stylist(load_catalog(options.catalog), options.models)
    passed = [f"--{name}={path}" for name in ("catalog", "models") if (path := getattr(options, name))]
    print_table(measure(stylist, passed, options.conversations, options.items))
