"""What a turn costs in the engine, through the API and on the command line, beside a bare Gradio echo."""

import json
import time
import urllib.request
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path

import numpy as np

from engine.catalog.catalog import Catalog
from engine.conversation import Turn
from engine.stylist import Stylist
from engine.text import LANGUAGES, detect
from training.benchmarks.echo import echoing
from training.benchmarks.server import serving
from training.benchmarks.shoppers import Client, Script, scripts, talk
from training.benchmarks.timing import COLUMNS, Row, piped, row, timed
from training.evaluation import fascode

ECHOES = 60
LONG_CONVERSATIONS = 3
"""In each language."""
JOINED = 200
"""Ordinary conversations, enough to make the long ones of."""
AROUND = 5
"""Turns differ by their act, so the nth is taken with this many on either side."""
FIRST_REQUEST = ["다음 주 친구 결혼식에 입고 갈 베이지 원피스 코디를 바로 보여주세요"]
"""Needs the dialog model, the outfit search and the generator."""


def real_shoppers(catalog: Path | None) -> list[Script]:
    """What people said in FASCODE's test dialogs, if this catalogue is a FASCODE folder that has them."""
    if catalog is None or not (catalog / fascode.DIALOGS).is_file():
        return []
    dialogs = fascode.read_dialogs(catalog / fascode.DIALOGS)
    return [[turn.text for turn in dialog.turns if turn.speaker == "user"] for dialog in dialogs]


def measure(
    stylist: Stylist, options: Sequence[str], real: Sequence[Script], conversations: int, sizes: Sequence[int]
) -> Iterator[Row]:
    """`options` give a command the stylist's catalogue and models. Simulated shoppers follow the `real` ones.

    No two conversations open alike, so no process sees a request twice.
    """
    simulated = scripts((1 + len(sizes)) * conversations + JOINED, "test")
    fresh = iter({script[0]: script for script in [*real, *simulated]}.values())

    def some(count: int) -> list[Script]:
        return list(islice(fresh, count))

    said = some(conversations)
    yield [f"{len(stylist.catalog):,} items", *COLUMNS, "ratio"]
    with echoing() as echo:
        echo("")
        trips = timed(map(echo, islice(chain.from_iterable(said), ECHOES)))
    yield _row("a bare Gradio echo", trips)
    beside_echo = partial(_row, peer=("the echo", trips))
    stylist.warm_up()
    yield beside_echo("a turn in the engine", _turns(stylist, said))
    for size in sizes:
        larger = Stylist(_repeated(stylist.catalog, size), stylist.models)
        yield beside_echo(f"the same with {size:,} items", _turns(larger, some(conversations // 3 + 1)))
    yield from _long(stylist, some(JOINED))
    yield from _api(options, said, beside_echo)
    yield from _command_line(options, said, beside_echo)


def _row(name: str, seconds: Sequence[float], peer: tuple[str, Sequence[float]] | None = None) -> Row:
    return [
        *row(name, seconds),
        f"{np.median(seconds) / np.median(peer[1]):.2f} of {peer[0]}" if peer else "",
    ]


def _turns(stylist: Stylist, said: Iterable[Script]) -> list[float]:
    def replies(script: Script) -> Iterator[None]:
        turns = []
        for text in script:
            turns.append(Turn("user", text))
            reply = stylist.reply(turns)
            turns.append(Turn("bot", reply.text, tuple(piece.item.id for piece in reply.outfit or ())))
            yield

    return timed(chain.from_iterable(map(replies, said)))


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
    return timed(reply for script in said for reply in talk(script, ask))


def _api(options: Sequence[str], said: Sequence[Script], beside: Callable[..., Row]) -> Iterator[Row]:
    start = time.perf_counter()
    with serving(*options) as server, closing(Client(server.address)) as client:
        next(client.talk(FIRST_REQUEST))
        yield _row("from starting `maepsi serve` to its first reply", [time.perf_counter() - start])
        urllib.request.urlopen(server.address).close()  # answers once the page has loaded too
        client.close()  # the server may have dropped the idle connection; the next request connects afresh
        yield beside("a turn through `/api/reply`", _conversing(said, client.post))
        asked = timed(client.post(request, "/api/recommend") for request in _asks(said))
        yield beside("a request to `/api/recommend`", asked)
        yield ["the server's memory after these", "1", f"{server.megabytes():.0f} MB", "", ""]


def _asks(said: Iterable[Script]) -> list[bytes]:
    """A request for each conversation, which holds all that its shopper says."""
    return [json.dumps({"turns": [{"speaker": "user", "text": t} for t in each]}).encode() for each in said]


def _command_line(
    options: Sequence[str], said: Sequence[Script], beside: Callable[..., Row]
) -> Iterator[Row]:
    start = time.perf_counter()
    with piped("reply", *options) as ask:
        _conversing([FIRST_REQUEST], ask)
        yield _row("from starting `maepsi reply` to its first reply", [time.perf_counter() - start])
        yield beside("a turn through `maepsi reply`", _conversing(said, ask))
    with piped("recommend", *options) as ask:
        ask(*_asks([FIRST_REQUEST]))
        yield beside("a request to `maepsi recommend`", timed(map(ask, _asks(said))))
