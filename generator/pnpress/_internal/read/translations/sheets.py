"""Files and sheets of translations: where they lie, and their rows."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Place, Text, fault, file_place
from pnpress._internal.model.fields import fold
from pnpress._internal.model.languages import language_named, serves
from pnpress._internal.read.files import confine
from pnpress._internal.read.formats.grids import Grid
from pnpress._internal.read.language_columns import split_tag
from pnpress._internal.read.omissions import report_flaws
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.sources import (
    TRANSLATIONS,
    WORKBOOKS,
    holds_translations,
    read_grids,
    translation_sheet,
)

WHERE, SOURCE, TRANSLATION, CHANGED = "Where", "Source", "Translation", "Changed from"
LABEL = "label"  # as `where`: the row is for one of the designs' labels
# A spreadsheet would take such a cell for a formula, so ours get an apostrophe first.
_FORMULA = re.compile(r"'*[=+\-@]")
_SUFFIXES = (*WORKBOOKS, ".csv", ".tsv", ".txt")  # of two files, the earlier kind is preferred
_ROWS_ABOVE_HEADER = 20


class Row(NamedTuple):
    """One text and its translation, which may be empty."""

    where: str
    source: Text
    words: Text
    was: Text  # the source that `words` was made from, until the translator clears it
    others: tuple[str, ...] = ()  # the translator's own columns


@dataclass(frozen=True)
class Sheet:
    """One table of translations, with all else that it holds."""

    file: Path
    rows: list[Row]
    above: list[list[str]]  # any rows over its headings
    other_headings: list[str]
    is_inherited: bool = False  # from a pack that this one extends


def guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguarded(cell: Text) -> Text:
    return Text(cell[1:], cell.place) if cell[:1] == "'" and _FORMULA.match(cell) else cell


def translation_files(folder: Path, beside: Path | None) -> Iterator[tuple[str, Path]]:
    """Each with its language: `translations/fr.csv`, and for a file, `cards.fr.csv` beside it."""
    entries = _entries(folder)
    found = []
    if beside:
        start = f"{beside.stem.casefold()}."
        found += [(f.stem[len(start) :], f) for f in entries if f.stem.casefold().startswith(start)]
    for entry in entries:
        if fold(entry.name) == TRANSLATIONS and entry.is_dir():
            found += [(f.stem, f) for f in _entries(confine(entry, folder, file_place(entry)))]
    for suffix in _SUFFIXES:
        for stem, file in found:
            # Windows hides a known ending, so that people type it twice.
            language = language_named(stem.lower().removesuffix(".csv"))
            if language and file.suffix.lower() == suffix:
                yield language, file


def _entries(folder: Path) -> list[Path]:
    try:
        return [folder / name for name in sorted(os.listdir(folder))]  # noqa: PTH208
    except OSError:  # a pack's folder has been reported; a lone file's need not be listable
        return []


def read_sheets(source: Path | None, folders: Sequence[Path], reading: Reading) -> list[Sheet]:
    """Those in the wanted language, the preferred first. `source` is None for a download."""
    sheets: list[Sheet] = []
    for workbook in reading.translated_workbooks:
        for grid in filter(holds_translations, read_grids(workbook, reading, whole=True)):
            with reading.attempt():
                sheets += _sheet(grid, translation_sheet(grid.sheet), reading)
    for at, folder in enumerate(folders):
        beside = source if not at and source and not source.is_dir() else None
        files = list(translation_files(folder, beside))
        reading.languages.update(dict.fromkeys(language for language, _ in files))
        for language, file in sorted(files, key=lambda each: -len(each[0])):
            if serves(language, reading.options.language):
                with reading.attempt():
                    sheets += _file(confine(file, folder, file_place(file)), reading, at > 0)
    return sheets


def _file(file: Path, reading: Reading, is_inherited: bool) -> Iterator[Sheet]:
    grids = [grid for grid in read_grids(file, reading, whole=True) if any(map(any, grid.rows))]
    # A workbook may also hold a translator's glossary or notes.
    for grid in [grid for grid in grids if _header_row(grid) is not None] or grids[:1]:
        yield from _sheet(grid, reading.options.language, reading, is_inherited)


def _header_row(grid: Grid) -> int | None:
    rows = enumerate(grid.rows[:_ROWS_ABOVE_HEADER])
    return next((at for at, row in rows if _source_column(row) is not None), None)


def _source_column(row: Sequence[str]) -> int | None:
    for names in (("source", "source text", "original"), ("english", "en")):
        for at, heading in enumerate(row):
            tagged = split_tag(heading)
            if fold(tagged.stem if tagged else heading) in names and sum(map(bool, row)) > 1:
                return at
    return None


def _language_of(heading: str, of_sheet: str) -> str:
    """Of a column of translations: `Translation`, `Translation (fr)`, `fr` or `French`."""
    tagged = split_tag(heading)
    if fold(tagged.stem if tagged else heading) in ("translation", "translations", "target"):
        return tagged.language if tagged else of_sheet
    return language_named(heading)


def _sheet(grid: Grid, language: str, reading: Reading, is_inherited: bool = False) -> list[Sheet]:
    """`language` is what its file or its name says. A sheet may have only other languages."""
    top, wanted = _header_row(grid), reading.options.language
    header = [] if top is None else grid.rows[top]
    source = _source_column(header)
    languages = {at: _language_of(h, language) for at, h in enumerate(header) if at != source}
    words = next((at for at, own in languages.items() if own and serves(own, wanted)), None)
    if top is not None and words is None and any(languages.values()) and language != wanted:
        reading.languages.update(dict.fromkeys(filter(None, languages.values())))
        return []
    if top is None or source is None or words is None:
        message = "these translations have no headings that say which column is which"
        hint = f"head the original texts {SOURCE}, and their translations {wanted}"
        raise fault("bad-value", Place(grid.source, (top or 0) + 1), message, hint)
    report_flaws(grid, [at for at in range(len(header)) if at not in (source, words)], reading)
    named = {fold(heading): at for at, heading in reversed(list(enumerate(header)))}
    ours = (named.get(fold(WHERE)), source, words, named.get(fold(CHANGED)))
    width = max(len(row) for row in grid.rows)
    others = [at for at in range(width) if at not in ours]
    filled = [at for at in others if any(at < len(row) and row[at] for row in grid.rows[top:])]
    rows = [
        _row(grid, at, ours, filled) for at in range(top + 1, len(grid.rows)) if any(grid.rows[at])
    ]
    if grid.delimited:
        _report_split_cells(grid, top, reading)
    headings = [_cell(grid, top, at) for at in filled]
    return [Sheet(Path(grid.file), rows, grid.rows[:top], [*headings], is_inherited)]


def _row(grid: Grid, at: int, ours: Sequence[int | None], others: Sequence[int]) -> Row:
    where, source, words, was = (_cell(grid, at, column) for column in ours)
    return Row(where, source, words, was, tuple(_cell(grid, at, column) for column in others))


def _cell(grid: Grid, row: int, column: int | None) -> Text:
    if column is None or column >= len(grid.rows[row]):
        return Text("", Place(grid.source, row + 1, (column or 0) + 1))
    return _unguarded(grid.cell(row, column))


def _report_split_cells(grid: Grid, top: int, reading: Reading) -> None:
    """A comma that was typed in a text editor cuts a translation short."""
    width = len(grid.rows[top])
    for at in range(top + 1, len(grid.rows)):
        if any(grid.rows[at][width:]):
            hint = 'put "double quotes" around text that holds the separator, or add a heading'
            place = Place(grid.source, at + 1, width + 1)
            reading.report("syntax", place, "this row has more cells than the header", hint)
