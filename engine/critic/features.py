"""A message and the replies proposed for it, as rows of numbers. They are the same for any generator."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from engine.embeddings import Embeddings
from engine.generator.judge import Evidence, cues_of, evidence, words_of
from engine.generator.model import LONGEST_TEXT, Proposal

MESSAGE_BUCKETS, REPLY_BUCKETS = 1 << 14, 1 << 13
MEANING_SHARE, DRIFT_SHARE, PRODUCT_SHARE = 0.7, 1.5, 0.3
"""Each part's length beside that of the cues, which decides how much of the learning falls to it."""


class Features(NamedTuple):
    message: sparse.csr_array
    """One row: the message's cues and meaning, then the drift of its proposals, which is the mean of their cues."""
    replies: sparse.csr_array
    """A row for each proposal: its cues, its figures and their products."""


def message_row(text: str, embeddings: Embeddings) -> sparse.csr_array:
    return _row(evidence(text[-LONGEST_TEXT:], embeddings))


def _row(message: Evidence) -> sparse.csr_array:
    return _beside(_bags([message.cues], MESSAGE_BUCKETS), MEANING_SHARE * message.meaning[None])


def features(text: str, proposals: Sequence[Proposal], embeddings: Embeddings) -> Features:
    """There must be a proposal."""
    text, language = text[-LONGEST_TEXT:], embeddings.language
    message = evidence(text, embeddings)
    proposed = (cues_of(each.text, words_of(each.text, language)) for each in proposals)
    bags = _bags([message.cues, *proposed], REPLY_BUCKETS)
    replies = bags[1:]
    worths = np.array([[each.worth for each in proposals]], np.float32)
    drift = sparse.csr_array(DRIFT_SHARE * worths / worths.sum()) @ replies
    figures = _figures(text, proposals, replies @ bags[0].toarray())
    first, second = np.triu_indices(figures.shape[1])
    products = PRODUCT_SHARE * figures[:, first] * figures[:, second]
    return Features(_beside(_row(message), drift), _beside(replies, np.hstack([figures, products])))


def _figures(text: str, proposals: Sequence[Proposal], overlaps: np.ndarray) -> np.ndarray:
    """(proposals, figures). Each is scaled to lie within about 1 of zero."""
    length, log_probability, chance, breadth, surest = np.array([each[1:] for each in proposals]).T
    columns = [
        np.log(chance + 1e-3) / 4 + 0.4,
        chance - 0.4,
        np.log(breadth) / 7 - 0.3,
        surest - 0.6,
        np.tanh(log_probability / length / 5) + 0.3,
        np.tanh((log_probability - log_probability.max()) / 60) + 0.3,
        length / 15 - 0.8,
        np.full(len(proposals), np.tanh(len(text) / 25) - 0.6),
        5 * np.minimum(overlaps, 0.3) - 0.4,
    ]
    return np.stack(columns, axis=1)


def _bags(cues: Sequence[np.ndarray], buckets: int) -> sparse.csr_array:
    """A row of about unit length for each set of cues."""
    sizes = np.array([len(each) for each in cues])
    offsets = np.cumulative_sum(sizes, include_initial=True)
    values = np.repeat(sizes**-0.5, sizes).astype(np.float32)
    return sparse.csr_array((values, np.concatenate(cues) % buckets, offsets), (len(cues), buckets))


def _beside(left: sparse.csr_array, right: sparse.csr_array | np.ndarray) -> sparse.csr_array:
    return sparse.hstack([left, sparse.csr_array(right)], "csr", np.float32)
