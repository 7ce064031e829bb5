"""Starts the Windows launcher as a user does: `python try_launcher.py CHECKOUT`."""

import os
import re
import shutil
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT, Popen

import psutil

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))
from browsing import Client

LAUNCHER = Path(sys.argv[1]).absolute() / "Start pnpress.cmd"
NO_PYTHON = {"PATH": os.path.expandvars(r"%SystemRoot%\system32")}


@contextmanager
def started(launcher, scratch, **environment):
    """Leaving ends it and all that it started, as closing its window does."""
    # The path goes by a variable, since each cmd has its own way with quotes on its command line.
    (scratch / "go.cmd").write_text('@"%LAUNCHER%" --no-open --home "my games"\n', "ascii")
    with Popen(
        [os.environ["COMSPEC"], "/c", "go.cmd"],
        cwd=scratch,
        env=os.environ | environment | {"LAUNCHER": str(launcher)},
        stdin=DEVNULL,
        stdout=PIPE,
        stderr=STDOUT,
        errors="replace",
    ) as process:
        window = psutil.Process(process.pid)
        try:
            yield process
        finally:
            with suppress(psutil.NoSuchProcess):
                everything = [*window.children(recursive=True), window]
                for each in everything:
                    with suppress(psutil.NoSuchProcess):
                        each.kill()
                psutil.wait_procs(everything)


def expect(status, words, launcher, scratch, **environment):
    with started(launcher, scratch, **environment) as process:
        said = process.communicate(timeout=300)[0]
    is_kept_open = "Press any key" in said
    assert (process.returncode, words in said, is_kept_open) == (status, True, status != 0), said


def address_from(process):
    for line in process.stdout:
        print(line, end="")
        if found := re.search(r"http://127\.0\.0\.1:\d+/", line):
            return found[0]
    sys.exit("The app did not start.")


def python_off_the_path(scratch):
    """The variables of a computer where python.org's installer put it in its usual place."""
    (folder := scratch / "Programs/Python/Python311").mkdir(parents=True)
    for file in ("Scripts/python.exe", "pyvenv.cfg"):  # these two lead to the real one
        shutil.copy(LAUNCHER.parent / ".venv" / file, folder)
    return NO_PYTHON | {"LOCALAPPDATA": str(scratch)}


def main(scratch):
    expect(1, "Extract All", shutil.copy(LAUNCHER, scratch), scratch)
    # Like the Microsoft Store's, this python.exe runs and is no Python.
    shutil.copy(Path(NO_PYTHON["PATH"], "hostname.exe"), scratch / "python.exe")
    expect(1, "https://www.python.org/downloads/", LAUNCHER, scratch, **NO_PYTHON)
    (scratch / "python.exe").unlink()

    with started(LAUNCHER, scratch) as process:
        app = Client(address_from(process), scratch / "my games")
        (scratch / "deck.csv").write_text("name\nAxe\n", "ascii")
        report = app.task(f"/api/games/{app.shelve(scratch / 'deck.csv')}/print/all/pdf", {})
        assert report["status"] == "done", report
        assert next(app.home.rglob("*.pdf")).read_bytes().startswith(b"%PDF")
        is_running = f"already running in another window, at {app.address}"
        expect(0, is_running, LAUNCHER, scratch, **python_off_the_path(scratch))
    print("The launcher started the app, which made a PDF.")


with tempfile.TemporaryDirectory() as folder:
    main(Path(folder))
