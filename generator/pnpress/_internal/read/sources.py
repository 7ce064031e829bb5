"""A data file of any supported format as raw records."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import get_origin

from pnpress._internal.base.diagnostics import Text, fault, file_place, quoted
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.fields import Map, Model, field_names, fold, paragraphs, place_of
from pnpress._internal.model.pack import Header, System
from pnpress._internal.model.records import Card, Record
from pnpress._internal.read.cards import pack_cards
from pnpress._internal.read.cast_sheets import with_full_headings
from pnpress._internal.read.columns import (
    is_in_a_list,
    known_headings,
    record_from_cells,
    records_from,
)
from pnpress._internal.read.field_paths import (
    EACH_ROW,
    FieldPath,
    annotation_at,
    field_path,
    model_at,
)
from pnpress._internal.read.formats.delimited import read_delimited
from pnpress._internal.read.formats.grids import Grid
from pnpress._internal.read.formats.text_files import is_tree_in_txt
from pnpress._internal.read.formats.trees import read_tree
from pnpress._internal.read.omissions import report_flaws
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.recognise.header import IsKnown
from pnpress._internal.read.recognise.headings import claims, is_card_heading, plain_heading
from pnpress._internal.read.recognise.roles import PARAGRAPH_ROLES
from pnpress._internal.read.recognise.wrappers import unwrap_pack_cards
from pnpress._internal.read.rows import merge_paragraphs, read_rows

TREES = (".yaml", ".yml", ".json")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (*TREES, ".csv", ".tsv", ".txt", *WORKBOOKS)
_NOTES = ("note", "notes", "comment", "comments", "remark", "remarks", "help")


def is_tree(path: Path, reading: Reading) -> bool:
    """Whether it holds YAML or JSON."""
    return path.suffix.lower() in TREES or is_tree_in_txt(path, reading)


def read_grids(path: Path, reading: Reading) -> list[Grid]:
    """The sheets of a workbook, or the one grid of a CSV."""
    if path.suffix.lower() in WORKBOOKS:
        from pnpress._internal.read.formats.workbooks import read_workbook

        return read_workbook(path, reading)
    if path.suffix.lower() not in SUFFIXES:
        message = f"{quoted(path.name)} is not a kind of file that holds records"
        raise fault("unreadable", file_place(path), message, f"use {', '.join(SUFFIXES)}")
    return [read_delimited(path, reading)]


def tree_items(path: Path, reading: Reading, is_wrapper: Callable[[str], bool]) -> list[object]:
    """What a YAML or JSON file lists, taken out from under a sole key that only wraps it."""
    items: list[object] = []
    for document in read_tree(path, reading):
        if isinstance(document, Map) and len(document) == 1 and all(map(is_wrapper, document)):
            document = next(iter(document.values())) or []
        items += document if isinstance(document, list) else [document]
    return items


def read_maps(path: Path, reading: Reading, wrapper: str) -> list[Map]:
    """The records of a YAML or JSON file: a list, one record, or a list under `wrapper`."""
    found = tree_items(path, reading, lambda key: key.casefold() == wrapper)
    for item in found:
        if not isinstance(item, Map):
            hint = "start each record with '- name: ...', and indent its other fields under that"
            place = place_of(item, file_place(path))
            reading.report("bad-value", place, "this is not a record with fields", hint)
    return [item for item in found if isinstance(item, Map)]


def _is_known(model: type[Model]) -> IsKnown:
    """What tells a header from a title above it, for one kind of record."""
    if model is Card:
        return is_card_heading
    known = known_headings(model)
    return lambda heading: plain_heading(heading) in known


def grid_records(grid: Grid, model: type[Record], system: System, reading: Reading) -> list[Map]:
    table = read_rows(grid, _is_known(model), reading)
    merge_paragraphs(table, [h for h in table.headings if claims(h).keys() & PARAGRAPH_ROLES])
    if model is Card:
        return pack_cards(table.rows, table.headings, reading)
    for repeat, first in table.repeats.items():
        message = f"two columns are headed {quoted(first)}"
        reading.report("bad-value", repeat.place, message, "rename or number one of them")
        for row in table.rows:
            row.pop(repeat, None)
    rows = with_full_headings(table.rows, reading) if model is Cast else table.rows
    return records_from(rows, model, system, reading)


def file_records(path: Path, model: type[Record], system: System, reading: Reading) -> list[Map]:
    if is_tree(path, reading):
        maps = read_maps(path, reading, f"{model.kind}s")
        return pack_cards(unwrap_pack_cards(maps, reading), (), reading) if model is Card else maps
    grids = read_grids(path, reading)
    return [raw for grid in grids for raw in grid_records(grid, model, system, reading)]


def grid_header(grid: Grid, reading: Reading) -> Map:
    """A workbook's `pack` sheet: a setting and its value in each row, or headings over one row."""
    report_flaws(grid, (), reading)
    filled = [
        cells
        for at, row in enumerate(grid.rows)
        if (cells := [grid.cell(at, column) for column, words in enumerate(row) if words])
    ]
    known = known_headings(Header)
    if len(filled) == 2 and len(filled[0]) > 1 and filled[0][1].casefold() in known:
        settings = read_rows(grid, _is_known(Header), reading).rows[:1]
        return records_from(settings, Header, System(), reading)[0]
    rows = _settings(_below_headings(filled, reading), reading)
    given = (cell for key, values in rows for cell in _setting(key, values, reading))
    return record_from_cells(_with_repeats_settled(given, reading), filled[0][0].place)


def _below_headings(rows: list[list[Text]], reading: Reading) -> Iterator[list[Text]]:
    """Without any row of headings, nor a column that it heads as the author's notes."""
    notes: set[int] = set()
    for key, *values in rows:
        if values and fold(values[0]) == "value" and not _setting_path(key):
            for heading in (each for each in values if fold(each) in _NOTES):
                notes.add(heading.place.column)
                reading.notes.append(f"pack: the column {quoted(heading)} is not read.")
        elif cells := [cell for cell in (key, *values) if cell.place.column not in notes]:
            yield cells


def _settings(rows: Iterable[list[Text]], reading: Reading) -> Iterator[tuple[Text, list[Text]]]:
    """Each row as a setting and its values. A row that leaves out the setting has the one above."""
    above = None
    for key, *values in rows:
        path = _setting_path(key)
        is_under_values = above and key.place.column > above.place.column
        if above and is_under_values and not (path and values):
            if _takes_several(above):
                yield above, [key, *values]
                continue
            if not values:
                message = f"{quoted(key)} is not read: its row names no setting"
                reading.report("unread", key.place, message, "add it to the cell above")
                continue
        above = key if path else None
        if values:
            yield key, values


def _setting_path(key: Text) -> FieldPath | None:
    """A mapping may be named in the singular, as a list may: `label`, or `colour`."""
    return field_path(Header, key) or field_path(Header, Text(f"{key}s", key.place))


def _takes_several(key: Text) -> bool:
    path = _setting_path(key)
    return bool(path and is_in_a_list(Header, path))


def _setting(key: Text, values: list[Text], reading: Reading) -> list[tuple[FieldPath, Text]]:
    """Further cells are more of a list; or the value after a name; or an item's next fields."""
    path = _setting_path(key) or (key,)
    if get_origin(annotation_at(Header, path)) is dict:
        return [((*path, name), value) for name, value in _pairs(key, values, reading)]
    if path[-2:-1] == (EACH_ROW,) and (item := model_at(Header, path[:-1])):
        fields = [name for name in item.model_fields if name in field_names(item)]
        if path[-1] == fields[0]:
            columns = ((value.place.column - values[0].place.column, value) for value in values)
            last = len(fields) - 1
            paths = [((*path[:-1], fields[min(at, last)]), value) for at, value in columns]
            if len(paths) == len(dict(paths)):
                return paths
    return [(path, Text(", ".join(values), values[0].place))]


def _pairs(key: Text, values: list[Text], reading: Reading) -> list[tuple[Text, Text]]:
    """A name and its value in two cells, or `name: value` in each line of one."""
    name, *others = values
    if others:
        return [(name, Text(", ".join(others), others[0].place))]
    lines = [line.partition(":") for line in name.splitlines() if line.strip()]
    if not all(value.strip() for _, _, value in lines):
        message = f"{key}: {quoted(name)} needs a name and a value"
        reading.report("bad-value", name.place, message, "put the value in the next cell")
        return []
    return [(Text(a.strip(), name.place), Text(b.strip(), name.place)) for a, _, b in lines]


def _with_repeats_settled(
    cells: Iterable[tuple[FieldPath, Text]], reading: Reading
) -> Iterator[tuple[FieldPath, Text]]:
    """A setting that comes again adds to its list. If it has one value, the last stands."""
    earlier: dict[FieldPath, Text] = {}
    for path, value in cells:
        if path in earlier and EACH_ROW not in path and earlier[path] != value:
            if is_in_a_list(Header, path):
                value = paragraphs([earlier[path], value])
            else:
                message = f"{quoted(earlier[path])} is not read: row {value.place.line} replaces it"
                reading.report("unread", earlier[path].place, message, "delete one of the rows")
        earlier[path] = value
        yield path, value
