"""A trained generator: search for replies, rerank them, and gate them."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from heapq import nlargest
from typing import Any, NamedTuple

import numpy as np

from engine.embeddings.readout import unit
from engine.generator import search
from engine.generator.judge import Judge
from engine.generator.network import Network, State, SubwordEncoder
from engine.generator.phrases import Phrases
from engine.generator.reader import Reader, batch_of
from engine.generator.search import Hypothesis
from engine.generator.settings import Settings, Task
from engine.generator.words import EOS, split

LIKELIHOOD_WEIGHT = 0.003
"""What one unit of the network's log probability counts beside a reply's worth, from 0 to 1."""
BLANDNESS = 0.3
"""A reply that suits 100 situations is worth 100 ** -0.3, or 25%, of one that suits this one alone."""
LIKELY, MOST_SITUATIONS = 0.02, 16
"""The search keeps to the phrases of the likeliest situations, down to this share of the first one's chance."""
MOST_BEAMS = 3
"""The beam is as wide as the settings say for each of those, up to this many."""
LONGEST_TEXT = 300
"""In characters. A longer text is read from its end, which is what a reply answers."""


class Proposal(NamedTuple):
    """A reply that the search found, and what is known of it."""

    text: str
    length: int
    """In words."""
    log_probability: float
    chance: float
    """That the utterance is of a situation that the reply suits."""
    breadth: int
    """How many situations it suits."""
    surest: float
    """The chance of the likeliest situation."""

    @property
    def worth(self) -> float:
        """The chance that it suits the utterance, less a discount if it would suit many others too."""
        return self.chance * self.breadth**-BLANDNESS


@dataclass(frozen=True)
class Generated:
    candidates: tuple[tuple[str, float], ...] = ()
    """Every reply that the search found, with its score, best first."""
    gate: float = math.inf

    @classmethod
    def of(cls, scored: Iterable[tuple[str, float]], gate: float = math.inf) -> Generated:
        return cls(tuple(sorted(scored, key=lambda each: -each[1])), gate)

    @property
    def accepted(self) -> tuple[str, ...]:
        """Those that pass the gate, best first."""
        return tuple(reply for reply, score in self.candidates if score >= self.gate)

    @property
    def text(self) -> str | None:
        """The reply to show. None calls for a written line."""
        return self.accepted[0] if self.accepted else None

    @property
    def best(self) -> str:
        """The first candidate, however poor; empty if there is none."""
        return self.candidates[0][0] if self.candidates else ""


@dataclass(frozen=True, eq=False)
class Guide:
    """What keeps one task's replies well formed and to the point."""

    replies: Sequence[Sequence[Sequence[int]]]
    """Each situation's replies as word ids. They give `phrases`, and are never looked up."""
    order: int
    judge: Judge

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self.replies, self.order)


@dataclass(frozen=True, eq=False, repr=False)
class Generator:
    """Deterministic, and safe to share between threads."""

    settings: Settings
    reader: Reader
    network: Network
    guides: Mapping[Task, Guide]
    """One for each task that the corpus teaches. The paper's models have none."""
    training: dict[str, Any] = field(default_factory=dict)

    def small_talk(self, text: str) -> Generated:
        """Ranked by the generator alone. A critic ranks the same `proposals` better."""
        if self.settings.guided:
            return by_worth(self.proposals(text), self.settings.gate)
        found = self._search_freely(self._start(text[-LONGEST_TEXT:], Task.SMALL_TALK))
        return Generated.of((self.reader.vocabulary.text(words), score) for words, score in found)

    def proposals(self, text: str) -> list[Proposal]:
        """Replies to small talk. The paper's models have no judge, and so propose none."""
        if (guide := self.guides.get(Task.SMALL_TALK)) is None:
            return []
        state, chances = self._judged(text, Task.SMALL_TALK)
        likeliest = nlargest(MOST_SITUATIONS, chances, key=chances.__getitem__)
        likely = {at for at in likeliest if chances[at] >= LIKELY * chances[likeliest[0]]}
        return self._proposed(self._search(state, guide, likely), guide, chances)

    def weighed(self, text: str, replies: Iterable[str]) -> list[Proposal]:
        """Those of these replies that it can say, as `proposals` would give them, but with no search or likelihood."""
        _, chances = self._judged(text, Task.SMALL_TALK)
        vocabulary, language = self.reader.vocabulary, self.reader.language
        worded = {tuple(vocabulary.ids(split(reply, language))): reply for reply in replies}
        found = [Hypothesis(words, 0.0) for words, reply in worded.items() if vocabulary.text(words) == reply]
        return self._proposed(found, self.guides[Task.SMALL_TALK], chances)

    def opening(self, text: str) -> Generated:
        """The first line of a recommendation, for this request. It states no fact about any item."""
        if (guide := self.guides.get(Task.OPENING)) is None:
            return Generated()
        _, chances = self._judged(text, Task.OPENING)
        found = self._openings(max(chances, key=chances.__getitem__))
        return by_worth(self._proposed(found, guide, chances), self.settings.opening_gate)

    @cached_property
    def _openings(self) -> Callable[[int], list[Hypothesis]]:
        """An opening has to be quick, so it is decoded from its situation's summary, and only once."""
        guide, encoder = self.guides[Task.OPENING], self.network.encoder
        assert isinstance(encoder, SubwordEncoder)
        summaries = guide.judge.summaries
        return cache(lambda at: self._search(encoder.state_of(summaries[at, None]), guide, {at}))

    def _search(self, state: State, guide: Guide, situations: Set[int]) -> list[Hypothesis]:
        words = {EOS}.union(*(reply for at in situations for reply in guide.replies[at]))
        after = partial(guide.phrases.after, among=sum(1 << at for at in situations), words=words)
        expand = search.near_words(self._directions, sorted(words), after)
        width = self.settings.beam * min(len(situations), MOST_BEAMS)
        found = search.beam_search(self.network, state, expand, width, self.settings.longest)
        return [each for each in found if not guide.phrases.repeats(each.words)]

    def _search_freely(self, state: State) -> list[Hypothesis]:
        width, longest = self.settings.beam, self.settings.longest
        if self.network.one_hot:
            return search.beam_search(self.network, state, search.likeliest_words(width), width, longest)
        return [search.nearest_words(self.network, self._directions, state, longest)]

    def _proposed(
        self, found: Iterable[Hypothesis], guide: Guide, chances: Mapping[int, float]
    ) -> list[Proposal]:
        """Less any that was stitched from two situations, and so suits neither."""
        surest = max(chances.values())
        return [
            Proposal(
                self.reader.vocabulary.text(words),
                len(words),
                score,
                sum(chance for at, chance in chances.items() if suited >> at & 1),
                suited.bit_count(),
                surest,
            )
            for words, score in found
            if (suited := guide.phrases.suited(words))
        ]

    def _judged(self, text: str, task: Task) -> tuple[State, dict[int, float]]:
        """Where the decoder starts, and the chance of each likely situation."""
        text = text[-LONGEST_TEXT:]
        state = self._start(text, task)
        return state, self.guides[task].judge.chances(text, state.summary[0])

    def _start(self, text: str, task: Task) -> State:
        return self.network.encoder(batch_of([self.reader(text, task)]))

    @cached_property
    def _directions(self) -> np.ndarray:
        return unit(self.network.words)


def by_worth(proposals: Iterable[Proposal], gate: float = math.inf) -> Generated:
    scored = ((each.text, each.worth + LIKELIHOOD_WEIGHT * each.log_probability) for each in proposals)
    return Generated.of(scored, gate)
