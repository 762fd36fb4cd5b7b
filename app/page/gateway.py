"""The way into the Gradio app, which loads in the background while the API already answers."""

import asyncio
import re
from concurrent.futures import Future, ThreadPoolExecutor

from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app import schemas
from app.labels import FRONT_LANGUAGE, page_languages
from app.page.models import models_in
from app.serving.guards import route_of
from app.serving.settings import Settings
from app.serving.store import Store

# Gradio also has routes that store uploads, serve files and fetch URLs. The page needs none of them.
_NEEDED = r"/|/(assets|static)/.+|/(config|theme\.css|favicon\.ico)|/gradio_api/(info|run/\w+)"


class _Event(BaseModel):
    """What the page's controls send. Gradio would take an object among them for a file, and fetch it."""

    data: list[str | int | None]


class Gateway:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._settings, self._store = settings, store
        self._routes = re.compile("|".join([_NEEDED, *(f"/{code}" for code in page_languages())]))
        self._gradio: Future[ASGIApp]

    def prepare(self) -> None:
        background = ThreadPoolExecutor(1, "page")
        self._gradio = background.submit(self._build)
        if self._settings.explorer:
            for model in models_in(self._settings.models).values():
                background.submit(model.warm_up)

    def _build(self) -> ASGIApp:
        from app.page.blocks import build_page  # Gradio takes seconds to import

        return build_page(self._settings, self._store)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = route_of(scope)
        if not self._routes.fullmatch(route):
            raise HTTPException(404, "There is nothing at this address. /openapi.json lists the API.")
        request = Request(scope, receive)
        if route == "/" and (language := _preferred(request)) != FRONT_LANGUAGE:
            address = f"./{language}?{request.url.query}".removesuffix("?")
            await RedirectResponse(address, headers={"vary": "accept-language"})(scope, receive, send)
            return
        if request.method == "POST":
            body = await request.body()
            schemas.parse(_Event, body)
            receive = _replaying(body)
        gradio = await asyncio.shield(asyncio.wrap_future(self._gradio))
        await gradio(scope, receive, send)


def _replaying(body: bytes) -> Receive:
    messages: asyncio.Queue[Message] = asyncio.Queue()
    messages.put_nowait({"type": "http.request", "body": body})
    return messages.get


def _preferred(request: Request) -> str:
    """The language that the address names, or else the browser's first that the page has."""
    wanted = f"{request.query_params.get('lang', '')},{request.headers.get('accept-language', '')}"
    codes = re.findall(r"(?:^|,)\s*([a-z]+)", wanted.lower())
    return next((code for code in codes if code in page_languages()), FRONT_LANGUAGE)
