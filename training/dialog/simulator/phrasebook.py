"""One language's text, from `assets/languages/<language>/simulator`, divided into train and test."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import blake2b
from itertools import filterfalse

import assets
from engine.data import read_asset
from engine.errors import MaepsiError
from engine.text import LANGUAGES
from training.dialog.simulator.grammar import Phrase, parse
from training.dialog.simulator.spelling import Habit, Particle

SPLITS = ("train", "test")
HELD_OUT = 0.15
DIVIDED_FILES = ("occasions", "requests", "answers", "changes", "questions", "reactions", "small-talk")
ALWAYS_TRAINED = "*"
"""Starts a line that the model must not go without, such as a bare yes."""
BORROWED = "borrowed.small_talk"


@dataclass(frozen=True)
class Phrasebook:
    split: str
    stylist: Mapping[str, Sequence[str]]
    """Fixed sentences, by tag."""
    rules: Mapping[str, Sequence[Phrase]]
    """The shopper's side."""
    particles: Mapping[str, Particle]
    habits: Sequence[Habit]
    not_borrowed: re.Pattern[str]

    def borrowing(self, lines: Iterable[str]) -> Phrasebook:
        """With this split's share of those lines of an open chat corpus that ask nothing of a stylist."""
        borrowed = _verbatim(filterfalse(self.not_borrowed.search, lines), self.split)
        return replace(self, rules={**self.rules, BORROWED: borrowed}) if borrowed else self


@cache
def load_phrasebook(language: str, split: str) -> Phrasebook:
    if language not in LANGUAGES or split not in SPLITS:
        raise MaepsiError(
            f"There are no {split!r} dialogs in {language!r}. "
            f"The splits are {', '.join(SPLITS)}, and the languages {', '.join(LANGUAGES)}."
        )
    folder = ("languages", language, "simulator")
    rules = {name: _phrases(text.splitlines()) for name, text in read_asset(*folder, "parts.yaml").items()}
    for file in DIVIDED_FILES:
        rules |= {name: _divide(text, split) for name, text in read_asset(*folder, f"{file}.yaml").items()}
    typing = read_asset(*folder, "typing.yaml")
    not_small_talk = re.compile("|".join(typing["not_small_talk"].split()))
    not_borrowed = re.compile("|".join([not_small_talk.pattern, *typing["not_borrowed"].split()]))
    requests, small_talk = _written(language)
    rules["written.request"] = _verbatim(requests, split)
    rules["written.small_talk"] = rules[BORROWED] = _verbatim(
        filterfalse(not_small_talk.search, small_talk), split
    )
    return Phrasebook(
        split=split,
        stylist=read_asset(*folder, "stylist.yaml"),
        rules=rules,
        particles={short: Particle(**entry) for short, entry in typing["particles"].items()},
        habits=[Habit.read(entry) for entry in typing["habits"]],
        not_borrowed=not_borrowed,
    )


def _written(language: str) -> tuple[list[str], list[str]]:
    """What users say in the generator's corpus: the requests of its openings, and the rest."""
    requests: list[str] = []
    small_talk: list[str] = []
    folder = ("languages", language, "small-talk")
    for path in assets.ROOT.joinpath(*folder).glob("*.yaml"):
        lines = requests if path.name.startswith("openings") else small_talk
        lines += (line for entry in read_asset(*folder, path.name) for line in entry.get("say", ()))
    return requests, small_talk


def _verbatim(lines: Iterable[str], split: str) -> list[Phrase]:
    return [(line,) for line in _share(set(lines), split)]


def _phrases(lines: Iterable[str]) -> list[Phrase]:
    return [phrase for line in lines if line.strip() for phrase in parse(line)]


def _divide(text: str, split: str) -> list[Phrase]:
    lines = text.splitlines()
    starred = [line for line in lines if line.startswith(ALWAYS_TRAINED)]
    # The checksum is of the repr, so renaming a class or field of the grammar would divide the rules anew.
    free = {repr(each): each for each in _phrases(line for line in lines if line not in starred)}
    pinned = _phrases(line[1:] for line in starred) if split == "train" else []
    return [*pinned, *(free[key] for key in _share(free, split))]


def _share(texts: Iterable[str], split: str) -> list[str]:
    """Ordered by checksum, so that the division depends on neither the seed nor the order in the file."""
    ordered = sorted(texts, key=lambda text: blake2b(text.encode()).digest())
    held_out = max(1, round(HELD_OUT * len(ordered)))
    return ordered[:held_out] if split == "test" else ordered[held_out:]
