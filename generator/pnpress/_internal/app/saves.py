"""Watching the files that a preview is made from."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from watchfiles import watch

from pnpress._internal.jobs.request import Request
from pnpress._internal.read.loading import load_game
from pnpress._internal.read.picture_names import PictureFinder
from pnpress._internal.read.sources import TRANSLATIONS


@contextmanager
def watching(path: Path, request: Request, saved: Callable[[], None]) -> Iterator[None]:
    """Tells `saved` of each save, from another thread."""
    stop = threading.Event()
    saves = watch(
        *_folders(path, request), recursive=path.is_dir(), debounce=200, step=30, rust_timeout=100,
        yield_on_timeout=True, ignore_permission_denied=True, stop_event=stop,
    )  # fmt: skip

    def follow() -> None:
        for _ in filter(None, saves):
            saved()

    next(saves)  # watching starts before the first build, so that no save is missed
    watcher = threading.Thread(target=follow)
    watcher.start()
    try:
        yield
    finally:
        stop.set()
        watcher.join()


def _folders(path: Path, request: Request) -> set[Path]:
    """A lone file may lie in a folder that is far too large to watch whole."""
    files = [*filter(None, [request.named.design]), *request.named.fonts]
    named = request.named.picture_folders
    if path.is_dir():
        return {path, *named, *(file.parent for file in files)}
    finder = PictureFinder([path.parent, *named])
    for record in load_game(path, request.read).records:
        for field in ("art", "front_art", "back_art", "icon"):
            files += filter(finder.is_inside, finder.matches(getattr(record, field, "")))
    own = (
        folder / name for folder in finder.folders for name in ("icons", "designs", TRANSLATIONS)
    )
    return {*finder.folders, *(file.parent for file in files), *filter(Path.is_dir, own)}
