"""The embeddings that a dialog model, a generator or a critic is trained on."""

from pathlib import Path

from engine.embeddings import Embeddings, load_embeddings
from engine.embeddings.storage import PART
from engine.errors import MaepsiError
from engine.models import SHIPPED, find_models, model_folder
from engine.weights import DESCRIPTION, replacing
from training.processes import taking_turns


@taking_turns()
def embeddings_for(out: Path, models: Path | None, language: str) -> Embeddings:
    """Those under `models` if it is given, and else those under `out`; failing that, the shipped ones.

    Those under `models` are copied to `out`, where the new model will look for them.
    """
    home = model_folder(out, language, PART)
    present = load_embeddings(out, language) if (home / DESCRIPTION).exists() else None
    if models is None:
        return present or load_embeddings(None, language)
    embeddings, source = load_embeddings(models, language), find_models(models, language, PART)[0]
    if source.is_relative_to(SHIPPED) or (present and present.fingerprint == embeddings.fingerprint):
        return embeddings
    if home.exists():
        raise MaepsiError(
            f"{home} holds other embeddings than {source}. Choose another --out, or drop --models."
        )
    with replacing(home) as copy:
        source.copy(copy)
    return embeddings
