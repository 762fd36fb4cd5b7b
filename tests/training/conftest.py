import pytest
import torch

from engine.layers import Layers


@pytest.fixture
def as_served():
    """Gives torch's layers random weights that half precision keeps exactly, and returns NumPy's with the same."""

    @torch.no_grad()
    def convert(layers):
        for parameter in layers.eval().parameters():
            parameter.copy_((0.3 * torch.randn_like(parameter)).half())
        return Layers(layers.stored())

    return convert
