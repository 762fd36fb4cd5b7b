"""Using, training and evaluating the word-vector generator."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from app.commands import Commands, add_command, add_language, add_models, positive, seed
from app.commands.stylist import use_one_thread
from app.commands.tables import print_table

if TYPE_CHECKING:
    from engine.embeddings import Embeddings
    from training.generator.presets import Preset
    from training.generator.trainer import Material


def register(commands: Commands) -> None:
    parser = add_command(commands.top, "generate", generate)
    add_language(parser)
    add_models(parser)

    parser = _add_training(add_command(commands.train, "generator", train))
    parser.add_argument("--preset", default="default", help="default, paper or one-hot")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write the model")

    _add_training(add_command(commands.evaluate, "generator", evaluate))


def _add_training(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    def add_files(name: str, summary: str) -> None:
        parser.add_argument(name, nargs="+", default=[], type=Path, metavar="FILE", help=summary)

    add_language(parser)
    add_files("--corpus", "chats as JSON Lines, or situations as YAML (default: the project's small talk)")
    add_files("--background", "chats to learn from, whose replies are never said")
    add_files("--text", "more text for the word2vec of the paper's model")
    parser.add_argument("--pairs", type=positive, help="the most pairs to take from chats")
    parser.add_argument("--epochs", type=positive, help="the most passes over the corpus")
    parser.add_argument("--seed", type=seed, default=0, help="seeds the sample, the weights and the order")
    parser.add_argument("--threads", type=positive, default=1, help="processor threads (default: 1)")
    add_models(parser)
    return parser


def generate(options: argparse.Namespace) -> None:
    """Read an utterance from each line, and write the generator's best reply, however poor."""
    use_one_thread()
    from engine.critic import load_critic
    from engine.generator import load_generator

    model, critic = load_generator(options.models, options.lang), load_critic(options.models, options.lang)
    for line in sys.stdin:
        ranked = critic.read(line).ranked(model.proposals(line))
        print(ranked.best or model.small_talk(line).best, flush=True)


def train(options: argparse.Namespace) -> None:
    """Teach the generator a corpus's small talk. An interrupted run resumes."""
    from training.generator import trainer
    from training.generator.presets import load_preset
    from training.pretrained import embeddings_for

    preset = load_preset(options.preset, **_changes(options))
    embeddings = embeddings_for(options.out, options.models, options.lang)
    print(trainer.train(_material(options, preset, embeddings), preset, options.out))


def evaluate(options: argparse.Namespace) -> None:
    """Train the paper's model, its one-hot baseline and ours alike, and compare their replies."""
    from engine.embeddings import load_embeddings
    from training.evaluation.generator import compare
    from training.generator.presets import compared_presets, load_preset

    changes, embeddings = _changes(options), load_embeddings(options.models, options.lang)
    material = _material(options, load_preset("default", **changes), embeddings)
    print_table(compare(material, compared_presets(**changes), options.seed))


def _changes(options: argparse.Namespace) -> dict[str, int | None]:
    return {key: getattr(options, key) for key in ("pairs", "epochs", "seed")}


def _material(options: argparse.Namespace, preset: Preset, embeddings: Embeddings) -> Material:
    import torch

    from training.generator.corpus import own_corpus, read_corpus
    from training.generator.trainer import Material

    torch.set_num_threads(options.threads)
    corpus = options.corpus or own_corpus(options.lang)
    situations = read_corpus(corpus, options.background, options.lang, preset.pairs, options.seed)
    return Material(situations, embeddings, options.text)
