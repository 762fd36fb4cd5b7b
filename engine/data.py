"""Reading the data files under `assets`."""

from typing import Any

import yaml

import assets


def read_asset(*path: str) -> Any:
    """The contents of one of the project's YAML files."""
    return yaml.load(assets.ROOT.joinpath(*path).read_bytes(), Loader=yaml.CSafeLoader)
