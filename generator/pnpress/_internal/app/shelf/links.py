"""A Google Sheet as a copy in the home, so that what prints is what was seen, even offline."""

from collections.abc import Callable
from pathlib import Path

from pnpress._internal.app.core.home import Home, Origin, Project
from pnpress._internal.app.core.saving import save
from pnpress._internal.app.core.turns import Cancelled
from pnpress._internal.app.shelf import scratch
from pnpress._internal.app.shelf.replacing import Replaced, bring_in, require_in_home
from pnpress._internal.app.shelf.scratch import FILES
from pnpress._internal.base.diagnostics import BuildError, UsageError, quoted
from pnpress._internal.read.downloads import BY_HAND
from pnpress._internal.read.links import fetch, link_in
from pnpress._internal.read.reading import Reading

_DROP_IT = "in the sheet, choose File > Download > Microsoft Excel, and drop that file on the shelf"


def add_link(home: Home, typed: str, is_abandoned: Callable[[], bool]) -> Project:
    with scratch.scratch_folder(home) as folder:
        file, reading = _fetched(typed, folder, is_abandoned)
        if sheets := reading.options.sheets:
            home.change(folder / "choices.json", {"sheet": list(sheets)})
        origin = Origin(source=f"{FILES}/{file.name}", link=typed.strip(), notes=(*reading.notes,))
        return scratch.shelve(home, folder, file.stem, origin)


def fetch_again(home: Home, project: Project, is_abandoned: Callable[[], bool]) -> Replaced:
    """If that fails, the copy stays as it was."""
    if not project.link:
        raise UsageError("this game did not come from a link", "drop a newer spreadsheet on it")
    require_in_home(project)
    with scratch.scratch_folder(home) as folder:
        file, reading = _fetched(project.link, folder, is_abandoned)
        place = project.source.with_name(file.name)
        deleted = bring_in(home, project, {place: file}, place)
    path = place.relative_to(project.folder).as_posix()
    Origin(source=path, link=project.link, notes=(*reading.notes,)).save_in(project.folder)
    return Replaced(added=1, deleted=deleted, notes=[])


def _fetched(typed: str, folder: Path, is_abandoned: Callable[[], bool]) -> tuple[Path, Reading]:
    if not (link := link_in(typed)):
        hint = "open the sheet in Google Sheets, and copy the browser's whole address"
        raise UsageError(f"{quoted(typed)} is not a link to a Google Sheet", hint)
    reading = Reading()
    try:
        download = fetch(link, reading)
    except BuildError as error:  # a link has no lines, and here no command names a file
        found = error.diagnostics[0]
        raise UsageError(found.message, found.hint.replace(BY_HAND, _DROP_IT)) from None
    if is_abandoned():
        raise Cancelled
    save(file := folder / FILES / download.name, reading.downloads[download])
    return file, reading
