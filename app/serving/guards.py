"""What stands before every route: the login, the size limits and the browser's safeguards."""

import base64
import secrets
from collections.abc import Mapping

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app import schemas
from app.serving import uploads

# The page may load a catalogue's pictures from anywhere, and nothing else. Gradio needs inline code and eval.
POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; img-src * data: blob:"
SAFEGUARDS = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


def refusal(status: int, message: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"error": message}, status, headers)


def route_of(scope: Scope) -> str:
    """The path below a proxy's sub-path."""
    return scope["path"].removeprefix(scope.get("root_path", ""))


class Guards:
    def __init__(self, app: ASGIApp, login: str | None) -> None:
        self._app = app
        self._login = base64.b64encode(login.encode(errors="surrogateescape")) if login else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def safeguarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in SAFEGUARDS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] != "http":
            await self._app(scope, receive, send)
        elif not self._admits(Headers(scope=scope)):
            challenge = {"www-authenticate": 'Basic realm="maepsi", charset="UTF-8"'}
            await refusal(401, "Log in with HTTP Basic authentication.", challenge)(scope, receive, send)
        elif _forged(scope):
            await refusal(403, "Another site's page may not post here. Embed the chat in a frame.")(
                scope, receive, send
            )
        else:
            if route_of(scope).startswith("/api/"):  # `curl -d` calls its JSON a form
                MutableHeaders(scope=scope)["content-type"] = "application/json"
            await self._app(scope, _limited(scope, receive), safeguarded)

    def _admits(self, headers: Headers) -> bool:
        if self._login is None:
            return True
        scheme, _, given = headers.get("authorization", "").partition(" ")
        return scheme.lower() == "basic" and secrets.compare_digest(given.encode(), self._login)


def _forged(scope: Scope) -> bool:
    """Whether another site's page sent this, which a browser would do with its visitor's login."""
    origin = Headers(scope=scope).get("sec-fetch-site")
    return scope["method"] not in ("GET", "HEAD") and origin in ("cross-site", "same-site")


def _limited(scope: Scope, receive: Receive) -> Receive:
    """Stop reading a body that says it is, or turns out to be, too large."""
    limit, message = schemas.MAX_BYTES, schemas.TOO_LARGE
    if route_of(scope) == "/api/catalogs":
        limit = uploads.MAX_BYTES
        message = f"The file is larger than {limit // 10**6} MB. Try fewer products."
    declared, received = int(Headers(scope=scope).get("content-length", 0)), 0

    async def limited() -> Message:
        nonlocal received
        if declared <= limit:
            part = await receive()
            received += len(part.get("body", b""))
            if received <= limit:
                return part
        raise HTTPException(413, message)

    return limited
