"""The words on the page. Any language with a `page.yaml` can label it, whether or not the stylist speaks it."""

from functools import cache

import assets
from engine.data import read_asset


@cache
def page_languages() -> list[str]:
    return sorted(path.parent.name for path in assets.ROOT.glob("languages/*/page.yaml"))


@cache
def labels(language: str) -> dict[str, str]:
    return read_asset("languages", language, "page.yaml")["labels"]
