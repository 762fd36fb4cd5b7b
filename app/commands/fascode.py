"""Measuring the stylist on FASCODE."""

import argparse
from pathlib import Path

from app.commands import Commands, add_command, add_models


def register(commands: Commands) -> None:
    parser = add_command(commands.evaluate, "fascode", evaluate)
    parser.add_argument("path", type=Path, metavar="PATH", help="your copy of the FASCODE folder")
    parser.add_argument("--dialogs", type=Path, metavar="FILE", help="default: PATH/ac_eval_t1.dev")
    add_models(parser)


def evaluate(options: argparse.Namespace) -> None:
    """Rank the outfits of FASCODE's test dialogs, and retrieve their items."""
    from engine.catalog.loading import load_catalog
    from engine.stylist import Stylist
    from training.evaluation import fascode

    dialogs = fascode.read_dialogs(options.dialogs or options.path / fascode.DIALOGS)
    scores = fascode.evaluate(Stylist(load_catalog(options.path), options.models), dialogs)
    print(f"dialogs       {scores.dialogs}")
    print(f"weighted tau  {scores.tau:.3f} ± {scores.tau_error:.3f} (standard error)")
    print(f"recall@{fascode.OFFERED}     {scores.recall:.3f}")
