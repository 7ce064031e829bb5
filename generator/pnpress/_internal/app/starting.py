"""The two commands that serve: the whole app, and its view of one source."""

import gc
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_documents_path

from pnpress._internal.app.casts import routes as casts
from pnpress._internal.app.columns import routes as columns
from pnpress._internal.app.core import routes as core
from pnpress._internal.app.core.context import App, Engine
from pnpress._internal.app.core.home import Home
from pnpress._internal.app.core.routing import route
from pnpress._internal.app.core.saving import save
from pnpress._internal.app.core.server import address_of, listening, serving
from pnpress._internal.app.night import routes as night
from pnpress._internal.app.preview import routes as preview
from pnpress._internal.app.printing import routes as printing
from pnpress._internal.app.shelf import routes as shelf
from pnpress._internal.base.diagnostics import UsageError, quoted
from pnpress._internal.jobs.request import Request
from pnpress._internal.read.loading import locate
from pnpress._internal.write.stand_in import PRIVATE

Announce = Callable[[str], None]  # it is given the address, once that answers

SCREENS = (core, shelf, preview, columns, night, casts, printing)
_CLAIM_FILE = f"{PRIVATE}running"  # locked for as long as the first app on a home runs
_PORT_FILE = f"{PRIVATE}port"
_PORTS = range(1, 65536)
_SHORT_PAUSES = (50_000, 5, 10)  # thresholds for collecting garbage
_SHORT_TURNS = 0.0005  # seconds


def serve_app(folder: Path | None, port: int, announce: Announce, point_to: Announce) -> None:
    """Runs until interrupted. Given no port, it only points to any app that has this home."""
    with suppress(KeyboardInterrupt), ExitStack() as held:
        with _using(folder) as home, home.lock:  # no one sees the claim until its port is noted
            is_first = _claim(home, held)
            last_port = _noted_port(home)
            is_running = not is_first and last_port and not port
            if not is_running:
                listener = held.enter_context(listening(port) if port else _preferring(last_port))
                if is_first:
                    save(home.folder / _PORT_FILE, b"%d\n" % listener.getsockname()[1])
        if is_running:
            point_to(address_of(last_port))
        else:
            announce(held.enter_context(_serving_app(home, listener)))
            _until_interrupted()


@contextmanager
def running_app(folder: Path | None, port: int = 0) -> Iterator[str]:
    """Whether or not another app has this home."""
    with listening(port) as listener, ExitStack() as held:
        with _using(folder) as home:
            address = held.enter_context(_serving_app(home, listener))
        yield address


@contextmanager
def _using(folder: Path | None) -> Iterator[Home]:
    """The home, for the first steps that write in it."""
    folder = folder or user_documents_path() / "pnpress"
    try:
        yield Home(folder)
    except OSError as error:
        cause = f"the folder {quoted(folder)} can't be used ({error.strerror})"
        raise UsageError(cause, "choose another with --home") from None


def _claim(home: Home, held: ExitStack) -> bool:
    """Whether no other app is running on this home. The system frees a killed one's claim."""
    try:
        held.enter_context(FileLock(home.folder / _CLAIM_FILE).acquire(blocking=False))
    except Timeout:
        return False
    return True


def _noted_port(home: Home) -> int:
    """Of the app that is running, or that ran last; 0 if there is none."""
    try:
        port = int((home.folder / _PORT_FILE).read_bytes())
    except (OSError, ValueError):
        return 0
    return port if port in _PORTS else 0


def _preferring(port: int) -> socket.socket:
    """On the same port as before if it is free, so that an open tab carries on."""
    try:
        return listening(port)
    except UsageError:
        return listening(0)


def _serving_app(home: Home, listener: socket.socket) -> AbstractContextManager[str]:
    app = App(home)
    routes = [each for screen in SCREENS for each in screen.routes(app)]
    return serving(listener, [*routes, *core.pages(app)], app.close)


def serve_preview(source: str, request: Request, port: int, announce: Announce) -> None:
    """Runs until interrupted, and writes nothing."""
    with suppress(KeyboardInterrupt), running_preview(source, request, port) as address:
        announce(address)
        _until_interrupted()


@contextmanager
def running_preview(source: str, request: Request, port: int = 0) -> Iterator[str]:
    found, engine = locate(source), Engine()
    with listening(port) as listener, engine.closing:
        state, opened = preview.of_one_source(engine, found, request)
        about = route("GET", "/api/app", lambda call: {"home": None})
        routes = [state, about, *core.pages(engine, opened)]
        with serving(listener, routes, engine.close) as address:
            yield address


def _favour_quick_answers() -> None:
    """A build collects garbage seldom, in pauses of a second. And while one thread lays out,
    another waits for its turn in Python after every look at a file or a socket.
    """
    gc.freeze()
    gc.set_threshold(*_SHORT_PAUSES)
    sys.setswitchinterval(_SHORT_TURNS)


def _until_interrupted() -> None:
    _favour_quick_answers()
    while True:
        time.sleep(0.5)  # Windows delivers Ctrl-C only between waits
