"""A workbook's `pack` sheet, which stands for pack.yaml."""

from collections.abc import Iterable, Iterator
from typing import get_origin

from pnpress._internal.base.diagnostics import Text, quoted
from pnpress._internal.model.fields import Map, fold, paragraphs
from pnpress._internal.model.pack import Header, System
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
    fields_in_order,
    model_at,
)
from pnpress._internal.read.formats.grids import Grid
from pnpress._internal.read.language_columns import add_translation, split_tag
from pnpress._internal.read.omissions import report_flaws
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.rows import read_rows
from pnpress._internal.read.sources import heading_test

_NOTES = ("note", "notes", "comment", "comments", "remark", "remarks", "help")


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
        settings = read_rows(grid, heading_test(Header), reading).rows[:1]
        return records_from(settings, Header, System(), reading)[0]
    rows = _settings(_without_translations(_below_headings(filled, reading), reading), reading)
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


def _without_translations(rows: Iterable[list[Text]], reading: Reading) -> Iterator[list[Text]]:
    """A row such as `title (fr)` translates the cells of the last `title` above it."""
    latest: dict[str, list[Text]] = {}
    for key, *values in rows:
        tagged = split_tag(key)
        sources = latest.get(fold(tagged.stem)) if tagged and not _setting_path(key) else None
        if tagged and tagged.language and sources is not None:
            reading.languages[tagged.language] = None
            above = {source.place.column: source for source in sources}
            for words in values:
                add_translation(above.get(words.place.column), words, tagged.language, reading)
            continue
        if _setting_path(key):
            latest[fold(key)] = values
        yield [key, *values]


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
        fields = fields_in_order(item)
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
