"""The previews of the games that browsers have lately asked for."""

import gc
import threading
from contextlib import suppress

from pnpress._internal.app.core.context import App
from pnpress._internal.app.core.turns import Cancelled
from pnpress._internal.app.preview.following import Follower
from pnpress._internal.app.preview.rebuilding import Preview
from pnpress._internal.app.preview.sources import OnTheShelf
from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import BuildError

# Seconds. The latest few wait for a user who is away in a spreadsheet.
_LATEST, _LATEST_ARE_KEPT, _OTHERS_ARE_KEPT = 2, 15 * 60, 30
_TIDY_EVERY = 2


class OpenGames:
    """Each is let go when nobody has asked for a while, or its game is deleted."""

    def __init__(self, app: App) -> None:
        self._app, self._followers = app, dict[str, Follower]()
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._tidier = threading.Thread(target=self._keep_tidy, daemon=True)
        self._tidier.start()

    def follower(self, game: str) -> Follower:
        """Raises UsageError if there is no such game."""
        with suppress(BuildError):  # a faulty source.json, which its preview reports
            self._app.home.project(game)
        with self._lock:
            if self._closed.is_set():
                raise Cancelled
            if game not in self._followers:
                preview = Preview(self._app, OnTheShelf(self._app.home, game))
                self._followers[game] = Follower(preview)
            self._followers[game].asked()
            return self._followers[game]

    def close(self) -> None:
        self._closed.set()
        self._tidier.join()
        with self._lock:
            for follower in self._followers.values():
                follower.close()

    def _keep_tidy(self) -> None:
        while not self._closed.wait(_TIDY_EVERY):
            if self._followers and self._let_go():
                gc.collect()

    def _let_go(self) -> bool:
        """Whether any was."""
        with self._app.home.moving:
            on_the_shelf = {*bundled.pack_ids(), *self._app.home.own_ids()}
        unwanted = []
        with self._lock:
            latest_first = sorted(self._followers.items(), key=lambda pair: pair[1].idle)
            for at, (game, follower) in enumerate(latest_first):
                kept_for = _LATEST_ARE_KEPT if at < _LATEST else _OTHERS_ARE_KEPT
                if follower.idle > kept_for or game not in on_the_shelf:
                    unwanted.append(self._followers.pop(game))
        for follower in unwanted:
            follower.close()
        return bool(unwanted)
