"""Training, evaluating and timing the dialog model."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from app.commands import Commands, add_catalog, add_command, add_language, add_models, positive, seed
from app.commands.tables import print_table

if TYPE_CHECKING:
    from engine.catalog.catalog import Catalog
    from training.dialog.presets import Preset

DIALOGS = "dialogs, as FASCODE's ddata.txt or JSON Lines"


def register(commands: Commands) -> None:
    parser = _parser(add_command(commands.train, "dialog", train), DIALOGS)
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write the model")
    parser.add_argument("--input", choices=["SW", "W", "SW-Train", "W-Train"], help="the input layer")
    parser.add_argument("--seed", type=seed, help="seeds the classes, the weights and the order")
    _add_training(parser, "default")
    add_models(parser)

    parser = _parser(add_command(commands.evaluate, "dialog", evaluate), f"held-out {DIALOGS}")
    parser.add_argument("--baselines", nargs="+", type=Path, metavar="FILE", help="train baselines on these")
    add_models(parser)

    parser = _parser(add_command(commands.evaluate, "dialog-inputs", compare_inputs), f"training {DIALOGS}")
    parser.add_argument(
        "--test", required=True, nargs="+", type=Path, metavar="FILE", help="held-out dialogs"
    )
    parser.add_argument(
        "--models", required=True, nargs="+", type=Path, metavar="DIR", help="embeddings, a row for each"
    )
    parser.add_argument("--runs", type=positive, default=3, help="for each cell (default: 3)")
    _add_training(parser, "tiny")

    parser = _parser(add_command(commands.bench, "dialog", bench), DIALOGS)
    parser.add_argument("--batches", type=positive, default=20, help="for each loop (default: 20)")
    _add_preset(parser, "paper")
    add_models(parser)


def _parser(parser: argparse.ArgumentParser, corpus: str) -> argparse.ArgumentParser:
    add_language(parser)
    parser.add_argument("--corpus", required=True, nargs="+", type=Path, metavar="FILE", help=corpus)
    add_catalog(parser)
    return parser


def _add_preset(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--preset", default=default, help=f"default, paper, shipped or tiny (default: {default})"
    )
    parser.add_argument("--threads", type=positive, default=1, help="processor threads (default: 1)")


def _add_training(parser: argparse.ArgumentParser, preset: str) -> None:
    _add_preset(parser, preset)
    parser.add_argument("--epochs", type=positive, help="the most passes over the corpus")


def train(options: argparse.Namespace) -> None:
    """Teach the dialog model a corpus's habits. An interrupted run resumes."""
    from training.dialog import trainer
    from training.dialog.corpus import read_dialogs

    preset = _preset(options, epochs=options.epochs, seed=options.seed, input=options.input)
    dialogs = read_dialogs(options.corpus)
    print(trainer.train(dialogs, _catalog(options), options.lang, preset, options.out, options.models))


def evaluate(options: argparse.Namespace) -> None:
    """Measure act accuracy, before any masking."""
    from engine.dialog import load_dialog_model
    from training.dialog.corpus import read_dialogs
    from training.evaluation.dialog import act_accuracy, replies

    test = replies(read_dialogs(options.corpus))
    training = replies(read_dialogs(options.baselines)) if options.baselines else []
    print_table(
        act_accuracy(load_dialog_model(options.models, options.lang), test, _catalog(options), training)
    )


def compare_inputs(options: argparse.Namespace) -> None:
    """Rerun the first paper's Table 4: class accuracy by embedding and input layer."""
    from engine.embeddings import load_embeddings
    from training.dialog.corpus import read_dialogs
    from training.evaluation import dialog_inputs
    from training.evaluation.dialog import replies

    preset = _preset(options, epochs=options.epochs)
    models = [load_embeddings(root, options.lang) for root in options.models]
    dialogs, test = read_dialogs(options.corpus), replies(read_dialogs(options.test))
    print_table(dialog_inputs.compare_inputs(models, dialogs, test, _catalog(options), preset, options.runs))


def bench(options: argparse.Namespace) -> None:
    """Time training beside a plain loop, and the served model's decisions."""
    from engine.dialog import load_dialog_model
    from engine.embeddings import load_embeddings
    from training.benchmarks.dialog import decision_speed, training_speed
    from training.dialog.corpus import read_dialogs
    from training.dialog.trainer import prepare
    from training.evaluation.dialog import replies

    preset, dialogs, catalog = _preset(options), read_dialogs(options.corpus), _catalog(options)
    lesson = prepare(dialogs, catalog, load_embeddings(options.models, options.lang), preset)
    print_table(training_speed(lesson, preset.schedule, options.batches))
    print()
    print_table(
        decision_speed(load_dialog_model(options.models, options.lang), replies(dialogs)[:500], catalog)
    )


def _preset(options: argparse.Namespace, **changes: object) -> Preset:
    import torch

    from training.dialog.presets import load_preset

    torch.set_num_threads(options.threads)
    return load_preset(options.preset, **changes)


def _catalog(options: argparse.Namespace) -> Catalog:
    from engine.catalog.loading import load_catalog

    return load_catalog(options.catalog, options.currency, options.columns)
