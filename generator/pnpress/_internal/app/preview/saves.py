"""Noticing saves, by looking at the files that a preview is made from.

Nothing is held open between looks. So Windows lets a folder be renamed or ejected, and one that
is replaced, or lies on a network drive, is followed like any other.
"""

import os
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnpress._internal.jobs.request import Request
from pnpress._internal.model.pack import Game
from pnpress._internal.read.picture_names import PictureFinder, bundled_icons
from pnpress._internal.read.sources import TRANSLATIONS
from pnpress._internal.targets.printing import INDEX
from pnpress._internal.write.manifest import MANIFEST

_MOST_FOLDERS = 300  # under any one, nearest first
_BESIDE_A_FILE = ("icons", "designs", TRANSLATIONS)
_PICTURE_FIELDS = ("art", "front_art", "back_art", "icon")


class Watched(NamedTuple):
    """A file, or a folder with or without those under it. It need not exist."""

    path: Path
    is_deep: bool = False


class _Stamp(NamedTuple):
    """What changes when a file is saved, or another is moved into its place."""

    path: str
    size: int
    modified: int
    changed: int


class Watch:
    """Remembers how some files were. `unread` is a folder among them that is only written."""

    def __init__(self, unread: Path | None = None, lock: "threading.Lock | None" = None) -> None:
        self._unread, self._lock = str(unread), lock or threading.Lock()
        self._seen: dict[Watched, frozenset[_Stamp]] = {}

    def add(self, places: Iterable[Watched]) -> None:
        """Before they are read, so that no save is missed."""
        with self._lock:
            self._seen |= {place: self._look(place) for place in {*places} - self._seen.keys()}

    def keep_only(self, places: set[Watched]) -> None:
        self.add(places)
        with self._lock:
            self._seen = {place: self._seen[place] for place in places}

    def has_changed(self) -> bool:
        """Since it was last asked."""
        with self._lock:
            earlier, self._seen = self._seen, {place: self._look(place) for place in self._seen}
            return earlier != self._seen

    def _look(self, place: Watched) -> frozenset[_Stamp]:
        with suppress(OSError, ValueError):
            if not place.path.is_dir():
                return frozenset([_stamp(str(place.path), place.path.stat())])
            itself = _Stamp(str(place.path), 0, 0, 0)
            return frozenset([itself, *self._files_under(place)])
        return frozenset()

    def _files_under(self, place: Watched) -> Iterator[_Stamp]:
        top = str(place.path)
        folders, room = deque([top]), _MOST_FOLDERS if place.is_deep else 1
        while folders and room:
            folder, room = folders.popleft(), room - 1
            entries = _entries(folder)
            if folder != top and {MANIFEST, INDEX} <= {entry.name for entry in entries}:
                continue  # a build wrote it
            for entry in entries:
                with suppress(OSError):  # it has just gone
                    if not entry.is_dir():
                        yield _stamp(entry.path, entry.stat())
                    elif entry.path != self._unread and not entry.is_symlink():
                        folders.append(entry.path)


def _stamp(path: str, status: os.stat_result) -> _Stamp:
    return _Stamp(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def _entries(folder: str) -> list[os.DirEntry[str]]:
    """Without hidden files and the locks and backups of editors, which are never read as data."""
    with suppress(OSError), os.scandir(folder) as entries:
        return [each for each in entries if each.name[0] not in ".~" and each.name[-1] != "~"]
    return []


def named_places(source: Path | None, request: Request) -> set[Watched]:
    """What is known to be read before any of it is. A link has no `source` on disk."""
    files = [source, request.named.design, *request.named.fonts]
    places = {Watched(file, is_deep=True) for file in files if file}
    return places | set(_around(request.named.picture_folders))


def found_places(source: Path | None, game: Game, request: Request) -> set[Watched]:
    """What a game turns out to use: the packs that it extends, and the folders of its pictures."""
    beside = [source.parent] if source and not source.is_dir() else []
    packs = {Watched(folder, is_deep=True) for folder in game.folders if folder not in beside}
    finder = PictureFinder([*game.folders, *request.named.picture_folders])
    names = {getattr(record, field, "") for record in game.records for field in _PICTURE_FIELDS}
    pictures = set()
    for name in names - {""}:
        if files := [*filter(finder.is_inside, finder.matches(name))]:
            pictures |= {Watched(file.parent) for file in files}
        elif name.casefold() not in bundled_icons():  # it may yet be put in any of them
            pictures |= {Watched(folder, is_deep=True) for folder in finder.folders}
    return packs | pictures | set(_around(beside))


def _around(folders: Iterable[Path]) -> Iterator[Watched]:
    """A lone file may lie in a folder that is far too large to look through whole."""
    for folder in folders:
        yield Watched(folder)
        yield from (Watched(folder / name, is_deep=True) for name in _BESIDE_A_FILE)
