"""From a composed sentence to what a person types: particles that agree, then the typist's habits."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

import ipadic
import MeCab

from engine.lexicon.layout import fold

_PARTICLE = re.compile(r"(\S) ?<(\w+)>")


@dataclass(frozen=True)
class Particle:
    """`<short>` in a phrasing is written `long` after a letter whose last sound is one of `after`."""

    long: str
    after: str


def attach_particles(text: str, particles: Mapping[str, Particle]) -> str:
    def agree(found: re.Match[str]) -> str:
        letter, short = found.groups()
        sound = unicodedata.normalize("NFD", letter)[-1]
        return letter + (particles[short].long if sound in particles[short].after else short)

    return _PARTICLE.sub(agree, text)


@dataclass(frozen=True)
class Habit:
    """A `share` of typists rewrite each match of `pattern` with probability `rate`."""

    share: float
    rate: float
    pattern: re.Pattern[str]
    into: Sequence[str]
    """What a match may become, where `swaps` does not say."""
    swaps: Mapping[str, str]
    in_kana: bool
    """Whether a match becomes its reading, as when Japanese is typed and never converted."""

    @classmethod
    def read(cls, entry: Mapping[str, Any]) -> Habit:
        swaps = dict(pair.split(">") for pair in entry.get("swaps", "").split())
        pattern = entry.get("pattern") or "|".join(map(re.escape, sorted(swaps, key=len, reverse=True)))
        into, in_kana = entry.get("into", ()), entry.get("in_kana", False)
        return cls(entry["share"], entry["rate"], re.compile(pattern), into, swaps, in_kana)

    def apply(self, text: str, random: Random) -> str:
        def rewrite(found: re.Match[str]) -> str:
            if random.random() >= self.rate:
                return found[0]
            if self.in_kana:
                return fold(_reader().parse(found[0]).strip())
            return self.swaps.get(found[0]) or found.expand(random.choice(self.into))

        return self.pattern.sub(rewrite, text)


@cache
def _reader() -> MeCab.Tagger:
    return MeCab.Tagger(f"{ipadic.MECAB_ARGS} -Oyomi")
