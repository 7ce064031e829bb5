"""Where a game's files are, and showing them in the user's own programs."""

import os
from pathlib import Path
from typing import Literal, TypedDict

import click

from pnpress._internal.app.core.home import Project
from pnpress._internal.app.shelf.scratch import FILES
from pnpress._internal.base.diagnostics import UsageError, quoted
from pnpress._internal.read.layers import header_file, workbooks_in
from pnpress._internal.read.links import link_in

Kind = Literal["copy", "link", "started", "original"]

STARTED = "pack"  # the folder, in a game's own, for a pack that was started in the app
# No other kind of file is ever opened. .xlsm is left out, since it is made to hold macros.
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


class Source(TypedDict):
    """What a game is read from, for shelf/source.js."""

    kind: Kind
    name: str
    folder: str
    is_folder: bool
    has_spreadsheet: bool
    link: str
    notes: list[str]


def own_folder(project: Project) -> Path | None:
    """The folder in the home that holds its source. None if that lies elsewhere."""
    source = Path(os.path.normpath(project.source))
    tops = (project.folder / name for name in (FILES, STARTED))
    return next((top for top in tops if source.is_relative_to(top)), None)


def kind_of(project: Project) -> Kind:
    if not (top := own_folder(project)):
        return "original"
    if top.name == STARTED:
        return "started"
    return "link" if project.link else "copy"


def described(project: Project) -> Source:
    return Source(
        kind=kind_of(project),
        name=project.source.name,
        folder=str(folder_of(project)),
        is_folder=project.source.is_dir(),
        has_spreadsheet=bool(_spreadsheet(project)),
        link=str(link_in(project.link) or ""),
        notes=list(project.notes),
    )


def require_source(project: Project) -> None:
    """Raises UsageError."""
    if not os.path.exists(project.source):  # noqa: PTH110 (Path.exists raises on over-long names)
        cause = f"{quoted(project.source.name)} has been moved, renamed or deleted"
        raise UsageError(cause, f"put it back in {project.source.parent}, or add it again")


def folder_of(project: Project) -> Path:
    return project.source if project.source.is_dir() else project.source.parent


def _spreadsheet(project: Project) -> Path | None:
    """With any link followed, so that its name says what it is."""
    files = [project.source]
    if project.source.is_dir():
        files = [] if header_file(project.source) else workbooks_in(project.source)
    real = files[0].resolve() if len(files) == 1 else None
    return real if real and real.is_file() and real.suffix.lower() in _SPREADSHEETS else None


def open_spreadsheet(project: Project) -> None:
    require_source(project)
    if not (file := _spreadsheet(project)):
        raise UsageError("this game has no spreadsheet to open", "look in its folder")
    _launch(str(file))


def show_folder(folder: Path) -> None:
    real = folder.resolve()
    if not real.is_dir():
        raise UsageError(f"the folder {quoted(folder)} is gone", "put it back")
    if real.suffix:  # to macOS, a folder called Game.app is a program
        _launch(str(real), locate=True)
    else:  # without the last separator, Windows could take Game for a Game.bat beside it
        _launch(f"{real}{os.sep}")


def _launch(path: str, locate: bool = False) -> None:
    # Explorer gives 1 even when it has shown the place.
    if click.launch(path, locate=locate) and not locate:
        raise UsageError("this computer has no program that opens it", f"find it at {path}")
