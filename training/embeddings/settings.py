"""What a training run can be told. The values live in `assets/presets/embeddings.yaml`."""

from dataclasses import dataclass
from typing import Any

from engine.data import read_asset
from engine.errors import MaepsiError

LARGEST_DIM = 1024


@dataclass(frozen=True)
class Settings:
    variant: str
    dim: int
    epochs: int
    seed: int
    min_count: int
    shortest: int
    longest: int
    coverage: float
    whole_words: bool
    sample: float
    batch: int
    window: int
    negatives: int
    noise_ratio: float
    sentence_window: int
    sentence_negatives: int
    sentence_noise_ratio: float
    reach: int
    rate: float
    shared_pace: float
    decay: float
    blend: list[float]
    readout: bool
    int8: bool

    def __post_init__(self) -> None:
        if self.dim > LARGEST_DIM:
            raise MaepsiError(f"A dimension of {self.dim} is too large. Choose {LARGEST_DIM} or less.")
        if not 0 < self.coverage <= 1:
            raise MaepsiError(f"A coverage of {self.coverage} is no share. Choose one above 0, up to 1.")
        if self.seed < 0:
            raise MaepsiError(f"The seed {self.seed} is negative. Choose 0 or more.")


def preset(name: str = "default", **changes: Any) -> Settings:
    """A preset's settings, with each change that is not None."""
    presets = read_asset("presets", "embeddings.yaml")
    if name not in presets:
        raise MaepsiError(f"There is no preset {name!r}. Choose one of {', '.join(presets)}.")
    given = {key: value for key, value in changes.items() if value is not None}
    return Settings(**presets["default"] | presets[name] | given)
