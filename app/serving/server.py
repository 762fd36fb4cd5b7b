"""The socket and the worker processes."""

import ctypes
import logging
import platform
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from functools import partial
from pathlib import Path

import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from app.serving.dialog_log import logging_dialogs
from app.serving.settings import Settings
from engine.errors import MaepsiError

_M_ARENA_MAX = -8


def run(settings: Settings, open_browser: bool) -> None:
    """Serve until interrupted. The page's address is the one line on standard output."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that the blocks below tidy up
    with (
        _listen(settings.host, settings.port) as listener,
        logging_dialogs(settings.log_dialogs),
        tempfile.TemporaryDirectory(prefix="maepsi-") as scratch,
    ):
        alone = settings.workers == 1
        config = uvicorn.Config(
            _application(settings, Path(scratch)) if alone else partial(_worker, settings, Path(scratch)),
            factory=not alone,
            workers=settings.workers,
            root_path=settings.root_path,
            ws="none",
            access_log=False,
            log_level="warning",
            timeout_graceful_shutdown=5,
            timeout_worker_healthcheck=120,  # a large catalogue keeps a new worker busy
        )
        address = _address(listener)
        print(address, flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        if alone:
            uvicorn.Server(config).run([listener])
            return
        supervisor = Multiprocess(config, [listener])
        supervisor.run()
        if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
            raise MaepsiError("The server did not start, for the reason above.")


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise MaepsiError(
            f"Cannot listen on {host}:{port}: {cause}. Choose another --port or --host."
        ) from None
    # asyncio sets this only on sockets of its own making. Without it, every answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _application(settings: Settings, scratch: Path) -> ASGIApp:
    """The imports are late so that the supervisor stays small, and a bad catalogue is refused at once."""
    from engine.catalog.watching import WatchedCatalog

    _share_one_heap()
    logging.basicConfig(format="maepsi: %(message)s")
    logging.getLogger("engine").setLevel(logging.INFO)
    watched = WatchedCatalog(settings.catalog, settings.currency, settings.columns)
    from app.serving.application import create_application

    return create_application(settings, watched, scratch)


def _share_one_heap() -> None:
    """glibc gives each thread a heap of its own, whose freed memory no other thread can use."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _worker(settings: Settings, scratch: Path) -> ASGIApp:
    try:
        return _application(settings, scratch)
    except (MaepsiError, OSError) as error:
        print(f"maepsi: {error}", file=sys.stderr)
        sys.exit(STARTUP_FAILURE)
