"""The picture or icon that a name means, however the name was typed."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

from pnpress._internal.base import bundled, limits
from pnpress._internal.base.diagnostics import (
    Place,
)
from pnpress._internal.read.files import outside_pack

PICTURE_SUFFIXES = (".svg", ".png", ".webp", ".jpg", ".jpeg")  # an icon is the first that it has
WEB_ADDRESS = re.compile(r"(?i)\s*(?:(?:https?|ftp)://|www\.[^/]+/)")
ICONS = "icons"
# A lone file may lie in a folder that is far too large to search whole.
_DEEPEST, _MOST_SUBFOLDERS = 3, 300


def _folded(name: str) -> str:
    """As Windows and macOS compare the names of files."""
    return unicodedata.normalize("NFC", name).casefold()


def _steps(name: str) -> list[str]:
    """The folders and file that a path from any computer ends with, less its dots."""
    name = name.strip().strip('"')  # Windows copies a path with quotes around it
    if name[:5].lower() == "file:":
        name = unquote(name[5:])
    steps: list[str] = []
    for step in name.replace("\\", "/").split("/"):
        if step == "..":
            del steps[-1:]
        elif step not in ("", "."):
            steps.append(step)
    return steps[-limits.NESTING :]


def _shared_steps(path: Path, steps: Sequence[str]) -> int:
    """How many of the folders just above a file are as `steps` name them."""
    pairs = zip(reversed(path.parts[:-1]), reversed(steps[:-1]), strict=False)
    return [*(_folded(a) == _folded(b) for a, b in pairs), False].index(False)


class PictureFinder:
    """Finds pictures and icons by name, in some folders and nowhere else.

    A name is only ever compared with what those folders list, and each is listed once.
    """

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = tuple(folders)
        self._real = [os.path.realpath(folder) for folder in folders]
        self._listings: dict[Path, dict[str, list[Path]]] = {}

    def find(self, name: str, place: Place) -> Path | None:
        """The one file that a name can mean. Raises BuildError if that is a link to outside."""
        matches = self.matches(name)
        if len(matches) != 1:
            return None
        if not self.is_inside(matches[0]):
            raise outside_pack(name, place)
        return matches[0]

    def matches(self, name: str) -> list[Path]:
        """The files that fit a name equally well: by its longest tail, or else in a subfolder."""
        steps = _steps(name)
        if not steps or WEB_ADDRESS.match(name):
            return []
        for start in range(len(steps)):
            for spelling in (self._as_typed, self._in_any_case, self._with_any_suffix):
                for folder in self.folders:
                    if found := self._follow(folder, steps[start:], spelling):
                        return found
        return self._in_subfolders(steps)

    def icon(self, name: str) -> Path | None:
        """The file of that name in an `icons` folder, with or without its suffix."""
        return self.icons.get(_folded(name))

    @cached_property
    def icons(self) -> dict[str, Path]:
        """By their names. An earlier folder's hide a later one's."""
        icons: dict[str, Path] = {}
        for folder in self.folders:
            inner = self._in_any_case(folder, ICONS)
            files = [file for each in inner for file in self._pictures_in(each)]
            for file in sorted(files, key=lambda f: PICTURE_SUFFIXES.index(f.suffix.lower())):
                icons.setdefault(_folded(file.stem), file)
                icons.setdefault(_folded(file.name), file)
        return icons

    def names(self) -> list[str]:
        """Of every picture that can be found, to suggest one."""
        return [file.name for files in self._by_name.values() for file in files]

    def is_inside(self, path: Path) -> bool:
        return any(map(Path(os.path.realpath(path)).is_relative_to, self._real))

    def _listing(self, folder: Path) -> dict[str, list[Path]]:
        """By folded name. It is empty for a file, and for a link that leads outside."""
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            with suppress(OSError):
                paths = folder.iterdir() if self.is_inside(folder) else ()
                for path in sorted(paths, key=str):  # paths themselves sort otherwise on Windows
                    listing.setdefault(_folded(path.name), []).append(path)
        return self._listings[folder]

    def _in_any_case(self, folder: Path, name: str) -> list[Path]:
        return self._listing(folder).get(_folded(name), [])

    def _as_typed(self, folder: Path, name: str) -> list[Path]:
        return [path for path in self._in_any_case(folder, name) if path.name == name]

    def _with_any_suffix(self, folder: Path, name: str) -> list[Path]:
        return [p for suffix in PICTURE_SUFFIXES for p in self._in_any_case(folder, name + suffix)]

    def _follow(
        self, folder: Path, steps: Sequence[str], spelling: Callable[[Path, str], list[Path]]
    ) -> list[Path]:
        """The files at the end of some steps. A link to outside ends the way, to be refused."""
        for step in steps[:-1]:
            inner = self._as_typed(folder, step) or self._in_any_case(folder, step)
            if not inner or not self.is_inside(inner[0]):
                return inner[:1]
            folder = inner[0]
        return [p for p in spelling(folder, steps[-1]) if not self.is_inside(p) or p.is_file()]

    def _in_subfolders(self, steps: Sequence[str]) -> list[Path]:
        if _folded(steps[-1]) not in self._by_name:
            return []
        files = self._by_name[_folded(steps[-1])]
        shared = [_shared_steps(file, steps) for file in files]
        # With red/ and blue/ both here, red/1.png does not stand in for a missing blue/1.png.
        if not (most := max(shared)) and steps[1:] and _folded(steps[-2]) in self._folder_names:
            return []
        return [file for file, count in zip(files, shared, strict=True) if count == most]

    def _pictures_in(self, folder: Path) -> Iterator[Path]:
        for paths in self._listing(folder).values():
            yield from (path for path in paths if path.suffix.lower() in PICTURE_SUFFIXES)

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """The pictures in every folder that is searched, with and without their suffixes."""
        by_name: dict[str, list[Path]] = {}
        for folder in self._searched:
            for file in self._pictures_in(folder):
                for name in (file.name, file.stem):
                    by_name.setdefault(_folded(name), []).append(file)
        return by_name

    @cached_property
    def _folder_names(self) -> set[str]:
        return {_folded(folder.name) for folder in self._searched}

    @cached_property
    def _searched(self) -> list[Path]:
        """The folders and their subfolders, each once, though one may lie within another."""
        trees = (islice(self._tree(folder), _MOST_SUBFOLDERS) for folder in self.folders)
        return list({os.path.realpath(f): f for tree in trees for f in tree}.values())

    def _tree(self, top: Path) -> Iterator[Path]:
        """Nearest first. What a build wrote is left out: its cards have the same names."""
        yield top
        level = [top]
        for _ in range(_DEEPEST):
            above, level = level, []
            for path in (p for f in above for paths in self._listing(f).values() for p in paths):
                if path.suffix.lower() in PICTURE_SUFFIXES or path.name.startswith((".", "__")):
                    continue
                if self._listing(path) and not self._is_output(path):
                    level.append(path)
                    yield path

    def _is_output(self, folder: Path) -> bool:
        return "manifest.json" in self._listing(folder)


@cache
def bundled_icons() -> dict[str, Path]:
    return {path.stem: path for path in bundled.ICONS.glob("*.svg")}


def find_icon(name: str, finder: PictureFinder) -> Path | None:
    """A file in `icons`, or else one of ours, or else a picture of that name. Not yet confined."""
    if path := finder.icon(name) or bundled_icons().get(name.casefold()):
        return path
    matches = finder.matches(name)
    is_picture = len(matches) == 1 and matches[0].suffix.lower() in PICTURE_SUFFIXES
    return matches[0] if is_picture else None
