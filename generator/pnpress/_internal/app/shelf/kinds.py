"""Which files the shelf takes, and which of them a game could be read from."""

from collections.abc import Collection, Sequence
from pathlib import Path, PurePath, PurePosixPath

from pnpress._internal.base import limits
from pnpress._internal.read import chapters
from pnpress._internal.read.armies.files import is_battlescribe_file
from pnpress._internal.read.layers import HEADER_FILES
from pnpress._internal.read.picture_names import ICONS, PICTURE_SUFFIXES
from pnpress._internal.read.sources import SUFFIXES, TRANSLATIONS
from pnpress._internal.render.jinja import library
from pnpress._internal.write.manifest import MANIFEST

Name = PurePosixPath  # of a file or a folder, within what was dropped

TOP = Name()
_OTHER_JPEGS = (".jfif", ".jpe")  # as browsers on Windows may save one
_FONTS = (".ttf", ".otf", ".ttc")
_DESIGN = ".j2"
_NOTES = ".txt"  # it may hold cards, but beside a spreadsheet it is a read-me
_SUPPORTING_FOLDERS = (ICONS, TRANSLATIONS, chapters.FOLDER, library.FOLDER)


def is_data(name: PurePath) -> bool:
    return name.suffix.lower() in SUFFIXES or is_battlescribe_file(Path(name.name))


def is_picture(name: PurePath) -> bool:
    return name.suffix.lower() in (*PICTURE_SUFFIXES, *_OTHER_JPEGS)


def is_zip(name: PurePath) -> bool:
    """Browsers may add .zip to a roster's name, and it is read as it is."""
    return name.suffix.lower() == ".zip" and not is_data(name)


def most_bytes(name: PurePath) -> int | None:
    """None for a kind of file that no game reads."""
    suffix = name.suffix.lower()
    if is_picture(name) or suffix in _FONTS or (suffix == ".json" and ICONS in name.parts):
        return limits.ASSET_BYTES
    if is_data(name) or suffix in (_DESIGN, *chapters.MARKDOWN):
        return limits.DATA_BYTES
    return None


def sources_among(names: Collection[Name]) -> list[Name]:
    """The folders of packs, and the files of cards and rosters that are in none of them.

    What a build wrote is left out.
    """
    headed = {name.parent for name in names if name.name in HEADER_FILES}
    packs = sorted(folder for folder in headed if headed.isdisjoint(folder.parents))
    closed = {*packs, *(name.parent for name in names if name.name == MANIFEST)} - {TOP}
    if TOP in packs:
        return packs
    files = sorted(
        name
        for name in names
        if is_data(name) and name.name != MANIFEST and closed.isdisjoint(name.parents)
    )
    return [*packs, *filter(_is_likely, files)] or files


def _is_likely(name: Name) -> bool:
    supports = any(folder.lower() in _SUPPORTING_FOLDERS for folder in name.parts[:-1])
    return not supports and name.suffix.lower() != _NOTES


def wrapping_folder(names: Sequence[Name]) -> Name:
    """The deepest folder that holds them all."""
    return next(top for top in names[0].parents if all(n.is_relative_to(top) for n in names))
