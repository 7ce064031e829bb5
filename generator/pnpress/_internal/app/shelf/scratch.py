"""Hidden folders, in which a game is put together before it goes on the shelf in one step."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pnpress._internal.app.core.home import Home, Origin, Project
from pnpress._internal.app.core.saving import aside_in, once_let_go
from pnpress._internal.write.stand_in import PRIVATE

FILES = "files"  # the folder, in a game's own, for copies
# Seconds. A newer one may belong to a second pnpress, or to a user who is still choosing.
_ABANDONED_AFTER = 3600


def new_scratch(home: Home) -> Path:
    sweep(home)
    folder = aside_in(home.games)
    (folder / FILES).mkdir(parents=True)
    return folder


@contextmanager
def scratch_folder(home: Home) -> Iterator[Path]:
    folder = new_scratch(home)
    try:
        yield folder
    finally:
        clear_away(folder)


def clear_away(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)  # what is held open is swept later


def sweep(home: Home) -> None:
    """Remove what a crash or a closed tab left."""
    for folder in home.games.glob(f"{PRIVATE}*.part"):
        with suppress(OSError):
            if time.time() - folder.stat().st_mtime > _ABANDONED_AFTER:
                clear_away(folder)


def shelve(home: Home, scratch: Path, name: str, origin: Origin) -> Project:
    """The scratch folder becomes the game's own."""
    origin.save_in(scratch)
    with suppress(OSError):  # it stays unless it is empty
        (scratch / FILES).rmdir()
    with home.lock:
        folder = home.new_folder(name)
        folder.rmdir()
        once_let_go(scratch.rename, folder)
    return home.project(folder.name)
