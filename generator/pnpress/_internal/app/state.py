"""The latest edition of a source, held in memory."""

import json
import threading
from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path

from pnpress._internal.app.gallery import Gallery
from pnpress._internal.base.cache import Cache
from pnpress._internal.base.diagnostics import (
    Diagnostic,
    UsageError,
    file_place,
    finding,
    has_errors,
)
from pnpress._internal.jobs.compiling import EVERYTHING, compile
from pnpress._internal.jobs.request import Request
from pnpress._internal.model.fields import texts_in
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.model.names import uses_in
from pnpress._internal.model.pack import Game
from pnpress._internal.read.links import Link
from pnpress._internal.read.loading import load_game
from pnpress._internal.targets.target import Scope

_LONGEST_WAIT = 20  # seconds, before a browser is told to ask again


class _Superseded(Exception):
    """Another save has come in."""


def _touched(before: Game, after: Game) -> set[str]:
    """The keys of the records whose text changed, and of those that refer to them."""
    earlier = {record.key: texts_in(record) for record in before.records}
    edited = {record.key for record in after.records if earlier.get(record.key) != texts_in(record)}
    if not edited:
        return edited
    referring = set()
    for record in after.records:
        named = (after.index.find(use.name, use.kinds) for use in uses_in(record))
        if any(other and other.key in edited for other in named):
            referring.add(record.key)
    return edited | referring


class Preview:
    """Compiles after each save, and hands the result to the server's threads."""

    def __init__(
        self, source: Path | Link, request: Request, superseded: Callable[[], bool]
    ) -> None:
        def progress(doing: str, done: int, total: int) -> None:
            if self.version and superseded():
                raise _Superseded

        self.source, self.request = source, replace(request, progress=progress)
        self.cache = Cache()
        self.pieces, self.pages = Gallery(), Gallery()
        self.title = source.name if isinstance(source, Path) else "Google Sheets"
        self.good: Game | None = None  # the last that had no error
        self.version, self.state = 0, b""
        self.changed = threading.Condition()
        self.drawing = threading.Lock()

    def rebuild(self) -> None:
        """After a save, shows the pieces that it touched before it compiles everything."""
        try:
            game = load_game(self.source, self.request.read)
            if self.good:
                touched = _touched(self.good, game) or None  # after a design's edit, any may be
                self._show(game, Scope(documents=False, records=touched))
            self._show(game, EVERYTHING)
            self.cache = Cache(self.cache.for_next_build())
        except _Superseded:
            return
        except UsageError as error:  # the file, or a column that a flag names, has gone
            if not self.version:
                raise
            place = file_place(self.source)
            self._publish([finding("missing-file", place, error.cause, error.hint)])

    def _show(self, game: Game, scope: Scope) -> None:
        """An edition with errors is shown only if there has been no better one."""
        edition = compile(game, self.request, scope, cache=self.cache)
        failed = has_errors(edition.findings)
        if not (self.good and failed):
            pieces = Gallery.of_pieces(edition.pieces)
            self.pieces = (
                pieces if scope.records is None else self.pieces.updated(pieces, scope.records)
            )
            self.title = game.header.title
            self.good = None if failed else game
            if scope.documents:
                self.pages = Gallery.of_pages(edition.to_read(BOOKLET))
        self._publish(edition.findings, finished=scope == EVERYTHING)

    def _publish(self, found: Collection[Diagnostic], finished: bool = True) -> None:
        state = {
            "version": self.version + 1,
            "title": self.title,
            "finished": finished,
            "linked": isinstance(self.source, Link),
            "stale": bool(self.good) and has_errors(found),
            "problems": [d.as_dict() | {"text": str(d), "subject": d._subject} for d in found],
            "pieces": self.pieces.entries + self.pages.entries,
        }
        with self.changed:
            self.version, self.state = self.version + 1, json.dumps(state).encode()
            self.changed.notify_all()

    def state_after(self, version: int) -> bytes:
        with self.changed:
            self.changed.wait_for(lambda: self.version != version, _LONGEST_WAIT)
            return self.state

    def svg(self, digest: str, with_bleed: bool) -> bytes | None:
        with self.drawing:
            return self.pieces.svg(digest, with_bleed) or self.pages.svg(digest, with_bleed)
