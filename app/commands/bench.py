"""`maepsi bench`, which runs every benchmark, and the two benchmarks that span the product."""

import argparse
from pathlib import Path

from app.commands import Commands, add_command, add_models, positive
from app.commands.stylist import use_one_thread
from app.commands.tables import print_table


def register(commands: Commands) -> None:
    """Comes after the other modules, whose benchmarks it lists."""
    parser = add_command(commands.bench, "turns", bench_turns)
    add = parser.add_argument
    add("--catalog", type=Path, metavar="PATH", help="the catalogue (default: the demo)")
    add("--conversations", type=positive, default=60, help="for each timing (default: 60)")
    add("--items", type=positive, nargs="+", default=[], metavar="N", help="also repeat it to these sizes")
    add_models(parser)

    parser = add_command(commands.bench, "features", bench_features)
    parser.add_argument("--size", type=positive, default=1, help="times the usual input (default: 1)")

    commands.bench.required = False
    parser = commands.top.choices["bench"]
    parser.description = bench_all.__doc__
    names = list(commands.bench.choices)
    parser.add_argument("--only", nargs="+", choices=names, metavar="WHAT", help="run these at both sizes")
    parser.set_defaults(run=bench_all)


def bench_all(options: argparse.Namespace) -> None:
    """Without WHAT, run every benchmark at the usual size and at ten times that."""
    from training.benchmarks import suite

    suite.run(options.only)


def bench_turns(options: argparse.Namespace) -> None:
    """Time turns in the engine, through the API and on the command line, beside a bare Gradio echo."""
    use_one_thread()
    from engine.catalog.loading import load_catalog
    from engine.stylist import Stylist
    from training.benchmarks.turns import measure, real_shoppers

    stylist = Stylist(load_catalog(options.catalog), options.models)
    passed = [f"--{name}={path}" for name in ("catalog", "models") if (path := getattr(options, name))]
    print_table(
        measure(stylist, passed, real_shoppers(options.catalog), options.conversations, options.items)
    )


def bench_features(options: argparse.Namespace) -> None:
    """Time the other commands, the other routes of the API, and each view of the explorer."""
    from training.benchmarks.features import measure

    print_table(measure(options.size))
