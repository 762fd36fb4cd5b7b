"""The runs of words that a corpus's replies attest, and the situations that attest each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import reduce
from operator import and_

from engine.generator.words import EOS, GO

type Words = tuple[int, ...]
type Situations = int
"""A set of them, with a bit for each."""


class Phrases:
    def __init__(self, replies: Sequence[Sequence[Sequence[int]]], order: int) -> None:
        """replies: for each situation, each of its replies as word ids."""
        self.order = order
        saying: dict[Words, Situations] = defaultdict(int)
        for situation, own in enumerate(replies):
            for reply in own:
                saying[tuple(reply)] |= 1 << situation
        self._next: dict[Words, dict[int, Situations]] = defaultdict(dict)
        for reply, situations in saying.items():
            for run in self._runs(reply):
                following, word = self._next[run[:-1]], run[-1]
                # A reply's runs share one set until another reply adds to it.
                following[word] = following[word] | situations if word in following else situations

    def _runs(self, reply: Sequence[int]) -> Iterator[Words]:
        marked = (GO, *reply, EOS)
        return (marked[max(0, end - self.order) : end] for end in range(2, len(marked) + 1))

    def after(self, begun: Words, among: Situations, words: Set[int]) -> list[int]:
        """The words that follow the beginning of a reply in any of these situations, which use only these `words`."""
        following = self._next.get((GO, *begun)[1 - self.order :], {})
        return [word for word in following.keys() & words if following[word] & among]

    def repeats(self, reply: Words) -> bool:
        runs = list(self._runs(reply))
        return len(set(runs)) < len(runs)

    def suited(self, reply: Words) -> Situations:
        """Those that attest all its runs, as one stray phrase spoils a reply."""
        return reduce(and_, (self._next.get(run[:-1], {}).get(run[-1], 0) for run in self._runs(reply)))
