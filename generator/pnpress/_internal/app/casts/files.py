"""The folder of a game's own casts: making, saving, choosing and deleting their files."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypedDict

from pnpress._internal.app.casts.documents import Fields, copied, document_bytes, parse_document
from pnpress._internal.app.core import trash
from pnpress._internal.app.core.home import Home, Project
from pnpress._internal.app.core.routing import Conflict
from pnpress._internal.app.core.saving import free_name, once_let_go, save
from pnpress._internal.base.cache import content_digest
from pnpress._internal.base.diagnostics import BuildError, UsageError, quoted
from pnpress._internal.jobs.request import several
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.fields import fold
from pnpress._internal.model.pack import Game
from pnpress._internal.plan.matching import match_record
from pnpress._internal.read.files import read_bytes
from pnpress._internal.read.folder_names import portable
from pnpress._internal.write.stand_in import PRIVATE

_FOLDER, _SUFFIX = "casts", ".yaml"
_NEW_NAME = "My cast"


class Saved(TypedDict):
    """What became of a change."""

    revision: str
    name: str  # not the one asked for, if another cast has that
    kept: str  # the name of the file that now holds what was there, if someone else wrote that


def folder_of(project: Project) -> Path:
    return project.folder / _FOLDER


def own_files(project: Project) -> dict[str, Path]:
    """By their stems."""
    files = sorted(folder_of(project).glob(f"*{_SUFFIX}"), key=str)
    return {file.stem: file for file in files if not file.name.startswith(PRIVATE)}


def cast_file(project: Project, stem: str) -> Path:
    """A stem is only ever looked up, so it can't lead elsewhere."""
    if file := own_files(project).get(stem):
        return file
    hint = "it may have been renamed or deleted: look under Game night"
    raise UsageError(f"there is no cast {quoted(stem)}", hint)


def revision_of(data: bytes) -> str:
    return content_digest(data)


def taken_names(project: Project, game: Game, but: Path | None = None) -> set[str]:
    """Folded. In a kit, a cast replaces any other of its name."""
    own = (cast["name"] for file, cast in _own_casts(project).items() if file != but)
    return set(map(fold, (*own, *(cast.name for cast in game.all(Cast)))))


def copy_of(name: str, project: Project, game: Game) -> Fields:
    """Of one of the user's own casts, or else of the game's."""
    own = (cast for cast in _own_casts(project).values() if fold(cast["name"]) == fold(name))
    cast = next(own, None) or copied(match_record(name, Cast, game))
    return cast | {"name": f"{cast['name']} (my copy)"}


def create(home: Home, project: Project, game: Game, cast: Fields) -> Path:
    with home.lock:
        # Undoing a deletion must not bring back a namesake.
        folder = folder_of(project).relative_to(home.folder)
        gone = (Path(item["came_from"]) for item in trash.deleted(home))
        taken = taken_names(project, game) | {fold(f.stem) for f in gone if f.parent == folder}
        name = _free(str(cast.get("name") or _NEW_NAME), taken)
        file = free_name(folder_of(project), name, _SUFFIX)
        save(file, document_bytes(cast | {"name": name}, file))
    return file


def change(
    home: Home, project: Project, game: Game, stem: str, cast: Fields, revision: str
) -> Saved:
    """Raises Conflict, and saves nothing, unless the file is as it was when it was read."""
    with home.lock:
        if not (file := own_files(project).get(stem)):
            raise Conflict("this cast was renamed or deleted elsewhere", "keep yours as a copy")
        earlier = read_bytes(file)
        cast = parse_document(document_bytes(cast, file), file).cast
        name = _free(cast["name"] or stem, taken_names(project, game, but=file))
        data, kept = document_bytes(cast | {"name": name}, file), ""
        if data != earlier:  # they are alike if a save is sent again, after a restart
            if revision_of(earlier) != revision:
                raise Conflict("this cast was changed elsewhere", "keep yours as a copy")
            if not _is_ours(earlier, file):
                backup = free_name(file.parent, f"{stem} as written", f"{_SUFFIX}.bak")
                save(backup, earlier)
                kept = backup.name
            save(file, data)
    return Saved(revision=revision_of(data), name=name, kept=kept)


def finish(home: Home, project: Project, file: Path) -> Path:
    """Choose it for the night, under a file name that follows its own."""
    with home.lock:
        data = read_bytes(file)
        renamed = _named_for_its_cast(data, file)
        if renamed != file:
            save(renamed, data)  # so that, whenever a crash comes, the choice names a file
        chosen = [_word(renamed) if _names(w, project, file) else w for w in _chosen(project)]
        try:
            home.choose(project, {"cast": list(dict.fromkeys([*chosen, _word(renamed)]))})
        except (BuildError, UsageError, OSError):
            if renamed != file:
                once_let_go(Path.unlink, renamed)
            raise
        if renamed != file:
            once_let_go(Path.unlink, file)
    return renamed


def delete(home: Home, project: Project, file: Path) -> trash.Deleted:
    """Its photos stay, since a copy of it may show them too."""
    with home.lock:
        others = [word for word in _chosen(project) if not _names(word, project, file)]
        if others != _chosen(project):
            home.choose(project, {"cast": others or None})
        return trash.discard(home, file)


def _own_casts(project: Project) -> dict[Path, Fields]:
    """Those that can be read."""
    casts = {}
    for file in own_files(project).values():
        with suppress(BuildError):
            casts[file] = parse_document(read_bytes(file), file).cast
    return casts


def _free(name: str, taken: set[str]) -> str:
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if fold(each) not in taken)


def _is_ours(data: bytes, file: Path) -> bool:
    """Whether it has no comment or layout of anyone's own, which saving would lose."""
    return document_bytes(parse_document(data, file).cast, file) == data


def _named_for_its_cast(data: bytes, file: Path) -> Path:
    """As it is, if someone else named it, or if the cast's name suits no file that is free."""
    name = parse_document(data, file).cast["name"]
    free = free_name(file.parent, name, _SUFFIX)
    return free if free.stem == portable(name) and _is_ours(data, file) else file


def _chosen(project: Project) -> list[str]:
    return list(several(project.choices().get("cast")))


def _word(file: Path) -> str:
    """How the `cast` choice names it."""
    return f"{_FOLDER}/{file.name}"


def _names(word: str, project: Project, file: Path) -> bool:
    return project.folder / word == file
