"""From labelled replies, and the situations of the generator's corpus, to a critic."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path

import torch
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from engine.critic import KINDS, Critic, save_critic
from engine.critic.network import Network
from engine.critic.reader import WORTH, figures, read_message, read_reply
from engine.critic.storage import PART
from engine.embeddings import Embeddings
from engine.errors import MaepsiError
from engine.generator import Generator, load_generator
from engine.generator.settings import Task
from engine.layers import Layers
from engine.models import model_folder
from training.critic.labels import Labelled
from training.critic.losses import Example, Loss, collate
from training.generator.corpus import Situation
from training.layers import LearningLayers
from training.loop import Checkpoint, Data, Schedule, fit, report
from training.processes import NO_BAR, by_first

SCHEDULE = Schedule(epochs=6, batch=192, rate=5e-3, decay=0.02, weight_decay=0.05, patience=10, seed=0)
UTTERANCES_A_MESSAGE = 5
"""The most that are taken of the situations, for each labelled message."""
LEAST_BATCHES = 5
"""A tiny corpus is repeated within an epoch until it fills this many."""
WATCHED = 60
"""One message in so many is kept from training, to choose the best epoch by."""


def train(
    messages: Sequence[Labelled],
    situations: Sequence[Situation],
    embeddings: Embeddings,
    schedule: Schedule,
    out: Path,
) -> Path:
    """Train a critic that `--models OUT` can serve, and return its folder. An interrupted run resumes."""
    if lacking := [kind for kind in KINDS if all(each.kind != kind for each in messages)]:
        raise MaepsiError(f"The corpus lacks these kinds of message: {', '.join(lacking)}. Add some.")
    folder = model_folder(out, embeddings.language, PART)
    checkpoint = Checkpoint.within(folder, embeddings.fingerprint, messages, situations)
    critic = learn(messages, situations, embeddings, schedule, checkpoint)
    by_first(lambda: save_critic(out, critic))
    checkpoint.remove()
    return folder


def learn(
    messages: Sequence[Labelled],
    situations: Sequence[Situation],
    embeddings: Embeddings,
    schedule: Schedule,
    checkpoint: Checkpoint | None = None,
) -> Critic:
    numbers: dict[str, int] = defaultdict(count().__next__)
    labelled = _labelled(messages, load_generator(None, embeddings.language), embeddings, numbers)
    said = _sample(situations, UTTERANCES_A_MESSAGE * len(messages), schedule.seed)
    own = [[numbers[reply] for reply in each.replies] for each in said]
    sizes = [len(each.utterances) for each in said]
    report(f"{len(labelled)} labelled messages, {sum(sizes)} utterances")
    examples = [
        *_situated([each for at, each in enumerate(labelled) if at % WATCHED], own),
        *(
            Example(read_message(text, embeddings), at)
            for at, each in enumerate(said)
            for text in each.utterances
        ),
    ]
    data = Data(
        training=examples * math.ceil(LEAST_BATCHES * schedule.batch / len(examples)),
        validation=labelled[::WATCHED],
        length=lambda example: example.message.length,
        collate=collate,
    )
    torch.manual_seed(schedule.seed)
    layers = LearningLayers()
    replies = [read_reply(reply, embeddings) for reply in numbers]
    loss = Loss(Network(layers, embeddings.dim, len(KINDS)), replies, own, sizes)
    record = asdict(schedule) | {"messages": len(messages), "losses": fit(loss, data, schedule, checkpoint)}
    return Critic(embeddings, Network(Layers(layers.stored()), embeddings.dim, len(KINDS)), record)


@threadpool_limits.wrap(1)  # one message's products are too small to share out
def _labelled(
    messages: Sequence[Labelled], generator: Generator, embeddings: Embeddings, numbers: Mapping[str, int]
) -> list[Example]:
    """Of a message's replies, those count that the generator can say."""
    examples = []
    for each in tqdm(messages, "weighing", disable=NO_BAR):
        example = Example(read_message(each.say, embeddings), kind=KINDS.index(each.kind))
        if (verdicts := each.verdicts) and (proposals := generator.weighed(each.say, verdicts)):
            example = example._replace(
                replies=[numbers[reply.text] for reply in proposals],
                verdicts=[verdicts[reply.text] for reply in proposals],
                figures=figures(each.say, proposals, embeddings),
            )
        examples.append(example)
    if len({verdict > 0 for each in examples for verdict in each.verdicts}) < 2:
        raise MaepsiError(
            "The corpus needs both good and bad labels for replies that the shipped generator gives."
        )
    return examples


def _situated(labelled: Iterable[Example], own: Sequence[Sequence[int]]) -> Iterator[Example]:
    """An exact reply that only one situation has puts its message there. Of several, the worthiest decides."""
    breadths = Counter(reply for replies in own for reply in replies)
    homes = {reply: at for at, replies in enumerate(own) for reply in replies if breadths[reply] == 1}
    for each in labelled:
        judged = zip(each.replies, each.verdicts, each.figures[:, WORTH], strict=True)
        found = [(worth, homes[reply]) for reply, verdict, worth in judged if verdict == 1 and reply in homes]
        yield each._replace(situation=max(found)[1]) if found else each


def _sample(situations: Sequence[Situation], most: int, seed: int) -> list[Situation]:
    """The small talk, with at most so many utterances in all."""
    said = [
        (at, text)
        for at, each in enumerate(situations)
        if each.task == Task.SMALL_TALK
        for text in each.utterances
    ]
    taken = defaultdict(list)
    for at, text in random.Random(seed).sample(said, min(most, len(said))):
        taken[at].append(text)
    return [replace(situations[at], utterances=tuple(texts)) for at, texts in taken.items()]
