"""A trained generator: search for replies, rerank them, and gate them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import torch

from engine.generator import search
from engine.generator.judge import Judge
from engine.generator.network import Network
from engine.generator.phrases import Phrases
from engine.generator.reader import Reader, batch_of
from engine.generator.search import Hypothesis
from engine.generator.settings import Settings, Task

LIKELIHOOD_WEIGHT = 0.02
"""What one unit of the network's log probability counts beside a reply's worth, from 0 to 1."""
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
        return self._judged(text, Task.SMALL_TALK, self.settings.gate)

    def opening(self, text: str) -> Generated:
        """The first line of a recommendation, for this request. It states no fact about any item."""
        if Task.OPENING not in self.guides:
            return Generated()
        return self._judged(text, Task.OPENING, self.settings.opening_gate)

    @torch.inference_mode()
    def propose(self, text: str, task: Task) -> list[Hypothesis]:
        """The network's replies, best first by its own score."""
        network, settings = self.network, self.settings
        state = network.start(batch_of([self.reader(text, task)]))
        if settings.output == "l1":
            return [search.nearest_words(network, self._directions, state, settings.longest)]
        width = settings.opening_beam if task == Task.OPENING else settings.beam
        expand = self._expanders[task] if settings.guided else search.likeliest_words(width)
        return search.beam_search(network, state, expand, width, settings.longest)

    def _judged(self, text: str, task: Task, gate: float) -> Generated:
        """The paper's models have nothing to judge a reply by, so none of theirs passes the gate."""
        text = text[-LONGEST_TEXT:]
        found = self.propose(text, task)
        if not self.settings.guided:
            return Generated(self._ranked(found))
        phrases, chances = self.guides[task].phrases, self.guides[task].judge.chances(text)
        candidates = self._ranked(
            Hypothesis(words, phrases.worth(words, chances) + LIKELIHOOD_WEIGHT * score)
            for words, score in found
            if not phrases.repeats(words)
        )
        return Generated(candidates, tuple(reply for reply, score in candidates if score >= gate))

    def _ranked(self, found: Iterable[Hypothesis]) -> tuple[tuple[str, float], ...]:
        ranked = sorted(found, key=lambda each: -each.score)
        return tuple((self.reader.vocabulary.text(words), score) for words, score in ranked)

    @cached_property
    def _directions(self) -> torch.Tensor:
        return self.network.directions()

    @cached_property
    def _expanders(self) -> dict[Task, search.Expand]:
        return {
            task: search.near_attested_words(self._directions, guide.phrases)
            for task, guide in self.guides.items()
        }
