"""Long work gives way to newer work, can be cancelled, and never stops the app."""

import threading
from contextlib import ExitStack
from unittest.mock import Mock

import pytest

from pnpress._internal.app.core.context import Engine
from pnpress._internal.app.core.turns import Cancelled
from pnpress._internal.app.preview import following
from pnpress._internal.base.diagnostics import UsageError
from pnpress._internal.jobs.compiling import compile
from pnpress._internal.jobs.request import make_request
from pnpress._internal.read.loading import load_game
from support import pack, write


@pytest.fixture
def engine():
    engine = Engine()
    yield engine
    engine.close()


def ended(engine, report):
    task = engine.tasks.find(report["task"])
    assert task.ended.wait(60)
    return task.report()


def endless(started, steps):
    def work(progress):
        while True:
            progress("Laying out", 1, 2)
            steps.append("long")
            started.set()

    return work


def test_quick_work_runs_alone_in_the_middle_of_long_work(engine):
    started, steps = threading.Event(), []
    long = engine.tasks.start("book", endless(started, steps))
    assert started.wait(60)
    with engine.turns.taken() as progress:
        before = len(steps)
        for _ in range(1000):
            progress("Quick", 0, 1)
        assert len(steps) == before
        started.clear()
    assert started.wait(60)
    task = engine.tasks.find(long["task"])
    assert (task.report()["doing"], task.report()["total"]) == ("Laying out", 2)
    task.cancel()
    assert ended(engine, long)["status"] == "cancelled"


def test_a_task_replaces_the_one_in_its_slot(engine):
    first = engine.tasks.start("book", endless(threading.Event(), []))
    second = engine.tasks.start("book", lambda progress: 5)
    assert (ended(engine, first)["status"], ended(engine, second)["result"]) == ("cancelled", 5)


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (UsageError("no such cast", "choose another"), "no such cast"),
        (PermissionError(13, "Permission denied", "all.pdf"), "'all.pdf' can't be used"),
        (ZeroDivisionError(), "a fault of its own"),
    ],
)
def test_a_failure_is_a_finding_and_the_next_task_runs(engine, error, said):
    def work(progress):
        raise error

    [found] = ended(engine, engine.tasks.start("a", work))["findings"]
    assert said in found["message"]
    assert ended(engine, engine.tasks.start("b", lambda progress: "next"))["result"] == "next"


def test_a_long_design_gives_way_and_is_cancelled_without_blame(tmp_path):
    """It never ends, so only a sign of life from within it can be acted on."""
    loops = "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}"
    source = pack(tmp_path, "intro: Hello.")
    write(source, {"designs/booklet.xml.j2": loops})

    def progress(doing, done, total):
        if doing == "Setting pages":
            raise Cancelled

    request = make_request({}, progress=progress)
    with pytest.raises(Cancelled):
        compile(load_game(source), request)


def test_a_preview_tidies_memory_only_once_other_work_has_ended(engine, monkeypatch):
    tidied = threading.Event()
    monkeypatch.setattr(following, "gc", Mock(collect=tidied.set))
    monkeypatch.setattr(following, "_QUIET", 0.01)
    up_to_date = Mock(engine=engine, rebuilt=0, state=Mock(saves=0))
    up_to_date.followed.watch.has_changed.return_value = False
    with ExitStack() as closing:
        with engine.turns.taken():
            closing.callback(following.Follower(up_to_date).close)
            assert not tidied.wait(0.2)
        assert tidied.wait(60)
