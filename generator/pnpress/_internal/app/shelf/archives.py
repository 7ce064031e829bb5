"""Unpacking a stranger's zip. Nothing that it says of itself is trusted."""

import io
import stat
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from pnpress._internal.app.shelf.admitting import Admitted
from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import NOWHERE, BuildError, fault, quoted

_ENCRYPTED, _IN_UTF8 = 0x1, 0x800  # among an entry's flags
_BY_HAND = "unpack it yourself, and drop the folder here"
# zipfile unpacks its other methods without bound.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)


class _ZipOnDisk(io.FileIO):
    """zipfile reads the list of entries in one piece, and keeps many times that in memory."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > limits.ZIP_INDEX_BYTES:
            message = f"this zip lists far more than the limit of {limits.UPLOAD_FILES:,} files"
            raise fault("limit", NOWHERE, message, _BY_HAND)
        return super().read(size)


def unpack(
    file: Path, name: str, folder: Path, admitted: Admitted, tick: Callable[[], None]
) -> None:
    """Every entry is admitted before any is written. `tick` may raise. Raises BuildError."""
    try:
        with _ZipOnDisk(file) as data, zipfile.ZipFile(data) as archive:
            places = [(entry, _place(entry, name, admitted)) for entry in archive.infolist()]
            for entry, place in places:
                if place:
                    _extract(archive, entry, folder / place, tick)
    except _DAMAGE:
        raise _refusal(name, "is damaged, or is no zip", "download or make it again") from None


def _place(entry: zipfile.ZipInfo, archive: str, admitted: Admitted) -> str:
    """Empty for what is not to be written."""
    written = _name_of(entry)
    if written.endswith(("/", "\\")):
        return ""
    if stat.S_ISLNK(entry.external_attr >> 16):
        admitted.skip(written, "a link is not a file")
        return ""
    if not (place := admitted.admit(written, entry.file_size)):
        return ""
    if entry.flag_bits & _ENCRYPTED:
        raise _refusal(archive, "has a password", _BY_HAND)
    if entry.compress_type not in _METHODS:
        raise _refusal(archive, "is packed in an unusual way", _BY_HAND)
    if entry.header_offset < 0:
        raise zipfile.BadZipFile
    return str(place)


def _name_of(entry: zipfile.ZipInfo) -> str:
    """A name that is not marked as UTF-8 is in cp437, unless macOS or Linux left the mark off."""
    if not entry.flag_bits & _IN_UTF8:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode("utf-8")
    return entry.filename


def _extract(
    archive: zipfile.ZipFile, entry: zipfile.ZipInfo, file: Path, tick: Callable[[], None]
) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    room = entry.file_size  # which is all that was admitted
    with archive.open(entry) as packed, file.open("xb") as unpacked:
        while chunk := packed.read(limits.MB):
            tick()
            if (room := room - len(chunk)) < 0:
                raise zipfile.BadZipFile
            unpacked.write(chunk)


def _refusal(name: str, cause: str, hint: str) -> BuildError:
    return fault("unreadable", NOWHERE, f"{quoted(name)} {cause}", hint)
