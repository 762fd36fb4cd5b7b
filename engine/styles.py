"""What occasions, weather and moods imply: the dress codes of `assets/styles.yaml`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.data import read_asset

Likes = Mapping[str, float]
"""A weight for each concept, or for several with spaces between, which an item must all have."""


@dataclass(frozen=True)
class Style:
    formality: float | None = None
    warmth: float | None = None
    outer: float = 0
    likes: Likes = field(default_factory=dict)


_styles = read_asset("styles.yaml")
ALWAYS: Likes = _styles.pop("always")["likes"]
STYLES = {f"{facet}:{name}": Style(**fields) for facet in _styles for name, fields in _styles[facet].items()}
