"""The output folder. Files are written aside, then all swapped in, or none."""

import errno
import filecmp
import json
import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from pnpress._internal.base.diagnostics import BuildError, fault, file_place, quoted

MANIFEST = "manifest.json"
_SCRATCH = ".pnpress-"
_ABANDONED_AFTER = 24 * 3600


def _earlier_manifest(folder: Path) -> dict[str, Any]:
    """What the last job wrote here, or nothing if that can't be told."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        manifest["files"] = [name for name in manifest["files"] if _stays_inside(name)]
        words = [piece[key] for piece in manifest["pieces"] for key in ("kind", "name")]
        words += [line["file"] for line in manifest.get("print", ())]
        if all(isinstance(word, str) for word in words):
            return dict(manifest)
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        pass
    return {"files": [], "pieces": []}


def _stays_inside(name: str) -> bool:
    path = PureWindowsPath(name)  # it takes both kinds of slash
    return bool(path.parts) and not path.anchor and ".." not in path.parts and "\0" not in name


class Output:
    def __init__(self, folder: Path, scratch: Path) -> None:
        self.earlier = _earlier_manifest(folder)
        self.folder, self.scratch = folder, scratch
        self.staged = scratch / "new"
        self.files: list[str] = []
        self.kept: list[str] = []  # earlier files that stay as they are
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

    def write_manifest(self, entries: dict[str, Any]) -> None:
        """One line for each item of a list. It comes last, since it names every file."""
        entries = {"format": 1, **entries, "files": sorted({*self.files, *self.kept, MANIFEST})}

        def shown(value: Any) -> str:
            if not isinstance(value, list) or not value:
                return json.dumps(value)
            return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"

        lines = ",\n".join(f'  "{key}": {shown(value)}' for key, value in entries.items())
        self.write(MANIFEST, f"{{\n{lines}\n}}\n".encode())

    def _swap(self) -> None:
        ours = set(self.earlier["files"])
        stale = sorted(ours - {*self.files, *self.kept})
        root = self.folder.resolve()
        parents = {PurePosixPath(name).parent for name in (*self.files, *stale)}
        escaping = {p for p in parents if not (self.folder / p).resolve().is_relative_to(root)}
        for parent in escaping & self._made:
            raise OSError(
                errno.ELOOP,
                "it is a link that leads out of the output folder",
                self.folder / parent,
            )
        stale = [name for name in stale if PurePosixPath(name).parent not in escaping]
        moves: list[tuple[Path, Path]] = []

        def move(source: Path, target: Path) -> None:
            moves.append((source, target))
            source.replace(target)

        try:
            for parent in self._made:
                (self.folder / parent).mkdir(parents=True, exist_ok=True)
            for at, name in enumerate((*stale, *self.files)):
                target, new = self.folder / name, self.staged / name
                if target.is_dir() and not target.is_symlink():
                    if at >= len(stale):
                        raise OSError(errno.EISDIR, "a folder has that name", target)
                elif os.path.lexists(target):
                    same = name in ours or (
                        target.is_file() and filecmp.cmp(target, new, shallow=False)
                    )
                    move(target, self.scratch / str(at) if same else self._backup(target))
                if at >= len(stale):
                    move(new, target)
        except BaseException:
            for source, target in reversed(moves):
                if not os.path.lexists(source):
                    with suppress(OSError):
                        target.replace(source)
            raise
        _prune(self.folder, stale)

    def _backup(self, file: Path) -> Path:
        names = (file.with_name(f"{file.name}.{at}.bak") for at in count(1))
        backup = next(name for name in names if not os.path.lexists(name))
        self.notes.append(
            f"{file.name} was not written by pnpress, so it is kept as {backup.name}."
        )
        return backup


def _prune(folder: Path, removed: Iterable[str]) -> None:
    parents = {parent for name in removed for parent in PurePosixPath(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):  # it holds something else
            (folder / parent).rmdir()


@contextmanager
def writing(folder: Path) -> Iterator[Output]:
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
        yield (output := Output(folder, scratch))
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
