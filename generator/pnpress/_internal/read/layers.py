"""The files of one pack, before it is merged with a pack that it extends."""

from dataclasses import dataclass, field
from pathlib import Path

from pnpress._internal.base.diagnostics import (
    Place,
    Text,
    UsageError,
    fault,
    file_place,
    quoted,
    suggest,
)
from pnpress._internal.model.fields import Map, fold
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.pack import FORMAT, System
from pnpress._internal.read.cards import CARD_HEADINGS, loose_cards
from pnpress._internal.read.files import confine
from pnpress._internal.read.formats.grids import Grid, plain_heading, read_rows
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.sources import (
    SUFFIXES,
    TREES,
    WORKBOOKS,
    file_records,
    grid_header,
    grid_records,
    read_grids,
    read_maps,
)

HEADER_FILES = ("pack.yaml", "pack.yml", "pack.json")


@dataclass
class Layer:
    folder: Path
    header: Map
    parts: list[tuple[str, Path | Grid | list[Map]]] = field(default_factory=list)  # by kind
    columns: dict[str, Text] | None = None  # set for a lone file of cards

    def records(self, system: System, reading: Reading) -> dict[str, list[Map]]:
        found: dict[str, list[Map]] = {kind: [] for kind in MODELS}
        for kind, part in self.parts:
            with reading.attempt():
                if isinstance(part, Path):
                    confine(part, self.folder, file_place(part))
                    part = file_records(part, MODELS[kind], system, reading)
                elif isinstance(part, Grid):
                    part = grid_records(part, MODELS[kind], system, reading)
                found[kind] += part
        return found


def header_file(folder: Path) -> Path | None:
    return next((folder / name for name in HEADER_FILES if (folder / name).is_file()), None)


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
        message = "this folder has no pack.yaml, so it is not a pack"
        hint = "name a file of cards in it, or start a pack with 'pnpress new'"
        raise fault("missing-file", file_place(folder), message, hint)
    maps = read_maps(confine(file, folder, file_place(file)), reading, "pack")
    if len(maps) != 1:
        hint = "start it with the lines 'format: 1' and 'title: My Game'"
        raise fault("bad-value", file_place(file), "this should hold one pack's settings", hint)
    layer = Layer(folder, maps[0])
    for entry in _entries(folder):
        kind, meant = fold(entry.stem), fold(entry.name.partition(".")[0])
        if kind in MODELS and entry.is_dir():
            with reading.attempt():
                layer.parts += [(kind, path) for path in _files_under(entry, folder, reading)]
        elif kind in MODELS and entry.suffix.lower() in SUFFIXES:
            layer.parts.append((kind, entry))
        elif kind != "pack" and entry.suffix.lower() in {*SUFFIXES} - {".txt", ".json"}:
            _unread(file_place(entry), "file", entry.stem, reading)
        elif (meant in MODELS or f"{meant}s" in MODELS) and entry.suffix.lower() != ".pdf":
            _unread(file_place(entry), "file", entry.name, reading)
    return layer


def _files_under(directory: Path, folder: Path, reading: Reading) -> list[Path]:
    found = []
    for entry in _entries(confine(directory, folder, file_place(directory))):
        if entry.is_dir() and not entry.is_symlink():
            found += _files_under(entry, folder, reading)
        elif entry.suffix.lower() in {*SUFFIXES} - {".txt"} or entry.is_dir():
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
    place = file_place(path)
    title = " ".join(path.stem.replace("_", " ").replace("-", " ").replace("[", "(").split())
    header = Map(
        {"format": Text(str(FORMAT), place), "title": Text(title or "Cards", place)}, place
    )
    layer = Layer(path.parent, header)
    headings: list[Text] = []
    if path.suffix.lower() in TREES:
        rows = read_maps(path, reading, "cards")
    else:
        grids = read_grids(path, reading)
        named = {
            fold(grid.sheet) for grid in grids if _is_headed(grid) or fold(grid.sheet) == "pack"
        }
        if (
            path.suffix.lower() in WORKBOOKS
            and named & {"pack", *MODELS} - {"cards"}
            and not reading.options.sheet
        ):
            return _workbook(layer, grids, reading)
        rows = []
        if grids:
            headings, rows = read_rows(_one_sheet(grids, reading), CARD_HEADINGS, reading)
    if not rows:
        hint = "put headings such as name and text in one row, and a card in each row below"
        raise fault("bad-value", place, "this file holds no cards", hint)
    cards, layer.columns = loose_cards(rows, headings, path, reading)
    layer.parts.append(("cards", cards))
    return layer


def _is_headed(grid: Grid) -> bool:
    return any(plain_heading(cell) in CARD_HEADINGS for row in grid.rows[:20] for cell in row)


def _one_sheet(grids: list[Grid], reading: Reading) -> Grid:
    by_name = {fold(grid.sheet): grid for grid in grids}
    if wanted := reading.options.sheet:
        if fold(wanted) not in by_name:
            names = [grid.sheet for grid in grids]
            hint = suggest(wanted, names, f"the sheets are {', '.join(names) or 'unnamed'}")
            raise UsageError(f"there is no sheet {quoted(wanted)} with data", hint)
        return by_name[fold(wanted)]
    chosen = by_name.get("cards") or next(filter(_is_headed, grids), grids[0])
    for grid in grids:
        if grid is not chosen:
            message = f"only the sheet {quoted(chosen.sheet)} is read, and not this one"
            hint = f'to print it, add --sheet "{grid.sheet}"'
            reading.report("unread", Place(grid.source), message, hint)
    return chosen


def _workbook(layer: Layer, grids: list[Grid], reading: Reading) -> Layer:
    for grid in grids:
        kind = fold(grid.sheet)
        if kind == "pack":
            own = grid_header(grid, reading)
            layer.header = Map(layer.header | own, own.place)
        elif kind in MODELS:
            layer.parts.append((kind, grid))
        else:
            _unread(Place(grid.source), "sheet", grid.sheet, reading)
    return layer
