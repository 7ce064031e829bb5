"""The files of one pack, before it is merged with a pack that it extends."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnpress._internal.base.diagnostics import (
    BuildError,
    Place,
    Text,
    fault,
    file_place,
    quoted,
    suggest,
)
from pnpress._internal.model.fields import Map, fold, plural
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.pack import FORMAT, System
from pnpress._internal.read import chapters
from pnpress._internal.read.armies.files import (
    ArmyPack,
    is_battlescribe_file,
    roster_in_file,
    roster_in_json,
)
from pnpress._internal.read.columns import is_field
from pnpress._internal.read.files import confine
from pnpress._internal.read.formats.grids import Grid
from pnpress._internal.read.formats.trees import read_tree
from pnpress._internal.read.lone import read_lone_sheets, read_lone_tree
from pnpress._internal.read.pack_sheet import grid_header
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.recognise.sheets import is_a_pack
from pnpress._internal.read.sources import (
    SUFFIXES,
    WORKBOOKS,
    file_records,
    grid_records,
    is_tree,
    read_grids,
    read_maps,
)

HEADER_FILES = ("pack.yaml", "pack.yml", "pack.json")
_WORKBOOKS_NAMED = 2


class _Part(NamedTuple):
    """Records of one kind. A file or a sheet is read later, once the pack's system is known."""

    kind: str  # in the plural
    content: Path | Grid | list[Map]


@dataclass
class Layer:
    """One pack's own header and records."""

    folder: Path | None  # a download has none
    header: Map
    parts: list[_Part] = field(default_factory=list)
    columns: dict[str, Text] | None = None  # set for a lone file of cards

    def records(self, system: System, reading: Reading) -> dict[str, list[Map]]:
        """By kind. A file that can't be read is reported, and the others are still read."""
        found: dict[str, list[Map]] = {kind: [] for kind in MODELS}
        for part in self.parts:
            with reading.attempt():
                found[part.kind] += self._read(part, system, reading)
        return found

    def _read(self, part: _Part, system: System, reading: Reading) -> list[Map]:
        model, content = MODELS[part.kind], part.content
        if isinstance(content, Path):
            assert self.folder
            confine(content, self.folder, file_place(content))
            return file_records(content, model, system, reading)
        if isinstance(content, Grid):
            return grid_records(content, model, system, reading)
        return content


def header_file(folder: Path) -> Path | None:
    return next((folder / name for name in HEADER_FILES if (folder / name).is_file()), None)


def holds_a_pack(folder: Path) -> bool:
    """Whether it has pack.yaml, or else one workbook that is a pack."""
    if header_file(folder):
        return True
    try:
        books = workbooks_in(folder)
        return len(books) == 1 and is_a_pack(read_grids(books[0], Reading()), is_field)
    except BuildError:
        return False


def read_layer(path: Path, reading: Reading) -> Layer:
    return _folder(path, reading) if path.is_dir() else _file(path, reading)


def _entries(folder: Path) -> list[Path]:
    """What a folder holds, without hidden files and the locks and backups of editors."""
    try:
        paths = sorted(folder.iterdir(), key=lambda path: path.name)
    except OSError as error:
        message = f"this folder can't be read: {error.strerror}"
        raise fault("unreadable", file_place(folder), message, "check its permissions") from None
    return [path for path in paths if path.name[0] not in ".~" and path.name[-1] != "~"]


def _folder(folder: Path, reading: Reading) -> Layer:
    file = header_file(folder)
    if not file:
        return _folder_of_a_workbook(folder, reading)
    maps = read_maps(confine(file, folder, file_place(file)), reading, "pack")
    if len(maps) != 1:
        hint = "start it with the lines 'format: 1' and 'title: My Game'"
        raise fault("bad-value", file_place(file), "this should hold one pack's settings", hint)
    layer = Layer(folder, maps[0])
    for entry in _entries(folder):
        kind = fold(entry.stem)
        if kind in MODELS and entry.is_dir():
            with reading.attempt():
                layer.parts += [_Part(kind, path) for path in _files_under(entry, folder, reading)]
        elif kind in MODELS and entry.suffix.lower() in SUFFIXES:
            layer.parts.append(_Part(kind, entry))
        else:
            _report_if_data(entry, reading)
    return _with_prose(layer, folder, reading)


def _with_prose(layer: Layer, folder: Path, reading: Reading) -> Layer:
    """With the chapters that lie in a folder of that name."""
    for entry in _entries(folder):
        if fold(entry.name) == chapters.FOLDER and entry.is_dir():
            with reading.attempt():
                files = _all_under(entry, folder)
                layer.header = chapters.with_chapters(layer.header, files, folder, reading)
    return layer


def _all_under(directory: Path, folder: Path) -> list[Path]:
    """At any depth. A link to a folder is listed, and not followed."""
    found = []
    for entry in _entries(confine(directory, folder, file_place(directory))):
        found += _all_under(entry, folder) if entry.is_dir() and not entry.is_symlink() else [entry]
    return found


def workbooks_in(folder: Path) -> list[Path]:
    return [path for path in _entries(folder) if path.suffix.lower() in WORKBOOKS]


def _folder_of_a_workbook(folder: Path, reading: Reading) -> Layer:
    """A folder with no pack.yaml is the pack in its one workbook, with the pictures beside it."""
    books = workbooks_in(folder)
    if len(books) > 1:
        names = ", ".join(quoted(book.name) for book in books[:_WORKBOOKS_NAMED])
        message = f"this folder has no pack.yaml, and {len(books)} workbooks, such as {names}"
        hint = "name the workbook that you mean, or move the others out of the folder"
        raise fault("missing-file", file_place(folder), message, hint)
    grids = read_grids(confine(books[0], folder, file_place(books[0])), reading) if books else []
    if not is_a_pack(grids, is_field):
        message = "this folder has no pack.yaml, so it is not a pack"
        hint = "name a file of cards in it, or start a pack with 'pnpress new'"
        raise fault("missing-file", file_place(folder), message, hint)
    for entry in _entries(folder):
        if entry not in books and fold(entry.stem) in MODELS and entry.suffix.lower() in SUFFIXES:
            message = f"the file {quoted(entry.name)} is not read, as the pack is a workbook"
            hint = f"move its records to a sheet of {quoted(books[0].name)}"
            reading.report("unread", file_place(entry), message, hint)
    return _workbook(Layer(folder, _header_for(books[0])), grids, reading)


def _report_if_data(entry: Path, reading: Reading) -> None:
    """Warn of an unread file that looks meant to be read: `monsters.csv`, or `rules.yaml.bak`."""
    suffix, first_word = entry.suffix.lower(), fold(entry.name.partition(".")[0])
    if fold(entry.stem) != "pack" and suffix in SUFFIXES and suffix not in (".txt", ".json"):
        _unread(file_place(entry), "file", entry.stem, reading)
    elif (first_word in MODELS or plural(first_word) in MODELS) and suffix != ".pdf":
        _unread(file_place(entry), "file", entry.name, reading)


def _files_under(directory: Path, folder: Path, reading: Reading) -> list[Path]:
    """The files of records in a kind's folder, at any depth."""
    found = []
    for entry in _all_under(directory, folder):
        if entry.suffix.lower() in {*SUFFIXES} - {".txt"} or entry.is_dir():
            found.append(entry)
        elif entry.suffix == ".j2":
            message = "this design is not used, because this folder is for records"
            reading.report("unread", file_place(entry), message, "move it to designs/")
        elif entry.suffix.lower() == ".txt" and fold(entry.stem) != "readme":
            hint = "if it holds records, end its name in .yaml or .csv"
            reading.report("unread", file_place(entry), "this file is not read", hint)
    return found


def _unread(place: Place, what: str, name: str, reading: Reading) -> None:
    hint = suggest(
        name, MODELS, f"if it holds records, name it for their kind: {', '.join(MODELS)}"
    )
    reading.report("unread", place, f"the {what} {quoted(name)} is not read", hint)


def _file(path: Path, reading: Reading) -> Layer:
    """A file on its own is a list of cards, unless it is an army list or a pack's workbook."""
    layer = Layer(reading.folder_of(path), _header_for(path))
    documents = read_tree(path, reading) if is_tree(path, reading) else None
    if army := _army(path, documents, reading):
        parts = [_Part(kind, records) for kind, records in army.records.items()]
        return Layer(layer.folder, army.header, parts)
    if documents is not None:
        lone = read_lone_tree(path, documents, reading)
    else:
        grids = read_grids(path, reading)
        if (
            path.suffix.lower() in WORKBOOKS
            and not reading.options.sheets
            and is_a_pack(grids, is_field)
        ):
            return _workbook(layer, grids, reading)
        lone = read_lone_sheets(path, grids, reading)
    if lone.title:
        layer.header["title"] = lone.title
    layer.columns = lone.columns
    layer.parts.append(_Part("cards", lone.cards))
    return layer


def read_army(path: Path, reading: Reading) -> ArmyPack | None:
    """None if the file is no army list. Raises BuildError."""
    return _army(path, read_tree(path, reading) if is_tree(path, reading) else None, reading)


def _army(path: Path, documents: list[object] | None, reading: Reading) -> ArmyPack | None:
    """`documents` are what the file holds, if it is YAML or JSON."""
    is_xml = is_battlescribe_file(path)
    root = roster_in_file(path, reading) if is_xml else roster_in_json(documents or [])
    if root is None:
        return None
    from pnpress._internal.read.armies.pack import army_pack  # few sources need it

    return army_pack(root, _header_for(path)["title"], reading)


def _header_for(file: Path) -> Map:
    """A stand-in for pack.yaml, with a title made from the file's name."""
    place = file_place(file)
    title = " ".join(file.stem.replace("_", " ").replace("-", " ").replace("[", "(").split())
    return Map({"format": Text(str(FORMAT), place), "title": Text(title or "Cards", place)}, place)


def _workbook(layer: Layer, grids: list[Grid], reading: Reading) -> Layer:
    """A workbook as a whole pack: a sheet for each kind, and one for the header."""
    for grid in grids:
        kind = fold(grid.sheet)
        if kind == "pack":
            own = grid_header(grid, reading)
            layer.header = Map(layer.header | own, own.place)
        elif kind in MODELS:
            layer.parts.append(_Part(kind, grid))
        else:
            _unread(Place(grid.source), "sheet", grid.sheet, reading)
    return _with_prose(layer, layer.folder, reading) if layer.folder else layer
