"""The output folder. Files are written aside, then all swapped in, or none."""

import errno
import filecmp
import os
import shutil
import sys
import unicodedata
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count, takewhile
from pathlib import Path, PurePosixPath

from pnpress._internal.base.diagnostics import BuildError, fault, file_place, quoted
from pnpress._internal.write.manifest import (
    MANIFEST,
    Manifest,
    read_manifest,
    without_claim_on_edits,
)
from pnpress._internal.write.moves import Moves, all_or_none, is_unfinished, undo
from pnpress._internal.write.stand_in import PRIVATE, out_of_sight
from pnpress._internal.write.turns import taking_turn


class Output:
    """The files of one job, staged in a scratch folder. `earlier` says which it may replace."""

    def __init__(self, folder: Path, scratch: Path, inputs: Collection[Path] = ()) -> None:
        self.earlier = without_claim_on_edits(read_manifest(folder), folder, inputs)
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

    def _swap(self, root: Path) -> None:
        """`root` is the real path of the folder, or of the one that holds it."""
        self.folder.mkdir(parents=True, exist_ok=True)
        stale = self._stale()
        with out_of_sight(self.folder.resolve(), self.scratch / "aside") as folder:
            try:
                _require_closed(folder / name for name in (*stale, *self.files))
                with all_or_none(self.scratch, root) as moves:
                    self._move_in(folder, stale, moves)
            finally:
                _prune(folder, (*stale, *self.files))

    def _move_in(self, folder: Path, stale: list[str], moves: Moves) -> None:
        """The old manifest goes first and the new one comes last, so neither is ever untrue."""
        ours = set(self.earlier.files)
        for parent in self._made:
            (folder / parent).mkdir(parents=True, exist_ok=True)
        for name in (*ours & {MANIFEST}, *stale):
            if _is_occupied(folder / name):
                moves.remove(folder / name)
        for name in self.files:
            target, new = folder / name, self.staged / name
            if _is_occupied(target):
                if name not in ours and not _is_same(target, new):
                    moves.move(target, self._backup(target))
                elif target.is_symlink():
                    moves.remove(target)
                else:
                    moves.overwrite(new, target)
                    continue
            elif os.path.lexists(target):
                raise OSError(errno.EISDIR, "a folder has that name", target)
            moves.move(new, target)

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
        self.notes.append(f"{file.name} is yours, so it is kept as {backup.name}.")
        return backup


def _is_occupied(path: Path) -> bool:
    """By a file, or by a link to anything."""
    return os.path.lexists(path) and (path.is_symlink() or not path.is_dir())


def _is_same(old: Path, new: Path) -> bool:
    return old.is_file() and filecmp.cmp(old, new, shallow=False)


def _require_closed(files: Iterable[Path]) -> None:
    """Windows won't rename a file that a viewer has open, even to its own name."""
    for file in files:
        if _is_occupied(file):
            file.replace(file)


def _prune(folder: Path, names: Iterable[str]) -> None:
    """Remove the folders of these files, if they are left empty."""
    parents = {parent for name in names for parent in PurePosixPath(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        if (folder / parent).resolve().is_relative_to(folder):
            with suppress(OSError):  # it holds something else
                (folder / parent).rmdir()


@contextmanager
def writing(
    folder: Path,
    within: Path | None = None,
    waiting: Callable[[], None] = lambda: None,
    inputs: Collection[Path] = (),
) -> Iterator[Output]:
    """What is written within reaches the folder at the end, if nothing has failed.

    Jobs take turns at a folder, or at the one that it lies `within`, and call `waiting` meanwhile.
    `inputs` are files that the job has read, which must outlast it.
    """
    absent = list(takewhile(lambda path: not os.path.lexists(path), (folder, *folder.parents)))
    try:
        if folder.is_symlink():
            raise OSError(
                errno.ELOOP, "it is a link, which may lead out of the output folder", folder
            )
        with _scratch_for(within or folder, waiting) as scratch:
            for left in folder.glob(f"{PRIVATE}{'?' * 8}/new"):  # where version 1.0 staged files
                shutil.rmtree(left.parent, ignore_errors=True)
            yield (output := Output(folder, scratch, inputs))
            output._swap((within or folder).resolve())
    except OSError as error:
        raise _cannot_write(error, folder) from None
    finally:
        for path in absent:
            with suppress(OSError):  # it now holds something
                path.rmdir()


@contextmanager
def _scratch_for(folder: Path, waiting: Callable[[], None]) -> Iterator[Path]:
    """A new scratch folder, once it is this job's turn and what killed jobs left is cleared."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    home = folder.parent if _can_work_beside(folder) else folder
    home.mkdir(exist_ok=True)
    home, root = home.resolve(), folder.resolve()
    # Names that a disk may take for one folder give one stem.
    name = unicodedata.normalize("NFC", root.name).casefold()
    stem = f"{PRIVATE}{zlib.crc32(os.fsencode(name)):08x}"
    with taking_turn(home / f"{stem}.lock", waiting):
        for left in list(home.glob(f"{stem}-*")):
            undo(left, root)
            shutil.rmtree(left, ignore_errors=True)
        scratch = home / f"{stem}-{os.urandom(2).hex()}"
        try:
            scratch.mkdir()  # not mkdtemp: on Windows its private permissions would follow files
            yield scratch
        finally:
            if not is_unfinished(scratch):
                _discard(scratch)


def _discard(scratch: Path) -> None:
    """A large build takes a while to remove, and Ctrl-C may come just then."""
    try:
        shutil.rmtree(scratch, ignore_errors=True)
    except KeyboardInterrupt:
        shutil.rmtree(scratch, ignore_errors=True)
        raise


def _can_work_beside(folder: Path) -> bool:
    """Only from beside it can a folder be changed out of sight, and Windows never can."""
    if sys.platform == "win32" or folder.is_symlink() or os.path.ismount(folder):
        return False
    return os.access(folder.parent, os.W_OK)


def _cannot_write(error: OSError, folder: Path) -> BuildError:
    file = Path(error.filename or folder)
    if file.name.startswith(PRIVATE):
        file = folder
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause, hint = "the disk is full", "free some space, or choose another folder with --out"
    elif error.errno == errno.EBUSY:
        cause, hint = str(error.strerror), "let that finish, or choose another folder with --out"
    elif isinstance(error, PermissionError):
        cause, hint = "it is locked or read-only", "close it in your PDF viewer, and build again"
    else:
        cause, hint = str(error.strerror), "move it away, or choose another folder with --out"
    message = f"{quoted(file.name or file)} can't be written: {cause}. Earlier output is unchanged"
    return fault("cannot-write", file_place(folder), message, hint)
