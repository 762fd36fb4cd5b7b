"""The project's own text about clothes, of which the open corpora have little."""

import random
from collections.abc import Iterator

import assets
from engine.catalog.demo import read_demo
from engine.catalog.loading import load_catalog
from training.dialog.simulator import simulate

GLOSSARY_REPEATS = 30
"""Enough for each of its words to pass the shipped models' minimum count."""
CATALOG_REPEATS = 3


def fashion_text(language: str, dialogs: int) -> str:
    """The glossary, the demo catalogue and simulated dialogs, shuffled into one corpus."""
    glossary = (assets.ROOT / "languages" / language / "fashion.txt").read_text("utf-8").strip().split("\n\n")
    documents = [*glossary * GLOSSARY_REPEATS, *_items(language) * CATALOG_REPEATS]
    documents += _dialogs(language, dialogs)
    random.Random(0).shuffle(documents)
    return "".join(f"{document}\n\n" for document in documents)


def _items(language: str) -> list[str]:
    """Each item's name, and its description if the catalogue is written in this language."""
    demo = read_demo()
    return [
        " ".join([item.names[language], *(item.description if language == demo.language else ())])
        for item in demo.listings
    ]


def _dialogs(language: str, count: int) -> Iterator[str]:
    """Each turn only once, or the stylist's stock phrases would outweigh what shoppers say."""
    said: set[str] = set()
    for dialog in simulate(language, count, 0, "train", load_catalog(None), []):
        if turns := [turn["text"] for turn in dialog["turns"] if turn["text"] not in said]:
            said.update(turns)
            yield "\n".join(turns)
