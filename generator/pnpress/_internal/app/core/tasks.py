"""Long work, which the browser follows and can cancel."""

import gc
import secrets
import threading
from collections.abc import Callable
from typing import Literal, TypedDict

from pnpress._internal.app.core.findings import Shown, explained
from pnpress._internal.app.core.turns import Cancelled, Turns
from pnpress._internal.targets.target import Progress

Work = Callable[[Progress], object]  # its result is sent as JSON

_LONGEST_WAIT = 0.25  # seconds, before a browser is told how far a task has come
_KEPT = 50  # tasks that have ended, in case a browser has still to ask


class Report(TypedDict):
    """Where a task stands, for lib/api.js."""

    task: str
    status: Literal["running", "done", "failed", "cancelled"]
    doing: str
    done: int
    total: int
    result: object
    findings: list[Shown]


class Task:
    """One piece of work, in a thread of its own."""

    def __init__(self, slot: str, work: Work, turns: Turns) -> None:
        self.id, self.slot = secrets.token_hex(8), slot
        self._report = Report(
            task=self.id, status="running", doing="", done=0, total=0, result=None, findings=[]
        )
        self._unwanted, self.ended = threading.Event(), threading.Event()
        self.thread = threading.Thread(target=self._run, args=(work, turns), daemon=True)

    def report(self) -> Report:
        self.ended.wait(_LONGEST_WAIT)
        return self._report.copy()

    def cancel(self) -> None:
        self._unwanted.set()

    def _run(self, work: Work, turns: Turns) -> None:
        try:
            with turns.taken(self._unwanted.is_set) as give_way:

                def progress(doing: str, done: int, total: int) -> None:
                    self._report.update({"doing": doing, "done": done, "total": total})
                    give_way(doing, done, total)

                result = work(progress)
            self._report.update({"result": result, "status": "done"})
        except Cancelled:
            self._report["status"] = "cancelled"
        except Exception as error:
            self._report.update({"findings": explained(error), "status": "failed"})
        finally:
            self.ended.set()
            gc.collect(1)  # what a build leaves in cycles would otherwise linger


class Tasks:
    """Those that are running, and the last few that were."""

    def __init__(self, turns: Turns) -> None:
        self._turns = turns
        self._tasks: dict[str, Task] = {}
        self._lock = threading.Lock()

    def start(self, slot: str, work: Work) -> Report:
        """It cancels any that runs in the same slot. Jobs that write one folder must share one."""
        task = Task(slot, work, self._turns)
        with self._lock:
            for earlier in self._tasks.values():
                if earlier.slot == slot:
                    earlier.cancel()
            for old in [each for each in self._tasks.values() if each.ended.is_set()][:-_KEPT]:
                del self._tasks[old.id]
            self._tasks[task.id] = task
            task.thread.start()
        return task.report()

    def find(self, task: str) -> Task | None:
        return self._tasks.get(task)

    def close(self) -> None:
        """Once their turns are closed, each stops at its next step and tidies up."""
        for task in list(self._tasks.values()):
            task.thread.join()
