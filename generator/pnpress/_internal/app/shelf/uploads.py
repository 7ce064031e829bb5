"""Dropped files on their way in: announced, sent in pieces, unpacked, and then shelved."""

import os
import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypedDict

from pydantic import BaseModel, NonNegativeInt

from pnpress._internal.app.core.home import Home, Origin, Project
from pnpress._internal.app.core.saving import aside_in, free_name, once_let_go
from pnpress._internal.app.shelf import archives, kinds, scratch
from pnpress._internal.app.shelf.admitting import Admitted, check_count, listed
from pnpress._internal.app.shelf.kinds import Name
from pnpress._internal.app.shelf.scratch import FILES
from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import UsageError, quoted

PIECE_BYTES = 4 * limits.MB  # of a file, in one request
_WHAT_IS_READ = (
    "add a spreadsheet (Excel, OpenDocument or CSV) with any PNG, JPEG, WebP or SVG pictures; "
    "a roster (.ros, .rosz or .json); or a pack, as a folder or a zip"
)


class Announced(BaseModel):
    """A file that the browser has."""

    name: str  # with its folders
    size: NonNegativeInt


class Contents(TypedDict):
    """What an upload turned out to hold."""

    sources: list[str]  # what a game could be read from
    notes: list[str]  # on what was skipped


class Upload:
    """One drop. Its files are numbered as they were announced, so no later request names one."""

    def __init__(self, home: Home, announced: Sequence[Announced]) -> None:
        """Raises, before anything is sent or written, if the names and sizes are enough to tell."""
        check_count(len(announced))
        self._home, self._dropped = home, Admitted()
        names = [self._dropped.admit(each.name, each.size, zips=True) for each in announced]
        self.wanted = {n: (name, announced[n].size) for n, name in enumerate(names) if name}
        if not self.wanted:
            raise _nothing_to_read(self._dropped)
        self.id, self.folder = secrets.token_hex(8), scratch.new_scratch(home)
        self.files = self.folder / FILES
        self.held = Admitted()  # what is in `files`, once it is unpacked
        self.in_use, self.unwanted = threading.Lock(), threading.Event()

    def receive(self, number: int, at: int, data: bytes) -> None:
        if number not in self.wanted or self.held.names:
            raise UsageError("that file was not asked for", "add the files again")
        name, size = self.wanted[number]
        with self._arrived(number).open("ab") as file:
            if file.tell() != at or at + len(data) > size:
                raise _changed(name)
            file.write(data)
        os.utime(self.folder)  # so that it is not swept

    def unpack(self) -> Contents:
        if not self.held.names:
            self.held.skipped = self._dropped.skipped
            for number, (name, size) in self.wanted.items():
                self._take(self._arrived(number), name, size)
        if not self.held.names:
            raise _nothing_to_read(self.held)
        return Contents(sources=list(map(str, self.sources)), notes=self.held.notes())

    @property
    def sources(self) -> list[Name]:
        return kinds.sources_among(self.held.names)

    def source(self, chosen: str | None) -> Name | None:
        """The one that the user chose, or the only one."""
        sources = self.sources
        if chosen is None and len(sources) <= 1:
            return next(iter(sources), None)
        if chosen is None or Name(chosen) not in sources:
            raise UsageError("these files hold more than one game", "choose which to read")
        return Name(chosen)

    def shelve(self, chosen: str | None) -> Project:
        """As a new game, without any folder that only wraps its files."""
        self.unpack()
        if not (source := self.source(chosen)):
            raise _nothing_to_read(self.held)
        wrapper, is_pack = kinds.wrapping_folder(self.held.names), (self.files / source).is_dir()
        name = (source.name or self._name_of_zip()) if is_pack else source.stem
        whole = aside_in(self.folder)
        once_let_go(self.files.rename, whole)
        # A pack names what it prints after its folder, so it keeps one.
        top = free_name(self.files, name) if source == wrapper else self.files
        top.parent.mkdir(exist_ok=True)
        once_let_go((whole / wrapper).rename, top)
        scratch.clear_away(whole)
        pictures = filter(kinds.is_picture, self.held.names)
        if not is_pack and not all(each.is_relative_to(source.parent) for each in pictures):
            self._home.change(self.folder / "choices.json", {"pictures": FILES})
        path = (top / source.relative_to(wrapper)).relative_to(self.folder).as_posix()
        origin = Origin(source=path, notes=tuple(self.held.notes()))
        return scratch.shelve(self._home, self.folder, name, origin)

    def _name_of_zip(self) -> str:
        return next((name.stem for name, _ in self.wanted.values() if kinds.is_zip(name)), "Pack")

    def _arrived(self, number: int) -> Path:
        return self.folder / f"{number}.part"

    def _take(self, file: Path, name: Name, size: int) -> None:
        file.touch()  # an empty one is never sent
        if file.stat().st_size != size:
            raise _changed(name)
        if kinds.is_zip(name):
            archives.unpack(file, name.name, self.files, self.held, self._still_wanted)
            file.unlink()
        else:
            self.held.admit(str(name), size)
            (self.files / name).parent.mkdir(parents=True, exist_ok=True)
            once_let_go(file.rename, self.files / name)

    def _still_wanted(self) -> None:
        if self.unwanted.is_set():
            raise UsageError("this was cancelled", "add the files again")


def _changed(name: Name) -> UsageError:
    return UsageError(f"{quoted(name)} did not arrive whole", "save and close it, and add it again")


def _nothing_to_read(admitted: Admitted) -> UsageError:
    if any(map(kinds.is_picture, admitted.names)):
        hint = "add them together with their spreadsheet, or open their game and drop them there"
        return UsageError(
            "there are pictures here, but no spreadsheet to say what the cards are", hint
        )
    names = [*map(str, admitted.names), *(n for each in admitted.skipped.values() for n in each)]
    if not names:
        return UsageError("there are no files here", _WHAT_IS_READ)
    return UsageError(f"pnpress can't make cards from {listed(names)}", _WHAT_IS_READ)


class Uploads:
    """Those that are under way."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._open: dict[str, Upload] = {}
        scratch.sweep(home)

    def begin(self, announced: Sequence[Announced]) -> Upload:
        upload = Upload(self._home, announced)
        self._open[upload.id] = upload
        return upload

    @contextmanager
    def step(self, wanted: str, is_last: bool = False) -> Iterator[Upload]:
        """One request's work on an upload. If it fails, nothing of the upload is left."""
        upload = self._open.get(wanted)
        try:
            if not upload or not upload.folder.is_dir():
                raise UsageError("the copying of these files was interrupted", "add them again")
            with upload.in_use:
                yield upload
        except Exception:
            is_last = True
            raise
        finally:
            if is_last:
                self.end(wanted)

    def end(self, wanted: str) -> None:
        if upload := self._open.pop(wanted, None):
            upload.unwanted.set()
            with upload.in_use:
                scratch.clear_away(upload.folder)

    def close(self) -> None:
        for wanted in list(self._open):
            self.end(wanted)
