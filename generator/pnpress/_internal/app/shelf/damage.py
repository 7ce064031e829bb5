"""Finding a game's saved file that can't be read, and setting it aside so that the game opens."""

from pathlib import Path
from typing import TypedDict

from pnpress._internal.app.core import trash
from pnpress._internal.app.core.findings import Shown, shown
from pnpress._internal.app.core.home import SOURCE_FILE, Home, Origin, saved_in
from pnpress._internal.app.shelf import kinds
from pnpress._internal.app.shelf.scratch import FILES
from pnpress._internal.base.diagnostics import BuildError, UsageError


class Damage(TypedDict):
    """For shelf/damage.js."""

    name: str  # of the file
    findings: list[Shown]
    source: str  # for source.json: what the game can be read from instead, if that is plain


def damage_in(home: Home, game: str) -> Damage | None:
    if not (found := _first_damaged(home, game)):
        return None
    file, error = found
    source = _only_source(file.parent) if file.name == SOURCE_FILE else ""
    return Damage(name=file.name, findings=shown(error.diagnostics), source=source)


def set_aside(home: Home, game: str, name: str) -> trash.Deleted:
    """A game whose source can't be told goes with its source.json."""
    with home.lock:
        found = _first_damaged(home, game)
        if not found or (file := found[0]).name != name:
            raise UsageError("that file has been mended since", "reload the page")
        if name != SOURCE_FILE:
            return trash.discard(home, file)
        if not (source := _only_source(file.parent)):
            return trash.discard(home, file.parent)
        deleted = trash.discard(home, file)
        Origin(source=source).save_in(file.parent)
        return deleted


def _first_damaged(home: Home, game: str) -> tuple[Path, BuildError] | None:
    try:
        project = home.project(game)
    except BuildError as error:
        return home.games / game / SOURCE_FILE, error
    for file in (project.printer_file, project.choices_file, project.night_file):
        try:
            saved_in(file)
        except BuildError as error:
            return file, error
    return None


def _only_source(folder: Path) -> str:
    """Among the copies that the game's folder holds. Empty if there is none, or a choice."""
    top = folder / FILES
    files = (file for file in top.rglob("*") if file.is_file())
    sources = kinds.sources_among([kinds.Name(f.relative_to(top).as_posix()) for f in files])
    return str(FILES / sources[0]) if len(sources) == 1 else ""
