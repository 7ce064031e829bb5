"""The public functions."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.jobs.build import Result, write_build
from pnpress._internal.jobs.prepare import prepare
from pnpress._internal.jobs.request import Request, make_request
from pnpress._internal.model.pack import Game
from pnpress._internal.read.packs import load_game

__all__ = ["Pack", "Result", "build", "check", "load"]


@dataclass(frozen=True)
class Pack:
    """A source that has been read, to pass to `check` or `build`."""

    id: str
    title: str
    _game: Game = field(repr=False)

    def names(self, kind: str) -> list[str]:
        """The names of its records of one kind, such as "profiles"."""
        return [str(r.name) for r in self._game.records if kind in (r.kind, f"{r.kind}s")]


Source = str | os.PathLike[str] | Pack


def _game(source: Source, request: Request) -> Game:
    return source._game if isinstance(source, Pack) else load_game(source, request.read)


def load(source: str | os.PathLike[str], **options: Any) -> Pack:
    """Read a bundled pack, a folder or a file. `check` reports any faults in it.

    Options are the command line's flags, with underscores. Raises UsageError.
    """
    game = _game(source, make_request(options))
    return Pack(game.id, str(game.header.title), game)


def check(source: Source, **options: Any) -> list[Diagnostic]:
    """Every finding, in file order. Writes nothing. Raises UsageError."""
    request = make_request(options)
    return prepare(_game(source, request), request).diagnostics


def build(source: Source, out: str | os.PathLike[str] = "output", **options: Any) -> Result:
    """Check, then write into `out`/<id>. Raises BuildError on faulty content, or UsageError."""
    request = make_request(options)
    return write_build(prepare(_game(source, request), request), Path(out))
