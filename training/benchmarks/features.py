"""The features that have no benchmark of their own: on the command line, through the API and in the page."""

import tempfile
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from urllib.request import urlopen

from playwright.sync_api import Locator

from engine.text import LANGUAGES, detect
from training.benchmarks.catalog import ITEMS, write_export
from training.benchmarks.server import chromium, serving
from training.benchmarks.shoppers import scripts
from training.benchmarks.timing import COLUMNS, Row, piped, row, timed, timed_once, whole_runs

DIALOGS = 100
LINES = 15
"""These are the usual size."""
HELPS = 7
REQUESTS = 50
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def measure(size: int) -> Iterator[Row]:
    """`size` multiplies the catalogue and every other input."""
    yield [f"size {size}", *COLUMNS]
    with tempfile.TemporaryDirectory() as folder:
        catalog = write_export(Path(folder, "shop.csv"), ITEMS * size)
        yield from _command_line(catalog, size)
        with serving("--catalog", catalog) as server:
            urlopen(server.address).close()  # answers once the page has loaded too
            yield from _api(server.address, catalog)
            yield from _explorer(server.address)
            yield ["the server's memory after these", "1", f"{server.megabytes():.0f} MB", ""]


def _command_line(catalog: Path, size: int) -> Iterator[Row]:
    yield row("`maepsi --help`", whole_runs("--help", count=HELPS))
    said = dict.fromkeys(chain.from_iterable(scripts(LINES * size, "test")))
    for language in LANGUAGES:
        lines = list(islice((text for text in said if detect(text) == language), LINES * size))
        for command in ("embed", "generate"):
            yield from _filter(f"{command} --lang {language}", lines)
    runs = {
        f"`maepsi chat`, {len(lines)} turns": ("chat", f"--catalog={catalog}"),
        f"`maepsi catalog check`, {ITEMS * size:,} items": ("catalog", "check", str(catalog)),
        f"`maepsi simulate`, {DIALOGS * size:,} dialogs": (
            "simulate",
            "--lang=ko",
            f"--dialogs={DIALOGS * size}",
        ),
        "`maepsi export`": ("export", "--lang=ko", "--format=gensim", f"--out={catalog.parent / 'vectors'}"),
    }
    for name, arguments in runs.items():
        yield row(name, whole_runs(*arguments, typed="\n".join(lines)))


def _filter(command: str, lines: Sequence[str]) -> Iterator[Row]:
    with piped(*command.split()) as ask:
        first, *rest = timed(ask(line.encode()) for line in lines)
    yield row(f"`maepsi {command}`, its first line", [first])
    yield row(f"`maepsi {command}`, each later line", rest)


def _api(address: str, catalog: Path) -> Iterator[Row]:
    def ask(route: str, body: bytes | None = None) -> bytes:
        with urlopen(f"{address}api/{route}", body) as answer:
            return answer.read()

    yield row("`/api/health`", timed(ask("health") for _ in range(REQUESTS)))
    yield row("`/api/picture`, drawn", timed(ask(f"picture?id={20 * n + 1:06}") for n in range(REQUESTS)))
    yield row("`/api/catalogs`, the catalogue uploaded", timed_once(ask, "catalogs", catalog.read_bytes()))
    yield row("`/api/projector`", timed(ask(f"projector?model={language}") for language in LANGUAGES))


def _explorer(address: str) -> Iterator[Row]:
    """From a click on each view's tab until its example is painted. The server has none of them cached."""
    with chromium() as browser:
        page = browser.new_page()

        def load(address: str) -> None:
            page.goto(address)
            page.wait_for_selector(".chat[data-ready]")

        def show(tab: Locator) -> None:
            with page.expect_response("**/gradio_api/run/*", timeout=120_000) as answer:
                tab.click()
            answer.value.body()
            page.evaluate(PAINTED)

        yield row("loading the page", timed_once(load, address))
        yield row("opening the explorer", timed_once(show, page.get_by_role("tab").nth(1)))
        for tab in page.locator("#views").get_by_role("tab").all()[1:]:
            yield row(f"the explorer's {tab.inner_text()}", timed_once(show, tab))
