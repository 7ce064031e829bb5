"""Saving what a player has, a row at a time, in the file that `pnpress kit --have` takes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, TypedDict

from pydantic import BaseModel, Field, StringConstraints

from pnpress._internal.app.core import trash
from pnpress._internal.app.core.context import App
from pnpress._internal.app.core.home import Project, saved_in
from pnpress._internal.app.core.saving import free_name, save
from pnpress._internal.app.night.checklist import compiled_kit
from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import BuildError, UsageError, has_errors
from pnpress._internal.jobs.inventory import for_next_time
from pnpress._internal.jobs.kits import read_have_file
from pnpress._internal.jobs.recounting import Thing, is_typed, with_count
from pnpress._internal.model.belongings import HAVE_FILE, Belonging, Kind
from pnpress._internal.read.files import read_bytes
from pnpress._internal.targets.have_file import have_file

Lines = list[Belonging]

_YOUR_COPY = "have (as you left it)"


class Recount(BaseModel):
    """How many of one thing the player has. None unsays it."""

    kind: Kind
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    version: str = ""
    count: Annotated[int, Field(ge=0, le=limits.COPIES)] | None


class Recounts(BaseModel):
    """What was ticked since the last save."""

    changes: list[Recount]


class Saved(TypedDict):
    """`kept` names the copy of a file that the player had edited, if there was one."""

    kept: str


def recount(app: App, project: Project, changes: Sequence[Recount]) -> Saved:
    if any(change.kind == "rule" for change in changes):
        raise UsageError("a rule takes no count", "reload the page")
    # Only a typed line needs the pieces, to tell which it means.
    has_typed = any(map(is_typed, _lines_in(_source(project), project)))
    needed = compiled_kit(app, project)[0].needed if has_typed else ()

    def changed(lines: Lines) -> Lines:
        for change in changes:
            thing = Thing(change.kind, change.name, change.version)
            lines = with_count(lines, thing, change.count, needed)
        return lines

    return _rewrite(app, project, changed)


def have_all(app: App, project: Project) -> Saved:
    """The kit has been printed."""
    edition, kit = compiled_kit(app, project)

    def changed(lines: Lines) -> Lines:
        return list(for_next_time(replace(kit, belongings=lines), edition.needed, edition.game))

    return _rewrite(app, project, changed)


def start_afresh(app: App, project: Project) -> trash.Deleted:
    with app.home.lock:
        file = _source(project)
        if file.parent != project.folder or not file.is_file():
            raise UsageError("this game's folder has no list to set aside", "reload the page")
        app.home.choose(project, {"have": None})
        return trash.discard(app.home, file)


def _source(project: Project) -> Path:
    """Ours, unless the player has named another in their choices."""
    return project.folder / str(saved_in(project.night_file).get("have") or HAVE_FILE)


def _lines_in(file: Path, project: Project) -> Lines:
    """Raises BuildError, since a row that can't be read would be lost in writing the rest."""
    if not file.is_file():
        return []
    lines, reading = read_have_file(file, project.request().read)
    if has_errors(reading.diagnostics):
        raise BuildError(reading.diagnostics)
    return lines


def _rewrite(app: App, project: Project, changed: Callable[[Lines], Lines]) -> Saved:
    file = project.folder / HAVE_FILE
    with app.home.lock:
        before = _lines_in(_source(project), project)
        after = changed(before)
        loses_a_typed_line = sum(map(is_typed, after)) < sum(map(is_typed, before))
        # What we would not have written ourselves may hold more than we read from it.
        is_theirs = file.is_file() and (loses_a_typed_line or read_bytes(file) != have_file(before))
        kept = _kept_copy(file).name if is_theirs else ""
        save(file, have_file(after))
        app.home.choose(project, {"have": HAVE_FILE})
    return Saved(kept=kept)


def _kept_copy(file: Path) -> Path:
    """There may be one already: Windows lets nothing replace a file that Excel has open."""
    data = read_bytes(file)
    for copy in file.parent.glob(f"{_YOUR_COPY}*"):
        if copy.is_file() and read_bytes(copy) == data:
            return copy
    save(copy := free_name(file.parent, _YOUR_COPY, file.suffix), data)
    return copy
