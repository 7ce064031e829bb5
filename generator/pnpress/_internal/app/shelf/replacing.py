"""Newer files for a game in the home. What they replace goes among the deleted."""

from collections import Counter
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TypedDict

from pnpress._internal.app.core import trash
from pnpress._internal.app.core.home import GAMES, Home, Origin, Project
from pnpress._internal.app.core.saving import once_let_go
from pnpress._internal.app.shelf import kinds
from pnpress._internal.app.shelf.admitting import folded
from pnpress._internal.app.shelf.kinds import TOP, Name
from pnpress._internal.app.shelf.origins import folder_of, kind_of, own_folder
from pnpress._internal.app.shelf.uploads import Upload
from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import NOWHERE, UsageError, quoted
from pnpress._internal.read.files import confine

_ON_THE_SHELF = "drop it on the shelf, to make a game of its own"


class Replaced(TypedDict):
    """What adding some files did."""

    added: int
    deleted: list[trash.Deleted]  # to put back
    notes: list[str]


def require_in_home(project: Project) -> Path:
    """The folder that files may be added to. Raises UsageError."""
    if top := own_folder(project):
        return top
    hint = "put them in its folder yourself, and this page will follow"
    raise UsageError("pnpress adds no files to a game that it reads where it lies", hint)


def add_files(home: Home, project: Project, upload: Upload, chosen: str | None) -> Replaced:
    """A spreadsheet takes the place of the game's own, whatever it is called."""
    present, notes = _Present(require_in_home(project)), upload.unpack()["notes"]
    newer = _newer_source(project, upload, chosen)
    is_pack = project.source.is_dir()
    start = TOP  # the folder, among those dropped, that stands for the game's own
    if newer:
        start = newer if is_pack else newer.parent
    places: dict[Name, Path] = {}
    for name in upload.held.names:
        within = name.relative_to(start) if name.is_relative_to(start) else name
        places[name] = present.place_for(folder_of(project), within)
    if shared := [place for place, count in Counter(places.values()).items() if count > 1]:
        cause = f"two of these files would both become {quoted(shared[0].name)}"
        raise UsageError(cause, "leave one of them out")
    arrivals = {place: upload.files / name for name, place in places.items()}
    deleted = bring_in(home, project, arrivals, places[newer] if newer and not is_pack else None)
    return Replaced(added=len(arrivals), deleted=deleted, notes=notes)


def _newer_source(project: Project, upload: Upload, chosen: str | None) -> Name | None:
    packs = [each for each in upload.sources if (upload.files / each).is_dir()]
    if project.source.is_dir():  # loose data files are then parts of it
        if len(packs) > 1:
            raise UsageError("these files hold more than one pack", "add one at a time")
        return next(iter(packs), None)
    source = upload.source(chosen)
    if source in packs:
        raise UsageError("this is a whole pack, and this game is one file", _ON_THE_SHELF)
    if source and kind_of(project) == "link":
        raise UsageError("this game's cards come from a Google Sheet", _ON_THE_SHELF)
    return source


class _Present:
    """The files that a game has, by their names in any letter case."""

    def __init__(self, top: Path) -> None:
        files = [path for path in top.rglob("*") if path.is_file()]
        self._by_path = {folded(Name(file.as_posix())): file for file in files}
        self._by_name: dict[str, list[Path]] = {}
        for file in files:
            self._by_name.setdefault(folded(Name(file.name)), []).append(file)

    def place_for(self, folder: Path, name: Name) -> Path:
        """A loose file replaces the only one of its name, in whichever folder that is."""
        if same := self._by_path.get(folded(folder.as_posix() / name)):
            return same
        namesakes = self._by_name.get(folded(name), [])
        return namesakes[0] if len(namesakes) == 1 else folder / name


def bring_in(
    home: Home, project: Project, arrivals: Mapping[Path, Path], source: Path | None
) -> list[trash.Deleted]:
    """All of them or none. `arrivals` are by their places, of which one may be the new `source`."""
    top, deleted = require_in_home(project), []
    with home.lock, ExitStack() as undo:

        def discard(file: Path) -> None:
            deleted.append(trash.discard(home, file))
            undo.callback(trash.restore, home, deleted[-1]["id"])

        for place, file in arrivals.items():
            confine(place, top, NOWHERE)
            if place.is_file():
                if place.read_bytes() == file.read_bytes():
                    continue
                discard(place)
            place.parent.mkdir(parents=True, exist_ok=True)
            once_let_go(file.rename, place)
            undo.callback(once_let_go, place.rename, file)
        if source and source != project.source:
            if project.source.is_file() and project.source not in arrivals:
                discard(project.source)
            path = source.relative_to(project.folder).as_posix()
            Origin(source=path, link=project.link).save_in(project.folder)
        undo.pop_all()
    return deleted


def put_back(home: Home, wanted: str) -> Path:
    """As `trash.restore`, but a file that was replaced changes places with the newer one."""
    with home.lock:
        came_from = next((d["came_from"] for d in trash.deleted(home) if d["id"] == wanted), "")
        place, project = home.folder / came_from, _game_that_read(home, came_from)
        is_taken = place.is_file()
        if not project:
            return trash.restore(home, wanted)
        # A spreadsheet leaves its place empty only when one of another name becomes the source.
        is_source = not is_taken and kinds.is_data(place) and not project.source.is_dir()
        restored = trash.restore(home, wanted)
        bring_in(home, project, {place: restored} if is_taken else {}, place if is_source else None)
        if is_taken:
            restored.unlink(missing_ok=True)  # it is still there if the two were alike
        return place


def _game_that_read(home: Home, came_from: str) -> Project | None:
    """Raises UsageError if that game is itself deleted, since the file would take its name."""
    match Name(came_from).parts:
        case (folder, game, _, *_) if folder == GAMES and game not in bundled.pack_ids():
            if game not in home.own_ids():
                cause = f"this belongs to {quoted(game)}, which is not on the shelf"
                raise UsageError(cause, "put that game back first")
            project = home.project(game)
            top = own_folder(project)
            return project if top and (home.folder / came_from).is_relative_to(top) else None
    return None
