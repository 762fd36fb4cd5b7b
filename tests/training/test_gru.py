import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from training.gru import BidirectionalGRU, PackedGRU


def torchs_twin(ours):
    """torch's bidirectional GRU, on the very same parameters."""
    theirs = torch.nn.GRU(4, 4, 2, batch_first=True, bidirectional=True)
    for layers, suffix in [(ours.ahead, ""), (ours.back, "_reverse")]:
        for depth, layer in enumerate(layers):
            for name, weight in layer.named_parameters():
                setattr(theirs, name.replace("l0", f"l{depth}{suffix}"), weight)

    def run(inputs, lengths):
        states, final = theirs(pack_padded_sequence(inputs, lengths, batch_first=True, enforce_sorted=False))
        return pad_packed_sequence(states, batch_first=True, total_length=7)[0], torch.cat([*final[-2:]], 1)

    return run


def results(run, gru, lengths):
    """The states at real tokens, the final ones, and every gradient."""
    inputs = torch.randn(len(lengths), 7, 4, generator=torch.Generator().manual_seed(0), requires_grad=True)
    states, final = run(inputs, torch.tensor(lengths))
    states = states[torch.arange(7) < torch.tensor(lengths)[:, None]]
    loss = states.sin().sum() + final.cos().sum()
    return states.float(), final.float(), torch.autograd.grad(loss, [inputs, *gru.parameters()])


@pytest.mark.parametrize("kind", [BidirectionalGRU, PackedGRU])
@settings(max_examples=20)
@given(st.lists(st.integers(1, 7), min_size=1, max_size=5))
def test_states_and_gradients_are_those_of_torchs_gru(kind, lengths):
    torch.manual_seed(0)
    gru = kind(4, 2)
    torch.testing.assert_close(results(gru, gru, lengths), results(torchs_twin(gru), gru, lengths))


def test_bfloat16_stays_near_float32():
    torch.manual_seed(0)
    gru = PackedGRU(4, 2)
    rounded = torch.autocast("cpu", torch.bfloat16)(gru)
    exact = results(gru, gru, [3, 7, 1])
    torch.testing.assert_close(results(rounded, gru, [3, 7, 1]), exact, atol=0.05, rtol=0.05)
