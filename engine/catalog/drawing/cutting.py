"""Which shapes make up an item, and how large they are. `paints.yaml` explains the files."""

from collections.abc import Iterator, Mapping, Set
from functools import cache
from typing import Any

from engine.catalog.drawing.paths import Outline, completed, mirrored, moved, trace
from engine.data import read_asset

FAMILIES = ("upper", "trousers", "skirts", "shoes")


@cache
def drawings(name: str) -> dict[str, Any]:
    return read_asset("catalog", "drawings", f"{name}.yaml")


def holds(rule: Mapping[str, Any], tags: Set[str]) -> bool:
    """Whether a rule's `if` is met: a space is "and", | is "or", and ! negates what follows it."""
    return all(
        tags.isdisjoint(term.lstrip("!").split("|")) == term.startswith("!")
        for term in rule.get("if", "").split()
    )


def cut(tags: Set[str]) -> list[tuple[str, Outline]]:
    """Each piece's paint and outline, from back to front."""
    family = next(drawings(name) for name in FAMILIES if holds(drawings(name), tags))
    settings: dict[str, Any] = {}
    for rule in family["settings"]:
        if holds(rule, tags):
            settings |= rule
    marked = tags | {f"{name}={value}" for name, value in settings.items()}
    pieces = [
        (paint, outline)
        for part in family["parts"]
        if holds(part, marked)
        for paint, how, path in (piece.split(maxsplit=2) for piece in part["draw"])
        for outline in _laid(how, trace(path, settings))
    ]
    return [(paint, moved(each, *place)) for place in family.get("at", [(0, 0)]) for paint, each in pieces]


def _laid(how: str, outline: Outline) -> Iterator[Outline]:
    if how == "twice":
        yield mirrored(outline)
    yield completed(outline) if how == "half" else outline
