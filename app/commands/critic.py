"""Training and evaluating the critic of the generator's replies."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from app.commands import Commands, add_command, add_language, add_models, positive, seed
from app.commands.tables import print_table

if TYPE_CHECKING:
    from training.critic.labels import Labelled


def register(commands: Commands) -> None:
    parser = _add_corpus(add_command(commands.train, "critic", train))
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write the model")
    summary = "a generator's corpus, to learn the subjects from (default: the project's small talk)"
    parser.add_argument("--situations", nargs="+", type=Path, metavar="FILE", help=summary)
    parser.add_argument("--epochs", type=positive, help="the most passes over both")
    parser.add_argument("--seed", type=seed, default=0, help="seeds the sample, the weights and the order")
    parser.add_argument("--threads", type=positive, default=1, help="processor threads (default: 1)")

    _add_corpus(add_command(commands.evaluate, "critic", evaluate))


def _add_corpus(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    add_language(parser)
    summary = "labelled replies as JSON Lines (default: the project's)"
    parser.add_argument("--corpus", nargs="+", type=Path, metavar="FILE", help=summary)
    parser.add_argument("--messages", type=positive, help="the most messages to take from it")
    add_models(parser)
    return parser


def train(options: argparse.Namespace) -> None:
    """Learn from labelled replies which of the generator's are to the point. An interrupted run resumes."""
    import torch

    from training.critic.trainer import SCHEDULE, train
    from training.generator.corpus import own_corpus, read_corpus
    from training.generator.presets import load_preset
    from training.pretrained import embeddings_for

    torch.set_num_threads(options.threads)
    messages, paths = _messages(options, held_out=False), options.situations or own_corpus(options.lang)
    situations = read_corpus(paths, [], options.lang, load_preset().pairs, options.seed)
    schedule = replace(SCHEDULE, epochs=options.epochs or SCHEDULE.epochs, seed=options.seed)
    embeddings = embeddings_for(options.out, options.models, options.lang)
    print(train(messages, situations, embeddings, schedule, options.out))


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
