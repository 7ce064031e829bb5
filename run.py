"""Set up pnpress in .venv and run it: `python run.py build`, or `python run.py test`."""

import os
import subprocess
import sys
import venv
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (older Pythons must get this far)
    sys.exit("pnpress needs Python 3.11 or later: https://www.python.org/downloads/")

root = Path(__file__).resolve().parent
python = root / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
testing = sys.argv[1:2] == ["test"]
stamp = root / ".venv" / ("installed-test" if testing else "installed")
wanted = bytes(root) + (root / "pyproject.toml").read_bytes()
try:
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print("Installing pnpress into .venv; this happens once.", flush=True)
        venv.create(root / ".venv", with_pip=True, symlinks=os.name != "nt")
        install = [python, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e"]
        if subprocess.call([*install, ".[test]" if testing else "."], cwd=root):
            sys.exit("The install failed. Check your internet connection, and try again.")
        stamp.write_bytes(wanted)
    if testing:
        sys.exit(subprocess.call([python, "-m", "pytest", "-n", "auto", *sys.argv[2:]], cwd=root))
    sys.exit(subprocess.call([python, "-m", "pnpress", *sys.argv[1:]]))
except KeyboardInterrupt:
    sys.exit(130)
