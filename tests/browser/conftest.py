"""One server and one Chromium for all of these tests. Each visitor has a browser profile of their own."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from engine.embeddings import load_embeddings, save_embeddings
from training.benchmarks.server import chromium, serving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    """The demo catalogue, and beside the shipped models a smaller Japanese one: their first 32 dimensions."""
    models, shipped = tmp_path_factory.mktemp("models"), load_embeddings(None, "ja")
    cut = {"codes": shipped.codes[:, :32], "words": shipped.words[:3000], "counts": shipped.counts[:3000]}
    save_embeddings(models, replace(shipped, readout=None, **cut))
    with serving("--models", models) as server:
        yield server.address


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


class Visitor:
    """A page, with a record of what must never happen on it."""

    def __init__(self, browser, address, path, **profile):
        self.context = browser.new_context(**profile)
        self.page = self.context.new_page()
        self.address, self.faults = address, []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_blocked)
        self.page.on("request", self._note_foreign)
        self.page.goto(address + path)
        self.page.wait_for_selector(".chat[data-ready]")

    def _note_foreign(self, request):
        if not request.url.startswith((self.address, "data:", "blob:")):
            self.faults.append(f"asked another host for {request.url}")

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def check(self):
        assert self.faults == []
        assert self.page.locator(".toast-body").count() == 0


@pytest.fixture(scope="module")
def visit(browser, address):
    visitors = []

    def visit(path, **profile):
        visitors.append(Visitor(browser, address, path, **profile))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.context.close()
        assert visitor.faults == []
