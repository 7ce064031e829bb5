"""What a preview has to tell, which its thread writes and the server's threads read."""

import json
import secrets
import threading
from typing import TypedDict

from pnpress._internal.app.preview.listing import Listing


class Work(TypedDict):
    """How far a rebuild has come."""

    doing: str
    done: int
    total: int


class Status(TypedDict):
    """The part of the state that is always sent."""

    version: int
    run: str  # versions start again with each run of a preview
    listed: str  # names the listing, which a browser that has it is not sent again
    linked: bool
    finished: bool  # every save so far has been wholly compiled
    work: Work | None


class State:
    """Each change gives it a new version."""

    def __init__(self, listing: Listing, is_link: bool) -> None:
        self._lock, self._listing = threading.Lock(), listing
        self._saves = self._listings = 0
        run = secrets.token_hex(4)
        self._status = Status(
            version=1, run=run, listed=f"{run}-0", linked=is_link, finished=False, work=None
        )

    @property
    def saves(self) -> int:
        """How many have been noticed."""
        return self._saves

    def saved(self) -> None:
        with self._lock:
            self._saves += 1
            self._change(finished=False)

    def working(self, work: Work) -> None:
        with self._lock:
            self._change(finished=False, work=work)

    def show(self, listing: Listing, finishes: int | None = None) -> None:
        """`finishes` is the count of saves whose rebuild this ends, if it ends one."""
        with self._lock:
            self._listing, self._listings = listing, self._listings + 1
            self._status["listed"] = f"{self._status['run']}-{self._listings}"
            self._change(finished=finishes == self._saves)

    def _change(self, finished: bool, work: Work | None = None) -> None:
        version = self._status["version"] + 1
        self._status.update({"version": version, "finished": finished, "work": work})

    def has_news(self, version: int, listed: str = "") -> bool:
        return self._status["version"] != version or listed not in ("", self._status["listed"])

    def as_json(self, listed: str = "") -> bytes:
        """Without the listing, if it is the one that `listed` names."""
        with self._lock:
            status, listing = self._status.copy(), self._listing
        return json.dumps(status if listed == status["listed"] else {**status, **listing}).encode()
