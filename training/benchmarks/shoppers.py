"""Simulated shoppers who talk to a server over HTTP."""

import http.client
import json
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import urlsplit

from engine.catalog.loading import load_catalog
from engine.text import LANGUAGES
from training.dialog.simulator import simulate

type Script = list[str]
"""What one shopper says, turn by turn, whatever the stylist answers."""


def scripts(count: int, split: str = "train") -> list[Script]:
    """`count` in each language, the languages taking turns."""
    catalog = load_catalog()
    dialogs = zip(*(simulate(language, count, 0, split, catalog) for language in LANGUAGES), strict=True)
    return [
        [turn["text"] for turn in dialog["turns"] if turn["speaker"] == "user"]
        for each in dialogs
        for dialog in each
    ]


def talk(script: Script, ask: Callable[[bytes], bytes]) -> Iterator[bytes]:
    """Each reply as it was sent. `ask` answers a JSON request."""
    turns: list[dict[str, Any]] = []
    for text in script:
        turns.append({"speaker": "user", "text": text})
        yield (body := ask(json.dumps({"turns": turns}).encode()))
        reply = json.loads(body)
        outfit = [piece["id"] for piece in reply["outfit"] or ()]
        turns.append({"speaker": "bot", "text": reply["text"], "outfit": outfit})


class Client:
    """One connection, kept alive. It is `http.client`'s, which leaves most of the processor to the server."""

    def __init__(self, address: str) -> None:
        self._connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=60)

    def close(self) -> None:
        self._connection.close()

    def talk(self, script: Script) -> Iterator[bytes]:
        """Each reply as it was sent. Raises OSError or HTTPException if one fails."""
        return talk(script, self.post)

    def post(self, request: bytes, route: str = "/api/reply") -> bytes:
        self._connection.request("POST", route, request)
        response = self._connection.getresponse()
        body = response.read()
        if response.status != 200:
            raise http.client.HTTPException(response.status, body)
        return body
