"""The explorer's download."""

from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Response

from app.page.models import models_in
from engine.explorer.projector import projector_files


def download_routes(root: Path | None) -> APIRouter:
    router = APIRouter(prefix="/api")
    models = models_in(root)
    files = lru_cache(maxsize=1)(lambda key: projector_files(models[key].embeddings))

    @router.get("/projector", response_class=Response, responses={200: {"content": {"application/zip": {}}}})
    def projector(model: str) -> Response:
        """Word vectors for the Embedding Projector. `model` is ko, ja, or such as ko-custom for --models."""
        if model not in models:
            raise HTTPException(404, f"There is no such model. Choose {' or '.join(models)}.")
        name = {"content-disposition": f'attachment; filename="maepsi-{model}.zip"'}
        return Response(files(model), media_type="application/zip", headers=name)

    return router
