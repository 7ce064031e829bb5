"""Deciding, from a file's name and size alone, whether it may be written and where."""

import re
import unicodedata

from pnpress._internal.app.shelf.kinds import Name, is_zip, most_bytes
from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import NOWHERE, fault, quoted
from pnpress._internal.read.folder_names import is_portable

_FROM_THE_ROOT = re.compile(r"/|[A-Za-z]:")
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_NAMED = 12  # files in one note
_FEWER = "add only the spreadsheet and its pictures, or use Open without copying"

_UNREAD_KIND = "pnpress reads no such files"


class Admitted:
    """The files of one upload so far, and those that were skipped."""

    def __init__(self) -> None:
        self.names: list[Name] = []
        self.skipped: dict[str, list[str]] = {}  # by the reason
        self._files: dict[str, Name] = {}  # these two by `folded` name
        self._folders: dict[str, Name] = {}
        self._bytes = 0

    def admit(self, written: str, size: int, zips: bool = False) -> Name | None:
        """None if it is skipped. Raises BuildError if the whole upload is refused."""
        name = _within(written)
        if not name.parts or any(map(_is_litter, name.parts)):
            return None
        # A zip that lies within a folder is a backup, more likely than not.
        is_archive = zips and is_zip(name) and len(name.parts) == 1
        most = limits.UPLOAD_BYTES if is_archive else most_bytes(name)
        if not all(map(is_portable, name.parts)):
            self.skip(str(name), "Windows allows no such names")
        elif most is None:
            self.skip(str(name), "it is within a folder or a zip" if is_zip(name) else _UNREAD_KIND)
        else:
            _check_length(name)
            self._count(name, size, most)
            self._claim(name)
            return name
        return None

    def skip(self, written: str, reason: str) -> None:
        self.skipped.setdefault(reason, []).append(written)

    def notes(self) -> list[str]:
        return [f"Left out, as {why}: {listed(names)}." for why, names in self.skipped.items()]

    def _count(self, name: Name, size: int, most: int) -> None:
        if size > most:
            message = f"{quoted(name.name)} is over the limit of {most // limits.MB:,} MB"
            raise fault("limit", NOWHERE, message, "split it, or make it smaller")
        self._bytes += size
        if self._bytes > limits.UPLOAD_BYTES:
            message = f"these files are over the limit of {limits.UPLOAD_BYTES // limits.MB:,} MB"
            raise fault("limit", NOWHERE, message, _FEWER)
        check_count(len(self.names) + 1)

    def _claim(self, name: Name) -> None:
        """On Windows or macOS, one would overwrite the other."""
        key, folders = folded(name), [folded(folder) for folder in name.parents]
        as_folder = next((self._files[each] for each in folders if each in self._files), None)
        if other := self._files.get(key) or self._folders.get(key) or as_folder:
            message = f"{quoted(other)} and {quoted(name)} count as the same name"
            raise fault("duplicate-name", NOWHERE, message, "rename one, or leave it out")
        self._files[key] = name
        self._folders |= dict(zip(folders, name.parents, strict=True))
        self.names.append(name)


def check_count(count: int) -> None:
    if count > limits.UPLOAD_FILES:
        message = f"these are over the limit of {limits.UPLOAD_FILES:,} files"
        raise fault("limit", NOWHERE, message, _FEWER)


def folded(name: Name) -> str:
    return unicodedata.normalize("NFC", str(name)).casefold()


def listed(names: list[str]) -> str:
    more = len(names) - _NAMED
    return ", ".join(map(quoted, names[:_NAMED])) + (f" and {more:,} more" if more > 0 else "")


def _within(written: str) -> Name:
    """Some Windows programs write backslashes into a zip."""
    path = written.replace("\\", "/")
    if _FROM_THE_ROOT.match(path) or ".." in path.split("/"):
        message = f"{quoted(written)} leads outside its folder"
        raise fault("outside-pack", NOWHERE, message, "ask whoever made this for a plain copy")
    return Name(path)


def _is_litter(part: str) -> bool:
    """Hidden files, the locks of open workbooks, and what systems leave in folders."""
    return part.startswith((".", "~$")) or part.casefold() in _LITTER


def _check_length(name: Name) -> None:
    if len(name.parts) > limits.UPLOAD_DEPTH + 1:
        message = f"{quoted(name.name)} lies over the limit of {limits.UPLOAD_DEPTH} folders deep"
        raise fault("limit", NOWHERE, message, "move it nearer to the top")
    if len(str(name)) > limits.UPLOAD_NAME:
        message = f"the name {quoted(name)} is over the limit of {limits.UPLOAD_NAME} characters"
        raise fault("limit", NOWHERE, message, "shorten it, or the names of its folders")
