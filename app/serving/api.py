"""The HTTP API."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import FileResponse

from app import answers, schemas
from app.serving import dialog_log
from app.serving.store import Store
from app.serving.uploads import Uploads
from engine.catalog.drawing import draw
from engine.stylist import Stylist

LONG = 5_000
"""Characters from which a conversation may take seconds to read."""
ERRORS: dict[int | str, dict[str, Any]] = {"4XX": {"model": schemas.Error, "description": "A bad request"}}
PICTURE_HEADERS = {"cache-control": "private, max-age=300", "content-security-policy": "sandbox"}
FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}

log = logging.getLogger(__name__)


def stylist_routes(store: Store, uploads: Uploads | None, log_dialogs: Path | None) -> APIRouter:
    router = APIRouter(prefix="/api", responses=ERRORS)
    # More threads only contend for the interpreter. Long conversations queue apart, and hold up no other.
    usual, long = ThreadPoolExecutor(1, "turn"), ThreadPoolExecutor(1, "long-turn")

    async def in_turn[Body: schemas.ReplyRequest, Result](
        work: Callable[[Stylist, Body], Result], stylist: Stylist, body: Body
    ) -> Result:
        said = sum(len(turn.text) for turn in body.turns)
        return await asyncio.wrap_future((usual if said < LONG else long).submit(work, stylist, body))

    async def chosen(
        catalog: Annotated[str | None, Query(description="The id of an uploaded catalogue.")] = None,
    ) -> Stylist:
        if catalog is None:
            return store.stylist
        if uploads is None:
            raise HTTPException(410, "This server takes no catalogues from visitors. Leave out `catalog`.")
        return await asyncio.to_thread(uploads.get, catalog)

    @router.post("/reply")
    async def reply(
        body: schemas.ReplyRequest, stylist: Annotated[Stylist, Depends(chosen)], request: Request
    ) -> schemas.Reply:
        """The stylist's next turn."""
        said = await in_turn(answers.reply, stylist, body)
        if log_dialogs and body.turns and "catalog" not in request.query_params:
            await asyncio.to_thread(_record, log_dialogs, body, said)
        return said

    @router.post("/recommend")
    async def recommend(
        body: schemas.RecommendRequest, stylist: Annotated[Stylist, Depends(chosen)]
    ) -> schemas.Recommendation:
        """An outfit, the best items in each slot, and a ranking of any candidates. Never asks back."""
        return await in_turn(answers.recommend, stylist, body)

    @router.get("/picture", response_class=Response, responses={200: {"content": {"image/*": {}}}})
    def picture(id: str, stylist: Annotated[Stylist, Depends(chosen)]) -> Response:
        """An item's photo from the catalogue's own folder, or else a drawing of it."""
        if (item := stylist.catalog.get(id)) is None:
            raise HTTPException(404, "The catalogue has no item with this id.")
        if isinstance(photo := item.listing.picture, Path) and store.holds(photo):
            return FileResponse(photo, headers=PICTURE_HEADERS)
        return Response(draw(item), media_type="image/svg+xml", headers=PICTURE_HEADERS)

    @router.get("/health")
    async def health() -> schemas.Health:
        """Answers once the catalogue and the models are loaded."""
        return schemas.Health(status="ok", items=len(store.stylist.catalog), catalog_problem=store.problem)

    return router


def upload_routes(uploads: Uploads) -> APIRouter:
    router = APIRouter(prefix="/api/catalogs", responses=ERRORS)
    reader = ThreadPoolExecutor(1, "upload")

    @router.post("", status_code=201, openapi_extra=FILE_BODY)
    async def add_catalog(request: Request) -> schemas.Upload:
        """Try a catalogue of your own: the body is the CSV, TSV or XLSX file itself."""
        return await asyncio.wrap_future(reader.submit(uploads.add, await request.body()))

    @router.delete("/{id}", status_code=204)
    def remove_catalog(id: str) -> None:
        """Delete an uploaded catalogue now."""
        uploads.remove(id)

    return router


def _record(path: Path, request: schemas.ReplyRequest, said: schemas.Reply) -> None:
    chosen = said.trace.get("dialog") or {}
    tag = chosen.get("tag", "") if chosen.get("act") == said.act else ""
    try:
        dialog_log.record(path, request.turns, answers.as_turn(said), tag)
    except OSError as error:  # a full disk must not cost the shopper the reply
        log.warning("%s: %s. This turn is not logged.", path, error.strerror)
