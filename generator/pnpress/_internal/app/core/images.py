"""The images that screens have been told of, drawn when the browser asks for each."""

import threading
from collections import deque

from pnpress._internal.app.core.gallery import Gallery

_GALLERIES_A_SLOT = 3  # a page may still be loading those that came before the latest
_SLOTS = 40


class Images:
    """Galleries by slot, such as one game's maps. The slot that was used longest ago gives way."""

    def __init__(self) -> None:
        self._slots: dict[str, deque[Gallery]] = {}
        self._lock, self._drawing = threading.Lock(), threading.Lock()

    def offer(self, slot: str, gallery: Gallery) -> Gallery:
        with self._lock:
            galleries = self._slots.pop(slot, deque(maxlen=_GALLERIES_A_SLOT))
            galleries.appendleft(gallery)
            self._slots[slot] = galleries
            for old in list(self._slots)[:-_SLOTS]:
                del self._slots[old]
        return gallery

    def withdraw(self, slot: str) -> None:
        with self._lock:
            self._slots.pop(slot, None)

    def svg(self, digest: str, with_bleed: bool) -> bytes | None:
        with self._lock:
            every = (gallery for slot in reversed(self._slots.values()) for gallery in slot)
            gallery = next((gallery for gallery in every if digest in gallery.sides), None)
        with self._drawing:
            return gallery.svg(digest, with_bleed) if gallery else None
