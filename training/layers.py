"""The layers of `engine.layers` as torch's, which learn."""

from collections.abc import Callable
from functools import partial

import numpy as np
import torch
from accelerate.utils import recursively_apply
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pack_padded_sequence

from engine.layers import Array, Layer, Layers, Recurrent
from training.gru import PackedGRU, recur


def tensors[Batch](batch: Batch) -> Batch:
    """The same tuples, with a tensor for each of NumPy's arrays."""
    return recursively_apply(torch.from_numpy, batch, test_type=lambda each: isinstance(each, np.ndarray))


class LearningLayers(nn.Module, Layers):
    """Holds the parameters of whichever network is built on it."""

    xp = torch

    def __init__(self, bidirectional: Callable[[int, int], nn.Module] = PackedGRU) -> None:
        super().__init__()
        self._bidirectional = bidirectional

    def stored(self) -> dict[str, np.ndarray]:
        return {name: tensor.half().numpy(force=True) for name, tensor in self.state_dict().items()}

    def _holding[Held: nn.Module](self, name: str, module: Held) -> Held:
        self.add_module(name, module)
        return module

    def table(self, name: str, rows: int, width: int, spread: float) -> Tensor:
        return self.given(name, (spread * torch.randn(rows, width)).numpy(), learnt=True)

    def given(self, name: str, start: np.ndarray, *, learnt: bool) -> Tensor:
        self.register_parameter(name, nn.Parameter(torch.tensor(start), requires_grad=learnt))
        return self.get_parameter(name)

    def linear(self, name: str, inputs: int, outputs: int) -> Layer:
        return self._holding(name, nn.Linear(inputs, outputs))

    def norm(self, name: str, width: int) -> Layer:
        return self._holding(name, nn.LayerNorm(width))

    def gru(self, name: str, inputs: int, hidden: int) -> Callable[[Array, Array], Array]:
        return partial(recur, self._holding(name, nn.GRU(inputs, hidden, batch_first=True)))

    def bidirectional_gru(self, name: str, hidden: int, layers: int) -> Recurrent:
        return self._holding(name, self._bidirectional(hidden, layers))

    def lstm(self, name: str, inputs: int, hidden: int, layers: int) -> Recurrent:
        module = self._holding(name, nn.LSTM(inputs, hidden, layers, batch_first=True))

        def run(sequences: Array, start: Array = None, lengths: Array = None) -> tuple[Array, ...]:
            start = start and tuple(part.to(sequences).contiguous() for part in start)
            if lengths is not None:
                sequences = pack_padded_sequence(sequences, lengths.cpu(), True, enforce_sorted=False)
            states, last = module(sequences, start)
            return states, *last

        return run

    def rows(self, table: Tensor, ids: Tensor) -> Tensor:
        return functional.embedding(ids, table)

    def standardized(self, values: Tensor) -> Tensor:
        return functional.layer_norm(values, values.shape[-1:])

    def softmax(self, scores: Tensor) -> Tensor:
        return scores.softmax(-1)

    def log_softmax(self, scores: Tensor) -> Tensor:
        return scores.log_softmax(-1, torch.float32)

    def dropout(self, values: Tensor, chance: float) -> Tensor:
        return functional.dropout(values, chance, self.training)

    def spared(self, like: Tensor, chance: Array) -> Tensor:
        return torch.rand(like.shape, device=like.device) >= chance * self.training
