"""A grid as headings and rows, with a word on whatever is left out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import (
    BuildError,
    Place,
    Problem,
    Text,
    UsageError,
    fault,
    quoted,
)
from pnpress._internal.model.fields import Map, paragraphs
from pnpress._internal.read.account import SheetTop
from pnpress._internal.read.formats.grids import Grid, column_letters
from pnpress._internal.read.language_columns import take_from_rows
from pnpress._internal.read.omissions import report_cells, runs, with_hidden_settled, without
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.recognise import cells
from pnpress._internal.read.recognise.doubt import in_doubt
from pnpress._internal.read.recognise.header import (
    NO_HEADER,
    IsKnown,
    find_header,
    has_second_row,
    heads_numbers,
    is_unproven,
)
from pnpress._internal.read.recognise.headings import claims, is_usual, plain_heading
from pnpress._internal.read.recognise.struck import cut_rows

_SUMS = ("total", "totals", "sum", "grand total", "totale", "totaal", "summe", "gesamt", "итого")
_UNHEADED = Problem("unread", "it has no heading", "to print it, type a heading above it")


@dataclass
class HeadedRows:
    """Headings in their order, and each row's filled cells under them."""

    headings: list[Text] = field(default_factory=list)
    rows: list[Map] = field(default_factory=list)
    spare: dict[Text, Problem] = field(default_factory=dict)  # not meant to print, and why
    repeats: dict[Text, Text] = field(default_factory=dict)  # `Text 2`, and the `Text` it repeats
    roles: dict[str, Text] = field(default_factory=dict)  # any that the format itself fixes
    has_header: bool = True
    whole: bool = False  # each row is known to be a record of its own


def read_rows(
    grid: Grid,
    is_known: IsKnown,
    reading: Reading,
    *,
    is_lone: bool = False,
    header_row: int | None = None,
) -> HeadedRows:
    """Find the header, unless --header-row gives it, and read what is below it."""
    grid = with_hidden_settled(grid, reading)
    read = SheetTop(grid.rows, is_chosen=header_row is not None)
    if is_lone:
        reading.account.tops.append(read)
    if header_row is not None:
        top = _chosen_header(grid, header_row)
    elif (found := find_header(grid, is_known, is_lone)) is None:
        return HeadedRows()
    elif is_lone and has_second_row(grid, found):
        grid, top = _with_one_header(grid, found), found + 1
    else:
        top = found
        if is_lone:
            _report_unproven(grid, top, is_known, reading)
    read.header_row = top + 1
    _note_header(grid, top, reading)
    if len(grid.rows) - top > limits.RECORDS + 1 and sum(map(any, grid.rows)) > limits.RECORDS:
        message = f"this sheet is over the limit of {limits.RECORDS} rows"
        raise fault("limit", Place(grid.source, top + 1), message, "split it into several files")
    header = [] if top == NO_HEADER else grid.rows[top]
    report_cells(grid, header, reading)
    for column in (at for at, heading in enumerate(header) if is_usual(heading, "copies")):
        grid.unformat_counts(column, top + 1)
    grid = _without_cut_records(grid, header, top + 1, reading)
    table = _RowReader(grid, top, is_known if is_lone else None, reading).read()
    table.headings = take_from_rows(table.headings, table.rows, reading)
    if len(table.rows) > 1 and _is_a_sum(table.rows[-1], table.rows[:-1]):
        message = "this last row looks like a total, so it is not printed"
        hint = "delete it, or give it another name"
        reading.report("unread", table.rows.pop().place, message, hint)
    return table


def merge_paragraphs(table: HeadedRows, texts: Collection[object]) -> None:
    """Make each repeat of one of the columns `texts` a further paragraph of it."""
    further = {repeat: first for repeat, first in table.repeats.items() if first in texts}
    for repeat, first in further.items():
        del table.repeats[repeat]
        table.headings.remove(repeat)
        for row in table.rows:
            if repeat in row:
                row[first] = paragraphs([row.pop(key) for key in (first, repeat) if key in row])


def _with_one_header(grid: Grid, top: int) -> Grid:
    """Two rows of headings as the lower one. What the upper keeps is a title above it."""
    pairs = list(zip_longest(*grid.rows[top : top + 2], fillvalue=""))
    upper = [above if below not in ("", above) else "" for above, below in pairs]
    lower = [below or above for above, below in pairs]
    return replace(grid, rows=[*grid.rows[:top], upper, lower, *grid.rows[top + 2 :]])


def _chosen_header(grid: Grid, number: int) -> int:
    if number and not (number <= len(grid.rows) and any(grid.rows[number - 1])):
        hint = "give the number that the spreadsheet shows beside the headings"
        raise UsageError(f"--header-row: row {number} of {grid.name} is empty", hint)
    return number - 1 if number else NO_HEADER


def _report_unproven(grid: Grid, top: int, is_known: IsKnown, reading: Reading) -> None:
    if top != NO_HEADER and is_unproven(grid, top, is_known):
        message = "this row is read as the headings, though nothing shows that it is"
        hint = f"add --header-row {top + 1} if it is, or --header-row 0 if it is a card"
        reading.report("unread", Place(grid.source, top + 1), message, hint)


def _without_cut_records(grid: Grid, header: list[str], first_row: int, reading: Reading) -> Grid:
    if not (cut := cut_rows(grid, header, first_row)):
        return grid
    message = f"row {runs(at + 1 for at in cut)} is not printed: its title is struck or hidden"
    hint = "to print it, give it a title that shows"
    reading.report("unread", Place(grid.source, cut[0] + 1), message, hint)
    return without(grid, set(cut), ())


def _note_header(grid: Grid, top: int, reading: Reading) -> None:
    if top == NO_HEADER:
        reading.notes.append(f"{grid.name}: there are no headings. Change this with --header-row.")
    elif above := [quoted(" ".join(filter(None, row))) for row in grid.rows[:top] if any(row)]:
        titles = ", ".join(above)
        reading.notes.append(
            f"{grid.name}: the header is row {top + 1}; {titles} above it is not printed."
        )


def _is_a_sum(row: Map, above: Sequence[Map]) -> bool:
    """Its only words are `Total`; or they start so, and it adds up a column."""
    words = [plain_heading(cell) for cell in row.values() if cells.has_letters(cell)]
    if len(row) < 2 or len(words) != 1:
        return False
    return words[0] in _SUMS or (
        words[0].partition(" ")[0] in _SUMS
        and any(cell == _sum_of(heading, above) for heading, cell in row.items())
    )


def _sum_of(heading: str, rows: Sequence[Map]) -> str:
    texts = (row.get(heading, "") for row in rows)
    return str(sum(int(text) for text in texts if text.isdecimal() and len(text) < 20))


def _side_by_side(heading: Text) -> BuildError:
    readings = {
        "move it to a sheet of its own,": "if it does",
        "delete the empty column before it,": "if these columns are the same cards'",
    }
    return in_doubt(heading.place, f"another table may start at this {quoted(heading)}", readings)


class _RowReader:
    """Reads the rows below a header, and any further table that stands below those."""

    def __init__(self, grid: Grid, top: int, is_known: IsKnown | None, reading: Reading) -> None:
        """`is_known` is given for a lone file, whose rows might be another table's headings."""
        self.grid, self.top, self.is_known, self.reading = grid, top, is_known, reading
        self.table = HeadedRows(has_header=top != NO_HEADER)
        self.columns: dict[Text, int] = {}  # where each heading first stood
        self.header: list[str] = []
        self.headings: dict[int, Text] = {}  # by column, for the rows being read
        if top != NO_HEADER:
            self._take_header(top)

    def read(self) -> HeadedRows:
        grid = self.grid
        for at in range(self.top + 1, len(grid.rows)):
            if not any(grid.rows[at]):
                continue
            if self._is_header_again(at):
                self.reading.notes.append(f"{grid.name}: row {at + 1} is read as headings too.")
                self._take_header(at)
            else:
                self._ask_if_headings(at)
                self.table.rows.append(self._row(at))
        self.table.headings = sorted(self.columns, key=self.columns.__getitem__)
        return self.table

    def _is_header_again(self, at: int) -> bool:
        """It is the same; or it follows an empty row, and repeats the heading of the titles."""
        row = self.grid.rows[at]
        if len(self.headings) < 2:
            return False
        if row == self.header:
            return True
        if any(self.grid.rows[at - 1]) or sum(map(bool, row)) < 2:
            return False
        repeated = [
            a for a, b in zip(row, self.header, strict=False) if a.casefold() == b.casefold()
        ]
        return any("name" in claims(cell) for cell in repeated) and not any(map(cells.is_data, row))

    def _ask_if_headings(self, at: int) -> None:
        """After an empty row or a lone cell, a known heading in words over numbers may be one."""
        if not (self.is_known and self.table.rows) or sum(map(bool, self.grid.rows[at - 1])) > 1:
            return
        row, *under = ({n: c for n, c in enumerate(r) if c} for r in self.grid.rows[at : at + 2])
        is_words = len(row) > 1 and not any(map(cells.is_data, row.values()))
        if is_words and any(map(self.is_known, row.values())) and heads_numbers(row, under):
            readings = {
                "move it and the rows below to a sheet of their own,": "if it is",
                "move it below the next row,": "if it is a card",
            }
            place = Place(self.grid.source, at + 1)
            raise in_doubt(place, "this row may be the headings of another table", readings)

    def _take_header(self, at: int) -> None:
        """A repeated heading is told apart by a number."""
        self.header, self.headings = self.grid.rows[at], {}
        first: dict[str, Text] = {}
        times: dict[str, int] = {}
        taken = {" ".join(words.split()).casefold() for words in self.header}
        for column, words in enumerate(self.header):
            if not words:
                continue
            heading = Text(" ".join(words.split()), Place(self.grid.source, at + 1, column + 1))
            key = heading.casefold()
            if first.setdefault(key, heading) is not heading:
                if "name" in claims(heading) and not self.header[column - 1]:
                    raise _side_by_side(heading)
                times[key] = times.get(key, 1) + 1
                while f"{key} {times[key]}" in taken:
                    times[key] += 1
                heading = Text(f"{heading} {times[key]}", heading.place)
                self.table.repeats[heading] = first[key]
            self.headings[column] = heading
            self.columns.setdefault(heading, column)

    def _row(self, at: int) -> Map:
        grid = self.grid
        row = Map(place=Place(grid.source, at + 1))
        for column, words in enumerate(grid.rows[at]):
            if not words:
                continue
            cell = grid.cell(at, column)
            if column in self.headings:
                row[self.headings[column]] = cell
            elif grid.delimited and self.header and column >= len(self.header):
                message = f"this row has more cells than the header, from {quoted(words)} on"
                hint = 'put "double quotes" around text that holds the separator, or add a heading'
                self.reading.report("syntax", cell.place, message, hint)
                break
            else:
                row[self._stand_in(column, cell.place)] = cell
        return row

    def _stand_in(self, column: int, place: Place) -> Text:
        heading = Text(f"Column {column_letters(column)}", place)
        while heading in self.columns and self.columns[heading] != column:
            heading = Text(f"{heading}'", place)
        self.columns.setdefault(heading, column)
        if self.header:
            self.table.spare[heading] = _UNHEADED
        return heading
