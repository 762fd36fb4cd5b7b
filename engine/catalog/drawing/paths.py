"""Outlines whose coordinates may name measures, as in `M 0,hem L waist+4,hem*.5`."""

import re
from collections.abc import Mapping
from itertools import pairwise

type Point = tuple[float, float]
type Outline = list[tuple[str, list[Point]]]
"""SVG's absolute commands M, L, Q, C and Z, each with its points."""

_TERM = re.compile(r"([+-]?)(?:([a-z]+)\*?)?([\d.]*)")


def trace(path: str, measures: Mapping[str, float]) -> Outline:
    return [
        (command, [(_sum(x, measures), _sum(y, measures)) for x, y in re.findall(r"(\S+),(\S+)", points)])
        for command, points in re.findall("([MLQCZ])([^MLQCZ]*)", path)
    ]


def _sum(terms: str, measures: Mapping[str, float]) -> float:
    return sum(
        float(sign + (factor or "1")) * (measures[name] if name else 1)
        for sign, name, factor in _TERM.findall(terms)
        if name or factor
    )


def mirrored(outline: Outline) -> Outline:
    return [(command, [(-x, y) for x, y in points]) for command, points in outline]


def moved(outline: Outline, right: float, down: float) -> Outline:
    return [(command, [(x + right, y + down) for x, y in points]) for command, points in outline]


def completed(half: Outline) -> Outline:
    """The closed, symmetric shape whose right half starts and ends on the axis."""
    left = mirrored(half)
    back = [
        (command, [*reversed(points[:-1]), before[-1]]) for (_, before), (command, points) in pairwise(left)
    ]
    return [*half, *reversed(back), ("Z", [])]


def written(outline: Outline) -> str:
    return "".join(
        command + " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in points)
        for command, points in outline
    )
