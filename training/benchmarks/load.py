"""Many shoppers at once: throughput, latency and memory, and whether company changes a reply."""

import hashlib
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPException
from itertools import count
from pathlib import Path

import numpy as np

from training.benchmarks.server import serving
from training.benchmarks.shoppers import Client, Script, scripts

SCRIPTS_A_SECOND = 20
"""In each language: enough that none is said twice, which a cache could answer."""
REPLAYED = 300
SAMPLES = 10


@dataclass
class Talk:
    script: Script
    replies: list[bytes] = field(default_factory=list)
    """Their digests."""
    seconds: list[float] = field(default_factory=list)
    failed: bool = False


def measure(clients: int, seconds: int, workers: int, catalog: Path | None) -> Iterator[list[str]]:
    """Each client speaks again as soon as it has a reply. One client then replays some to a new server."""
    said = scripts(SCRIPTS_A_SECOND * seconds)
    options: list[str | Path] = ["--catalog", catalog] if catalog else []
    with serving("--workers", str(workers), *options) as server, ThreadPoolExecutor(clients) as pool:
        server.settle()
        start, numbers = time.perf_counter(), count()
        shopping = [
            pool.submit(_shop, server.address, said, numbers, start + seconds) for _ in range(clients)
        ]
        memory = []
        for _ in range(SAMPLES):
            wait(shopping, seconds / SAMPLES)
            memory.append(server.megabytes())
        talks = [talk for client in shopping for talk in client.result()]
        elapsed = time.perf_counter() - start
    crowded = talks[:: max(1, len(talks) // REPLAYED)]
    with serving(*options) as server, closing(Client(server.address)) as client:
        server.settle()
        alone = [_talk(client, talk.script) for talk in crowded]
    turns = sum(len(talk.replies) for talk in talks)
    same = sum(one.replies == other.replies for one, other in zip(crowded, alone, strict=True))
    yield [f"clients: {clients}, workers: {workers}, seconds: {seconds}", "result"]
    yield ["turns", f"{turns:,} in {len(talks):,} conversations"]
    yield ["turns a second", f"{turns / elapsed:.0f}"]
    yield ["errors", str(sum(talk.failed for talk in (*talks, *alone)))]
    yield ["wait for a reply", _percentiles(talks)]
    yield ["wait for a reply, alone", _percentiles(alone)]
    yield ["replayed alone, with the same replies", f"{same} of {len(alone)} conversations"]
    yield ["memory after each tenth, MB", " ".join(f"{each:.0f}" for each in memory)]


def _shop(address: str, said: Sequence[Script], numbers: Iterator[int], end: float) -> list[Talk]:
    talks = []
    with closing(Client(address)) as client:
        while time.perf_counter() < end:
            talks.append(_talk(client, said[next(numbers) % len(said)]))
    return talks


def _talk(client: Client, script: Script) -> Talk:
    talk, start = Talk(script), time.perf_counter()
    try:
        for reply in client.talk(script):
            talk.seconds.append(time.perf_counter() - start)
            talk.replies.append(hashlib.sha256(reply).digest())
            start = time.perf_counter()
    except OSError, HTTPException:
        talk.failed = True
        client.close()  # the next request connects afresh
    return talk


def _percentiles(talks: Sequence[Talk]) -> str:
    median, high = 1000 * np.percentile(
        [each for talk in talks for each in talk.seconds] or [np.nan], [50, 95]
    )
    return f"median {median:.0f} ms, 95th percentile {high:.0f} ms"
