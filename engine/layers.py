"""The standard layers that the networks are built from, computed by NumPy from stored weights.

A network is defined once, on whichever `Layers` it is given. Training gives it torch's, from `training.layers`.
Serving gives it these, and so does without torch, which takes seconds to import and half a gigabyte to hold.
"""

from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any

import numpy as np
from scipy import special

type Array = Any
"""NumPy's or torch's. Networks keep to the operators and the functions of `xp` that the two spell alike."""
type Layer = Callable[[Array], Array]
type Recurrent = Callable[..., tuple[Array, ...]]


def padded(rows: Sequence[Any]) -> np.ndarray:
    """Lists of numbers, or arrays, along a new first axis. Each is filled with zeros to the length of the longest."""
    longest = np.asarray(max(rows, key=len, default=()))
    batch = np.zeros((len(rows), *longest.shape), longest.dtype if len(longest) else int)
    for into, row in zip(batch, rows, strict=True):
        into[: len(row)] = row
    return batch


class Layers:
    """Names and shapes are those of torch's own layers. Sequences are (batch, length, width)."""

    xp: ModuleType = np

    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self._weights = {name: array.astype(np.float32, copy=False) for name, array in weights.items()}

    def stored(self) -> dict[str, np.ndarray]:
        """Every weight, at half precision."""
        return {name: array.astype(np.float16) for name, array in self._weights.items()}

    def _weight(self, name: str, *shape: int) -> np.ndarray:
        if (found := self._weights[name]).shape != shape:
            raise ValueError(f"{name} has the shape {found.shape}, not {shape}")
        return found

    def table(self, name: str, rows: int, width: int, spread: float) -> Array:
        """Vectors that are learnt from a random start, whose standard deviation is `spread`."""
        return self._weight(name, rows, width)

    def given(self, name: str, start: np.ndarray, *, learnt: bool) -> Array:
        """Vectors that were trained elsewhere, and may be trained further."""
        return self._weight(name, *start.shape)

    def linear(self, name: str, inputs: int, outputs: int) -> Layer:
        weight, bias = self._weight(f"{name}.weight", outputs, inputs), self._weight(f"{name}.bias", outputs)
        return lambda values: _projected(values, weight) + bias

    def norm(self, name: str, width: int) -> Layer:
        weight, bias = self._weight(f"{name}.weight", width), self._weight(f"{name}.bias", width)
        return lambda values: self.standardized(values) * weight + bias

    def _gates(self, name: str, depth: int, inputs: int, hidden: int, gates: int) -> list[np.ndarray]:
        shapes = {"weight_ih": [inputs], "weight_hh": [hidden], "bias_ih": [], "bias_hh": []}
        return [
            self._weight(f"{name}.{part}_l{depth}", gates * hidden, *rest) for part, rest in shapes.items()
        ]

    def gru(self, name: str, inputs: int, hidden: int) -> Callable[[Array, Array], Array]:
        """From sequences and (batch, hidden) first states, to every state."""
        weight_ih, weight_hh, bias_ih, bias_hh = self._gates(name, 0, inputs, hidden, 3)

        def run(sequences: np.ndarray, state: np.ndarray) -> np.ndarray:
            states = []
            for given in (_projected(sequences, weight_ih) + bias_ih).swapaxes(0, 1):
                recalled = state @ weight_hh.T + bias_hh
                gates = special.expit(given[:, :-hidden] + recalled[:, :-hidden])
                new = np.tanh(given[:, -hidden:] + gates[:, :hidden] * recalled[:, -hidden:])
                state = new + gates[:, hidden:] * (state - new)
                states.append(state)
            return np.stack(states, 1)

        return run

    def bidirectional_gru(self, name: str, hidden: int, layers: int) -> Recurrent:
        """From sequences and their lengths, to every state and the final ones, each `2 * hidden` wide."""
        widths = [hidden] + [2 * hidden] * (layers - 1)
        pairs = [
            [self.gru(f"{name}.{way}.{depth}", width, hidden) for way in ("ahead", "back")]
            for depth, width in enumerate(widths)
        ]

        def run(states: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            assert (lengths == states.shape[1]).all(), "serving pads nothing"
            start = np.zeros((len(states), hidden), np.float32)
            for ahead, back in pairs:
                onward, backward = ahead(states, start), back(states[:, ::-1], start)
                states = np.concat([onward, backward[:, ::-1]], axis=2)
            return states, np.concat([onward[:, -1], backward[:, -1]], axis=1)

        return run

    def lstm(self, name: str, inputs: int, hidden: int, layers: int) -> Recurrent:
        """From sequences to every top state, then the last (layers, batch, hidden) states and cells.

        `start` gives the first of those two, and `lengths` keeps padding out of the last.
        """
        stack = [self._gates(name, at, hidden if at else inputs, hidden, 4) for at in range(layers)]

        def run(states: np.ndarray, start: Array = None, lengths: Array = None) -> tuple[np.ndarray, ...]:
            assert lengths is None or (lengths == states.shape[1]).all(), "serving pads nothing"
            last = (
                np.zeros((2, layers, len(states), hidden), np.float32) if start is None else np.array(start)
            )
            for (weight_ih, weight_hh, bias_ih, bias_hh), state, cell in zip(stack, *last, strict=True):
                given = _projected(states, weight_ih) + (bias_ih + bias_hh)
                states = np.empty((*given.shape[:2], hidden), np.float32)
                for step in range(given.shape[1]):
                    gates = (given[:, step] + state @ weight_hh.T).reshape(-1, 4, hidden).swapaxes(0, 1)
                    admit, forget, _, emit = special.expit(gates)
                    cell[:] = forget * cell + admit * np.tanh(gates[2])
                    state[:] = states[:, step] = emit * np.tanh(cell)
            return states, *last

        return run

    def rows(self, table: Array, ids: Array) -> Array:
        return table[ids]

    def summed(self, table: Array, ids: Array) -> Array:
        """The sum of the rows that the last axis of `ids` names. Zero names none."""
        return (self.rows(table, ids) * (ids > 0)[..., None]).sum(axis=-2)

    def standardized(self, values: Array) -> Array:
        """With mean 0 and variance 1 along the last axis."""
        centred = values - values.mean(-1, keepdims=True)
        return centred / np.sqrt(np.square(centred).mean(-1, keepdims=True) + 1e-5)

    def softmax(self, scores: Array) -> Array:
        return special.softmax(scores, -1)

    def log_softmax(self, scores: Array) -> Array:
        return special.log_softmax(scores, -1)

    def dropout(self, values: Array, chance: float) -> Array:
        return values

    def spared(self, like: Array, chance: Array) -> Array:
        """A mask that broadcasts to `like`. Only while training is it false, by this chance."""
        return np.True_


def _projected(values: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """One product for all the rows. NumPy would take one for each sequence."""
    return (values.reshape(-1, values.shape[-1]) @ weight.T).reshape(*values.shape[:-1], -1)
