"""Guessing an occasion from words that the lexicon lacks."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.lexicon import lexicon
from engine.taxonomy import facet_of
from engine.text import analyze

NEAR = 0.6
"""The least cosine between an unknown word and a known name of an occasion."""


@lru_cache(maxsize=8)
def _known(embeddings: Embeddings) -> tuple[list[str], np.ndarray]:
    """The occasion of each name that is one word, and those words' directions."""
    named = [
        (concept, spelling)
        for concept, spellings in lexicon(embeddings.language).spellings.items()
        if facet_of(concept) == "occasion"
        for spelling in spellings
        if len(analyze(spelling, embeddings.language)) == 1
    ]
    return [concept for concept, _ in named], unit(embeddings.vectors([word for _, word in named]))


def guess_occasion(words: Sequence[str], embeddings: Embeddings) -> str | None:
    if not (words := [word for word in words if len(word) > 1]):  # one letter is part of too many
        return None
    occasions, directions = _known(embeddings)
    cosines = (unit(embeddings.vectors(words)) @ directions.T).max(axis=0)
    return occasions[cosines.argmax()] if cosines.max() >= NEAR else None
