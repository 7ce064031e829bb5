"""A pack's cache on disk: a seal, a line of JSON that lists the entries, and then their bytes.

The seal covers the file, the program that wrote it, and the very folder that it was written in.
So a file that is damaged, or was copied from anywhere else, is ignored before any of it is parsed.
"""

import hashlib
import hmac
import json
import sys
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from pnpress._internal.base import bundled, limits
from pnpress._internal.base.cache import Cache, Entry

_FOLDER, _SUFFIX = ".cache", ".pnpress"
_FIRST_LINE = b"This is a cache of pnpress. Deleting it loses nothing.\n"
_SEAL_BYTES = 32


def load_cache(out: Path, pack_id: str) -> Cache:
    """Empty, unless this same program saved it in this same place."""
    file = out / _FOLDER / f"{pack_id}{_SUFFIX}"
    try:
        if not _is_plain_file(file) or file.stat().st_size > limits.CACHE_BYTES + limits.MB:
            return Cache()
        with file.open("rb") as stream:
            stream.seek(len(_FIRST_LINE))
            seal, body = stream.read(_SEAL_BYTES), stream.read()
        return Cache(_entries(body)) if seal == _seal(file, [body]) else Cache()
    except OSError:
        return Cache()


def _entries(body: bytes) -> dict[str, Entry]:
    start = body.index(b"\n") + 1
    entries = {}
    for key, length, idle in json.loads(body[:start]):
        entries[key] = Entry(body[start : start + length], idle)
        start += length
    return entries


def save_cache(kept: Cache, out: Path, pack_id: str) -> None:
    """A build does not fail for want of it. One that is cut short has no true seal."""
    file = out / _FOLDER / f"{pack_id}{_SUFFIX}"
    entries = kept.for_next_build()
    index = [(key, len(data), idle) for key, (data, idle) in entries.items()]
    body = [json.dumps(index).encode(), b"\n", *(entry.data for entry in entries.values())]
    with suppress(OSError):
        file.parent.mkdir(exist_ok=True)
        if file.parent.resolve() != out.resolve() / _FOLDER:  # a link, which may lead anywhere
            return
        file.unlink(missing_ok=True)
        with file.open("xb") as stream:
            stream.writelines([_FIRST_LINE, _seal(file, body), *body])
        _remove_orphans(out)


def _remove_orphans(out: Path) -> None:
    """The caches of packs whose output has been deleted."""
    for file in sorted((out / _FOLDER).glob(f"*{_SUFFIX}")):
        if _is_plain_file(file) and not (out / file.stem).is_dir():
            with file.open("rb") as stream:
                is_ours = stream.read(len(_FIRST_LINE)) == _FIRST_LINE
            if is_ours:
                file.unlink()


def _is_plain_file(file: Path) -> bool:
    return file.is_file() and not file.is_symlink()


def _seal(file: Path, body: Iterable[bytes]) -> bytes:
    """A copy of a folder gets another number from the disk, even under the same name."""
    place = repr((file.resolve(), file.parent.stat().st_ino)).encode()
    seal = hmac.new(_program() + place, digestmod="sha256")
    for part in body:
        seal.update(part)
    return seal.digest()


@cache
def _program() -> bytes:
    """Our code and fonts, and the versions of Python and of all that is installed with it."""
    versions = sys.version, sys.platform, zlib.ZLIB_RUNTIME_VERSION, _installed()
    digest = hashlib.sha256(repr(versions).encode())
    for file in sorted([*bundled.CODE.rglob("*.py"), *bundled.FONTS.glob("*.ttf")], key=str):
        digest.update(file.read_bytes())
    return digest.digest()


def _installed() -> list[str]:
    """Each library has a folder named for its version. Reading their metadata is far slower."""
    names: set[str] = set()
    for folder in sys.path:
        with suppress(OSError):
            names.update(path.name for path in Path(folder).glob("*.*-info"))
    return sorted(names)
