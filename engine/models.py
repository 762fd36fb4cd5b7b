"""Finding trained models: first in the folder that the user names, then among the shipped ones."""

from pathlib import Path

import assets
from engine.errors import MaepsiError
from engine.text import LANGUAGES
from engine.weights import DESCRIPTION

SHIPPED = assets.ROOT / "models"


def model_folder(root: Path, language: str, part: str) -> Path:
    """Where `train --out ROOT` puts a part: `embeddings`, `dialog` or `generator`."""
    return root / language / part


def find_models(root: Path | None, language: str, part: str) -> list[Path]:
    """Every folder that holds this part, the user's before the shipped one."""
    if root is not None and not any(
        path for code in LANGUAGES for path in root.glob(f"{code}/*/{DESCRIPTION}")
    ):
        raise MaepsiError(f"{root} holds no models. Name the folder that `maepsi train --out` wrote.")
    folders = [model_folder(base, language, part) for base in (root, SHIPPED) if base is not None]
    return [folder for folder in folders if (folder / DESCRIPTION).exists()]
