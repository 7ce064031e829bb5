"""Moves of files, noted down as they are made, so that even a killed job's can be undone."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TextIO

from pnpress._internal.base.paths import way_to

_JOURNAL = "moves"


class _Move(NamedTuple):
    """A line of the journal."""

    source: Path
    target: Path
    replaced: Path | None = None  # where the file that was at the target is saved


class Moves:
    """Makes moves. Whatever they remove or replace waits in the scratch folder."""

    def __init__(self, scratch: Path, journal: TextIO) -> None:
        self._scratch, self._journal = scratch, journal
        self._spare_names = (scratch / str(number) for number in count())

    def move(self, source: Path, target: Path) -> None:
        self._make(_Move(source, target))

    def remove(self, file: Path) -> None:
        self._make(_Move(file, next(self._spare_names)))

    def overwrite(self, source: Path, target: Path) -> None:
        """With a file at the target throughout, where the system allows."""
        saved = next(self._spare_names)
        try:
            os.link(target, saved)
        except OSError:  # FAT, for one, has no links
            shutil.copy2(target, saved)
        try:
            self._make(_Move(source, target, saved))
        except PermissionError:  # Windows may still let a file that is open be moved away
            self.remove(target)
            self.move(source, target)

    def _make(self, move: _Move) -> None:
        names = [way_to(path, self._scratch) for path in move if path]
        print(json.dumps(names), file=self._journal, flush=True)
        move.source.replace(move.target)


@contextmanager
def all_or_none(scratch: Path, folder: Path) -> Iterator[Moves]:
    """The moves made within, in `scratch` and `folder`, stand only if nothing fails."""
    try:
        with (scratch / _JOURNAL).open("w", encoding="ascii") as journal:
            yield Moves(scratch, journal)
        (scratch / _JOURNAL).unlink()
    except BaseException:
        with suppress(OSError):  # the journal stays, for the next job
            undo(scratch, folder)
        raise


def is_unfinished(scratch: Path) -> bool:
    return (scratch / _JOURNAL).is_file()


def undo(scratch: Path, folder: Path) -> None:
    """Take back unfinished moves. If this is stopped too, it can be done again."""
    if not is_unfinished(scratch):
        return
    for source, target, replaced in reversed(list(_noted(scratch, folder))):
        if not os.path.lexists(source):
            with suppress(FileNotFoundError):  # taken back already, or deleted by the user
                if replaced:
                    replaced.replace(target)
                else:
                    target.replace(source)
    (scratch / _JOURNAL).unlink()


def _noted(scratch: Path, folder: Path) -> Iterator[_Move]:
    """A line may be cut short, and a journal that came with a pack may name any file at all."""
    for line in (scratch / _JOURNAL).read_bytes().splitlines():
        with suppress(ValueError, TypeError):
            paths = [Path(os.path.normpath(scratch / name)) for name in json.loads(line)]
            parents = [Path(os.path.realpath(path.parent)) for path in paths]
            if all(p.is_relative_to(scratch) or p.is_relative_to(folder) for p in parents):
                yield _Move(*paths)
