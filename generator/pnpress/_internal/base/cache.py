"""Results that one build leaves for the next, each under a digest of all that it depends on."""

import hashlib
import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pnpress._internal.base import limits

_BYTES_A_KEY = 100  # generously, with what a file needs besides


class Entry(NamedTuple):
    """One result."""

    data: bytes
    idle: int = 0  # how many builds have ended since it was last used


def key_of(*inputs: object) -> str:
    """`inputs` are plain values, such as JSON holds."""
    return text_digest(json.dumps(inputs))


def text_digest(text: str) -> str:
    return content_digest(text.encode(errors="surrogatepass"))


def content_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


class Cache:
    """It holds only bytes, so it is the same whether or not it has been to the disk."""

    def __init__(self, earlier: Mapping[str, Entry] | None = None) -> None:
        self._earlier = earlier or {}
        self._used: dict[str, bytes] = {}

    def get(self, key: str) -> bytes | None:
        if key not in self._used and key in self._earlier:
            self._used[key] = self._earlier[key].data
        return self._used.get(key)

    def put(self, key: str, data: bytes) -> None:
        self._used[key] = data

    def remembered(self, key: str, make: Callable[[], bytes]) -> bytes:
        if (data := self.get(key)) is None:
            self.put(key, data := make())
        return data

    def for_next_build(self) -> dict[str, Entry]:
        """What this build used, then what the last few did, as far as there is room."""
        entries = {key: Entry(data) for key, data in self._used.copy().items()}
        for key, (data, idle) in self._earlier.items():
            if key not in entries and idle + 1 < limits.CACHED_BUILDS:
                entries[key] = Entry(data, idle + 1)
        kept, room = {}, limits.CACHE_BYTES
        for key, entry in entries.items():
            if (size := len(entry.data) + _BYTES_A_KEY) <= room:
                kept[key], room = entry, room - size
        return kept
