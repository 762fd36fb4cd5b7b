"""Response classes by PQk-means (Chung et al. 2022, section 5.2.1)."""

import math
import warnings
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pqkmeans.clustering import PQKMeans
from pqkmeans.encoder import PQEncoder

from engine.dialog import Act, ResponseClass
from engine.embeddings import Embeddings
from engine.embeddings.readout import unit
from training.dialog.responses import Response

TURNS_PER_CLASS = 20
"""A small corpus gets fewer classes, so that each has about this many turns to be learnt from."""
SENTENCES_PER_CLASS = 40
"""Only the commonest are kept for serving, which ranks them all."""


@dataclass(frozen=True)
class Clustering:
    classes: int
    """The most that k-means makes. A corpus with more tags than that still gets a class for each."""
    subspaces: int
    bits: int


def cluster(
    responses: Sequence[Response], embeddings: Embeddings, settings: Clustering, seed: int
) -> tuple[tuple[ResponseClass, ...], dict[Response, int]]:
    """The classes, and each response's. Each tag is clustered apart, so that no class mixes tags or acts."""
    counts = Counter(responses)
    worded = [response for response in counts if response.sentence]
    wanted = min(settings.classes, math.ceil(sum(map(counts.__getitem__, worded)) / TURNS_PER_CLASS))
    found = dict(zip(worded, _cluster_by_tag(worded, embeddings, settings, wanted, seed), strict=True))
    members: dict[tuple[Act, str, int], list[Response]] = defaultdict(list)
    for response, _ in counts.most_common():
        members[response.act, response.tag, found.get(response, 0)].append(response)
    classes = []
    labels: dict[Response, int] = {}
    for id_, ((act, tag, _), group) in enumerate(sorted(members.items(), key=lambda pair: pair[0])):
        sentences = tuple(response.sentence for response in group[:SENTENCES_PER_CLASS] if response.sentence)
        classes.append(ResponseClass(id_, act, tag, sentences))
        labels |= dict.fromkeys(group, id_)
    return tuple(classes), labels


def _cluster_by_tag(
    responses: list[Response], embeddings: Embeddings, settings: Clustering, wanted: int, seed: int
) -> list[int]:
    """Each response's cluster within its tag. A tag gets one, and a share of the rest by its variety."""
    if wanted >= len(responses) or len(responses) < 2:
        return list(range(len(responses)))
    encoder, codes = _quantize(embeddings.embed([each.sentence for each in responses]), settings, seed)
    tags = np.array([response.tag for response in responses])
    names = np.unique(tags)
    random = np.random.default_rng(seed)
    clusters = np.zeros(len(responses), int)
    for name in names:
        rows = np.flatnonzero(tags == name)
        distinct, places = np.unique(codes[rows], axis=0, return_inverse=True)
        count = 1 + max(wanted - len(names), 0) * len(rows) // len(responses)
        if count >= len(distinct):
            clusters[rows] = places
            continue
        # PQKMeans takes no seed: it always starts from the same rows, so the rows are shuffled instead.
        means = PQKMeans(encoder=encoder, k=count)
        means.fit(random.permutation(distinct))
        clusters[rows] = means.predict(distinct)[places]
    return clusters.tolist()


def _quantize(vectors: np.ndarray, settings: Clustering, seed: int) -> tuple[PQEncoder, np.ndarray]:
    """The product quantizer, and (vectors, subspaces) codes."""
    vectors = np.pad(unit(vectors - vectors.mean(0)), [(0, 0), (0, -vectors.shape[1] % settings.subspaces)])
    encoder = PQEncoder(num_subdim=settings.subspaces, Ks=min(2**settings.bits, len(vectors) - 1))
    np.random.seed(seed)  # PQEncoder draws from NumPy's global generator
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "One of the clusters is empty")  # an unused codeword does no harm
        encoder.fit(vectors)
    return encoder, encoder.transform(vectors)
