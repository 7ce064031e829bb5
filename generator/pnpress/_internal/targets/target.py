"""The types that targets are written in."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.model.settings import SHEET_SETTINGS, Settings
from pnpress._internal.render.edition import Edition
from pnpress._internal.write.manifest import Manifest, PieceEntry
from pnpress._internal.write.png import Bitmap

Progress = Callable[[str, int, int], None]  # what is being done, how much of it is, out of how much


@dataclass(frozen=True)
class Scope:
    """The parts of an edition to compile, besides its pieces."""

    sheets: bool = True
    documents: bool = True
    line_art: bool = False
    records: Collection[str] | None = None  # the keys of the only records whose pieces are wanted


class Compiler(NamedTuple):
    """What was asked for, and the means to compile it. A target may try several ways."""

    settings: Settings
    flags: Collection[str]  # the names of the settings that flags gave, and not the pack
    edition: Callable[[Mapping[str, object]], Edition]  # with these settings changed


def _as_asked(compiler: Compiler) -> Edition:
    return compiler.edition({})


class Destination(NamedTuple):
    """Where an edition is going."""

    folder: Path
    earlier: Manifest  # of what is there now
    options: Mapping[str, str]  # those of the target's own that were given
    progress: Progress


class File(NamedTuple):
    """Its bytes are made only as it is written, so that one file at a time is in memory."""

    name: str
    make: Callable[[], bytes]
    key: str = ""  # a digest of all that it is made from, if it is worth not making again


class LeftOut(NamedTuple):
    """Something of the edition that a target does not give."""

    name: str
    why: str  # in lower case and with no full stop, with what would give it. Like ones are grouped


class Delivery(NamedTuple):
    """All that a target makes of an edition. The list of files is added to its manifest."""

    manifest: Manifest
    notes: Sequence[str]  # what to do with the files
    files: Sequence[File] = ()
    bitmaps: Sequence[Bitmap] = ()
    kept: Collection[str] = ()  # earlier files that stay as they are
    warnings: Sequence[Diagnostic] = ()
    left_out: Sequence[LeftOut] = ()  # named in the notes and in the manifest


@dataclass(frozen=True)
class Target:
    """One way to deliver an edition. It runs no design, and writes nothing itself."""

    name: str
    files: Callable[[Edition, Destination], Delivery]
    scope: Scope
    settings: Mapping[str, object] = field(default_factory=dict)  # print settings that it fixes
    options: tuple[str, ...] = ()  # the names of options that only it takes
    edition: Callable[[Compiler], Edition] = _as_asked  # for one whose settings follow the content
    heeds: tuple[str, ...] = ()  # settings of sheets that it uses, although it has no sheets


def unheeded(target: Target) -> set[str]:
    """The settings of sheets that make no difference to it."""
    return set() if target.scope.sheets else SHEET_SETTINGS - {*target.heeds}


def by_reason(left_out: Iterable[LeftOut]) -> dict[str, list[str]]:
    """The names for each reason, once each."""
    names: dict[str, list[str]] = {}
    for name, why in dict.fromkeys(left_out):
        names.setdefault(why, []).append(name)
    return names


def bare_manifest(edition: Edition) -> Manifest:
    """For a target whose files need no key."""
    entries = [
        PieceEntry(kind=piece.kind.family, name=piece.title, copies=piece.copies)
        for piece in edition.pieces
    ]
    return Manifest(pieces=entries)
