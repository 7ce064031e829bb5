"""The CPU time of a design's run. Asking the system for it twice a card slows a deck by a tenth."""

import time

_MOMENT = 0.02  # seconds


class Stopwatch:
    """Within a moment, the clock on the wall will do. Past that, the computer may just be busy."""

    def __init__(self) -> None:
        self._cpu_read = self._wall_read = 0.0  # the two clocks, when both were last read
        self.start()

    def start(self) -> None:
        self._started = time.perf_counter()
        if self._started - self._wall_read > _MOMENT:
            self._cpu_read, self._wall_read = time.thread_time(), self._started

    def seconds(self) -> float:
        """Since the start, and too many by a moment at most."""
        elapsed = time.perf_counter() - self._started
        if elapsed < _MOMENT:
            return elapsed
        return min(elapsed, time.thread_time() - self._cpu_read)
