"""NSMC's reviews and KLUE's named entities, from their makers' own files, as labelled morphemes."""

import csv
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

from engine.errors import MaepsiError
from engine.text import analyze, normalize
from training.corpora import opened, read_lines

OUTSIDE = "O"

type Entity = tuple[int, int, str]
"""Its start, its end and its kind. Places count the characters of the normalised text, less the spaces."""


class Sentence(NamedTuple):
    words: list[str]
    labels: list[str]
    """One for a review. One for each word of a sentence with entities."""
    entities: frozenset[Entity] = frozenset()
    """The true ones. No tagger of morphemes can find one that ends inside a morpheme."""


def read_reviews(path: Path, language: str, most: int | None = None) -> list[Sentence]:
    try:
        rows = list(csv.DictReader(read_lines(path), delimiter="\t", quoting=csv.QUOTE_NONE))[:most]
    except csv.Error as error:
        raise MaepsiError(
            f"{path} cannot be read as a table ({error}). Put each review on one line."
        ) from error
    if not rows or any(row.get("document") is None or not row.get("label") for row in rows):
        raise MaepsiError(
            f"{path} holds no reviews. Give columns named document and label, with tabs between."
        )
    return [Sentence(_words(row["document"], language) or [""], [row["label"]]) for row in rows]


def read_entities(path: Path, language: str) -> list[Sentence]:
    """A character and its tag to a line, a blank line after each sentence, and comments after `## `."""
    with opened(path) as file:
        lines = [line.decode("utf-8-sig").rstrip("\r\n") for line in file]
    found = []
    for filled, group in groupby((line for line in lines if not line.startswith("## ")), bool):
        if filled:
            characters, tabs, tags = zip(*(line.rpartition("\t") for line in group), strict=True)
            if not all(tabs) or any(tag != OUTSIDE and tag[:2] not in ("B-", "I-") for tag in tags):
                raise MaepsiError(f"{path} is not KLUE's format: a character, a tab and a BIO tag to a line.")
            found.append(_tagged(characters, tags, language))
    if not any(sentence.entities for sentence in found):
        raise MaepsiError(f"{path} names no entity. Give KLUE's klue-ner file.")
    return [sentence for sentence in found if sentence.words]


def _words(text: str, language: str) -> list[str]:
    return [morpheme.surface for morpheme in analyze(text, language)]


def _tagged(characters: Sequence[str], tags: Sequence[str], language: str) -> Sentence:
    true = entities(map(normalize, characters), tags)
    words = _words("".join(characters), language)
    tag_at = {
        place: f"{'B' if place == start else 'I'}-{kind}"
        for start, end, kind in true
        for place in range(start, end)
    }
    *starts, _ = accumulate(map(len, words), initial=0)
    return Sentence(words, [tag_at.get(start, OUTSIDE) for start in starts], true)


def entities(pieces: Iterable[str], tags: Iterable[str]) -> frozenset[Entity]:
    """What BIO tags mark. As in CoNLL's scoring, an I that continues nothing starts an entity."""
    found: list[Entity] = []
    start, open_kind = 0, ""
    for piece, tag in zip(pieces, tags, strict=True):
        mark, _, kind = tag.partition("-")
        end = start + len(piece)
        if mark == "I" and kind == open_kind:
            found[-1] = (found[-1][0], end, kind)
        elif kind:
            found.append((start, end, kind))
        start, open_kind = end, kind
    return frozenset(found)
