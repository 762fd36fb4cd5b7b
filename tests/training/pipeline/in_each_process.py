"""What each of torchrun's two processes runs: checks of the sums, and then `maepsi`."""

import sys

import numpy as np
import torch

from app.cli import main
from training import processes
from training.embeddings.sharing import average
from training.loop import Data, Schedule, fit


class Line(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.line = torch.nn.Parameter(torch.zeros(2))

    def forward(self, points):
        return (self.line[0] * points[:, 0] + self.line[1] - points[:, 1]).square().mean()


def check_the_loop():
    """One batch of an odd size, so that the processes' shares differ."""
    points = [(0.1, 0.3), (0.5, -0.2), (-0.4, 0.1)]
    schedule = Schedule(epochs=5, batch=3, rate=0.01, decay=1, weight_decay=0, patience=5, seed=0)
    together, alone = Line(), Line()
    fit(together, Data(points, points, lambda _: 1, torch.tensor), schedule)
    optimizer = torch.optim.AdamW(alone.parameters(), schedule.rate, weight_decay=0)
    for _ in range(schedule.epochs):
        optimizer.zero_grad()
        alone(torch.tensor(points)).backward()
        optimizer.step()
    torch.testing.assert_close(together.line, alone.line)


def check_the_average():
    """Both met the first vector, only the second process met the next, and neither met the last."""
    tables = np.array([[1, 0, 5], [3, 4, 5]][processes.RANK], np.float32).reshape(3, 1, 1)
    squares = np.array([[2, 1, 1], [2, 3, 1]][processes.RANK], np.float32).reshape(3, 1)
    average(tables, squares, before=np.ones_like(squares))
    np.testing.assert_allclose(tables.ravel(), [2, 4, 5])


if __name__ == "__main__":
    assert processes.COUNT == 2
    check_the_loop()
    check_the_average()
    sys.exit(main())
