"""Finding a pack or a spreadsheet on this computer, to read where it lies. Nothing writes there."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal, TypedDict
from urllib.parse import urlsplit
from urllib.request import url2pathname

import platformdirs
import psutil

from pnpress._internal.app.core.home import Home, Origin, Project
from pnpress._internal.app.shelf import kinds, scratch
from pnpress._internal.base import bundled, limits
from pnpress._internal.base.diagnostics import BuildError, UsageError, quoted
from pnpress._internal.read.layers import header_file, holds_a_pack
from pnpress._internal.read.loading import locate

_WHOLE_PATH = "paste its whole path; in Windows, right-click it and choose Copy as path"


class Place(TypedDict):
    """A folder to go into, or a pack or a file to open."""

    name: str
    path: str
    kind: Literal["folder", "pack", "file"]


class Listing(TypedDict):
    """One folder, for shelf/picker.js."""

    here: Place
    above: str  # empty at the top of a drive
    entries: list[Place]
    unlisted: int
    starts: list[Place]


def listing(typed: str) -> Listing:
    """Of the first place to start from, if none is named."""
    starts = _starts()
    folder = _existing(typed or starts[0]["path"])
    try:
        with os.scandir(folder) as found:
            shown = sorted(filter(_is_shown, found), key=lambda e: (e.is_file(), e.name.casefold()))
    except OSError as error:
        cause = f"{quoted(folder.name or folder)} can't be looked into ({error.strerror})"
        raise UsageError(cause, "choose another folder") from None
    here = _place(folder)
    if holds_a_pack(folder):  # which reads a workbook, and so is not asked of every entry
        here["kind"] = "pack"
    return Listing(
        here=here,
        above="" if folder.parent == folder else str(folder.parent),
        entries=[_place(Path(entry)) for entry in shown[: limits.LISTED_FILES]],
        unlisted=max(0, len(shown) - limits.LISTED_FILES),
        starts=starts,
    )


def _is_shown(entry: os.DirEntry[str]) -> bool:
    with suppress(OSError):
        if sys.platform == "win32" and entry.stat().st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN:
            return False
        is_useful = entry.is_dir() or (entry.is_file() and kinds.is_data(Path(entry.name)))
        return is_useful and not entry.name.startswith((".", "~$"))
    return False


def _place(path: Path, name: str = "") -> Place:
    place = Place(name=name or path.name or str(path), path=str(path), kind="folder")
    with suppress(OSError):  # a folder that is closed to us is listed all the same
        if path.is_file():
            place["kind"] = "file"
        elif header_file(path):
            place["kind"] = "pack"
    return place


def _starts() -> list[Place]:
    usual = {
        "Documents": platformdirs.user_documents_path(),
        "Desktop": platformdirs.user_desktop_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Home": Path.home(),
    }
    found = [_place(path, name) for name, path in usual.items() if path.is_dir()]
    return found + [Place(name=name, path=path, kind="folder") for name, path in _drives().items()]


def _drives() -> dict[str, str]:
    """By name. None is looked into, since an empty or distant one takes long to answer."""
    if sys.platform == "win32":
        return {each.mountpoint[:2]: each.mountpoint for each in psutil.disk_partitions(all=True)}
    mounts = (each.mountpoint for each in psutil.disk_partitions())
    plugged_in = (
        path for path in mounts if path.startswith(("/Volumes/", "/media/", "/run/media/"))
    )
    return {"Computer": "/"} | {Path(path).name: path for path in plugged_in}


def open_in_place(home: Home, typed: str) -> Project:
    """The game that already reads it, or a new one."""
    source = _source_at(_existing(typed))
    with home.lock:
        for game in (*bundled.pack_ids(), *home.own_ids()):
            with suppress(OSError, BuildError):  # a broken game is not this one
                if (project := home.project(game)).source.samefile(source):
                    return project
        name = source.name if source.is_dir() else source.stem
        with scratch.scratch_folder(home) as folder:
            return scratch.shelve(home, folder, name, Origin(source=str(source)))


def _existing(typed: str) -> Path:
    written = typed.strip().strip("\"'\u202a")  # Windows may add quotes, or a mark of direction
    if written.lower().startswith("file:///"):
        written = url2pathname(urlsplit(written).path)
    path = Path(os.path.normpath(os.path.expanduser(written)))  # noqa: PTH111 (that one raises)
    if not path.is_absolute():
        raise UsageError(f"{quoted(written)} does not say where it is", _WHOLE_PATH)
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on over-long names)
        raise UsageError(f"there is no file or folder {quoted(written)}", _WHOLE_PATH)
    return path


def _source_at(path: Path) -> Path:
    """A folder that is no pack stands for its only spreadsheet."""
    if not path.is_dir():
        if not kinds.is_data(path):
            hint = "choose a spreadsheet, a roster or a pack's folder"
            if kinds.is_zip(path):
                hint = "drop a zip on the shelf, which unpacks a copy"
            raise UsageError(f"pnpress can't make cards from {quoted(path.name)}", hint)
        return Path(str(locate(path)))  # pack.yaml stands for its folder
    if holds_a_pack(path):
        return path
    with os.scandir(path) as found:
        files = [kinds.Name(entry.name) for entry in found if _is_shown(entry) and entry.is_file()]
    if len(sources := kinds.sources_among(files)) == 1:
        return path / sources[0]
    holds = "several files of cards" if sources else "no spreadsheet"
    cause = f"{quoted(path.name or path)} is not a pack, and holds {holds}"
    raise UsageError(cause, "choose the one file that you mean")
