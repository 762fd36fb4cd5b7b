"""A real `maepsi serve` and a real Chromium, for the benchmarks and the tests to drive."""

import shutil
import subprocess
import sysconfig
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING

import psutil

from engine.errors import MaepsiError

if TYPE_CHECKING:
    from playwright.sync_api import Browser

COMMAND = Path(sysconfig.get_path("scripts"), "maepsi")
IDLE = 5
"""Per cent of a core."""


@dataclass(frozen=True)
class Server:
    address: str
    """Such as `http://127.0.0.1:7860/`."""
    process: psutil.Process

    def megabytes(self) -> float:
        """The resident memory of the server and its workers. What they share is counted for each."""
        return sum(each.memory_info().rss for each in self._family()) / 1e6

    def settle(self) -> None:
        """Wait until every worker has loaded the page and the explorer, which it does in the background."""
        urllib.request.urlopen(self.address).close()
        while any(each.cpu_percent(interval=0.5) > IDLE for each in self._family()):
            pass

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]


@contextmanager
def serving(*arguments: str | Path, log: IO[str] | None = None) -> Iterator[Server]:
    """Run `maepsi serve` on a free port of the loopback. Its standard error goes to `log`."""
    command = [COMMAND, "serve", "--host", "127.0.0.1", "--port", "0", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            if not (address := process.stdout and process.stdout.readline().strip()):
                raise MaepsiError("The server did not start, for the reason in its log.")
            yield Server(address, psutil.Process(process.pid))
        finally:
            process.terminate()


@contextmanager
def chromium() -> Iterator[Browser]:
    from playwright.sync_api import sync_playwright

    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        raise MaepsiError("Chromium is not on the PATH. Install it, as with `apt install chromium`.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as browser:
        yield browser
