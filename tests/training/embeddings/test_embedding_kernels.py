"""The numba kernels against torch's autograd, through the encoder that `embed` and the dialog model run."""

from itertools import pairwise

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from torch.nn.functional import logsigmoid

from engine.embeddings import Variant
from engine.embeddings.encoder import SentenceEncoder
from engine.embeddings.variants import ENCODERS, SENTENCE_MODELS
from training.embeddings.kernels import learn
from training.embeddings.passages import LONGEST_SENTENCE, Passages, Sampler
from training.embeddings.settings import preset
from training.embeddings.state import (
    CONTEXT,
    NEIGHBOUR,
    SIDES,
    TARGET,
    new_encoder,
    new_objective,
    new_work,
)
from training.embeddings.trainer import Learner
from training.layers import LearningLayers

DIM, WORDS, SUBWORDS = 20, 9, 14
STARTS = np.array([0, 6, 7, 11, 14])


def objective(tables, bags, text, remembered, settings):
    """Equation 7 for one passage."""
    relative = tables[SUBWORDS:, :2].transpose(0, 1)
    encoder = SentenceEncoder(Variant.parse(settings.variant), relative, LearningLayers())
    words = torch.stack([tables[bag].sum(0) for bag in bags])
    tokens, noise = words[text.words], words[text.noise_words[0], CONTEXT]
    total, sentences = 0, []
    for start, end in pairwise(STARTS):
        for at in range(start, end):
            for other in range(start, end):
                if 0 < abs(other - at) <= text.windows[at]:
                    total += logsigmoid(tokens[at, TARGET] @ tokens[other, CONTEXT])
                    total += settings.noise_ratio * logsigmoid(-noise @ tokens[at, TARGET]).mean()
        inputs = tokens[start:end].transpose(0, 1), torch.ones(SIDES, end - start, dtype=bool)
        encoded = encoder(*inputs)
        sentences.append(torch.from_numpy(text.shares[start:end]) @ encoded)
    noise = remembered[text.noise_sentences[0]]
    for at, sentence in enumerate(sentences):
        for other, neighbour in enumerate(sentences):
            if 0 < abs(other - at) <= settings.sentence_window:
                total += logsigmoid(sentence[TARGET] @ neighbour[NEIGHBOUR])
                scores = noise[:, NEIGHBOUR] @ sentence[TARGET], noise[:, TARGET] @ neighbour[NEIGHBOUR]
                total += settings.sentence_noise_ratio * sum(logsigmoid(-each).mean() for each in scores)
    return total


def one_passage(variant, random):
    length = STARTS[-1]
    return Passages(
        words=random.integers(WORDS, size=length, dtype=np.int32),
        shares=variant.shares(random.random(length) < 0.5, STARTS[:-1]),
        windows=random.integers(1, 4, length, np.int32),
        sentences=STARTS,
        bounds=np.array([0, 4]),
        noise_words=random.integers(WORDS, size=(1, 3), dtype=np.int32),
        noise_sentences=np.array([[5, 9]]),
        remember_at=np.arange(4),
    )


@pytest.mark.parametrize("encoder", ENCODERS)
@pytest.mark.parametrize("sentence_model", SENTENCE_MODELS)
def test_the_kernel_follows_the_gradient_that_autograd_finds(sentence_model, encoder):
    random, variant = np.random.default_rng(0), Variant(sentence_model, encoder)
    settings = preset(
        variant=str(variant), dim=DIM, negatives=3, sentence_negatives=2, sentence_window=2, reach=2
    )
    bags = [np.array([word, WORDS + word % 5]) for word in range(WORDS)]
    learner = Learner(settings, np.ones(WORDS), np.concatenate(bags), np.arange(0, 2 * WORDS + 1, 2))
    # Residents that are due now, and that wait for the text's end.
    patience = np.array([1, 2, 2, 9], np.int32)
    work, text = new_work(settings, len(learner.model.offsets) - 1, patience), one_passage(variant, random)
    remembered = work.remembered["floats"].reshape(-1, SIDES, learner.tables.shape[2])[..., :DIM]
    for array in learner.tables[..., :DIM], remembered:
        array[:] = random.normal(0, 0.3, array.shape)
    before = torch.tensor(learner.tables[..., :DIM], requires_grad=True)
    objective(before, bags, text, torch.tensor(remembered), settings).backward()

    # So large that Adagrad's step, at a rate of its root, is the gradient itself.
    learner.squares[:, :SIDES] = 1e12
    learn(learner.model, work, new_encoder(settings), text, new_objective(settings), np.float32(1e6))

    step = learner.tables[..., :DIM] - before.detach().numpy()
    assert (before.grad[:SUBWORDS].abs().amax((0, 2)) > 0.5).all()
    assert before.grad[SUBWORDS:].any() == variant.relative
    for part in (
        np.s_[:SUBWORDS, TARGET],
        np.s_[:SUBWORDS, CONTEXT],
        np.s_[:SUBWORDS, NEIGHBOUR],
        np.s_[SUBWORDS:],
    ):
        expected = before.grad[part].numpy()
        error = np.linalg.norm(step[part] - expected)
        assert error <= 0.005 * np.linalg.norm(expected)  # sigmoids are looked up


@hypothesis_settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.lists(st.integers(1, 150), min_size=1, max_size=8), max_size=5))
def test_passages_keep_every_word_stay_in_one_document_and_fit_the_kernel(documents):
    settings = preset(sample=1.0)
    slab = [
        token
        for number, lengths in enumerate(documents, 1)
        for length in [*lengths, 0]
        for token in [2 * number] * length + [0]
    ]
    text = Sampler.of(np.ones(5), settings).passages(
        np.array(slab, np.int32), np.arange(-1, 5, dtype=np.int32), np.random.default_rng(0)
    )
    assert text.words.tolist() == [token // 2 - 1 for token in slab if token]
    assert all(0 < length <= LONGEST_SENTENCE for length in np.diff(text.sentences))
    for start, end in pairwise(text.sentences[text.bounds]):
        assert len(set(text.words[start:end])) == 1
        assert end - start <= settings.batch + LONGEST_SENTENCE
