"""The stylist for the shop's catalogue, renewed whenever its file changes."""

import threading
import time
from pathlib import Path

from app.serving.settings import Settings
from engine.catalog.catalog import Catalog
from engine.catalog.watching import WatchedCatalog
from engine.shop import Shop, load_shop
from engine.stylist import Stylist

POLL = 0.5
"""Seconds between looks at the catalogue's file."""


class Store:
    def __init__(self, settings: Settings, watched: WatchedCatalog) -> None:
        self.shop = load_shop(settings.shop) if settings.shop else Shop()
        self._settings = settings
        self._watched = watched
        self.stylist = self._stylist_for(self._watched.current())
        if settings.catalog:
            threading.Thread(target=self._follow, name="stylist", daemon=True).start()

    @property
    def problem(self) -> str | None:
        """Why the file as it stands is not served. Visitors may read this, so it omits the folder."""
        path, problem = self._settings.catalog, self._watched.problem
        return problem.replace(str(path), path.name) if path and problem else None

    def holds(self, photo: Path) -> bool:
        """Whether a file is in the catalogue's folder now, whatever links have been made since loading."""
        if (path := self._settings.catalog) is None:
            return False
        folder = path if path.is_dir() else path.parent
        return photo.is_file() and photo.resolve().is_relative_to(folder.resolve())

    def _stylist_for(self, catalog: Catalog) -> Stylist:
        stylist = Stylist(catalog, self._settings.models, self.shop)
        stylist.warm_up()
        return stylist

    def _follow(self) -> None:
        """Index a new catalogue here, so that no shopper waits for it."""
        while True:
            time.sleep(POLL)
            if (catalog := self._watched.current()) is not self.stylist.catalog:
                self.stylist = self._stylist_for(catalog)
