"""Running the server."""

import argparse
import os
from dataclasses import fields
from pathlib import Path

from app.commands import Commands, add_command, positive
from app.commands.stylist import add_stylist, use_one_thread
from app.commands.tables import print_table


def register(commands: Commands) -> None:
    parser = add_command(commands.top, "serve", serve)
    add = parser.add_argument
    # Hosts of Gradio apps give the address in these two variables.
    host, port = os.getenv("GRADIO_SERVER_NAME", "127.0.0.1"), os.getenv("GRADIO_SERVER_PORT", "7860")
    add("--host", default=host, help="the address to listen on (default: %(default)s)")
    add("--port", type=_port, default=port, help="0 takes any free one (default: %(default)s)")
    add("--workers", type=positive, default=1, help="processes; at most one a core is useful (default: 1)")
    add("--root-path", type=_root_path, default="", metavar="/PATH", help="the sub-path that a proxy strips")
    add(
        "--login",
        type=_login,
        default=os.getenv("MAEPSI_LOGIN"),
        metavar="USER:PASSWORD",
        help="ask for this on the page and the API; MAEPSI_LOGIN keeps it out of the process list",
    )
    add("--log-dialogs", type=Path, metavar="FILE", help="keep conversations, for `train dialog`")
    add("--no-uploads", dest="uploads", action="store_false", help="let no visitor try their own catalogue")
    add("--no-explorer", dest="explorer", action="store_false", help="show the chat alone")
    add("--open", action="store_true", help="open the page in a browser")
    add_stylist(parser)

    parser = add_command(commands.bench, "page", bench_page)
    parser.add_argument("--runs", type=positive, default=20, help="for each timing (default: 20)")
    parser.add_argument("--catalog", type=Path, metavar="PATH", help="the catalogue (default: the demo)")

    parser = add_command(commands.bench, "load", bench_load)
    parser.add_argument("--clients", type=positive, default=32, help="at once (default: 32)")
    parser.add_argument("--seconds", type=positive, default=300, help="how long (default: 300)")
    parser.add_argument("--workers", type=positive, default=1, help="the server's processes (default: 1)")
    parser.add_argument("--catalog", type=Path, metavar="PATH", help="the catalogue (default: the demo)")


def serve(options: argparse.Namespace) -> None:
    """Serve the web page and the HTTP API."""
    use_one_thread()
    from app.serving.server import run
    from app.serving.settings import Settings

    run(Settings(**{field.name: getattr(options, field.name) for field in fields(Settings)}), options.open)


def bench_page(options: argparse.Namespace) -> None:
    """Time the server's start, and the page in Chromium."""
    from training.benchmarks.page import measure

    print_table(measure(options.runs, options.catalog))


def bench_load(options: argparse.Namespace) -> None:
    """Have many clients talk to a server at once, and check their replies against one client's."""
    from training.benchmarks.load import measure

    print_table(measure(options.clients, options.seconds, options.workers, options.catalog))


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port, from 0 to 65535")
    return int(text)


def _root_path(text: str) -> str:
    return f"/{text.strip('/')}".rstrip("/")


def _login(text: str) -> str:
    user, _, password = text.partition(":")
    if not user or not password:
        raise argparse.ArgumentTypeError("write the login as USER:PASSWORD")
    return text
