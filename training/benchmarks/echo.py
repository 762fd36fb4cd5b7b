"""The peer for a turn: a bare Gradio app that says each message back, through Gradio's own client."""

import multiprocessing
import socket
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from multiprocessing.connection import Connection

HOST = "127.0.0.1"


@contextmanager
def echoing() -> Iterator[Callable[[str], str]]:
    """A function that makes one round trip. The app has a process of its own, as our server does."""
    from gradio_client import Client

    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    server = context.Process(target=_serve, args=[theirs], daemon=True)
    server.start()
    theirs.close()
    try:
        with closing(Client(ours.recv(), verbose=False, analytics_enabled=False)) as client:
            yield lambda text: client.predict(text, api_name="/echo")
    finally:
        ours.close()
        server.join()


def _serve(parent: Connection) -> None:
    import gradio

    with socket.create_server((HOST, 0)) as spare:  # Gradio cannot be asked for any free port
        port = spare.getsockname()[1]
    app = gradio.Interface(
        lambda text: text, "text", "text", api_name="echo", analytics_enabled=False, flagging_mode="never"
    )
    parent.send(app.launch(server_name=HOST, server_port=port, prevent_thread_lock=True, quiet=True)[1])
    parent.poll(None)  # until the parent closes its end
    app.close(verbose=False)
