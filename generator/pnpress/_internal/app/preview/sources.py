"""What a preview is of: the source that a command named, or a game on the shelf."""

import os
from pathlib import Path
from typing import NamedTuple, Protocol

from pnpress._internal.app.core.context import game_of
from pnpress._internal.app.core.home import SOURCE_FILE, Home
from pnpress._internal.app.preview.saves import Watch, Watched, found_places, named_places
from pnpress._internal.base.diagnostics import BuildError, UsageError, fault, file_place, quoted
from pnpress._internal.jobs.request import Request
from pnpress._internal.model.pack import Game
from pnpress._internal.read.links import Link
from pnpress._internal.read.loading import load_game


class Loaded(NamedTuple):
    """A game as it now is, and how it was asked for."""

    source: Path | Link
    request: Request
    game: Game


class Followed(Protocol):
    """Something that can be read again and again."""

    name: str  # to call it by until it has been read
    is_link: bool
    watch: Watch

    def load(self) -> Loaded:
        """Tells `watch` of all that it reads. Raises UsageError or BuildError."""


class OneSource:
    """With flags, which never change."""

    def __init__(self, source: Path | Link, request: Request) -> None:
        self._source, self._request = source, request
        self._path = source if isinstance(source, Path) else None
        self.name = self._path.name if self._path else "Google Sheets"
        self.is_link, self.watch = not self._path, Watch()

    def load(self) -> Loaded:
        if not self._path:
            return Loaded(self._source, self._request, load_game(self._source, self._request.read))
        named = named_places(self._path, self._request)
        self.watch.add(named)
        _require(self._path)
        game = load_game(self._path, self._request.read)
        self.watch.keep_only(named | found_places(self._path, game, self._request))
        return Loaded(self._path, self._request, game)


class OnTheShelf:
    """With its choices. They, and even which source it has, may change."""

    is_link = False

    def __init__(self, home: Home, game: str) -> None:
        self.name, self._home, self._folder = game, home, home.games / game
        self.watch = Watch(self._folder / "output", home.moving)

    def load(self) -> Loaded:
        named = {Watched(self._folder / SOURCE_FILE)}
        self.watch.add(named)
        project = self._home.project(self.name)
        named |= {Watched(project.printer_file), Watched(project.choices_file)}
        self.watch.add(named)
        try:
            request = project.request(only=None)  # which narrows only what is printed
        except (UsageError, BuildError):  # a choice may name a file that is still to come
            self.watch.add([Watched(self._folder, is_deep=True)])
            raise
        source = None if project.is_bundled else project.source  # ours never change
        named |= named_places(source, request)
        self.watch.add(named)
        _require(project.source)
        game = game_of(project, request)
        self.watch.keep_only(named | found_places(source, game, request) if source else named)
        return Loaded(project.source, request, game)


def _require(source: Path) -> None:
    if not os.path.exists(source):  # noqa: PTH110 (Path.exists raises on over-long names)
        message = f"{quoted(source.name)} has been moved, renamed or deleted"
        hint = f"put it back in {source.absolute().parent}, and this page will carry on"
        raise fault("missing-file", file_place(source), message, hint)
