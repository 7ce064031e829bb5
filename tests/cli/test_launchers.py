"""The double-click: finding Python, setting up, and finding an app that is already running."""

import os
import re
import shutil
import socket
import subprocess
import sys

import pytest

from browsing import launched
from support import ROOT, run, write

posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")

COMMAND, CMD = "Start pnpress.command", "Start pnpress.cmd"
AWKWARD = "Zoë & Łucja's games (new)!"
SHELLS = [found for name in ("sh", "bash", "dash", "zsh") if (found := shutil.which(name))]


def program(file, text):
    write(file.parent, {file.name: text}).chmod(0o755)


def fake_python(file, version=(3, 12)):
    """It answers a question as that version would, and otherwise says what it was to run."""
    text = f"""\
        #!{sys.executable} -S
        import os, sys
        sys.version_info = {version}
        if sys.argv[1] == "-c":
            exec(sys.argv[2])
        print(*sys.argv, sep="\\n")
        sys.exit(int(os.environ.get("STATUS", 0)))
        """
    program(file, text)


class Computer:
    """A folder that stands for a disk with no Python, and with the launcher on it."""

    def __init__(self, disk):
        self.disk, self.folder = disk, disk / AWKWARD
        self.launcher = self.folder / COMMAND
        script = (ROOT / COMMAND).read_text("utf-8")
        program(self.launcher, re.sub(r'(?<=[":])(?=/(opt|usr|Library)/)', str(disk), script))
        write(self.folder, {"run.py": ""})
        (disk / "bin").mkdir()
        for tool in ("dirname", "readlink"):
            (disk / "bin" / tool).symlink_to(shutil.which(tool))
        self.environment = {"HOME": f"{disk}/home", "PATH": f"{disk}/usr/bin:{disk}/bin"}

    def start(self, *command):
        done = subprocess.run(
            command or [self.launcher],
            cwd=self.disk,
            env=self.environment,
            input="",
            capture_output=True,
            encoding="utf-8",
            timeout=60,
        )
        assert done.stderr == ""
        return done.returncode, done.stdout


@pytest.fixture
def computer(tmp_path):
    if os.name != "posix":
        pytest.skip("needs a POSIX shell")
    return Computer(tmp_path)


@pytest.mark.parametrize("shell", SHELLS)
def test_it_starts_the_app_from_any_folder_and_passes_arguments_on(computer, shell):
    fake_python(python := computer.disk / "usr/bin/python3")
    status, said = computer.start(shell, computer.launcher, "--home", "My * games")
    expected = [str(python), str(computer.folder / "run.py"), "app", "--home", "My * games"]
    assert (status, said.splitlines()) == (0, expected)


@pytest.mark.parametrize(
    "place",
    [
        "usr/bin/python",
        "usr/bin/python3.13",
        "opt/homebrew/bin/python3",
        "usr/local/bin/python3.11",
        "Library/Frameworks/Python.framework/Versions/Current/bin/python3",
        "home/.local/bin/python3.12",
    ],
)
def test_it_passes_over_an_older_python(computer, place):
    fake_python(computer.disk / "usr/bin/python3", (3, 10, 14))
    fake_python(computer.disk / place, (3, 11, 0))
    assert computer.start()[1].splitlines()[0] == str(computer.disk / place)


def test_it_does_not_wake_the_stub_of_apples_developer_tools(computer):
    program(computer.disk / "usr/bin/xcode-select", "#!/bin/sh\nexit 2")
    program(computer.disk / "usr/bin/python3", "#!/bin/sh\n: >dialog")
    fake_python(python := computer.disk / "opt/homebrew/bin/python3")
    assert computer.start()[1].splitlines()[0] == str(python)
    assert not (computer.disk / "dialog").exists()


def test_with_no_python_it_says_how_to_get_one(computer):
    program(computer.disk / "usr/bin/python3", "#!/bin/sh\nexit 0")
    status, said = computer.start()
    assert (status, "1. Go to https://www.python.org/downloads/" in said) == (1, True)


def test_alone_it_says_to_extract_the_zip(computer):
    (computer.folder / "run.py").unlink()
    status, said = computer.start()
    assert (status, "extract the whole zip" in said) == (1, True)


def test_a_link_to_it_works(computer):
    fake_python(computer.disk / "usr/bin/python3")
    (link := computer.disk / "Games").symlink_to(f"{AWKWARD}/{COMMAND}")
    assert computer.start(link)[1].splitlines()[1] == str(computer.folder / "run.py")


@pytest.mark.parametrize(("status", "waits"), [(0, False), (130, False), (1, True)])
def test_its_window_stays_open_only_after_a_failure(computer, status, waits):
    fake_python(computer.disk / "usr/bin/python3")
    keyboard, terminal = os.openpty()
    environment = computer.environment | {"STATUS": str(status)}
    with subprocess.Popen(
        [computer.launcher], env=environment, stdin=terminal, stdout=subprocess.PIPE
    ) as process:
        said = b""
        while b"Press Enter" not in said and (more := process.stdout.read1()):
            said += more
        assert (b"Press Enter" in said) == waits
        assert not waits or process.poll() is None
        os.write(keyboard, b"\n")
        assert process.wait(60) == status
    os.close(keyboard)
    os.close(terminal)


def test_each_launcher_has_the_bytes_that_its_system_needs():
    """cmd loses its labels among bare line feeds, and reads the file in the console's code page."""
    batch = (ROOT / CMD).read_bytes()
    assert batch.isascii()
    assert batch.count(b"\n") == batch.count(b"\r\n")
    assert b"\r" not in (ROOT / COMMAND).read_bytes()
    assert os.access(ROOT / COMMAND, os.X_OK)


# Beside run.py, this stands in for Python's own module. Its pip fetches nothing.
FAKE_VENV = '''
PYTHON = """#!/bin/sh
noted=$(dirname "$0")/../lib/3/site-packages/_pnpress.pth
case "$1 $2" in
  "-m pip") echo pip; read -r _; [ -z "$OFFLINE" ] && echo "$PWD" >"$noted" ;;
  "-m pnpress") echo started ;;
  *) [ -f "$noted" ] ;;
esac
"""

def create(folder, **options):
    print("venv", flush=True)
    (folder / "lib/3/site-packages").mkdir(parents=True)
    (folder / "bin").mkdir()
    (folder / "bin/python").write_text(PYTHON)
    (folder / "bin/python").chmod(0o755)
'''
AFRESH = ["venv", "pip", "started"]
PATH_FILE = ".venv/lib/3/site-packages/_pnpress.pth"


@pytest.fixture
def checkout(tmp_path):
    script = (ROOT / "run.py").read_bytes()
    files = {"run.py": script, "pyproject.toml": "", "venv.py": FAKE_VENV, "ensurepip.py": ""}
    return write(tmp_path / AWKWARD, files).parent


def run_py(checkout, **environment):
    return subprocess.Popen(
        [sys.executable, checkout / "run.py", "app"],
        env=os.environ | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def outcome(process):
    """The steps that it took, and all that it said."""
    said = process.communicate("", timeout=60)[0]
    assert "Traceback" not in said
    assert (process.returncode == 0) == ("started" in said)
    return [line for line in said.splitlines() if line in AFRESH], said


@posix
def test_only_the_first_start_installs_and_it_says_so(checkout):
    steps, said = outcome(run_py(checkout))
    assert (steps, "takes a minute or so, and needs the internet" in said) == (AFRESH, True)
    assert outcome(run_py(checkout))[1] == "started\n"
    write(checkout, {"pyproject.toml": "# a later release"})
    assert outcome(run_py(checkout))[0] == ["pip", "started"]


@posix
def test_our_folder_is_noted_in_ascii(checkout, monkeypatch):
    outcome(run_py(checkout))
    monkeypatch.setattr(sys, "path", [])
    exec((checkout / PATH_FILE).read_text("ascii"))
    assert sys.path == [str(checkout.resolve() / "generator")]


DAMAGE = {
    "half made": lambda here: (here / ".venv/installed").unlink(),
    "Python removed": lambda here: (here / ".venv/bin/python").unlink(),
    "Python damaged": lambda here: (here / ".venv/bin/python").write_bytes(b"\0"),
    "moved, or Python upgraded": lambda here: (here / PATH_FILE).unlink(),
}


@posix
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_broken_venv_is_remade(checkout, damage):
    outcome(run_py(checkout))
    DAMAGE[damage](checkout)
    assert outcome(run_py(checkout))[0] == AFRESH


@posix
def test_a_failed_install_says_what_to_do_and_is_tried_again(checkout):
    steps, said = outcome(run_py(checkout, OFFLINE="1"))
    assert (steps, "Check that this computer is on the internet" in said) == (AFRESH[:2], True)
    assert outcome(run_py(checkout))[0] == AFRESH


def test_debians_missing_package_is_named(checkout):
    write(checkout, {"ensurepip.py": "raise ImportError"})
    steps, said = outcome(run_py(checkout))
    assert (steps, "sudo apt install python3-venv" in said) == ([], True)


@posix
def test_a_second_start_waits_for_the_first_to_install(checkout):
    first = run_py(checkout)
    assert "pip\n" in first.stdout  # which then waits for its input to end
    second = run_py(checkout)
    assert "another window" in second.stdout.readline()
    assert outcome(first)[0] == outcome(second)[0] == ["started"]


def test_a_second_start_points_to_the_running_app(tmp_path):
    with launched("app", home=tmp_path) as first:
        second = run("app", "--no-open", "--home", tmp_path)
        expected = f"pnpress is already running in another window, at {first.address}"
        assert (second.returncode, second.stdout.strip()) == (0, expected)
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        with launched("app", "--port", port, home=tmp_path) as asked_for:
            assert (asked_for.port, asked_for.raw("GET", "/")[0]) == (port, 200)
            assert first.address in run("app", "--no-open", "--home", tmp_path).stdout


def test_a_restart_takes_the_same_port_if_it_is_free(tmp_path):
    write(tmp_path, {".pnpress-port": "99999"})  # a damaged note is passed over
    with launched("app", home=tmp_path) as first:
        assert first.raw("GET", "/")[0] == 200
    with launched("app", home=tmp_path) as again:
        assert (again.port, again.raw("GET", "/")[0]) == (first.port, 200)
    with socket.create_server(("127.0.0.1", first.port)), launched("app", home=tmp_path) as moved:
        assert moved.port != first.port
        assert moved.raw("GET", "/")[0] == 200
