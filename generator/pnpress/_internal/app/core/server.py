"""Serving on loopback, from a thread, so that Ctrl-C stays with the command."""

import socket
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import BaseRoute

from pnpress._internal.app.core.guards import OwnPagesOnly
from pnpress._internal.base.diagnostics import UsageError

_LOOPBACK = "127.0.0.1"
_PATIENCE = 2  # seconds for what is still being sent, once it is told to stop


def listening(port: int) -> socket.socket:
    """On any free port, for 0."""
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        cause = f"port {port} can't be used ({str(error.strerror).partition(' (while')[0]})"
        raise UsageError(cause, "choose another") from None


def address_of(port: int) -> str:
    return f"http://{_LOOPBACK}:{port}/"


@contextmanager
def serving(
    listener: socket.socket, routes: Sequence[BaseRoute], end_work: Callable[[], None]
) -> Iterator[str]:
    """Gives the address. `end_work` is called first on the way out, to free waiting requests."""
    config = uvicorn.Config(
        Starlette(routes=routes, middleware=[Middleware(OwnPagesOnly)]),
        loop="asyncio",
        http="h11",
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=_PATIENCE,
    )
    server = uvicorn.Server(config)
    address = address_of(listener.getsockname()[1])
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    try:
        yield address
    finally:
        end_work()
        server.should_exit = True
        thread.join()
