"""The dialog encoder's bidirectional GRU in torch: plainly, and computed faster on a CPU."""

from typing import Any

import torch
from torch import Tensor, nn


class BidirectionalGRU(nn.Module):
    """Ignores padding by reversing each row within its own length. `PackedGRU` is faster on a CPU."""

    def __init__(self, hidden: int, layers: int) -> None:
        super().__init__()
        widths = [hidden] + [2 * hidden] * (layers - 1)
        self.ahead = nn.ModuleList(nn.GRU(width, hidden, batch_first=True) for width in widths)
        self.back = nn.ModuleList(nn.GRU(width, hidden, batch_first=True) for width in widths)

    def forward(self, states: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """Returns every state, (batch, length, 2 * hidden), and the final ones, (batch, 2 * hidden)."""
        rows = torch.arange(len(states), device=states.device)
        places = torch.arange(states.shape[1], device=states.device)
        mirror = (rows[:, None] * len(places) + (lengths[:, None] - 1 - places) % len(places)).flatten()

        def reverse(sequences: Tensor) -> Tensor:
            return sequences.flatten(0, 1).index_select(0, mirror).view_as(sequences)

        for ahead, back in zip(self.ahead, self.back, strict=True):
            onward, backward = recur(ahead, states), reverse(recur(back, reverse(states)))
            states = torch.cat([onward, backward], 2)
        return states, torch.cat([onward[rows, lengths - 1], backward[:, 0]], 1)


def recur(gru: nn.Module, inputs: Tensor, state: Tensor | None = None) -> Tensor:
    """A GRU's outputs. Under autocast its (batch, hidden) state is cast once, and not anew at every step."""
    device = inputs.device.type
    if torch.is_autocast_enabled(device):
        inputs = inputs.to(torch.get_autocast_dtype(device))
    return gru(inputs, None if state is None else state[None].to(inputs.dtype).contiguous())[0]


class PackedGRU(BidirectionalGRU):
    """torch's GRU steps through padding, runs one direction at a time, and leaves autograd to find each weight's
    gradient anew at every step. This one does none of those.
    """

    def forward(self, states: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """The same results, but zero at padding. A GPU has a fused GRU of its own."""
        if states.device.type != "cpu":
            return super().forward(states, lengths)
        batch, length = states.shape[:2]
        # Tokens are packed step by step, the longest row first, so each step's rows begin the last step's.
        order = lengths.argsort(descending=True, stable=True)
        real = torch.arange(int(lengths.max()))[:, None] < lengths[order]
        steps, ranks = real.nonzero(as_tuple=True)
        rows, sizes = order[ranks], real.sum(1)
        places = rows * length + steps
        mirror = (sizes.cumsum(0) - sizes)[lengths[rows] - 1 - steps] + ranks
        tokens = states.flatten(0, 1).index_select(0, places)
        for pair in zip(self.ahead, self.back, strict=True):
            both = torch.stack([tokens, tokens.index_select(0, mirror)])
            inputs = torch.baddbmm(_both(pair, "bias_ih")[:, None], both, _both(pair, "weight_ih").mT)
            weight, bias = (_both(pair, name).to(inputs.dtype) for name in ("weight_hh", "bias_hh"))
            onward, backward = _Recurrence.apply(inputs, weight, bias, sizes.tolist())
            tokens = torch.cat([onward, backward.index_select(0, mirror)], 1)
        padded = tokens.new_zeros(batch * length, tokens.shape[1]).index_copy_(0, places, tokens)
        ends = mirror[order.argsort()]
        final = torch.cat([onward.index_select(0, ends), backward.index_select(0, ends)], 1)
        return padded.view(batch, length, -1), final


def _both(pair: tuple[nn.Module, nn.Module], name: str) -> Tensor:
    return torch.stack([gru.get_parameter(f"{name}_l0") for gru in pair])


class _Recurrence(torch.autograd.Function):
    """r, z = sigmoid(x + Wh + b); n = tanh(x + r (Wh + b)); h = (1 - z) n + z h, in both directions."""

    @staticmethod
    def forward(ctx: Any, inputs: Tensor, weight: Tensor, bias: Tensor, sizes: list[int]) -> Tensor:
        """inputs: (2, tokens, 3 * hidden), the x of r, z and n. Returns (2, tokens, hidden)."""
        hidden = weight.shape[2]
        widths, recurrent, bias = [2 * hidden, hidden], weight.mT.contiguous(), bias[:, None]
        state = inputs.new_zeros(2, sizes[0], hidden)
        states, trail = [], []
        gating, proposing = (part.split(sizes, 1) for part in inputs.split_with_sizes(widths, 2))
        for size, for_gates, for_new in zip(sizes, gating, proposing, strict=True):
            last = state if size == state.shape[1] else state[:, :size]
            gates, recalled = torch.baddbmm(bias, last, recurrent).split_with_sizes(widths, 2)
            reset, update = (gates + for_gates).sigmoid_().chunk(2, 2)
            new = torch.addcmul(for_new, reset, recalled).tanh_()
            state = torch.lerp(new, last, update)
            states.append(state)
            trail.append((last, reset, update, new, recalled))
        ctx.trail, ctx.sizes, ctx.weight = trail, sizes, weight
        return torch.cat(states, 1)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, Tensor, None]:
        sigmoid_slope, tanh_slope = torch.ops.aten.sigmoid_backward, torch.ops.aten.tanh_backward
        (of_states,) = gradients
        of_inputs, of_products = [], []
        carried = of_states[:, :0]
        for of_state, step in zip(of_states.split(ctx.sizes, 1)[::-1], ctx.trail[::-1], strict=True):
            last, reset, update, new, recalled = step
            of_state = of_state.clone(memory_format=torch.contiguous_format)
            of_state[:, : carried.shape[1]].add_(carried)
            kept = of_state * update
            of_new = tanh_slope(of_state - kept, new)
            of_gates = sigmoid_slope(of_new * recalled, reset), sigmoid_slope(of_state * (last - new), update)
            of_inputs.append(torch.cat([*of_gates, of_new], 2))
            of_products.append(torch.cat([*of_gates, of_new * reset], 2))
            carried = kept.baddbmm_(of_products[-1], ctx.weight)
        products, lasts = torch.cat(of_products[::-1], 1), torch.cat([step[0] for step in ctx.trail], 1)
        return torch.cat(of_inputs[::-1], 1), products.mT @ lasts, products.sum(1), None
