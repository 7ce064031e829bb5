"""The output folder. Files are written aside, then all swapped in, or none."""

import errno
import filecmp
import os
import shutil
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path, PurePosixPath

from pnpress._internal.base.diagnostics import BuildError, fault, file_place, quoted
from pnpress._internal.write.manifest import MANIFEST, Manifest

_SCRATCH = ".pnpress-"
_ABANDONED_AFTER = 24 * 3600


class Output:
    """The files of one job, staged in a scratch folder. `earlier` says which it may replace."""

    def __init__(self, folder: Path, scratch: Path, earlier: Manifest) -> None:
        self.earlier = earlier
        self.folder, self.scratch = folder, scratch
        self.staged = scratch / "new"
        self.files: list[str] = []
        self._kept: Collection[str] = ()
        self.notes: list[str] = []
        self._made: set[PurePosixPath] = set()

    def reserve(self, name: str) -> Path:
        """Where to write a file that will be `name` in the folder."""
        if (parent := PurePosixPath(name).parent) not in self._made:
            (self.staged / parent).mkdir(parents=True, exist_ok=True)
            self._made.add(parent)
        self.files.append(name)
        return self.staged / name

    def write(self, name: str, data: bytes) -> None:
        self.reserve(name).write_bytes(data)

    def finish(self, manifest: Manifest, kept: Collection[str] = ()) -> None:
        """Write the manifest, which names every file. `kept` are earlier ones that stay."""
        self._kept = kept
        names = sorted({*self.files, *kept, MANIFEST})
        self.write(MANIFEST, replace(manifest, files=names).encoded())

    def _swap(self) -> None:
        ours, stale = set(self.earlier.files), self._stale()
        moves: list[tuple[Path, Path]] = []

        def move(source: Path, target: Path) -> None:
            moves.append((source, target))
            source.replace(target)

        try:
            for parent in self._made:
                (self.folder / parent).mkdir(parents=True, exist_ok=True)
            for name in stale:
                if _is_occupied(old := self.folder / name):
                    move(old, self.scratch / str(len(moves)))
            for name in self.files:
                target, new = self.folder / name, self.staged / name
                if _is_occupied(target):
                    expendable = name in ours or _is_same(target, new)
                    move(
                        target,
                        self.scratch / str(len(moves)) if expendable else self._backup(target),
                    )
                elif os.path.lexists(target):
                    raise OSError(errno.EISDIR, "a folder has that name", target)
                move(new, target)
        except BaseException:
            _undo(moves)
            raise
        _prune(self.folder, stale)

    def _stale(self) -> list[str]:
        """Earlier files to remove. Nothing is written or removed through a link that leads out."""
        stale = sorted({*self.earlier.files} - {*self.files, *self._kept})
        root = self.folder.resolve()
        parents = {PurePosixPath(name).parent for name in (*self.files, *stale)}
        escaping = {p for p in parents if not (self.folder / p).resolve().is_relative_to(root)}
        for parent in escaping & self._made:
            cause = "it is a link that leads out of the output folder"
            raise OSError(errno.ELOOP, cause, self.folder / parent)
        return [name for name in stale if PurePosixPath(name).parent not in escaping]

    def _backup(self, file: Path) -> Path:
        names = (file.with_name(f"{file.name}.{at}.bak") for at in count(1))
        backup = next(name for name in names if not os.path.lexists(name))
        self.notes.append(
            f"{file.name} was not written by pnpress, so it is kept as {backup.name}."
        )
        return backup


def _is_occupied(path: Path) -> bool:
    """By a file, or by a link to anything."""
    return os.path.lexists(path) and (path.is_symlink() or not path.is_dir())


def _is_same(old: Path, new: Path) -> bool:
    return old.is_file() and filecmp.cmp(old, new, shallow=False)


def _undo(moves: list[tuple[Path, Path]]) -> None:
    for source, target in reversed(moves):
        if not os.path.lexists(source):
            with suppress(OSError):
                target.replace(source)


def _prune(folder: Path, removed: Iterable[str]) -> None:
    """Remove the folders that are left empty."""
    parents = {parent for name in removed for parent in PurePosixPath(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):  # it holds something else
            (folder / parent).rmdir()


@contextmanager
def writing(folder: Path, earlier: Manifest) -> Iterator[Output]:
    """What is written within reaches the folder at the end, if nothing has failed."""
    scratch, fresh = None, not os.path.lexists(folder)
    try:
        if folder.is_symlink():
            raise OSError(
                errno.ELOOP, "it is a link, which may lead out of the output folder", folder
            )
        folder.mkdir(parents=True, exist_ok=True)
        for left in folder.glob(f"{_SCRATCH}*/new"):  # by a run that was killed
            if time.time() - left.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(left.parent, ignore_errors=True)
        # Not mkdtemp: on Windows its private permissions would follow the files.
        scratch = folder / f"{_SCRATCH}{os.urandom(4).hex()}"
        scratch.mkdir()
        yield (output := Output(folder, scratch, earlier))
        output._swap()
    except OSError as error:
        raise _cannot_write(error, folder) from None
    finally:
        if scratch:
            shutil.rmtree(scratch, ignore_errors=True)
        if fresh:
            with suppress(OSError):
                folder.rmdir()


def _cannot_write(error: OSError, folder: Path) -> BuildError:
    file = Path(error.filename or folder)
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause, hint = "the disk is full", "free some space, or choose another folder with --out"
    elif isinstance(error, PermissionError):
        cause, hint = "it is locked or read-only", "close it in your PDF viewer, and build again"
    else:
        cause, hint = str(error.strerror), "move it away, or choose another folder with --out"
    message = f"{quoted(file.name)} can't be written: {cause}. Earlier output is unchanged"
    return fault("cannot-write", file_place(folder), message, hint)
