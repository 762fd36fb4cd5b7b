"""The first paper's Tables 5 and 6."""

import argparse
from pathlib import Path

from app.commands import Commands, add_catalog, add_command, add_language, add_models, positive
from app.commands.tables import print_table
from engine.errors import MaepsiError

TEST_EVERY = 5
"""Without a file of its own, the test of named entities takes one sentence in this many."""


def register(commands: Commands) -> None:
    parser = _parser(add_command(commands.evaluate, "downstream", downstream))
    add = parser.add_argument
    add("--models", nargs="+", default=[], type=Path, metavar="DIR", help="more embeddings, a row for each")
    add("--reviews", nargs=2, type=Path, metavar=("TRAIN", "TEST"), help="in NSMC's format")
    add("--entities", type=Path, metavar="FILE", help="in KLUE's format")
    add("--entities-test", type=Path, metavar="FILE", help="(default: a fifth of --entities)")
    add("--most", type=positive, metavar="N", help="learn from only the first N reviews")
    add("--epochs", type=positive, nargs=2, default=[2, 8], metavar="N", help="for each task (default: 2 8)")
    add("--hidden", type=positive, default=64, help="the GRU's size; 512 in the paper (default: 64)")
    add("--runs", type=positive, default=3, help="for each cell (default: 3)")

    parser = _parser(add_command(commands.evaluate, "transformer", transformer))
    add = parser.add_argument
    add("--model", required=True, metavar="NAME", help="on the Hugging Face Hub, or a folder")
    add("--corpus", required=True, nargs="+", type=Path, metavar="FILE", help="training dialogs")
    add("--test", required=True, nargs="+", type=Path, metavar="FILE", help="held-out dialogs")
    add("--epochs", type=positive, nargs=2, default=[3, 3], metavar="N", help="ours, and its (default: 3 3)")
    add("--tokens", type=positive, default=128, help="it reads of history and of knowledge (default: 128)")
    add("--preset", default="default", help="of the dialog model (default: default)")
    add_catalog(parser)
    add_models(parser)


def _parser(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    add_language(parser)
    parser.add_argument("--threads", type=positive, default=1, help="processor threads (default: 1)")
    return parser


def downstream(options: argparse.Namespace) -> None:
    """Rerun the first paper's Table 5: sentiment and named entities, from each of several embeddings."""
    if not (options.reviews or options.entities):
        raise MaepsiError("There is no task to learn. Give --reviews, --entities or both.")
    import torch

    from engine.embeddings import load_embeddings
    from training.evaluation.downstream import Task, compare
    from training.evaluation.labelled import read_entities, read_reviews

    torch.set_num_threads(options.threads)
    language, tasks = options.lang, []
    models = {str(root or "shipped"): load_embeddings(root, language) for root in [*options.models, None]}
    if options.reviews:
        training = read_reviews(options.reviews[0], language, options.most)
        test = read_reviews(options.reviews[1], language)
        tasks.append(Task("sentiment, accuracy", training, test, False, options.epochs[0]))
    if options.entities:
        training = read_entities(options.entities, language)
        if options.entities_test:
            test = read_entities(options.entities_test, language)
        elif test := training[TEST_EVERY - 1 :: TEST_EVERY]:
            del training[TEST_EVERY - 1 :: TEST_EVERY]
        else:
            raise MaepsiError(f"{options.entities} is too short to spare a test. Give --entities-test.")
        tasks.append(Task("named entities, F1", training, test, True, options.epochs[1]))
    print_table(compare(models, tasks, options.hidden, options.runs))


def transformer(options: argparse.Namespace) -> None:
    """Rerun the first paper's Table 6: the dialog model beside a pretrained Transformer."""
    import torch

    from engine.catalog.loading import load_catalog
    from engine.embeddings import load_embeddings
    from training.dialog.corpus import read_dialogs
    from training.dialog.presets import load_preset
    from training.dialog.trainer import prepare
    from training.evaluation.dialog import replies
    from training.evaluation.transformer import compare, load_pretrained

    torch.set_num_threads(options.threads)
    preset = load_preset(options.preset, epochs=options.epochs[0])
    dialogs, test = read_dialogs(options.corpus), read_dialogs(options.test)
    catalog = load_catalog(options.catalog, options.currency, options.columns)
    pretrained = load_pretrained(options.model, options.tokens, options.epochs[1])
    lesson = prepare(dialogs, catalog, load_embeddings(options.models, options.lang), preset, replies(test))
    print_table(compare(pretrained, lesson, preset.schedule, replies(dialogs), replies(test), catalog))
