"""The public functions."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.jobs import delivering
from pnpress._internal.jobs.compiling import compile
from pnpress._internal.jobs.delivering import Result
from pnpress._internal.jobs.exports import BUILD_OPTIONS, parse_export
from pnpress._internal.jobs.request import (
    READ_OPTIONS,
    Options,
    Request,
    given_options,
    make_request,
)
from pnpress._internal.model.fields import plural
from pnpress._internal.model.pack import Game
from pnpress._internal.read.loading import load_game

__all__ = ["Pack", "Result", "build", "check", "export", "kit", "load"]

AnyPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Pack:
    """A source that has been read, to pass to the other functions."""

    id: str
    title: str
    _game: Game = field(repr=False)
    _source: AnyPath = field(default="", repr=False, compare=False)
    _options: Options = field(default_factory=dict, repr=False, compare=False)

    def names(self, kind: str) -> list[str]:
        """The names of its records of one kind, such as "profiles"."""
        return [str(r.name) for r in self._game.records if kind in (r.kind, plural(r.kind))]


def load(source: AnyPath, **options: Any) -> Pack:
    """Read a bundled pack, a folder, a file or a Google Sheets link. `check` reports its faults.

    Options are the command line's flags, with underscores. They hold wherever the pack is used,
    unless they are given again there. Raises UsageError.
    """
    game, _ = _read(source, options)
    return Pack(game.id, str(game.header.title), game, source, given_options(options))


def check(source: AnyPath | Pack, **options: Any) -> list[Diagnostic]:
    """Every finding, in file order. Writes nothing. Raises UsageError."""
    return list(compile(*_read(source, options)).findings)


def build(source: AnyPath | Pack, out: AnyPath = "output", **options: Any) -> Result:
    """Check, then write into `out`/<id>. Raises BuildError on faulty content, or UsageError."""
    return delivering.build(*_read(source, options), Path(out))


def kit(source: AnyPath | Pack, out: AnyPath = "output/kit", **options: Any) -> Result:
    """As `build`, but only what one game night needs.

    `scenario` and `cast` are each a name or a list of names; a cast may be a file too.
    """
    return delivering.build(*_read(source, options, is_kit=True), Path(out))


def export(target: str, source: AnyPath | Pack, out: AnyPath = "output", **options: Any) -> Result:
    """As `build`, but into `out`/<id>/`target`, for a virtual table, a service or a cutter."""
    asked = parse_export(target, options)
    # The pack may have been loaded with options for a build.
    game, request = _read(source, asked.others, asked.is_kit, without=BUILD_OPTIONS)
    return delivering.export(asked.target, game, request, Path(out), asked.own)


def _read(
    source: AnyPath | Pack, options: Options, is_kit: bool = False, without: tuple[str, ...] = ()
) -> tuple[Game, Request]:
    if not isinstance(source, Pack):
        request = make_request(options, is_kit)
        return load_game(source, request.read), request
    loaded = {name: value for name, value in source._options.items() if name not in without}
    merged = loaded | given_options(options)
    request = make_request(merged, is_kit)
    if all(merged.get(name) == loaded.get(name) for name in READ_OPTIONS):
        return source._game, request
    return load_game(source._source, request.read), request
