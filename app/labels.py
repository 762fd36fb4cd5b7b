"""The words on the page. A `page.yaml` is enough to label it in a language that the stylist lacks."""

from functools import cache
from typing import Any

import assets
from engine.data import read_asset

FRONT_LANGUAGE = "en"
"""That of the page at `/`. Each of the others has its own address, such as `/ko`."""


@cache
def page_languages() -> list[str]:
    return sorted(path.parent.name for path in assets.ROOT.glob("languages/*/page.yaml"))


@cache
def page_words(language: str) -> dict[str, Any]:
    return read_asset("languages", language, "page.yaml")
