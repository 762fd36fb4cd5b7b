"""Which words and subwords get vectors (Chung et al. 2022, section 5.1.1)."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, compress, count

import numpy as np

from engine.embeddings.subwords import Subwords, subwords_of
from engine.errors import MaepsiError
from training.embeddings.analysis import Analysed
from training.embeddings.settings import Settings

FEWEST_WORDS = 20
LONGEST_WORD = 50


@dataclass(frozen=True)
class Vocabulary:
    words: list[str]
    """Most frequent first."""
    counts: np.ndarray
    numbers: list[np.ndarray]
    """For each file, where each of its morphemes stands in `words`, or -1."""


def count_words(files: Sequence[Analysed], min_count: int) -> Vocabulary:
    seen: dict[str, int] = defaultdict(count().__next__)
    places = [np.fromiter(map(seen.__getitem__, file.words), int) for file in files]
    counts = np.zeros(len(seen), np.int64)
    for place, file in zip(places, files, strict=True):
        counts[place] += file.counts
    names = list(seen)
    frequent = np.flatnonzero((counts >= min_count) & (np.fromiter(map(len, names), int) <= LONGEST_WORD))
    if len(frequent) < FEWEST_WORDS:
        raise MaepsiError(
            f"This corpus is too small to learn from: of its {counts.sum():,} morphemes, only "
            f"{len(frequent)} different ones occur {min_count} times or more, and training needs "
            f"{FEWEST_WORDS}. Add text, or lower --min-count."
        )
    frequent = frequent[np.argsort(-counts[frequent], kind="stable")]
    rank = np.full(len(names), -1, np.int32)
    rank[frequent] = np.arange(len(frequent))
    return Vocabulary([names[at] for at in frequent], counts[frequent], [rank[place] for place in places])


def choose_subwords(vocabulary: Vocabulary, settings: Settings) -> tuple[Subwords, np.ndarray, np.ndarray]:
    """The coverage cut. Returns the chosen subwords, and their `bags` for the vocabulary."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    bags = [subwords_of(word, settings.shortest, settings.longest) for word in vocabulary.words]
    members = np.fromiter(map(numbers.__getitem__, chain.from_iterable(bags)), int)
    offsets = np.cumsum([0, *map(len, bags)])
    occurrences = np.bincount(members, np.repeat(vocabulary.counts, np.diff(offsets)))
    wholes = members[offsets[:-1]]
    if settings.whole_words:  # a subword of one word alone could learn nothing that the word's row does not
        occurrences[np.bincount(members) == 1] = 0
    else:
        occurrences[wholes[[len(bag[0]) > settings.longest for bag in bags]]] = 0
    chosen = _commonest(occurrences, settings.coverage)
    chosen[wholes] |= settings.whole_words
    kept = chosen[members]
    rows = (np.cumsum(chosen) - 1)[members[kept]]
    subwords = Subwords(list(compress(numbers, chosen)), settings.shortest, settings.longest)
    return subwords, rows, np.concatenate([[0], np.cumsum(kept)])[offsets]


def _commonest(occurrences: np.ndarray, coverage: float) -> np.ndarray:
    """A mask of the fewest subwords that make up this share of all occurrences."""
    order = np.argsort(-occurrences, kind="stable")
    before = np.cumsum(occurrences[order]) - occurrences[order]
    chosen = np.zeros(len(order), bool)
    chosen[order[before < coverage * occurrences.sum()]] = True
    return chosen
