"""From labelled replies to a critic, by logistic regression."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from engine.critic import KINDS, Critic, save_critic
from engine.critic.features import message_row
from engine.critic.model import Linear
from engine.embeddings import Embeddings
from engine.errors import MaepsiError
from engine.generator import Generator, load_generator
from training.critic.labels import Example, Labelled, examples_of
from training.pretrained import embeddings_for
from training.processes import by_first

REQUEST_PENALTY, KIND_PENALTY, FIT_PENALTY = 0.03, 0.2, 1.0
"""On the squares of each model's weights."""


def train(messages: Sequence[Labelled], language: str, models: Path | None, out: Path) -> Path:
    """Train a critic that `--models OUT` can serve, on the proposals of the shipped generator."""
    embeddings, generator = embeddings_for(out, models, language), load_generator(None, language)
    return by_first(lambda: save_critic(out, learn(messages, generator, embeddings)))


def learn(messages: Sequence[Labelled], generator: Generator, embeddings: Embeddings) -> Critic:
    examples = examples_of(messages, generator, embeddings)
    found = {each.labelled.kind for each in examples} | {each.kind for each in messages} & {"request"}
    if lacking := [kind for kind in ("request", *KINDS) if kind not in found]:
        raise MaepsiError(
            f"The corpus lacks these kinds of message: {', '.join(lacking)}. "
            "Add some, with labels for replies that the shipped generator gives."
        )
    models = _request(messages, embeddings), _kind(examples), _fit(examples)
    return Critic(embeddings, *models, {"messages": len(messages)})


def _regression(
    rows: sparse.csr_array, labels: ArrayLike, penalty: float, weights: ArrayLike | None = None
) -> Linear:
    with threadpool_limits(1):
        model = LogisticRegression(alpha=penalty, max_iter=1000).fit(rows, labels, weights)
    return Linear(model.coef_.T, model.intercept_)


def _soft_regression(rows: sparse.csr_array, chances: np.ndarray, penalty: float) -> Linear:
    """A row counts as true by its chance, and as false by the rest."""
    true, false = np.flatnonzero(chances > 0), np.flatnonzero(chances < 1)
    if not (len(true) and len(false)):
        raise MaepsiError("All the replies have the same label. Add both good and bad ones.")
    labels, weights = (
        np.repeat([True, False], [len(true), len(false)]),
        np.append(chances[true], 1 - chances[false]),
    )
    return _regression(rows[np.append(true, false)], labels, penalty, weights)


def _request(messages: Sequence[Labelled], embeddings: Embeddings) -> Linear:
    rows = sparse.vstack([message_row(each.say, embeddings) for each in messages], "csr")
    return _regression(rows, [each.kind == "request" for each in messages], REQUEST_PENALTY)


def _kinds(examples: Sequence[Example]) -> list[int]:
    return [KINDS.index(each.labelled.kind) for each in examples]


def _kind(examples: Sequence[Example]) -> Linear:
    rows = sparse.vstack([each.seen.message for each in examples], "csr")
    return _regression(rows, _kinds(examples), KIND_PENALTY)


def _fit(examples: Sequence[Example]) -> Linear:
    """Each kind's weights are the sum of those that all share and of its own, which the penalty keeps small."""
    replies = sparse.vstack([each.seen.replies for each in examples], "csr")
    rows = sparse.hstack([replies, sparse.csr_array(np.ones((replies.shape[0], 1), np.float32))], "csr")
    kinds = np.repeat(_kinds(examples), [len(each.proposals) for each in examples])
    by_kind = [sparse.diags_array(kinds == kind, dtype=np.float32) @ rows for kind in range(len(KINDS))]
    verdicts = [each.labelled.verdicts[reply.text] for each in examples for reply in each.proposals]
    weights, bias = _soft_regression(sparse.hstack([rows, *by_kind], "csr"), np.array(verdicts), FIT_PENALTY)
    shared, own = np.split(weights.reshape(1 + len(KINDS), -1).T, [1], axis=1)
    return Linear((shared + own)[:-1], bias + (shared + own)[-1])
