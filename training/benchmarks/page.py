"""How soon the server answers, and how soon the page shows what a key asked for."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from playwright.sync_api import Locator, Page

from engine.embeddings import load_embeddings
from training.benchmarks.server import chromium, serving
from training.benchmarks.shoppers import Client

GARMENTS = ("원피스", "청바지", "코트", "셔츠", "치마", "니트", "슬랙스")
COLOURS = ("검은", "흰", "베이지", "네이비", "회색")

# Milliseconds from Enter until the frame in which `shown` first gives something new has been painted.
_STOPWATCH = """shown => {
  const look = new Function(`return ${shown}`), before = look();
  window.timing = new Promise(done => addEventListener("keydown", ({ timeStamp }) => {
    const poll = () => look() && look() !== before
      ? setTimeout(() => done(performance.now() - timeStamp))
      : performance.now() - timeStamp > 30000 ? done(NaN) : requestAnimationFrame(poll);
    requestAnimationFrame(poll);
  }, { once: true, capture: true }));
}"""
_CARDS = """(images => images.every(image => image.complete) && images.length)(
  [...document.querySelectorAll(".log .card img")])"""
_NEIGHBOURS = 'document.querySelector("#view-neighbours .subject")?.textContent'
_MAP = """(map => map?.querySelector("canvas[data-drawn='500']") && map.querySelector(".legend").textContent)(
  document.querySelector("#view-map point-map")?.shadowRoot)"""


def measure(runs: int, catalog: Path | None) -> Iterator[list[str]]:
    """Every run asks something new, so that no cache can answer."""
    words = [word for word in load_embeddings(None, "ko").words[500:] if word.isalpha()][:runs]
    wishes = islice(zip(cycle(COLOURS), cycle(GARMENTS)), runs)
    requests = [f"{colour} {garment} 코디 그냥 보여주세요" for colour, garment in wishes]
    yield ["from", "until", "median", "slowest"]
    options = [f"--catalog={catalog}"] if catalog else []
    start = time.perf_counter()
    with (
        serving(*options) as server,
        closing(Client(server.address)) as client,
    ):
        next(client.talk(requests))
        yield ["starting the server", "its first reply", f"{time.perf_counter() - start:.1f} s", ""]
        server.settle()
        with chromium() as browser:
            page = browser.new_page()
            page.goto(f"{server.address}ko")
            page.wait_for_selector(".window span")
            yield ["Enter", "cards with their pictures", *_summary(list(_cards(page, requests)))]
            page.get_by_role("tab").nth(1).click()
            for view, until, shown in ((0, "neighbours", _NEIGHBOURS), (1, "a PCA map of 500 words", _MAP)):
                page.locator("#views").get_by_role("tab").nth(view).click()
                page.wait_for_function(shown)
                box = page.get_by_role("textbox").first
                yield ["Enter", until, *_summary([_time(page, box, word, shown) for word in words])]
        yield ["", "the server's memory after all this", f"{server.megabytes():.0f} MB", ""]


def _cards(page: Page, requests: Sequence[str]) -> Iterator[float]:
    for request in requests:
        yield _time(page, page.get_by_role("textbox").first, request, _CARDS)
        page.click("[data-do=restart]")
        page.wait_for_selector(".welcome")


def _time(page: Page, box: Locator, text: str, shown: str) -> float:
    box.fill(text)
    page.evaluate(_STOPWATCH, shown)
    box.press("Enter")
    return page.evaluate("window.timing")


def _summary(milliseconds: Sequence[float]) -> list[str]:
    return [f"{np.median(milliseconds):.0f} ms", f"{np.max(milliseconds):.0f} ms"]
