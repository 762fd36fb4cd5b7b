"""The embeddings that the explorer offers: in each language, those of `--models` and the shipped ones."""

from dataclasses import dataclass
from pathlib import Path

from engine.embeddings import Embeddings, load_embeddings
from engine.embeddings.storage import PART
from engine.models import SHIPPED, find_models, model_folder
from engine.text import LANGUAGES


@dataclass(frozen=True)
class Model:
    language: str
    root: Path | None
    """None for a shipped model."""

    @property
    def embeddings(self) -> Embeddings:
        return load_embeddings(self.root, self.language)

    def warm_up(self) -> None:
        """A first search works out the whole vocabulary's vectors, which takes seconds."""
        self.embeddings.nearest(self.embeddings.codes[0], 1)


def models_in(root: Path | None) -> dict[str, Model]:
    """By a key such as `ko` or, for a user's own, `ko-custom`."""
    found = {}
    for language in LANGUAGES:
        for folder in find_models(root, language, PART):
            shipped = folder == model_folder(SHIPPED, language, PART)
            found[language if shipped else f"{language}-custom"] = Model(language, None if shipped else root)
    return found
