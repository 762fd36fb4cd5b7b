"""The paper's sentence models, by the names of its Table 2."""

import re
from dataclasses import dataclass

import numpy as np

from engine.errors import MaepsiError

SENTENCE_MODELS = ("WSM", "ESM")
ENCODERS = ("N", "N-SIN", "S", "S-REL", "S-SIN")
READINGS = ("CV", "IV")
FOLLOWER_WEIGHT = 0.5
"""Equation 8's η for every morpheme of an eojeol but the first, which has 1."""


@dataclass(frozen=True)
class Variant:
    sentence_model: str = "WSM"
    """WSM averages over morphemes (equation 6), ESM over eojeols (equation 8)."""
    encoder: str = "N"
    """N leaves word vectors alone and S attends; SIN adds sinusoids, and REL relative positions."""
    reading: str = "CV"
    """CV keeps the target table, IV the mean of all three tables."""

    @classmethod
    def parse(cls, name: str) -> Variant:
        """Read a name such as `ESM.S-REL.IV`. Without its last part, it means CV."""
        first, second, third = ("|".join(names) for names in (SENTENCE_MODELS, ENCODERS, READINGS))
        if not re.fullmatch(rf"({first})\.({second})(\.({third}))?", name.upper()):
            raise MaepsiError(
                f"{name!r} is not a variant. Join one each of {first}, {second} and {third} with dots, "
                "as in WSM.S-REL.IV."
            )
        return cls(*name.upper().split("."))

    def __str__(self) -> str:
        return f"{self.sentence_model}.{self.encoder}.{self.reading}"

    @property
    def by_eojeol(self) -> bool:
        return self.sentence_model == "ESM"

    @property
    def attends(self) -> bool:
        return self.encoder.startswith("S")

    @property
    def relative(self) -> bool:
        return self.encoder.endswith("REL")

    @property
    def sinusoidal(self) -> bool:
        return self.encoder.endswith("SIN")

    def shares(self, opens_word: np.ndarray, starts: np.ndarray) -> np.ndarray:
        """Each morpheme's share of its sentence's vector (equations 6 and 8).

        opens_word: (morphemes,), true where an eojeol begins; starts: (sentences,), where each begins.
        """
        heads = opens_word | (not self.by_eojeol)
        units = np.maximum(np.add.reduceat(heads, starts, dtype=np.float32), 1)
        weights = np.where(heads, np.float32(1), np.float32(FOLLOWER_WEIGHT))
        return weights / np.repeat(units, np.diff(starts, append=len(heads)))


def sinusoids(length: int, dim: int) -> np.ndarray:
    """The position encoding of Vaswani et al. (2017), as (length, dim)."""
    columns = np.arange(dim)
    angles = np.arange(length)[:, None] / 10_000 ** (columns // 2 * 2 / dim)
    return np.where(columns % 2, np.cos(angles), np.sin(angles)).astype(np.float32)
