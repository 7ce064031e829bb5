"""A live preview in the browser."""

import gc
from collections.abc import Callable
from contextlib import nullcontext, suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from pnpress._internal.app.saves import watching
from pnpress._internal.app.server import Server
from pnpress._internal.app.state import Preview
from pnpress._internal.base.diagnostics import UsageError
from pnpress._internal.jobs.request import Request
from pnpress._internal.read.loading import locate


def serve(source: str, request: Request, port: int, announce: Callable[[str], None]) -> None:
    """Runs until interrupted. A link can't be watched, so a reload of the page reads it again."""
    found = locate(source)
    saved: SimpleQueue[None] = SimpleQueue()
    preview = Preview(found, request, lambda: not saved.empty())

    def save() -> None:
        saved.put(None)

    def reloaded() -> None:
        if not isinstance(found, Path) and saved.empty():
            save()

    try:
        server = Server(preview, port, reloaded)
    except OSError as error:
        raise UsageError(
            f"port {port} can't be used ({error.strerror})", "choose another"
        ) from None
    saves = watching(found, request, save) if isinstance(found, Path) else nullcontext()
    with server, suppress(KeyboardInterrupt), saves:
        preview.rebuild()
        with server.answering():
            announce(f"http://127.0.0.1:{server.server_port}/")
            while True:
                with suppress(Empty):  # Windows delivers Ctrl-C only between waits
                    saved.get(timeout=0.5)
                    preview.rebuild()
                    gc.collect()  # the edition before, which would otherwise linger
