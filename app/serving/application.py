"""One worker's web application: the API, then the page."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

import assets
from app import schemas
from app.page.downloads import download_routes
from app.page.gateway import Gateway
from app.serving.api import stylist_routes, upload_routes
from app.serving.guards import Guards, refusal
from app.serving.settings import Settings
from app.serving.store import Store
from app.serving.uploads import Uploads
from engine.catalog.watching import WatchedCatalog
from engine.errors import MaepsiError, ModelError

API_VERSION = "1"
SWEEP = 60
"""Seconds between looks for expired uploads."""

log = logging.getLogger(__name__)


def create_application(settings: Settings, watched: WatchedCatalog, scratch: Path) -> ASGIApp:
    """`scratch` is an empty folder that all the workers share."""
    store = Store(settings, watched)
    uploads = Uploads(scratch, settings.models) if settings.uploads else None
    page = Gateway(settings, store)
    app = FastAPI(
        title="maepsi",
        summary="A stylist that you chat with in Korean or Japanese.",
        version=API_VERSION,
        docs_url=None,  # FastAPI's two viewers load their scripts from a CDN
        redoc_url=None,
        lifespan=partial(_lifespan, page, uploads),
        exception_handlers={
            MaepsiError: _refuse_unusable,
            HTTPException: _refuse,
            RequestValidationError: _refuse_invalid,
            Exception: _fail,
        },
    )
    app.include_router(stylist_routes(store, uploads, settings.log_dialogs))
    if uploads:
        app.include_router(upload_routes(uploads))
    if settings.explorer:
        app.include_router(download_routes(settings.models))
    app.mount("/page", StaticFiles(directory=assets.ROOT / "page" / "static"))
    app.router.default = page
    gc.freeze()  # or every full collection would walk the catalogue and the libraries, and stall a turn
    return Guards(app, settings.login)


@asynccontextmanager
async def _lifespan(page: Gateway, uploads: Uploads | None, _: FastAPI) -> AsyncIterator[None]:
    page.prepare()
    sweeping = asyncio.create_task(_sweep(uploads))
    yield
    sweeping.cancel()


async def _sweep(uploads: Uploads | None) -> None:
    while uploads:
        await asyncio.sleep(SWEEP)
        await asyncio.to_thread(uploads.expire)


async def _refuse(_: Request, error: HTTPException) -> Response:
    if isinstance(error.__cause__, ValueError | RecursionError):  # FastAPI could not even decode the body
        return refusal(422, schemas.explain((), "Invalid JSON"))
    return refusal(error.status_code, error.detail, error.headers)


async def _refuse_unusable(_: Request, error: MaepsiError) -> Response:
    if isinstance(error, ModelError):  # its message names a folder of the server's
        log.error("%s", error)
        return refusal(503, "A model cannot be read. The server's log says which.")
    return refusal(400, str(error))


async def _fail(*_: object) -> Response:
    return refusal(500, "maepsi failed on this request. The server's log says where.")


async def _refuse_invalid(_: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return refusal(422, schemas.explain((), f"Invalid JSON: {first['ctx']['error']}"))
    return refusal(422, schemas.explain(first["loc"][1:], first["msg"]))
