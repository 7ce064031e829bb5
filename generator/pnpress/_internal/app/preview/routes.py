"""What preview.js asks for."""

import asyncio
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request as Asking
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from pnpress._internal.app.core.context import App, Engine
from pnpress._internal.app.core.routing import GAME, Call, route
from pnpress._internal.app.preview.following import Follower
from pnpress._internal.app.preview.open_games import OpenGames
from pnpress._internal.app.preview.rebuilding import Preview
from pnpress._internal.app.preview.sources import OneSource
from pnpress._internal.jobs.request import Request
from pnpress._internal.read.links import Link

_LONGEST_WAIT = 20  # seconds, before a browser is told to ask again
_WAKE_EVERY = 0.025


def routes(app: App) -> list[Route]:
    games = OpenGames(app)
    app.closing.callback(games.close)

    def state(call: Call) -> Response:
        return _state(games.follower(call.path["game"]), call)

    return [route("GET", f"{GAME}/state", state)]


def of_one_source(
    engine: Engine, source: Path | Link, request: Request
) -> tuple[Route, Callable[[], None]]:
    """The route of its state, and what to call when the page is opened. Raises UsageError."""
    preview = Preview(engine, OneSource(source, request))
    preview.rebuild_or_raise()
    follower, openings = Follower(preview, always=True), count()
    engine.closing.callback(follower.close)

    def page_opened() -> None:
        """A link can't be watched, so a reload fetches it again."""
        if next(openings) and isinstance(source, Link):
            follower.saved()

    return route("GET", "/state", lambda call: _state(follower, call)), page_opened


def _state(follower: Follower, call: Call) -> Response:
    """`after` is the version that the browser has, and `listed` its listing."""
    after, listed = call.query.get("after", ""), call.query.get("listed", "")
    follower.look()
    if not after:  # other screens' images may since have taken their place
        follower.preview.offer_images()
    return _NextState(follower, int(after) if after.isdecimal() and len(after) < 10 else 0, listed)


class _NextState(Response):
    """It waits for news without a thread, so that any number of tabs leave the server free."""

    def __init__(self, follower: Follower, version: int, listed: str) -> None:
        super().__init__()
        self._follower, self._version, self._listed = follower, version, listed

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        preview, until = self._follower.preview, time.monotonic() + _LONGEST_WAIT
        while not preview.state.has_news(self._version, self._listed):
            has_left = await Asking(scope, receive).is_disconnected()
            if has_left or preview.is_closed or time.monotonic() > until:
                break
            self._follower.asked()
            await asyncio.sleep(_WAKE_EVERY)
        state = await run_in_threadpool(preview.state.as_json, self._listed)
        await Response(state, media_type="application/json")(scope, receive, send)
