"""Pairs of words or sentences with a similarity score, in the formats that their makers publish."""

import csv
import json
import math
from pathlib import Path
from typing import NamedTuple

from engine.errors import MaepsiError
from training.corpora import read_lines


class Pair(NamedTuple):
    first: str
    second: str
    score: float


def read_pairs(path: Path) -> list[Pair]:
    """A .csv of two words and a score, a .tsv like KorSTS, or a .jsonl like JSTS. Each may be packed."""
    lines = read_lines(path)
    try:
        if ".jsonl" in path.suffixes:
            rows = [[row["sentence1"], row["sentence2"], row["label"]] for row in map(json.loads, lines)]
        elif ".tsv" in path.suffixes:
            table = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
            rows = [[row["sentence1"], row["sentence2"], row["score"]] for row in table]
        else:
            rows = [row[:3] for row in csv.reader(lines[1:])]
        pairs = [Pair(str(first), str(second), float(score)) for first, second, score in rows]
    except (ValueError, KeyError, TypeError, csv.Error) as error:
        raise MaepsiError(
            f"{path} holds no scored pairs ({error!r}). Give a .csv of word, word and score under a header, "
            "a .tsv with sentence1, sentence2 and score, or a .jsonl with sentence1, sentence2 and label."
        ) from error
    if not all(math.isfinite(pair.score) for pair in pairs):
        raise MaepsiError(f"{path} has a score that is not a number. Leave that pair out.")
    if len({pair.score for pair in pairs}) < 2:
        raise MaepsiError(f"{path} has nothing to rank. Give pairs with different scores.")
    return pairs
