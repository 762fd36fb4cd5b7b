"""A trained generator: search for replies, rerank them, and gate them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import torch

from engine.generator import search
from engine.generator.judge import Judge
from engine.generator.network import Network, State
from engine.generator.phrases import Phrases
from engine.generator.reader import Reader, batch_of
from engine.generator.search import Hypothesis
from engine.generator.settings import Settings, Task

LIKELIHOOD_WEIGHT = 0.03
"""What one unit of the network's log probability counts beside a reply's worth, from 0 to 1."""
LIKELY = 0.2
"""The search keeps to the phrases of situations that have at least this share of the likeliest one's chance."""
LONGEST_TEXT = 300
"""In characters. A longer text is read from its end, which is what a reply answers."""


@dataclass(frozen=True)
class Generated:
    candidates: tuple[tuple[str, float], ...] = ()
    """Every reply that the search found, with its score, best first."""
    accepted: tuple[str, ...] = ()
    """Those that passed the gate, best first."""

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
        if not self.settings.guided:
            return self._unjudged(text[-LONGEST_TEXT:])
        return self._judged(text[-LONGEST_TEXT:], Task.SMALL_TALK, self.settings.beam, self.settings.gate)

    def opening(self, text: str) -> Generated:
        """The first line of a recommendation, for this request. It states no fact about any item."""
        if Task.OPENING not in self.guides:
            return Generated()
        return self._judged(
            text[-LONGEST_TEXT:], Task.OPENING, self.settings.opening_beam, self.settings.opening_gate
        )

    @torch.inference_mode()
    def _judged(self, text: str, task: Task, width: int, gate: float) -> Generated:
        state, phrases = self._start(text, task), self.guides[task].phrases
        chances = self.guides[task].judge.chances(text, state.summary[0].numpy())
        floor = LIKELY * max(chances.values())
        likely = {situation for situation, chance in chances.items() if chance >= floor}
        expand = search.near_words(self._directions, partial(phrases.after, among=likely))
        found = search.beam_search(self.network, state, expand, width, self.settings.longest)
        candidates = self._ranked(
            Hypothesis(words, phrases.worth(words, chances) + LIKELIHOOD_WEIGHT * score)
            for words, score in found
            if not phrases.repeats(words)
        )
        return Generated(candidates, tuple(reply for reply, score in candidates if score >= gate))

    @torch.inference_mode()
    def _unjudged(self, text: str) -> Generated:
        """The paper's models have nothing to judge a reply by, so none of theirs passes the gate."""
        state, width, longest = self._start(text, Task.SMALL_TALK), self.settings.beam, self.settings.longest
        if self.network.one_hot:
            found = search.beam_search(self.network, state, search.likeliest_words(width), width, longest)
        else:
            found = [search.nearest_words(self.network, self._directions, state, longest)]
        return Generated(self._ranked(found))

    def _start(self, text: str, task: Task) -> State:
        return self.network.start(batch_of([self.reader(text, task)]))

    def _ranked(self, found: Iterable[Hypothesis]) -> tuple[tuple[str, float], ...]:
        ranked = sorted(found, key=lambda each: -each.score)
        return tuple((self.reader.vocabulary.text(words), score) for words, score in ranked)

    @cached_property
    def _directions(self) -> torch.Tensor:
        return self.network.directions()
