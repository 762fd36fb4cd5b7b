"""The named settings of `assets/presets/generator.yaml`."""

from dataclasses import dataclass, fields
from typing import Any

from engine.data import read_asset
from engine.errors import MaepsiError
from engine.generator.settings import Settings
from training.loop import Schedule


@dataclass(frozen=True)
class Preset:
    settings: Settings
    schedule: Schedule
    min_count: int
    pairs: int


def load_preset(name: str = "default", **changes: Any) -> Preset:
    """A preset, with every one of `changes` that is not None."""
    presets = read_asset("presets", "generator.yaml")["presets"]
    if name not in presets:
        raise MaepsiError(f"There is no generator preset {name!r}. Choose among {', '.join(presets)}.")
    values = presets["default"] | presets[name]
    values |= {key: value for key, value in changes.items() if value is not None}
    settings, schedule = (
        {field.name: values[field.name] for field in fields(part)} for part in (Settings, Schedule)
    )
    return Preset(Settings(**settings), Schedule(**schedule), values["min_count"], values["pairs"])


def compared_presets(**changes: Any) -> dict[str, Preset]:
    """The paper's model, its baseline and ours. All take the same number of steps."""
    ours = load_preset(**changes)
    scaled = read_asset("presets", "generator.yaml")["compared"] | changes
    scaled |= {"epochs": ours.schedule.epochs, "batch": ours.schedule.batch}
    return {
        "paper": load_preset("paper", **scaled),
        "one-hot": load_preset("one-hot", **scaled),
        "shipped recipe": ours,
    }
