"""Deleting is moving to a folder of the home, from which anything can be put back."""

from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from pnpress._internal.app.core.home import Home
from pnpress._internal.app.core.saving import free_name, once_let_go, save
from pnpress._internal.base.diagnostics import UsageError

_FOLDER = "deleted"
_CAME_FROM = "came from.txt"


class Deleted(TypedDict):
    """Something that can be put back."""

    id: str
    name: str
    came_from: str  # its path within the home


def discard(home: Home, path: Path) -> Deleted:
    """`path` is a file or a folder within the home."""
    with home.lock, home.moving:
        holder = free_name(home.folder / _FOLDER, path.stem if path.is_file() else path.name)
        came_from = path.relative_to(home.folder).as_posix()
        save(holder / _CAME_FROM, came_from.encode())
        once_let_go(path.rename, holder / path.name)
    return Deleted(id=holder.name, name=holder.name, came_from=came_from)


def deleted(home: Home) -> list[Deleted]:
    """The latest first."""
    notes = sorted(
        (home.folder / _FOLDER).glob(f"*/{_CAME_FROM}"), key=lambda f: -f.stat().st_mtime
    )
    found = []
    for note in notes:
        holder, came_from = note.parent, note.read_text("utf-8", errors="replace").strip()
        stays_in = (home.folder / came_from).resolve().is_relative_to(home.folder.resolve())
        if stays_in and (holder / Path(came_from).name).exists():
            found.append(Deleted(id=holder.name, name=holder.name, came_from=came_from))
    return found


def restore(home: Home, wanted: str) -> Path:
    """Under another name, if something new has its old one."""
    with home.lock:
        item = next((item for item in deleted(home) if item["id"] == wanted), None)
        if not item:
            raise UsageError("that is no longer among the deleted", "it may be back already")
        holder, place = home.folder / _FOLDER / wanted, home.folder / item["came_from"]
        kept = holder / place.name
        if place.exists():
            stem, suffix = (place.stem, place.suffix) if kept.is_file() else (place.name, "")
            place = free_name(place.parent, stem, suffix)
        place.parent.mkdir(parents=True, exist_ok=True)
        once_let_go(kept.rename, place)
        (holder / _CAME_FROM).unlink()
        with suppress(OSError):  # the user has put something else there
            holder.rmdir()
    return place
