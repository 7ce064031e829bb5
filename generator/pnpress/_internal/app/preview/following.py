"""The two threads of a preview: one looks for saves, and one rebuilds."""

import gc
import threading
import time

from pnpress._internal.app.preview.rebuilding import Preview

_LOOK_EVERY = 0.08  # seconds
_REST = 15  # times as long as a look took, if that is longer, so that many files cost little
_SETTLE, _MOST_SETTLES = 0.03, 30  # a program may save in several steps, as Excel does
_QUIET = 5  # seconds without a save or any other job, after which memory is tidied
_ATTENTION = 1  # seconds since a browser asked, for which it counts as still there


class Follower:
    """Unless `always`, it looks only while a browser is asking, and catches up when one does."""

    def __init__(self, preview: Preview, always: bool = False) -> None:
        self.preview, self._always = preview, always
        self._asked_at = time.monotonic()
        self._saved, self._closed = threading.Event(), threading.Event()
        self._looking = threading.Lock()
        self._threads = [threading.Thread(target=f, daemon=True) for f in (self._watch, self._work)]
        for thread in self._threads:
            thread.start()

    @property
    def idle(self) -> float:
        """Seconds since a browser asked."""
        return time.monotonic() - self._asked_at

    def asked(self) -> None:
        self._asked_at = time.monotonic()

    def look(self) -> None:
        """Once it returns, the state knows of every save so far."""
        with self._looking:
            if self.preview.followed.watch.has_changed():
                self.saved()

    def saved(self) -> None:
        self.preview.state.saved()
        self._saved.set()

    def close(self) -> None:
        """A rebuild ends at its next step."""
        self.preview.is_closed = True
        self._closed.set()
        self._saved.set()
        for thread in self._threads:
            thread.join()

    def _watch(self) -> None:
        took = 0.0
        while not self._closed.wait(max(_LOOK_EVERY, took * _REST)):
            if self._always or self.idle < _ATTENTION:
                began = time.thread_time()  # not the clock, which also counts a rebuild's work
                self.look()
                took = time.thread_time() - began

    def _work(self) -> None:
        while not self._closed.is_set():
            if self.preview.rebuilt != self.preview.state.saves:
                self._settle()
                self.preview.rebuild()
                continue
            self._wait_for_a_save()
            self._saved.clear()
        self.preview.forget()

    def _wait_for_a_save(self) -> None:
        """The edition before would linger, but collecting it stops every thread, on any screen."""
        while not self._saved.wait(_QUIET):
            if self.preview.engine.turns.idle >= _QUIET:
                gc.collect()
                self._saved.wait()

    def _settle(self) -> None:
        for _ in range(_MOST_SETTLES):
            saves = self.preview.state.saves
            self._closed.wait(_SETTLE)
            self.look()
            if saves == self.preview.state.saves:
                return
