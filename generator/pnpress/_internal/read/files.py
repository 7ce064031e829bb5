"""Reading files, without ever leaving the pack."""

import os
import re
import stat
from collections.abc import Sequence
from pathlib import Path

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import (
    BuildError,
    Place,
    fault,
    file_place,
    quoted,
)
from pnpress._internal.base.paths import way_to


def confine(path: Path, folder: Path, place: Place) -> Path:
    """Return `path` unless it, or a link on the way, leads out of `folder`."""
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise outside_pack(way_to(path, folder), place)
    return path


def outside_pack(name: str, place: Place) -> BuildError:
    hint = "copy the file into the pack's folder, and name it by its path from there"
    return fault("outside-pack", place, f"{quoted(name)} leads outside the pack", hint)


def find_file(name: str, folders: Sequence[Path], place: Place) -> Path | None:
    """The file that a pack names, in the first folder that has it."""
    relative = name.replace("\\", "/")
    if re.match(r"/|[A-Za-z][\w+.-]*:", relative) or "\0" in relative:
        raise outside_pack(name, place)
    for folder in folders:
        path = confine(folder / relative, folder, place)
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on over-long names)
            return path
    return None


def require_file(name: str, folders: Sequence[Path], place: Place) -> Path:
    """As `find_file`, but a missing file is an error."""
    if path := find_file(name, folders, place):
        return path
    hint = "a link has no folder: name the one that holds this file with --pictures"
    if folders:
        hint = f"check the spelling and letter case; paths start from {quoted(folders[0])}"
    raise fault("missing-file", place, f"there is no file {quoted(name)}", hint)


def read_bytes(path: Path, limit: int = limits.DATA_BYTES, place: Place | None = None) -> bytes:
    place = place or file_place(path)
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise OSError(0, "it is not an ordinary file")
        if status.st_size > limit:
            message = f"{quoted(path.name)} is over the limit of {limit // limits.MB} MB"
            raise fault("limit", place, message, "split it, or make it smaller")
        return path.read_bytes()
    except OSError as error:
        message = f"{quoted(path.name)} can't be read: {error.strerror}"
        raise fault("unreadable", place, message, "close any program that has it open") from None
