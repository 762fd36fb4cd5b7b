"""The named settings of `assets/presets/dialog.yaml`."""

from dataclasses import dataclass, fields
from typing import Any

from engine.data import read_asset
from engine.dialog.settings import Settings
from engine.errors import MaepsiError
from training.dialog.clustering import Clustering
from training.loop import Schedule


@dataclass(frozen=True)
class Preset:
    settings: Settings
    clustering: Clustering
    schedule: Schedule


def load_preset(name: str = "default", **changes: Any) -> Preset:
    """A preset, with every one of `changes` that is not None."""
    presets = read_asset("presets", "dialog.yaml")
    if name not in presets:
        raise MaepsiError(f"There is no dialog preset {name!r}. Choose among {', '.join(presets)}.")
    values = (
        presets["default"] | presets[name] | {key: each for key, each in changes.items() if each is not None}
    )

    def build(part: Any) -> Any:
        return part(**{field.name: values[field.name] for field in fields(part)})

    return Preset(build(Settings), build(Clustering), build(Schedule))
