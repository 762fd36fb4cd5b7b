"""A catalogue that follows its file."""

import logging
import threading
import time
from collections.abc import Mapping
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.fascode import METADATA
from engine.catalog.loading import load_catalog
from engine.errors import MaepsiError

SETTLE = 0.5
"""Seconds for which a file must stay the same before it is read, since half a CSV is a valid CSV."""

log = logging.getLogger(__name__)


class WatchedCatalog:
    """Loads at once, raising if it cannot. Later versions load in the background, while the last serves."""

    def __init__(
        self, path: Path | None, currency: str | None = None, columns: Mapping[str, str] | None = None
    ) -> None:
        self._path, self._currency, self._columns = path, currency, columns
        self._file = path / METADATA if path and path.is_dir() else path
        self._tried = self._version()
        self._catalog = load_catalog(path, currency, columns)
        self._reloading = threading.Lock()
        self.problem: str | None = None
        """Why the file as it now stands is not the one that is served."""

    def current(self) -> Catalog:
        """The latest good catalogue. Never waits: the call that notices a change still gets the old one."""
        if self._version() != self._tried and self._reloading.acquire(blocking=False):
            threading.Thread(target=self._reload, name="catalogue", daemon=True).start()
        return self._catalog

    def _version(self) -> tuple[int, ...] | None:
        try:
            status = self._file.stat() if self._file else None
        except OSError:
            return None
        return status and (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)

    def _reload(self) -> None:
        try:
            while (version := self._version()) != self._tried:
                time.sleep(SETTLE)
                if self._version() == version:
                    self._load(version)
        finally:
            self._reloading.release()

    def _load(self, version: tuple[int, ...] | None) -> None:
        self._tried = version  # first, so that a file that cannot be read is tried once
        try:
            catalog = load_catalog(self._path, self._currency, self._columns)
        except MaepsiError as error:
            self.problem = str(error)
            log.warning("%s The previous catalogue is still served.", error)
            return
        if self._version() == version:
            self._catalog, self.problem = catalog, None
            log.info("%s: now serving %d items.", self._path, len(catalog))
