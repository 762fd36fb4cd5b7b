"""The training loop beside a plain one, and the time that a decision takes."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import torch
from accelerate.utils import send_to_device

from engine.catalog.catalog import Catalog
from engine.dialog import DialogModel
from training.dialog.examples import Example, JointLoss, items_on_show
from training.dialog.responses import Exchange
from training.dialog.trainer import Lesson
from training.gru import BidirectionalGRU, PackedGRU
from training.layers import LearningLayers
from training.loop import Data, Schedule, fast_precision, fit


def training_speed(lesson: Lesson, schedule: Schedule, batches: int) -> list[list[str]]:
    """A table of both loops' speed over the same examples, on the same network, at the same batch size."""
    count = min(batches * schedule.batch, len(lesson.data.training))
    examples = random.Random(schedule.seed).sample(lesson.data.training, count)
    data = replace(lesson.data, training=examples, validation=examples[:1])
    tokens = sum(map(data.length, examples))

    def speed(
        loop: Callable[[JointLoss, Data[Example], Schedule], object], gru: type[BidirectionalGRU]
    ) -> float:
        once = replace(schedule, epochs=1)
        warm_up = replace(data, training=examples[: schedule.batch])
        loop(JointLoss(lesson.new_network(0, LearningLayers(gru))), warm_up, once)
        model = JointLoss(lesson.new_network(0, LearningLayers(gru)))
        start = time.perf_counter()
        loop(model, data, once)
        return tokens / (time.perf_counter() - start)

    plain, ours = speed(_plain_loop, BidirectionalGRU), speed(fit, PackedGRU)
    precision = "bfloat16" if fast_precision() == "bf16" else "float32"
    return [
        ["loop", "tokens/s", "ratio"],
        ["plain: float32, padded batches", f"{plain:,.0f}", "1.00"],
        [f"maepsi: {precision}, length buckets, no padding", f"{ours:,.0f}", f"{ours / plain:.2f}"],
    ]


def _plain_loop(model: JointLoss, data: Data[Example], schedule: Schedule) -> None:
    """torch's own GRU on random batches, each padded to its longest example, on the device of `fit`."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    optimizer = torch.optim.AdamW(model.to(device).parameters(), schedule.rate)
    for start in range(0, len(data.training), schedule.batch):
        batch = data.collate(list(data.training[start : start + schedule.batch]))
        model(send_to_device(batch, device)).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()


def decision_speed(model: DialogModel, exchanges: Sequence[Exchange], catalog: Catalog) -> list[list[str]]:
    """A table of the milliseconds that a turn takes: deciding, then ranking its class's sentences."""
    times = []
    for each in exchanges:
        items = items_on_show(each.history, catalog)
        start = time.perf_counter()
        decision = model.decide(each.history, items)
        decision.rank(model.classes[decision.probabilities.argmax()].sentences)
        times.append(1000 * (time.perf_counter() - start))
    median, slow = np.percentile(times, [50, 95])
    return [
        ["one thread", "median", "95th percentile"],
        ["decide and rank", f"{median:.1f} ms", f"{slow:.1f} ms"],
    ]
