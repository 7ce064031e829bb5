"""Writing a user's files so that a crash leaves either the old or the new."""

import os
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from pnpress._internal.read.folder_names import portable
from pnpress._internal.write.stand_in import PRIVATE

_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)  # seconds


def save(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    aside = aside_in(file.parent)
    try:
        with aside.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        once_let_go(aside.replace, file)
    finally:
        aside.unlink(missing_ok=True)


def once_let_go(step: Callable[[Path], object], path: Path) -> None:
    """Windows refuses to move or remove a file while anything reads it, as another request or a
    virus scanner may for a moment. One that stays open, as in Excel, is still refused.
    """
    for wait in _WAITS:
        with suppress(PermissionError):
            step(path)
            return
        time.sleep(wait)
    step(path)


def aside_in(folder: Path) -> Path:
    """A hidden name, which no reader takes for data, for what is not yet whole."""
    return folder / f"{PRIVATE}{secrets.token_hex(6)}.part"


def free_name(folder: Path, wanted: str, suffix: str = "") -> Path:
    """A path in the folder that nothing has, in any letter case, and that every system allows."""
    stem = portable(wanted) or "Untitled"
    taken = {path.name.casefold() for path in folder.glob("*")}
    names = (f"{stem} {n}{suffix}" if n > 1 else f"{stem}{suffix}" for n in count(1))
    return folder / next(name for name in names if name.casefold() not in taken)
