"""Words' vectors, neighbours and subwords, and sums of words."""

import re
from collections.abc import Collection, Sequence
from itertools import chain

import numpy as np

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.embeddings.subwords import subwords_of
from engine.explorer.hints import Hint, short
from engine.text import normalize

_TERM = re.compile(r"\s*(?P<sign>[+-]?)\s*(?:(?P<times>\d{1,3}(?:\.\d+)?)\s*[*×]\s*)?(?P<word>[^\s+*×-]+)\s*")
_DASHES = str.maketrans("−–—‐", "----")

type Neighbours = list[tuple[str, float]]
"""Words with their cosines, nearest first."""


def words_in(text: str) -> list[str]:
    """The words of a list that spaces or commas divide."""
    if words := re.findall(r"[^\s,、]+", normalize(short(text))):
        return list(dict.fromkeys(words))
    raise Hint("word")


def vector_of(model: Embeddings, words: Sequence[str]) -> np.ndarray:
    """The sum of these words' vectors. A word need only share one subword with the corpus."""
    vector = model.vectors(words).sum(0)
    if not vector.any():
        raise Hint("unknown", " ".join(words))
    return vector


def neighbours(model: Embeddings, vector: np.ndarray, count: int, besides: Collection[str]) -> Neighbours:
    return [each for each in model.nearest(vector, count + len(besides)) if each[0] not in besides][:count]


def subword_shares(model: Embeddings, words: Sequence[str]) -> list[tuple[str, float | None]]:
    """How much of the vector's length each subword supplies, most first; None if the model lacks it.

    A share is a subword's projection on the whole vector, so the shares sum to one, and may be negative.
    """
    vector, known = vector_of(model, words), model.subwords
    shares: dict[str, float] = {}
    for row in chain.from_iterable(map(known.rows, words)):
        share = float(model.codes[row] * model.scales[row] @ vector / (vector @ vector))
        shares[known.names[row]] = shares.get(known.names[row], 0) + share
    names = dict.fromkeys(name for word in words for name in subwords_of(word, known.shortest, known.longest))
    unknown = [(name, None) for name in names if name not in shares]
    return [*sorted(shares.items(), key=lambda each: -each[1]), *unknown]


def parse_sum(text: str) -> list[tuple[float, str]]:
    """The weighted words of a sum such as `king - man + 0.5 * woman`."""
    text = normalize(short(text)).translate(_DASHES)
    terms: list[tuple[float, str]] = []
    at = 0
    while at < len(text) or not terms:
        term = _TERM.match(text, at)
        if term is None or (terms and not term["sign"]):
            raise Hint("sum")
        terms.append((float(term["sign"] + (term["times"] or "1")), term["word"]))
        at = term.end()
    return terms


def sum_of(model: Embeddings, terms: Sequence[tuple[float, str]]) -> np.ndarray:
    """Each word counts at unit length, as in the analogy test."""
    vector = np.sum([weight * unit(vector_of(model, [word])) for weight, word in terms], axis=0)
    if np.linalg.norm(vector) < 1e-4:
        raise Hint("zero")
    return vector


def parse_pairs(text: str) -> list[tuple[str, str]]:
    """The two or three axes of `casual - formal, summer - winter`."""
    parts = re.split("[,、]", normalize(short(text)).translate(_DASHES))
    pairs = [re.findall(r"[^\s~〜→↔/-]+", part) for part in parts if part.strip()]
    if len(pairs) not in (2, 3) or any(len(pair) != 2 or pair[0] == pair[1] for pair in pairs):
        raise Hint("pairs")
    return [(start, end) for start, end in pairs]


def surroundings(model: Embeddings, seeds: Sequence[str], count: int) -> dict[str, int]:
    """The seeds, then their neighbours in turn, up to `count` words. Each has its seed's index."""
    near = [model.nearest(vector_of(model, [seed]), count) for seed in seeds]
    found = {seed: at for at, seed in enumerate(seeds)}
    for equally_near in zip(*near, strict=True):
        for at, (word, _) in enumerate(equally_near):
            if len(found) < count:
                found.setdefault(word, at)
    return found
