"""A data file of any supported format as raw records."""

import re
from collections.abc import Callable
from pathlib import Path

from pnpress._internal.base.diagnostics import fault, file_place, quoted
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.fields import Map, Model, fold, place_of, plural
from pnpress._internal.model.languages import language_named
from pnpress._internal.model.pack import System
from pnpress._internal.model.records import Card, Record
from pnpress._internal.read.cards import pack_cards
from pnpress._internal.read.cast_sheets import with_full_headings
from pnpress._internal.read.columns import known_headings, records_from
from pnpress._internal.read.formats.delimited import read_delimited
from pnpress._internal.read.formats.grids import Grid
from pnpress._internal.read.formats.text_files import is_tree_in_txt
from pnpress._internal.read.formats.trees import read_tree
from pnpress._internal.read.language_columns import take_from_tree
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.recognise.header import IsKnown
from pnpress._internal.read.recognise.headings import claims, is_card_heading, plain_heading
from pnpress._internal.read.recognise.roles import PARAGRAPH_ROLES
from pnpress._internal.read.recognise.wrappers import unwrap_pack_cards
from pnpress._internal.read.rows import merge_paragraphs, read_rows

TREES = (".yaml", ".yml", ".json")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (*TREES, ".csv", ".tsv", ".txt", *WORKBOOKS)
TRANSLATIONS = "translations"  # the name of their folder, or of their sheet
_TRANSLATION_SHEET = re.compile(r"translations?(?:[ _.(-]+(.+?)\)?)?")


def is_tree(path: Path, reading: Reading) -> bool:
    """Whether it holds YAML or JSON."""
    return path.suffix.lower() in TREES or is_tree_in_txt(path, reading)


def read_grids(path: Path, reading: Reading, whole: bool = False) -> list[Grid]:
    """The sheets of a workbook, or the one grid of a CSV.

    Unless it is wanted `whole`, a workbook's sheets of translations are left for later.
    """
    if path.suffix.lower() in WORKBOOKS:
        from pnpress._internal.read.formats.workbooks import read_workbook

        grids = read_workbook(path, reading)
        if whole or not any(map(holds_translations, grids)):
            return grids
        reading.translated_workbooks.append(path)
        return [grid for grid in grids if not holds_translations(grid)]
    if path.suffix.lower() not in SUFFIXES:
        message = f"{quoted(path.name)} is not a kind of file that holds records"
        raise fault("unreadable", file_place(path), message, f"use {', '.join(SUFFIXES)}")
    return [read_delimited(path, reading)]


def translation_sheet(name: str) -> str:
    """The language in a sheet's name, such as `translations fr`. Empty if it has none."""
    match = _TRANSLATION_SHEET.fullmatch(fold(name))
    return language_named(match[1] or "") if match else ""


def holds_translations(grid: Grid) -> bool:
    """A deck of flash cards may have a sheet of that name too, but not that heading."""
    headings = (fold(cell) for row in grid.rows[:20] for cell in row)
    return bool(_TRANSLATION_SHEET.fullmatch(fold(grid.sheet))) and "source" in headings


def tree_items(path: Path, reading: Reading, is_wrapper: Callable[[str], bool]) -> list[object]:
    """What a YAML or JSON file lists, taken out from under a sole key that only wraps it."""
    items: list[object] = []
    documents = read_tree(path, reading)
    take_from_tree(documents, reading)
    for document in documents:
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


def heading_test(model: type[Model]) -> IsKnown:
    """What tells a header from a title above it, for one kind of record."""
    if model is Card:
        return is_card_heading
    known = known_headings(model)
    return lambda heading: plain_heading(heading) in known


def grid_records(grid: Grid, model: type[Record], system: System, reading: Reading) -> list[Map]:
    table = read_rows(grid, heading_test(model), reading)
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
        maps = read_maps(path, reading, plural(model.kind))
        return pack_cards(unwrap_pack_cards(maps, reading), (), reading) if model is Card else maps
    grids = read_grids(path, reading)
    return [raw for grid in grids for raw in grid_records(grid, model, system, reading)]
