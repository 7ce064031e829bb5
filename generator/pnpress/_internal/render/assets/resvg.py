"""resvg in a process of its own: a few bytes of SVG can ask it for any time or memory."""

import base64
import json
import os
import subprocess
import sys
import threading
import weakref
from contextlib import suppress
from pathlib import Path

from pnpress._internal.base import bundled, limits
from pnpress._internal.base.cache import Cache, key_of
from pnpress._internal.base.diagnostics import Problem, quoted

_WORKER = Path(__file__).with_name("svg_worker.py")
_PIXELS_A_SECOND = 2_000_000
_WATCH_EVERY = 0.01  # seconds
_PATIENCE = 20  # seconds on the clock for each of CPU, on however busy a computer
_MOST_RUNAWAYS = 2  # each takes seconds, too long to repeat for a whole deck
_HINT = "export it as PNG"


class _Runaway(Exception):
    """The worker passed a limit, and is no more."""


def _end(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), process:
        process.kill()


class _Worker:
    """One running svg_worker.py. It ends when nothing refers to it, if not before."""

    def __init__(self) -> None:
        import psutil

        fonts = sorted(bundled.FONTS.glob("*.ttf"))
        # With threads' own heaps, glibc would spend the worker's address space on nothing.
        process = subprocess.Popen(
            [sys.executable, "-P", _WORKER, str(limits.SVG_BYTES), *fonts],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            env=os.environ | {"MALLOC_ARENA_MAX": "1"},
        )  # fmt: skip
        assert process.stdin and process.stdout
        self._requests, self._replies = process.stdin, process.stdout
        self.end = weakref.finalize(self, _end, process)
        # On Windows, the process that we start may be only a launcher for the real one.
        if not (number := self._replies.readline().strip()).isdigit():
            raise OSError(0, "the program that draws it did not start")
        self._process = psutil.Process(int(number))
        self._killed = False

    def ask(self, markup: str, seconds: float) -> dict[str, str]:
        answered = threading.Event()
        watcher = threading.Thread(target=self._watch, args=(seconds, answered), daemon=True)
        watcher.start()
        reply = b""
        try:
            with suppress(OSError):
                self._requests.write(json.dumps([markup, seconds * _PATIENCE]).encode() + b"\n")
                self._requests.flush()
                reply = self._replies.readline()
        finally:
            answered.set()
            watcher.join()
            if self._killed or not reply.endswith(b"\n"):
                self.end()
        if not self.end.alive:
            raise _Runaway
        return dict(json.loads(reply))

    def _watch(self, seconds: float, answered: threading.Event) -> None:
        """Kill it once it has had its share of CPU or memory."""
        import psutil

        process = self._process
        with suppress(psutil.Error):
            deadline = sum(process.cpu_times()[:2]) + seconds
            while not answered.wait(_WATCH_EVERY):
                too_long = sum(process.cpu_times()[:2]) > deadline
                if too_long or process.memory_info().rss > limits.SVG_BYTES:
                    self._killed = True
                    process.kill()
                    return


class Resvg:
    """Draws the SVG files of one build, within the limits."""

    def __init__(self, cache: Cache) -> None:
        self.cache = cache
        self._worker: _Worker | None = None
        self._turn = threading.Lock()  # a preview asks from several threads
        self._runaways = self._optional_runaways = 0

    def png(self, markup: str, pixels: int, name: str) -> bytes:
        """Raises Problem."""
        if self._runaways >= _MOST_RUNAWAYS:
            cause = f"{quoted(name)} was not tried, since other pictures passed the limit"
            raise Problem("limit", cause, "replace those first")
        return self.cache.remembered(
            key_of("resvg", markup), lambda: self._png(markup, pixels, name)
        )

    def _png(self, markup: str, pixels: int, name: str) -> bytes:
        try:
            reply = self._ask(markup, pixels)
        except _Runaway:
            self._runaways += 1
            cause = f"{quoted(name)} takes more time or memory to draw than the limit"
            raise Problem("limit", cause, _HINT) from None
        if "png" in reply:
            return base64.b64decode(reply["png"])
        code = "limit" if "limit" in reply["error"] else "unreadable"
        raise Problem(code, f"{quoted(name)} can't be drawn ({reply['error']})", _HINT)

    def optional_png(self, markup: str, pixels: int) -> bytes:
        """Empty if it can't be drawn."""
        if self._optional_runaways < _MOST_RUNAWAYS:
            try:
                return base64.b64decode(self._ask(markup, pixels).get("png", ""))
            except _Runaway:
                self._optional_runaways += 1
        return b""

    def _ask(self, markup: str, pixels: int) -> dict[str, str]:
        with self._turn:
            try:
                if not self._worker or not self._worker.end.alive:
                    self._worker = _Worker()
            except OSError as error:
                return {"error": str(error.strerror)}
            return self._worker.ask(markup, limits.SVG_SECONDS + pixels / _PIXELS_A_SECOND)
