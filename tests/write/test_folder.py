"""The swap into the output folder, stopped at every step, and jobs that meet there."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

import pnpress
from pnpress._internal.jobs import delivering
from pnpress._internal.write import stand_in, turns
from pnpress._internal.write.folder import writing
from pnpress._internal.write.manifest import Manifest
from support import contents, manifest, pieces, text_of, write

OLD = {"cards.pdf": b"old cards", "svg/gone/a.svg": b"old a", "svg/b.svg": b"old b"}
NEW = {"cards.pdf": b"new cards", "svg/b.svg": b"new b", "png/c.png": b"c", "index.html": b"new"}
USERS = {"notes.txt": b"mine", "svg/mine.svg": b"mine too", "index.html": b"in the way"}
CHANGES = {os.replace, os.link, os.unlink, os.mkdir, os.rmdir, os.chmod}

exchanging = pytest.mark.skipif(sys.platform != "linux", reason="needs an exchange of folders")


def job(out, files):
    with writing(out / "game") as output:
        for name, data in files.items():
            output.write(name, data)
        output.finish(Manifest())
    return output


def tree(folder):
    """With empty folders, which `contents` does not see."""
    return contents(folder), sorted(path.relative_to(folder) for path in folder.rglob("*"))


def assert_as_if_clean(out, deck):
    assert sorted(path.name for path in out.iterdir()) == [".cache", "deck"]
    assert tree(out / "deck") == tree(pnpress.build(deck, out.with_name("clean")).folder)


def unsupported(*_, **__):
    raise OSError(errno.EINVAL, "not on this disk")


@pytest.fixture
def out(tmp_path):
    job(tmp_path / "out", OLD)
    write(tmp_path / "out/game", USERS)
    return tmp_path / "out"


@pytest.fixture(params=["exchange", "no exchange", "no links", "scratch inside"])
def disk(request, monkeypatch):
    """What the file system can do. The last is how Windows works."""
    if request.param == "no exchange":
        monkeypatch.setattr(stand_in, "_exchange", unsupported)
    elif request.param == "no links":
        monkeypatch.setattr(os, "link", unsupported)
    elif request.param == "scratch inside":
        monkeypatch.setattr(os.path, "ismount", lambda path: True)
    return request.param


@contextmanager
def at_each_change(act):
    """Calls `act` just before and just after each change to the disk."""

    def watch(frame, event, function):
        if event in ("c_call", "c_return") and function in CHANGES:
            act()

    sys.setprofile(watch)
    try:
        yield
    finally:
        sys.setprofile(None)


def killed_at_each_step(out, files):
    """A copy of `out` as a kill would leave it, for each distinct step of a job."""
    copies, states = [], []

    def copy():
        if (state := tree(out)) not in states:
            states.append(state)
            copies.append(shutil.copytree(out, out.with_name(f"{out.name}-{len(copies)}")))

    with at_each_change(copy):
        job(out, files)
    return copies


@exchanging
def test_a_kill_at_any_step_leaves_the_old_build_or_the_new_one(out):
    old = contents(out / "game")
    left = [contents(copy / "game") for copy in killed_at_each_step(out, NEW)]
    new = contents(out / "game")
    assert new.items() >= {**USERS, **NEW, "index.html.1.bak": b"in the way"}.items()
    assert left == [old] * left.count(old) + [new] * left.count(new)
    assert min(left.count(old), left.count(new)) > 5


def test_on_any_disk_a_kill_loses_no_file_and_the_next_job_clears_up(out, disk):
    copies = killed_at_each_step(out, NEW)
    finished = contents(out)
    for copy in copies:
        left = contents(copy / "game")
        assert left["cards.pdf"] in (b"old cards", b"new cards")
        if "manifest.json" in left:
            whole = OLD if left["cards.pdf"] == b"old cards" else NEW
            assert left.items() >= whole.items()
            assert set(manifest(copy / "game")["files"]) == {*whole, "manifest.json"}
        job(copy, NEW)
        assert contents(copy) == finished
        assert not list(copy.rglob(".*"))


def test_clearing_up_can_be_killed_too(out, monkeypatch):
    monkeypatch.setattr(stand_in, "_exchange", unsupported)
    copies = killed_at_each_step(out, NEW)
    *_, last = (copy for copy in copies if not (copy / "game/manifest.json").exists())
    for copy in killed_at_each_step(last, NEW):
        job(copy, NEW)
        assert contents(copy) == contents(out)


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "full")])
def test_a_failure_at_any_move_is_undone(out, disk, monkeypatch, error):
    before, real = tree(out), Path.replace

    def failing(path, target):
        if next(calls) == fatal:
            raise error
        return real(path, target)

    monkeypatch.setattr(Path, "replace", failing)
    for fatal in count():
        calls = count()
        try:
            job(out, NEW)
            break
        except (KeyboardInterrupt, pnpress.BuildError):
            assert tree(out) == before, fatal
    assert fatal > len(NEW)


def test_ctrl_c_while_the_old_build_is_removed_leaves_no_scratch(out, monkeypatch):
    def interrupted(*_, **__):
        monkeypatch.undo()
        raise KeyboardInterrupt

    monkeypatch.setattr(shutil, "rmtree", interrupted)
    with pytest.raises(KeyboardInterrupt):
        job(out, NEW)
    assert contents(out / "game").items() >= NEW.items()
    assert not list(out.rglob(".*"))


def test_a_file_that_can_be_moved_but_not_overwritten_is_replaced(out, monkeypatch):
    real = Path.replace

    def as_if_open(path, target):
        if path != target and target.exists():
            raise PermissionError(errno.EACCES, "in use")
        return real(path, target)

    monkeypatch.setattr(Path, "replace", as_if_open)
    job(out, NEW)
    assert contents(out / "game").items() >= NEW.items()


@exchanging
def test_the_folder_stays_the_same_one_and_keeps_what_is_saved_during_the_swap(out, monkeypatch):
    folder, real = out / "game", Path.replace
    (folder / "link").symlink_to("nowhere")
    before = folder.stat()

    def saving(path, target):
        if target.name == "b.svg":
            write(folder, {"late/idea.txt": "saved meanwhile"})
        return real(path, target)

    monkeypatch.setattr(Path, "replace", saving)
    monkeypatch.chdir(folder)
    job(Path(".."), NEW)
    assert os.path.samestat(before, folder.stat())
    assert contents(Path()).items() >= {**NEW, "late/idea.txt": b"saved meanwhile"}.items()
    assert (folder / "link").is_symlink()


def test_a_journal_moves_nothing_outside_the_folder(out, monkeypatch):
    monkeypatch.setattr(stand_in, "_exchange", unsupported)
    journal = next(j for copy in killed_at_each_step(out, NEW) for j in copy.rglob("moves"))
    copy = next(parent for parent in journal.parents if parent.parent == out.parent)
    victim = write(copy, {"victim": "precious"})
    journal.write_text(f'{json.dumps(["taken", str(victim)])}\n[3]\n7\n["cut sh', "ascii")
    job(copy, NEW)
    assert victim.read_bytes() == b"precious"


def test_scratch_that_the_first_release_left_is_removed(out):
    write(out / "game", {".pnpress-0a1b2c3d/new/cards.pdf": "half"})
    job(out, NEW)
    assert not list(out.rglob(".*"))


SIGNALLED_IN_THE_SWAP = """
import os, sys
from pnpress._internal.cli import main
number, sent = int(sys.argv.pop(1)), []
def hook(event, args):
    if event == "os.rename" and "new" in args[0] and args[0].endswith(".html") and not sent:
        sent.append(number)
        os.kill(os.getpid(), number)
sys.addaudithook(hook)
main()
"""


@exchanging
@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGKILL", -9)])
def test_a_real_signal_in_the_swap(tmp_path, name, status):
    deck, out = write(tmp_path, {"deck.csv": "name\nFirst\n"}), tmp_path / "out"
    before = contents(pnpress.build(deck, out).folder)
    write(tmp_path, {"deck.csv": "name\nSecond\n"})
    number = str(int(getattr(signal, name)))
    command = [sys.executable, "-c", SIGNALLED_IN_THE_SWAP, number, "build", deck, "--out", out]
    assert subprocess.run(command, timeout=300).returncode == status
    assert contents(out / "deck") == before
    assert bool(list(out.glob(".pnpress*"))) == (name == "SIGKILL")
    pnpress.build(deck, out)
    assert_as_if_clean(out, deck)


@pytest.fixture
def told(monkeypatch):
    """Set once a job has to wait."""
    event = threading.Event()
    monkeypatch.setattr(delivering, "_waiting", lambda request: event.set())
    return event


def test_a_second_build_waits_and_takes_the_first_ones_files_for_ours(tmp_path, told):
    deck, out = write(tmp_path, {"deck.csv": "name\nSecond\n"}), tmp_path / "out"
    with ThreadPoolExecutor() as pool:
        with writing(out / "deck") as first:
            second = pool.submit(pnpress.build, deck, out)
            assert told.wait(120)
            first.write("cards.pdf", b"first")
            first.write("svg/cards/first.svg", b"first")
            first.finish(Manifest())
        assert list(pieces(second.result().folder)) == ["Second"]
    assert_as_if_clean(out, deck)


def test_a_pick_that_waited_adds_to_the_build_that_it_waited_for(tmp_path, told):
    deck, out = write(tmp_path, {"deck.csv": "name\nAxe\nBow\n"}), tmp_path / "out"
    with ThreadPoolExecutor() as pool:
        with writing(out / "deck") as first:
            second = pool.submit(pnpress.build, deck, out, pick="Axe")
            assert told.wait(120)
            first.finish(Manifest(pieces=[{"kind": "card", "name": "Bow"}]))
        assert "bow" in text_of(second.result().folder / "cards.pdf").lower()


def test_an_export_waits_for_the_build_around_it_and_outlives_the_next(tmp_path, told):
    deck, out = write(tmp_path, {"deck.csv": "name\nAxe\n"}), tmp_path / "out"
    with ThreadPoolExecutor() as pool:
        with writing(out / "deck") as build:
            export = pool.submit(pnpress.export, "cut", deck, out)
            assert told.wait(120)
            build.finish(Manifest())
        exported = contents(export.result().folder)
    pnpress.build(deck, out)
    assert contents(out / "deck/cut") == exported != {}
    assert list(out.rglob(".*")) == [out / ".cache"]


def test_a_job_that_waits_too_long_is_told(out, monkeypatch):
    monkeypatch.setattr(turns, "_PATIENCE", 0)
    with writing(out / "game") as first:
        with pytest.raises(pnpress.BuildError, match="another build is writing"):
            job(out, NEW)
        first.finish(Manifest())
    assert not list(out.rglob(".*"))


def test_many_jobs_at_once_never_overlap(out):
    def numbered(number):
        job(out, {"cards.pdf": b"%d" % number, f"svg/{number}.svg": b""})

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(numbered, range(24)))
    left = contents(out / "game")
    assert left.keys() == {
        *USERS,
        "manifest.json",
        "cards.pdf",
        f"svg/{int(left['cards.pdf'])}.svg",
    }


def test_a_first_job_that_fails_leaves_no_folder(tmp_path):
    with pytest.raises(pnpress.BuildError, match="disk is full"), writing(tmp_path / "a/b/game"):
        raise OSError(errno.ENOSPC, "full")
    assert not list(tmp_path.iterdir())
