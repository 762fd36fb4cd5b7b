"""What a turn costs in the engine, through the API and on the command line, beside a bare Gradio echo."""

import json
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain, cycle, islice

import numpy as np

from engine.catalog.catalog import Catalog
from engine.conversation import Turn
from engine.errors import MaepsiError
from engine.stylist import Stylist
from engine.text import LANGUAGES, detect
from training.benchmarks.echo import echoing
from training.benchmarks.server import COMMAND, serving
from training.benchmarks.shoppers import Client, Script, scripts, talk

ECHOES = 60
LONG_CONVERSATIONS = 3
"""In each language."""
JOINED = 200
"""Ordinary conversations, enough to make the long ones of."""
AROUND = 5
"""Turns differ by their act, so the nth is taken with this many on either side."""
HELPS = 7
FIRST_REQUEST = ["다음 주 친구 결혼식에 입고 갈 베이지 원피스 코디를 바로 보여주세요"]
"""Needs the dialog model, the outfit search and the generator."""

Row = list[str]


def measure(stylist: Stylist, options: Sequence[str], conversations: int, items: int) -> Iterator[Row]:
    """`options` give a command the stylist's catalogue and models.

    No two conversations open alike, so no process sees a request twice.
    """
    fresh = iter({script[0]: script for script in scripts(2 * conversations + JOINED, "test")}.values())

    def some(count: int) -> list[Script]:
        return list(islice(fresh, count))

    said, joined = some(conversations), some(JOINED)
    yield [f"{len(stylist.catalog):,} items", "count", "median", "95th percentile", "ratio"]
    with echoing() as echo:
        echo("")
        trips = _timed(map(echo, islice(chain.from_iterable(said), ECHOES)))
    yield _row("a bare Gradio echo", trips)
    beside_echo = partial(_row, peer=("the echo", trips))
    stylist.warm_up()
    yield beside_echo("a turn in the engine", _turns(stylist, said))
    yield from _long(stylist, joined)
    for size in (10 * len(stylist.catalog), items):
        larger = Stylist(_repeated(stylist.catalog, size), stylist.models)
        yield beside_echo(
            f"a turn in the engine, {size:,} items", _turns(larger, some(conversations // 3 + 1))
        )
    yield from _api(options, said, beside_echo)
    yield from _command_line(options, said, beside_echo)


def _timed(answers: Iterable[object]) -> list[float]:
    """The seconds that each answer takes to come."""
    return np.diff([time.perf_counter(), *(time.perf_counter() for _ in answers)]).tolist()


def _row(name: str, seconds: Sequence[float], peer: tuple[str, Sequence[float]] | None = None) -> Row:
    median, slow = np.percentile(seconds, [50, 95])
    ratio = f"{median / np.median(peer[1]):.2f} of {peer[0]}" if peer else ""
    return [name, str(len(seconds)), f"{1000 * median:.1f} ms", f"{1000 * slow:.1f} ms", ratio]


def _once(name: str, figure: str) -> Row:
    return [name, "1", figure, "", ""]


def _turns(stylist: Stylist, said: Iterable[Script]) -> list[float]:
    def replies(script: Script) -> Iterator[None]:
        turns = []
        for text in script:
            turns.append(Turn("user", text))
            reply = stylist.reply(turns)
            turns.append(Turn("bot", reply.text, tuple(piece.item.id for piece in reply.outfit or ())))
            yield

    return _timed(chain.from_iterable(map(replies, said)))


def _long(stylist: Stylist, said: Sequence[Script]) -> Iterator[Row]:
    """One shopper says what many did, all in one language."""
    early: list[float] = []
    late: list[float] = []
    for language in LANGUAGES:
        own = [script for script in said if detect(" ".join(script)) == language]
        for start in range(LONG_CONVERSATIONS):
            script = list(islice(chain.from_iterable(own[start::LONG_CONVERSATIONS]), 100 + AROUND))
            seconds = _turns(stylist, [script])
            early += seconds[9 - AROUND : 10 + AROUND]
            late += seconds[99 - AROUND :]
    yield _row("around the 10th turn", early)
    yield _row("around the 100th turn", late, ("the 10th", early))


def _repeated(catalog: Catalog, size: int) -> Catalog:
    """The same items over and over, each under an id of its own."""
    items = islice(enumerate(cycle(catalog.items)), size)
    return Catalog(
        [replace(item, listing=replace(item.listing, id=str(number))) for number, item in items],
        catalog.language,
    )


def _conversing(said: Iterable[Script], ask: Callable[[bytes], bytes]) -> list[float]:
    return _timed(reply for script in said for reply in talk(script, ask))


def _api(options: Sequence[str], said: Sequence[Script], row: Callable[..., Row]) -> Iterator[Row]:
    start = time.perf_counter()
    with serving(*options) as server, closing(Client(server.address)) as client:
        next(client.talk(FIRST_REQUEST))
        yield _once("from starting `maepsi serve` to its first reply", f"{time.perf_counter() - start:.1f} s")
        urllib.request.urlopen(server.address).close()  # answers once the page has loaded too
        client.close()  # the server may have dropped the idle connection; the next request connects afresh
        yield row("a turn through `/api/reply`", _conversing(said, client.post))
        yield row(
            "a request to `/api/recommend`", _timed(client.post(r, "/api/recommend") for r in _asks(said))
        )
        yield _once("the server's memory after these", f"{server.megabytes():.0f} MB")


def _asks(said: Iterable[Script]) -> list[bytes]:
    """A request for each conversation, which holds all that its shopper says."""
    return [json.dumps({"turns": [{"speaker": "user", "text": t} for t in each]}).encode() for each in said]


def _command_line(options: Sequence[str], said: Sequence[Script], row: Callable[..., Row]) -> Iterator[Row]:
    start = time.perf_counter()
    with _piped("reply", *options) as ask:
        _conversing([FIRST_REQUEST], ask)
        yield _once("from starting `maepsi reply` to its first reply", f"{time.perf_counter() - start:.1f} s")
        yield row("a turn through `maepsi reply`", _conversing(said, ask))
    with _piped("recommend", *options) as ask:
        yield row("a request to `maepsi recommend`", _timed(map(ask, _asks(said)))[1:])
    helps = (subprocess.run([COMMAND, "--help"], capture_output=True, check=True) for _ in range(HELPS))
    yield _row("`maepsi --help`", _timed(helps))


@contextmanager
def _piped(*arguments: str) -> Iterator[Callable[[bytes], bytes]]:
    """A function that writes a line to a running command, and reads its answer."""
    with subprocess.Popen([COMMAND, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def ask(request: bytes) -> bytes:
            assert process.stdin and process.stdout
            process.stdin.write(request + b"\n")
            process.stdin.flush()
            answer = process.stdout.readline()
            if not answer or answer.startswith(b'{"error"'):
                raise MaepsiError(f"`maepsi {arguments[0]}` gave no answer to time. {answer.decode()}")
            return answer

        yield ask
