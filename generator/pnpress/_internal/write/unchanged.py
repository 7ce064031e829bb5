"""Files that need not be made again, since the last build made them from the same things."""

from contextlib import suppress
from pathlib import Path

from pnpress._internal.base import limits
from pnpress._internal.base.cache import Cache, content_digest


class Unchanged:
    """The cache has only a digest of each file. Its bytes come from the output folder."""

    def __init__(self, folder: Path, cache: Cache) -> None:
        self._folder, self._cache = folder, cache

    def find(self, name: str, key: str) -> bytes | None:
        """`key` is a digest of all that it is made from. A file that was altered is not found."""
        file, expected = self._folder / name, self._cache.get(key)
        with suppress(OSError):
            if expected and file.is_file() and file.stat().st_size <= limits.CACHE_BYTES:
                data = file.read_bytes()
                if content_digest(data).encode() == expected:
                    return data
        return None

    def note(self, key: str, data: bytes) -> None:
        self._cache.put(key, content_digest(data).encode())
