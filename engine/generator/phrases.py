"""The runs of words that a corpus's replies attest, and the situations that attest each."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from functools import cache, lru_cache

from engine.generator.words import EOS, GO

Words = tuple[int, ...]
BLANDNESS = 0.2
"""A reply that suits 100 situations is worth 100 ** -0.2, or 40%, of one that suits this one alone."""


class Phrases:
    def __init__(self, replies: Sequence[Sequence[Sequence[int]]], order: int) -> None:
        """replies: for each situation, each of its replies as word ids."""
        self.order = order
        situations: dict[Words, list[int]] = defaultdict(list)
        for situation, own in enumerate(replies):
            for run in dict.fromkeys(run for reply in own for run in self._runs(reply)):
                situations[run].append(situation)
        # Most runs have the same situations as their neighbours, and so share one set.
        shared: Callable[[tuple[int, ...]], frozenset[int]] = cache(frozenset)
        self._next: dict[Words, dict[int, frozenset[int]]] = defaultdict(dict)
        for run, attesting in situations.items():
            self._next[run[:-1]][run[-1]] = shared(tuple(attesting))
        self._narrowest = lru_cache(maxsize=512)(self._find_narrowest)

    def _runs(self, reply: Sequence[int]) -> Iterator[Words]:
        marked = (GO, *reply, EOS)
        return (marked[max(0, end - self.order) : end] for end in range(2, len(marked) + 1))

    def after(self, begun: Words, among: Set[int]) -> list[int]:
        """The words that follow the beginning of a reply in any of these situations."""
        following = self._next.get((GO, *begun)[1 - self.order :], {})
        return [word for word, attesting in following.items() if not attesting.isdisjoint(among)]

    def repeats(self, reply: Words) -> bool:
        runs = list(self._runs(reply))
        return len(set(runs)) < len(runs)

    def worth(self, reply: Words, chances: Mapping[int, float]) -> float:
        """The chance that a reply suits the utterance, less a discount if it would suit many others too.

        A run suits the situations that attest it. The worst run counts, as one stray phrase spoils a reply.
        """
        attesting = self._narrowest(reply)
        chance = min(sum(chances[at] for at in chances.keys() & own) for own in attesting)
        return chance * len(attesting[0]) ** -BLANDNESS

    def _find_narrowest(self, reply: Words) -> list[frozenset[int]]:
        """The situations that attest each run, fewest first. A set that holds another cannot be the worst."""
        narrowest: list[frozenset[int]] = []
        for own in sorted((self._next[run[:-1]][run[-1]] for run in self._runs(reply)), key=len):
            if not any(other <= own for other in narrowest):
                narrowest.append(own)
        return narrowest
