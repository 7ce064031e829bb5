"""Set up pnpress in .venv and run it: `python run.py app`, `build` or `test`."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (older Pythons must get this far)
    sys.exit("pnpress needs Python 3.11 or later: https://www.python.org/downloads/")

SETTING_UP = b"""\
Setting up pnpress. This happens once, takes a minute or so, and needs the internet.
What it fetches goes into the folder .venv, beside this program.
"""
WAITING = b"pnpress is being set up in another window. Waiting for that to finish.\n"
NO_VENV = """\
This Python lacks the part that pnpress sets itself up with. To add it on Debian, Ubuntu or Mint:

  1. Open a terminal, and type: sudo apt install python3-venv
     (If you see this message again, try python{}.{}-venv.)
  2. Start pnpress again."""
INSTALL_FAILED = """
pnpress could not fetch or install what it needs. The lines above say why.

  1. Check that this computer is on the internet, and that its disk is not full.
  2. Start pnpress again.

If your Python came out in the last few months, try the version before it."""
CANNOT_WRITE = """\
pnpress can't be set up: {}
Close any other pnpress window, check that you may write in this folder, and try again."""


def main():
    """Modules are imported only here and below, where Ctrl-C is caught."""
    import os
    import subprocess
    from pathlib import Path

    root = Path(__file__).resolve().parent
    python = root / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    testing = sys.argv[1:2] == ["test"]
    stamp = root / ".venv" / ("installed-test" if testing else "installed")
    wanted = bytes(root) + (root / "pyproject.toml").read_bytes()

    def is_ready():
        return stamp.exists() and stamp.read_bytes() == wanted and has_pnpress(python)

    if not is_ready():
        with (root / ".venv.lock").open("ab") as lock:
            wait_for(lock)
            if not is_ready():  # another window may have done it meanwhile
                install(root, python, ".[test]" if testing else ".")
                stamp.write_bytes(wanted)
    if testing:
        return subprocess.call([python, "-m", "pytest", "-n", "auto", *sys.argv[2:]], cwd=root)
    return hand_over([python, "-m", "pnpress", *sys.argv[1:]])


def has_pnpress(python):
    """False for a .venv that is half made or was moved, or whose Python has changed or gone."""
    import os
    import subprocess

    try:
        return not subprocess.run(
            [python, "-c", "import click, pnpress._internal.cli"],
            capture_output=True,
            preexec_fn=None if os.name == "nt" else hold_ctrl_c,
        ).returncode
    except OSError:
        return False


def wait_for(lock):
    """So that a second double-click does not remake what the first is still making."""
    import os
    import time

    if not take(lock):
        os.write(1, WAITING)
        while not take(lock):
            time.sleep(0.5)


def take(lock):
    """Whether this process now holds it. The system frees it when the file is closed."""
    import os

    try:
        if os.name == "nt":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # some network drives have no locks
    return True


def install(root, python, requirement):
    import os
    import subprocess

    os.write(1, SETTING_UP)  # unbuffered, so that a failure to write it is not met again on exit
    was_finished = any(root.glob(".venv/installed*"))
    if not (was_finished and has_pnpress(python)):
        make_afresh(root / ".venv")
    pip = [python, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    if subprocess.call([*pip, "-e", requirement], cwd=root):
        sys.exit(INSTALL_FAILED)
    point_at_source(root)


def make_afresh(folder):
    import os
    import shutil
    import subprocess

    try:
        import ensurepip  # noqa: F401 (Debian ships it apart from Python)
        import venv
    except ImportError:
        sys.exit(NO_VENV.format(*sys.version_info))
    if folder.is_dir() and not folder.is_symlink():
        shutil.rmtree(folder)
    else:
        folder.unlink(missing_ok=True)
    try:
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, ValueError) as error:
        sys.exit(CANNOT_WRITE.format(error))


def point_at_source(root):
    """pip notes our folder in UTF-8, which Python 3.11 misreads on Windows. ASCII suits all."""
    line = "import sys; sys.path.append(" + ascii(str(root / "generator")) + ")\n"
    for folder in ("Lib/site-packages", "lib/*/site-packages"):
        for file in (root / ".venv").glob(folder + "/*pnpress.pth"):
            file.write_text(line, "ascii")


def hold_ctrl_c():
    import signal

    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def hand_over(command):
    """From here on, Ctrl-C is for pnpress to answer."""
    import os
    import signal
    import subprocess

    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call(command)
    hold_ctrl_c()  # until pnpress is ready for it
    return os.execv(command[0], command)


try:
    sys.exit(main())
except KeyboardInterrupt:
    sys.exit(130)
except OSError as error:
    sys.exit(CANNOT_WRITE.format(error))
