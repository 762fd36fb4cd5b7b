"""The paper's generator, its one-hot baseline and ours, trained alike and compared on unseen utterances."""

import random
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from engine.errors import MaepsiError
from engine.generator import Generator
from engine.generator.settings import Task
from engine.text import analyze
from training.generator.corpus import Situation
from training.generator.presets import Preset
from training.generator.trainer import Material, learn

HELD_OUT = 500
GENERIC_SHARE = 0.02
"""A reply is generic if a model gives it to more than this share of the utterances, and more than once."""
HEADER = [
    "model",
    "distinct-1",
    "distinct-2",
    "generic",
    "similarity",
    "new words",
    "new sentences",
    "training, s",
    "reply, ms",
]


def hold_out(situations: Sequence[Situation], seed: int) -> tuple[list[Situation], list[Situation]]:
    """What is left to learn, and a tenth of the small talk's utterances, each with its reference replies."""
    said = sorted({text for each in situations if each.task == Task.SMALL_TALK for text in each.utterances})
    held = set(random.Random(seed).sample(said, min(HELD_OUT, len(said) // 10)))
    if not held:
        raise MaepsiError(f"The corpus has {len(said)} utterances, too few to test on. Give it at least 10.")
    kept = [
        replace(each, utterances=tuple(t for t in each.utterances if t not in held)) for each in situations
    ]
    test = {
        text: replace(each, utterances=(text,))
        for each in situations
        for text in each.utterances
        if text in held and each.task == Task.SMALL_TALK
    }
    return [each for each in kept if each.utterances], list(test.values())


def distinct(replies: Sequence[Sequence[str]], size: int) -> float:
    """Different runs of `size` words, as a share of all such runs (Li et al. 2016)."""
    runs = [tuple(words[at : at + size]) for words in replies for at in range(len(words) - size + 1)]
    return len(set(runs)) / max(len(runs), 1)


def generic_share(replies: Sequence[str]) -> float:
    limit = max(1, GENERIC_SHARE * len(replies))
    return sum(count for count in Counter(replies).values() if count > limit) / len(replies)


def similarity(replies: Sequence[str], test: Sequence[Situation], embeddings: Embeddings) -> float:
    """The mean cosine between a reply's sentence vector and that of its nearest reference."""
    vectors = unit(embeddings.embed(replies))
    references = (unit(embeddings.embed(each.replies)) for each in test)
    return float(np.mean([(own @ vector).max() for vector, own in zip(vectors, references, strict=True)]))


def compare(material: Material, presets: Mapping[str, Preset], seed: int) -> Iterator[list[str]]:
    """A row for each preset. Every model gives its best reply, with no gate.

    Openings are left out, as the paper's models cannot learn them beside small talk.
    """
    small_talk = [each for each in material.situations if each.task != Task.OPENING]
    training, test = hold_out(small_talk, seed)
    yield HEADER
    for name, preset in presets.items():
        start = time.process_time()
        model = learn(replace(material, situations=training), preset)
        seconds = time.process_time() - start
        *scores, milliseconds = _scores(model, training, test, material.embeddings)
        yield [name, *scores, f"{seconds:.0f}", milliseconds]


def _scores(
    model: Generator, training: Sequence[Situation], test: Sequence[Situation], embeddings: Embeddings
) -> list[str]:
    def words_of(text: str) -> tuple[str, ...]:
        return tuple(morpheme.surface for morpheme in analyze(text, embeddings.language))

    start = time.process_time()
    replies = [model.small_talk(each.utterances[0]).best for each in test]
    milliseconds = 1000 * (time.process_time() - start) / len(test)
    words = [words_of(reply) for reply in replies]
    seen = {words_of(text) for text in {text for each in training for text in each.utterances + each.replies}}
    return [
        f"{distinct(words, 1):.3f}",
        f"{distinct(words, 2):.3f}",
        f"{generic_share(replies):.0%}",
        f"{similarity(replies, test, embeddings):.3f}",
        str(len(set().union(*words) - set().union(*seen))),
        f"{np.mean([each not in seen for each in words]):.0%}",
        f"{milliseconds:.1f}",
    ]
