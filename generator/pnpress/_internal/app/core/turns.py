"""One job at a time lays out, and the one that the user asked for last goes first."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from pnpress._internal.targets.target import Progress

_LOOK_EVERY = 0.1  # seconds, for whether a waiting job is still wanted


class Cancelled(BaseException):
    """A job is no longer wanted. Like Ctrl-C, it passes whatever reports a design's faults."""


class Turns:
    """A long job gives way whenever it reports progress, so an edit never waits for a book."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._tickets = count(1)
        self._present: set[int] = set()  # the highest is next
        self._running: int | None = None
        self._closed = False
        self._last_ended = time.monotonic()

    @property
    def idle(self) -> float:
        """Seconds since any job ran or waited."""
        with self._changed:
            return 0 if self._present else time.monotonic() - self._last_ended

    @contextmanager
    def taken(
        self, unwanted: Callable[[], bool] = lambda: False, patient: bool = False
    ) -> Iterator[Progress]:
        """Gives the job its `progress`, which raises Cancelled. A `patient` job goes last."""
        with self._changed:
            ticket = -next(self._tickets) if patient else next(self._tickets)
            self._present.add(ticket)

        def progress(doing: str, done: int, total: int) -> None:
            self._wait(ticket, unwanted)

        try:
            self._wait(ticket, unwanted)
            yield progress
        finally:
            with self._changed:
                self._present.remove(ticket)
                self._last_ended = time.monotonic()
                self._step_aside(ticket)

    def close(self) -> None:
        """Cancel every job, now and later."""
        self._closed = True

    def _wait(self, ticket: int, unwanted: Callable[[], bool]) -> None:
        with self._changed:
            while not (self._closed or unwanted()):
                if ticket == max(self._present) and self._running in (None, ticket):
                    self._running = ticket
                    return
                if self._running == ticket:
                    self._step_aside(ticket)
                self._changed.wait(_LOOK_EVERY)
        raise Cancelled

    def _step_aside(self, ticket: int) -> None:
        if self._running == ticket:
            self._running = None
        self._changed.notify_all()
