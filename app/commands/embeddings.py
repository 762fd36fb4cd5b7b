"""Using, training, exporting, evaluating and timing the subword embeddings."""

import argparse
import gc
import json
import os
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from app.commands import Commands, add_command, add_language, add_models, positive
from app.commands.tables import print_table
from engine.errors import MaepsiError
from engine.text import LANGUAGES

if TYPE_CHECKING:
    from training.embeddings.settings import Settings
    from training.embeddings.trainer import Run
    from training.evaluation.embeddings import Entry

LONGEST_LINE = 10_000
_MAEPSI = [sys.executable, "-c", "import sys, app.cli; sys.exit(app.cli.main())"]
_CHANGES = ("variant", "dim", "epochs", "seed", "min_count", "shortest", "coverage")


def register(commands: Commands) -> None:
    _add_model(add_command(commands.top, "embed", embed))

    parser = _add_model(add_command(commands.top, "export", export))
    parser.add_argument("--format", required=True, choices=["gensim", "word2vec", "projector"])
    parser.add_argument(
        "--out", required=True, type=Path, metavar="PATH", help="a file; a folder for projector"
    )
    parser.add_argument("--words", type=Path, metavar="FILE", help="more words to export, seen or not")

    parser = add_command(commands.train, "embeddings", train)
    add_language(parser)
    _add_corpus(parser)
    _add_settings(parser).add_argument("--variant", help="such as WSM.N.CV, the default, or ESM.S-REL.IV")
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write the model")

    parser = _add_model(add_command(commands.train, "similarity", train_similarity))
    parser.add_argument(
        "--pairs", required=True, nargs="+", type=Path, metavar="FILE", help="scored sentences"
    )
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write the model")

    parser = _add_model(add_command(commands.evaluate, "embeddings", evaluate))
    _add_sets(parser)
    _add_corpus(parser, required=False)
    _add_settings(parser)

    parser = add_command(commands.evaluate, "variants", compare_variants)
    add_language(parser)
    _add_sets(parser)
    _add_corpus(parser)
    _add_settings(parser)
    parser.add_argument("--out", type=Path, metavar="DIR", help="keep each model, in a folder of its name")

    parser = add_command(commands.bench, "embeddings", bench)
    add_language(parser)
    _add_sets(parser, required=False)
    _add_corpus(parser)
    parser.add_argument("--dim", type=positive, default=128, help="a vector's length (default: 128)")
    parser.add_argument("--epochs", type=positive, default=3, help="passes over the corpus (default: 3)")


def _add_model(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    add_language(parser)
    add_models(parser)
    return parser


def _add_sets(parser: argparse.ArgumentParser, required: bool = True) -> None:
    summary = "scored pairs (.csv, .tsv, .jsonl) or analogies (.txt)"
    parser.add_argument(
        "--sets", required=required, nargs="+", default=[], type=Path, metavar="FILE", help=summary
    )


def _add_corpus(parser: argparse.ArgumentParser, required: bool = True) -> None:
    add = parser.add_argument
    summary = "text with a blank line between documents, or chats as .jsonl; plain, .gz or .xz"
    add("--corpus", required=required, nargs="+", type=Path, metavar="FILE", help=summary)
    add("--tokenized", action="store_true", help="it has a sentence to a line, with spaces between morphemes")
    analyzers = dict.fromkeys(name for language in LANGUAGES.values() for name in language.analyzers)
    add("--analyzer", choices=analyzers, default="mecab", help="splits text into morphemes (default: mecab)")
    add("--threads", type=positive, default=os.process_cpu_count() or 1, help="(default: one for each core)")
    add("--cache", type=Path, metavar="DIR", help="keeps analysed corpora (default: your cache folder)")


def _add_settings(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    group = parser.add_argument_group("settings", "A preset, and changes to it.")
    group.add_argument("--preset", default="default", help="default, paper or shipped")
    group.add_argument("--dim", type=positive, help="a vector's length")
    group.add_argument("--epochs", type=positive, help="passes over the corpus")
    group.add_argument("--seed", type=int, help="with one thread, the same seed gives the same model")
    group.add_argument("--min-count", type=positive, help="leave out morphemes rarer than this")
    group.add_argument("--shortest", type=int, choices=[1, 2], help="syllables in the shortest subword")
    group.add_argument("--coverage", type=float, help="the share of subword occurrences to keep, up to 1")
    return group


def embed(options: argparse.Namespace) -> None:
    """Read a word or sentence from each line, and write its vector as a JSON array."""
    from engine.embeddings import load_embeddings

    model = load_embeddings(options.models, options.lang)
    for number, line in enumerate(iter(lambda: sys.stdin.readline(LONGEST_LINE + 1), ""), 1):
        if len(line.removesuffix("\n")) > LONGEST_LINE:
            raise MaepsiError(f"Line {number} has more than {LONGEST_LINE:,} characters. Divide it.")
        print(json.dumps(model.embed([line])[0].astype(float).round(7).tolist()), flush=True)


def export(options: argparse.Namespace) -> None:
    """Write word vectors for gensim's KeyedVectors, as word2vec text, or for the Embedding Projector."""
    from engine.embeddings import load_embeddings
    from training.corpora import read_lines
    from training.embeddings.export import export

    extra = read_lines(options.words) if options.words else []
    export(load_embeddings(options.models, options.lang), options.format, options.out, extra)


def train(options: argparse.Namespace) -> None:
    """Learn subword embeddings from text. An interrupted run resumes."""
    from engine.embeddings import save_embeddings
    from training.embeddings.trainer import train_embeddings
    from training.processes import by_first

    settings = _settings(options)
    options.out.mkdir(parents=True, exist_ok=True)  # fails now rather than after the training
    trained = train_embeddings(_run(options, checkpoints=options.out), settings)
    model = trained.embeddings()
    folder = by_first(lambda: save_embeddings(options.out, model))
    print(
        f"{folder}: {len(model.words):,} words and {len(model.codes):,} subwords "
        f"from {model.counts.sum():,} morphemes; the epochs took {trained.seconds:.1f} s."
    )
    gc.freeze()  # spares the exit a walk through all of numba's objects


def train_similarity(options: argparse.Namespace) -> None:
    """Fit embeddings to sentence pairs that are scored for similarity."""
    from engine.embeddings import load_embeddings, save_embeddings
    from training.embeddings.pairs import read_pairs
    from training.embeddings.similarity import fit_similarity
    from training.processes import by_first

    pairs = [pair for path in options.pairs for pair in read_pairs(path)]
    model = load_embeddings(options.models, options.lang)
    print(by_first(lambda: save_embeddings(options.out, fit_similarity(model, pairs))))


def evaluate(options: argparse.Namespace) -> None:
    """Score embeddings on similarity and analogy; given a corpus, beside gensim's FastText trained on it."""
    from engine.embeddings import load_embeddings
    from training.evaluation.embeddings import fasttext, table

    model = load_embeddings(options.models, options.lang)
    baseline = fasttext(_run(options), _settings(options)) if options.corpus else ()
    print_table(table(chain([(model.name, model, None)], baseline), options.sets))


def compare_variants(options: argparse.Namespace) -> None:
    """Rerun the first paper's Table 2: train and score every variant, and gensim's FastText."""
    from dataclasses import replace

    from training.evaluation.embeddings import fasttext, table, variants

    run, settings = _run(options), replace(_settings(options), readout=False)
    print_table(
        table(_kept(chain(variants(run, settings), fasttext(run, settings)), options.out), options.sets)
    )


def bench(options: argparse.Namespace) -> None:
    """Time training beside gensim's FastText."""
    from training.benchmarks.embeddings import race

    print_table(race(_MAEPSI, _run(options), options.dim, options.epochs, options.sets))


def _settings(options: argparse.Namespace) -> Settings:
    from training.embeddings.settings import preset

    return preset(options.preset, **{name: getattr(options, name, None) for name in _CHANGES})


def _run(options: argparse.Namespace, checkpoints: Path | None = None) -> Run:
    from platformdirs import user_cache_path

    from training.embeddings.analysis import Reader
    from training.embeddings.trainer import Run

    cache = options.cache or user_cache_path("maepsi", appauthor=False)
    reader = Reader(options.lang, options.analyzer, options.tokenized)
    return Run(options.corpus, reader, options.threads, cache, checkpoints or cache)


def _kept(entries: Iterable[Entry], root: Path | None) -> Iterator[Entry]:
    from engine.embeddings import save_embeddings

    for name, model, seconds in entries:
        if root:
            save_embeddings(root / name, model)
        yield name, model, seconds
