from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import MaepsiError
from training import loop
from training.loop import Checkpoint, Data, Schedule, buckets, fit

SCHEDULE = Schedule(epochs=4, batch=4, rate=0.1, decay=0.1, weight_decay=0, patience=2, seed=0)
POINTS = [(x / 10, 2 * x / 10 + 1) for x in range(-10, 10)]
DATA = Data(POINTS, POINTS, length=lambda point: 1, collate=torch.tensor)


class Line(torch.nn.Module):
    """Fits y = ax + b, with dropout so that the random state matters."""

    def __init__(self):
        super().__init__()
        self.line = torch.nn.Parameter(torch.zeros(2))

    def forward(self, points):
        x = torch.nn.functional.dropout(points[:, 0], 0.1, self.training)
        return (self.line[0] * x + self.line[1] - points[:, 1]).square().mean()


def interrupted(checkpoint, batches):
    left = iter(range(batches, -1, -1))

    def collate(points):
        if not next(left):
            raise KeyboardInterrupt
        return torch.tensor(points)

    with pytest.raises(KeyboardInterrupt):
        fit(Line(), replace(DATA, collate=collate), SCHEDULE, checkpoint)


def test_the_loop_learns():
    model = Line()
    fit(model, DATA, replace(SCHEDULE, epochs=20, patience=20))
    assert model.line.tolist() == pytest.approx([2, 1], abs=0.3)
    assert not model.training


def test_it_stops_early_and_keeps_its_best_epoch():
    model, contrary = Line(), [(x, -y) for x, y in POINTS]
    losses = fit(model, replace(DATA, validation=contrary), replace(SCHEDULE, epochs=20))
    assert len(losses) == 1 + SCHEDULE.patience
    assert model(torch.tensor(contrary)).item() == pytest.approx(losses[0])


@pytest.mark.parametrize("batches", [2, 7, 10, 13, 39])
def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path, monkeypatch, capsys, batches):
    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    unbroken, resumed, checkpoint = Line(), Line(), Checkpoint(tmp_path / "checkpoint", "run")
    losses = fit(unbroken, DATA, SCHEDULE)
    interrupted(checkpoint, batches)
    assert fit(resumed, DATA, SCHEDULE, checkpoint) == losses
    assert torch.equal(resumed.line, unbroken.line)
    assert "Resuming" in capsys.readouterr().err


def test_another_runs_checkpoint_is_not_resumed(tmp_path, capsys):
    interrupted(Checkpoint(tmp_path / "checkpoint", "one"), 13)
    fit(Line(), DATA, SCHEDULE, Checkpoint(tmp_path / "checkpoint", "another"))
    assert "starting afresh" in capsys.readouterr().err


def test_a_damaged_checkpoint_is_named(tmp_path):
    (tmp_path / "checkpoint").write_bytes(b"rubbish")
    with pytest.raises(MaepsiError, match="checkpoint is damaged"):
        fit(Line(), DATA, SCHEDULE, Checkpoint(tmp_path / "checkpoint", "run"))


def test_divergence_is_an_error():
    with pytest.raises(MaepsiError, match="diverged"):
        fit(Line(), replace(DATA, training=[(float("nan"), 0.0)]), SCHEDULE)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.integers(1, 99), min_size=1, max_size=300), st.integers(1, 9))
def test_buckets_hold_each_example_once_in_the_fewest_batches(lengths, size):
    batches = buckets(lengths, size, np.random.default_rng(0))
    assert sorted(np.concatenate(batches)) == list(range(len(lengths)))
    assert len(batches) == -(-len(lengths) // size)


def test_buckets_are_mostly_free_of_padding():
    lengths = np.random.default_rng(0).integers(1, 100, 5000)
    batches = buckets(lengths, 32, np.random.default_rng(0))
    assert sum(lengths[batch].max() * len(batch) for batch in batches) < 1.15 * lengths.sum()
