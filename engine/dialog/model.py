"""A trained dialog model, and what it makes of one turn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from engine.catalog.item import Item
from engine.conversation import Turn
from engine.dialog.classes import Act, ResponseClass
from engine.dialog.network import DialogNetwork, Encoded
from engine.dialog.reader import Reader
from engine.layers import padded


@dataclass(frozen=True, eq=False, repr=False)
class DialogModel:
    reader: Reader
    network: DialogNetwork
    classes: tuple[ResponseClass, ...]
    training: dict[str, Any] = field(default_factory=dict)
    """How it was trained."""

    def decide(self, turns: Sequence[Turn], items: Sequence[Item]) -> Decision:
        """What the stylist would do next. `items` is the outfit on show: see `on_show`."""
        context = self.reader.context(turns, items)
        encoded = self.network.encode(self.reader.collate([context]))
        attended: dict[str, float] = defaultdict(float)
        for fact in context.facts:
            attended[fact.item_id] += fact.weight
        probabilities = self.network.layers.softmax(self.network.head(encoded.state)[0])
        return Decision(probabilities, _heaviest_first(attended), self, encoded)


@dataclass(frozen=True, eq=False, repr=False)
class Decision:
    probabilities: np.ndarray
    """(classes,): before any masking."""
    attended: list[tuple[str, float]]
    """The ids of the items whose sentences passed the filter, with their shares of the knowledge."""
    _model: DialogModel
    _encoded: Encoded

    def acts(self, among: Iterable[ResponseClass] | None = None) -> dict[Act, float]:
        """Each act's probability, likeliest first: the sum over its classes, or over those `among` these."""
        totals: dict[Act, float] = defaultdict(float)
        for each in self._model.classes if among is None else among:
            totals[each.act] += float(self.probabilities[each.id])
        return dict(_heaviest_first(totals))

    @property
    def act(self) -> Act:
        return next(iter(self.acts()))

    def rank(self, sentences: Sequence[str]) -> list[str]:
        """These sentences by the decoder's likelihood, best first."""
        if len(sentences) < 2:
            return list(sentences)
        responses = padded([self._model.reader.response(sentence) for sentence in sentences])
        encoded = self._encoded.take(np.zeros(len(sentences), int))
        scores = self._model.network.log_likelihood(encoded, responses)
        return [sentences[at] for at in np.argsort(-scores, stable=True)]


def _heaviest_first(weights: dict[Any, float]) -> list[tuple[Any, float]]:
    return sorted(weights.items(), key=lambda pair: -pair[1])
