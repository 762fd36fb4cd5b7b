"""From situations to a generator."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch

from engine.embeddings import Embeddings
from engine.generator import Generator, save_generator
from engine.generator.model import Guide
from engine.generator.network import Network
from engine.generator.reader import Reader
from engine.generator.settings import Task
from engine.generator.storage import PART
from engine.generator.words import EOS, GO, split
from engine.layers import Layers
from engine.models import model_folder
from training.generator import word_vectors
from training.generator.corpus import Situation
from training.generator.judging import fit_judge
from training.generator.losses import Example, Loss, collate
from training.generator.presets import Preset
from training.layers import LearningLayers
from training.loop import Checkpoint, Data, fit, report
from training.processes import by_first

LEAST_BATCHES = 10
"""A tiny corpus is repeated within an epoch until it fills this many."""
WATCHED = 500
"""The loop watches the loss on this many training examples. None is held out, as the generator has to learn
every reply's wording; `maepsi evaluate generator` measures it on utterances that it has not seen."""


@dataclass(frozen=True)
class Material:
    """All that a generator learns from."""

    situations: Sequence[Situation]
    embeddings: Embeddings
    text: Sequence[Path] = ()
    """More text for the paper's word2vec."""


def train(material: Material, preset: Preset, out: Path) -> Path:
    """Train a model that `--models OUT` can serve, and return its folder. An interrupted run resumes."""
    embeddings = material.embeddings
    folder = model_folder(out, embeddings.language, PART)
    checkpoint = Checkpoint.within(folder, embeddings.fingerprint, preset, material.situations, material.text)
    model = learn(material, preset, checkpoint)
    by_first(lambda: save_generator(out, model))
    checkpoint.remove()
    return folder


def learn(material: Material, preset: Preset, checkpoint: Checkpoint | None = None) -> Generator:
    settings, embeddings = preset.settings, material.embeddings
    # The paper's models cannot be told a task, so whatever they learn becomes their small talk.
    situations = [each for each in material.situations if settings.guided or each.task != Task.OPENING]
    words = {reply: split(reply, embeddings.language) for each in situations for reply in each.replies}
    torch.manual_seed(preset.schedule.seed)
    vocabulary, vectors = _word_vectors(material, preset, list(words.values()))
    reader = Reader(
        embeddings.language, vocabulary, settings.longest, embeddings if settings.guided else None
    )
    replies = [[vocabulary.ids(words[reply]) for reply in each.replies] for each in situations]
    examples = _examples(situations, replies, reader)
    report(f"{len(situations)} situations, {len(examples)} utterances, {len(vocabulary.words)} words")
    layers = LearningLayers()
    data = Data(
        training=examples * math.ceil(LEAST_BATCHES * preset.schedule.batch / len(examples)),
        validation=examples[:: math.ceil(len(examples) / WATCHED)],
        length=lambda example: len(example.replies[0]),
        collate=collate,
    )
    loss = Loss(Network(layers, settings, vectors), settings, len(situations))
    losses = fit(loss, data, preset.schedule, checkpoint)
    guides = {}
    if loss.situations is not None:
        summaries = loss.situations.weight.detach().numpy()
        guides = _guides(situations, replies, summaries, embeddings, preset)
    record = asdict(preset.schedule) | {"utterances": len(examples), "losses": losses}
    return Generator(settings, reader, Network(Layers(layers.stored()), settings, vectors), guides, record)


def _word_vectors(material: Material, preset: Preset, replies: list[list[str]]) -> word_vectors.Table:
    """The paper's models read with the vocabulary that they write with, so theirs covers utterances too."""
    language = material.embeddings.language
    if preset.settings.guided:
        return word_vectors.subword(replies, preset.min_count, material.embeddings)
    sentences = [
        split(text, language)
        for each in material.situations
        for at, utterance in enumerate(each.utterances)
        for text in (utterance, each.replies[at % len(each.replies)])
    ]
    if preset.settings.output == "one-hot":
        return word_vectors.one_hot(sentences, preset.min_count)
    return word_vectors.skip_gram(sentences, preset.min_count, material.text, language, preset.schedule.seed)


def _examples(
    situations: Sequence[Situation], replies: list[list[list[int]]], reader: Reader
) -> list[Example]:
    examples = []
    for at, (situation, own) in enumerate(zip(situations, replies, strict=True)):
        marked = [torch.tensor([GO, *reply, EOS][: reader.longest + 2]) for reply in own]
        examples += [Example(reader(text, situation.task), at, marked) for text in situation.utterances]
    return examples


def _guides(
    situations: Sequence[Situation],
    replies: list[list[list[int]]],
    summaries: np.ndarray,
    embeddings: Embeddings,
    preset: Preset,
) -> dict[Task, Guide]:
    guides = {}
    for task in (Task.SMALL_TALK, Task.OPENING):
        if own := [at for at, each in enumerate(situations) if each.task == task]:
            judge = fit_judge(
                [situations[at] for at in own], summaries[own], embeddings, preset.schedule.seed
            )
            guides[task] = Guide([replies[at] for at in own], preset.settings.order, judge)
    return guides
