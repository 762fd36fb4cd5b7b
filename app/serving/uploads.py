"""Catalogues that visitors try out. Each is known only by a secret id, and expires.

They lie in a folder that the workers share, so a visitor need not come back to the same worker.
"""

import re
import secrets
import shutil
import threading
import time
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

from fastapi import HTTPException

from app import schemas
from engine.catalog.loading import Reading, read_catalog
from engine.errors import MaepsiError
from engine.stylist import Stylist

MAX_BYTES = 10_000_000
MAX_ITEMS = 20_000
MAX_FILES = 50
LIFETIME = 3600
"""Seconds after the last use."""
IN_MEMORY = 4
PROBLEMS_SHOWN = 5


class Uploads:
    def __init__(self, folder: Path, models: Path | None) -> None:
        self._folder, self._models = folder, models
        self._loaded: OrderedDict[str, Stylist] = OrderedDict()
        self._lock = threading.Lock()

    def add(self, data: bytes) -> schemas.Upload:
        if len(list(self._folder.iterdir())) >= MAX_FILES:
            raise HTTPException(429, "Too many catalogues are being tried just now. Try again later.")
        key = secrets.token_hex(16)
        path = self._path(key)
        path.parent.mkdir()  # of its own, as a catalogue may name pictures in its folder
        try:
            path.write_bytes(data)
            reading = self._read(key)
        except BaseException:
            self.remove(key)
            raise
        return schemas.Upload(
            id=key,
            items=len(reading.catalog),
            slots={slot: len(rows) for slot, rows in reading.catalog.on_sale.items()},
            left_out=len(reading.problems) + len(reading.accessories),
            problems=[f"Row {each.row}: {each.reason}" for each in reading.problems[:PROBLEMS_SHOWN]],
        )

    def get(self, key: str) -> Stylist:
        try:
            self._path(key).touch()  # fails once its folder has gone
        except FileNotFoundError:
            raise _gone() from None
        with self._lock:
            if key in self._loaded:
                self._loaded.move_to_end(key)
                return self._loaded[key]
        self._read(key)
        return self.get(key)

    def remove(self, key: str) -> None:
        shutil.rmtree(self._path(key).parent, ignore_errors=True)
        with self._lock:
            self._loaded.pop(key, None)

    def expire(self) -> None:
        for folder in self._folder.iterdir():
            with suppress(FileNotFoundError):  # another worker is adding or removing it
                if self._path(folder.name).stat().st_mtime < time.time() - LIFETIME:
                    self.remove(folder.name)

    def _path(self, key: str) -> Path:
        if not re.fullmatch("[0-9a-f]{32}", key):
            raise _gone()
        return self._folder / key / "catalogue"

    def _read(self, key: str) -> Reading:
        path = self._path(key)
        try:
            reading = read_catalog(path, limit=MAX_ITEMS)
        except MaepsiError as error:
            raise MaepsiError(str(error).replace(str(path), "This file cannot be used")) from None
        if not reading.catalog.items:
            cause = reading.problems[0].reason if reading.problems else "Add a row for each product."
            raise MaepsiError(f"This file has no clothes or shoes. {cause}")
        stylist = Stylist(reading.catalog, self._models)
        with self._lock:
            self._loaded[key] = stylist
            if len(self._loaded) > IN_MEMORY:
                self._loaded.popitem(last=False)
        return reading


def _gone() -> HTTPException:
    return HTTPException(410, "That catalogue has expired. Upload it again.")
