"""A command whose output has nowhere to go, or that is interrupted as it starts."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pnpress
from support import ROOT, contents, write

full_device = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell, limits or signals")

PNPRESS = [sys.executable, "-m", "pnpress"]


@pytest.fixture
def here(tmp_path):
    write(tmp_path, {"deck.csv": "name\nAxe\n", "bad.csv": "name,qty\nAxe,-1\n"})
    return tmp_path


def ran(command, cwd, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    done = subprocess.run(command, cwd=cwd, timeout=300, encoding="utf-8", **streams)
    return done.returncode, done.stderr


@full_device
@pytest.mark.parametrize(
    "args",
    [
        "--help",
        "--version",
        "export --help",
        "list",
        "new game",
        "build deck.csv",
        "check deck.csv --format json",
        "preview deck.csv --no-open",
    ],
)
def test_an_answer_that_cannot_be_written_is_a_plain_error(here, args):
    with Path("/dev/full").open("w") as full:
        status, said = ran([*PNPRESS, *args.split()], here, stdout=full)
    assert status == 1
    assert said.splitlines()[-1] == "Error: the output can't be written: No space left on device"
    assert "Traceback" not in said


@full_device
@pytest.mark.parametrize(
    ("args", "status"), [("nonsense", 2), ("check nothing", 2), ("build bad.csv", 1)]
)
def test_the_status_stands_when_the_message_cannot_be_written(here, args, status):
    with Path("/dev/full").open("w") as full:
        assert ran([*PNPRESS, *args.split()], here, stderr=full)[0] == status


@pytest.mark.parametrize("args", ["--help", "check deck.csv"])
def test_a_closed_pipe_ends_a_command_quietly(here, args):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe:
        status, said = ran([*PNPRESS, *args.split()], here, stdout=pipe)
    assert status == 1
    assert "Error" not in said


@posix
def test_a_build_needs_no_streams(here):
    assert ran(["sh", "-c", '"$@" >&- 2>&-', "sh", *PNPRESS, "build", "deck.csv"], here)[0] == 0
    assert (here / "output/deck/cards.pdf").exists()


@posix
def test_a_disk_that_fills_up(here):
    before = contents(pnpress.build(here / "deck.csv", here / "output").folder.parent)
    status, said = ran(["sh", "-c", 'ulimit -f 2; "$@"', "sh", *PNPRESS, "build", "deck.csv"], here)
    assert (status, "the disk is full" in said, "Traceback" in said) == (1, True, False)
    assert contents(here / "output") == before


INTERRUPTED_IMPORT = """
import signal, sys

class Finalized:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

def hook(event, args):
    if event == "import" and args[0] == wanted:
        if manner == "in a finalizer":
            Finalized()
            return
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            if manner == "as another error":
                raise ImportError from None
            raise

wanted, manner = sys.argv.pop(1), sys.argv.pop(1)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(hook)
from pnpress._internal.cli import main
main()
"""


@pytest.mark.parametrize(
    ("module", "manner"),
    [
        ("pnpress._internal.cli.process", "plainly"),
        ("click", "plainly"),
        ("pydantic", "plainly"),
        ("pydantic", "as another error"),
        ("pydantic", "in a finalizer"),
    ],
)
def test_ctrl_c_during_an_import(here, module, manner):
    command = [sys.executable, "-c", INTERRUPTED_IMPORT, module, manner, "build", "deck.csv"]
    status, said = ran(command, here)
    assert (status, "Traceback" in said) == (130, False)
    assert not (here / "output").exists()


CTRL_C_IN_A_CONSOLE = """
import ctypes, signal, subprocess, sys, time
from pathlib import Path

system = ctypes.windll.kernel32
system.FreeConsole()  # Ctrl-C goes to all who share a console, so this one is new
if not system.AllocConsole():
    sys.exit("no console")
system.SetConsoleCtrlHandler(None, False)
signal.signal(signal.SIGINT, lambda *_: None)
with Path("said").open("w") as said:
    command = subprocess.Popen(sys.argv[2:], stdin=subprocess.DEVNULL, stdout=said, stderr=said)
while command.poll() is None and not eval(sys.argv[1]):
    time.sleep(0.02)
system.GenerateConsoleCtrlEvent(signal.CTRL_C_EVENT, 0)
try:
    sys.exit(command.wait(60))
finally:
    command.kill()
"""


@pytest.mark.skipif(sys.platform != "win32", reason="needs a Windows console")
@pytest.mark.parametrize(
    ("args", "when", "status"),
    [
        ("build the-sickness --format png", "any(Path().glob('output/**/*.png'))", 130),
        ("preview deck.csv --no-open", "b'Previewing' in Path('said').read_bytes()", 0),
    ],
    ids=["build", "preview"],
)
def test_ctrl_c_in_a_windows_console(here, args, when, status):
    command = [sys.executable, "-c", CTRL_C_IN_A_CONSOLE, when, *PNPRESS, *args.split()]
    assert ran(command, here) == (status, "")
    assert b"Traceback" not in (here / "said").read_bytes()
    assert not (here / "output").exists()


def test_the_entry_point_imports_nothing_before_it_can_catch_ctrl_c(here):
    code = (
        f"import sys; sys.path.insert(0, {str(Path(pnpress.__file__).parent.parent)!r}); "
        "before = {*sys.modules}; from pnpress._internal.cli import main; "
        "sys.exit(' '.join(sorted({*sys.modules} - before)))"
    )
    _, said = ran([sys.executable, "-S", "-c", code], here)
    assert said.split() == ["pnpress", "pnpress._internal", "pnpress._internal.cli"]


@posix
def test_run_py_holds_ctrl_c_back_while_python_starts(here):
    """Its Python is a script that is interrupted before it becomes the real one."""
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, here)
    python = (
        f"#!{sys.executable}\nimport os, sys\nos.kill(os.getpid(), {int(signal.SIGINT)})\n"
        "os.execv(sys.executable, [sys.executable, *sys.argv[1:]])"
    )
    installed = bytes(here.resolve()) + (ROOT / "pyproject.toml").read_bytes()
    write(here, {".venv/bin/python": python, ".venv/installed": installed}).chmod(0o755)
    status, said = ran(
        [sys.executable, "run.py", "list"],
        here,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (status, "Traceback" in said) == (130, False)
