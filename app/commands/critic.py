"""Training and evaluating the critic of the generator's replies."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from app.commands import Commands, add_command, add_language, add_models, positive
from app.commands.tables import print_table

if TYPE_CHECKING:
    from training.critic.labels import Labelled


def register(commands: Commands) -> None:
    parser = _add_corpus(add_command(commands.train, "critic", train))
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write the model")

    _add_corpus(add_command(commands.evaluate, "critic", evaluate))


def _add_corpus(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    add_language(parser)
    summary = "labelled replies as JSON Lines (default: the project's)"
    parser.add_argument("--corpus", nargs="+", type=Path, metavar="FILE", help=summary)
    parser.add_argument("--messages", type=positive, help="the most messages to take from it")
    add_models(parser)
    return parser


def train(options: argparse.Namespace) -> None:
    """Learn from labelled replies which of the generator's are to the point."""
    from training.critic import trainer

    print(trainer.train(_messages(options, held_out=False), options.lang, options.models, options.out))


def evaluate(options: argparse.Namespace) -> None:
    """Compare the critic's choice of reply with the generator's, on the tenth that training leaves out."""
    from engine.critic import load_critic
    from engine.generator import load_generator
    from training.evaluation.critic import compare

    generator, critic = load_generator(None, options.lang), load_critic(options.models, options.lang)
    print_table(compare(_messages(options, held_out=True), generator, critic))


def _messages(options: argparse.Namespace, *, held_out: bool) -> list[Labelled]:
    from training.critic.labels import own_labels, read_labels

    return read_labels(options.corpus or own_labels(options.lang), held_out=held_out)[: options.messages]
