"""Cells that are hidden, struck out or spoiled: what is said of them, and leaving them out."""

import re
import textwrap
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Place, fault
from pnpress._internal.read.formats.grids import CellFlaw, Grid, column_letters
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.recognise.headings import plain_heading

_DATED = re.compile(
    r"\b(date|created|updated|modified|edited|added|released?|timestamp|datum|geandert|fecha)\b"
)
_LEFT_OUT_NAMED = 20  # cells of a sheet; any more share one finding
_TURNED_INTO_DATE = CellFlaw(
    "was turned into a date", "format the column as Text, and type the value again"
)


def runs(numbers: Iterable[int], name: Callable[[int], str] = str) -> str:
    """`2, 3, 4, 7` as `2-4, 7`."""
    spans: list[list[int]] = []
    for number in sorted(numbers):
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return ", ".join("-".join(map(name, dict.fromkeys(span))) for span in spans)


def with_hidden_settled(grid: Grid, reading: Reading) -> Grid:
    """Hidden cells print unless --hidden says otherwise, and are always mentioned."""
    if not (grid.hidden or grid.hidden_rows or grid.hidden_columns):
        return grid
    rows = {at for at in grid.hidden_rows if at < len(grid.rows) and any(grid.rows[at])}
    columns = {
        at for at in grid.hidden_columns if any(at < len(row) and row[at] for row in grid.rows)
    }
    parts = [f"row {runs(at + 1 for at in rows)}"] if rows else []
    parts += [f"column {runs(columns, column_letters)}"] if columns else []
    if grid.hidden and not reading.options.sheets:
        parts, rows = ["the whole sheet"], set(range(len(grid.rows)))
    if not parts:
        return grid
    reading.account.has_hidden_cells = True
    what, choice = " and ".join(parts), reading.options.hidden
    if not choice:
        place = Place(grid.source, min(rows, default=0) + 1, min(columns, default=0) + 1)
        hint = "add --hidden skip to leave these out, or --hidden print to keep them"
        reading.report("hidden-cells", place, f"hidden cells are printed: {what}", hint)
        return grid
    outcome = "left out" if choice == "skip" else "printed"
    reading.notes.append(f"{grid.name}: hidden cells are {outcome}: {what}.")
    if choice == "print":
        return grid
    skipped = {(at, column) for at in rows for column, words in enumerate(grid.rows[at]) if words}
    return replace(without(grid, rows, columns), skipped=skipped)


def without(grid: Grid, rows: Collection[int], columns: Collection[int]) -> Grid:
    """With those cells emptied, so that the others keep their places."""

    def is_kept(row: int, column: int) -> bool:
        return row not in rows and column not in columns

    return replace(
        grid,
        rows=[
            [words if is_kept(at, column) else "" for column, words in enumerate(row)]
            for at, row in enumerate(grid.rows)
        ],
        flaws={cell: flaw for cell, flaw in grid.flaws.items() if is_kept(*cell)},
        left_out={cell: why for cell, why in grid.left_out.items() if is_kept(*cell)},
        dates={cell for cell in grid.dates if is_kept(*cell)},
    )


def report_cells(grid: Grid, header: Sequence[str], reading: Reading) -> None:
    """As `report_flaws`, but not for columns that --hide leaves out."""
    dated = {at for at, heading in enumerate(header) if _DATED.search(plain_heading(heading))}
    if hidden := {at for at, heading in enumerate(header) if reading.options.hides(heading)}:
        grid = without(grid, (), hidden)
    report_flaws(grid, dated, reading)


def report_flaws(grid: Grid, dated: Collection[int], reading: Reading) -> None:
    """Report cells that the spreadsheet spoiled. Dates are meant in the `dated` columns."""
    _refuse_long_cells(grid)
    dates = {(row, column): _TURNED_INTO_DATE for row, column in grid.dates if column not in dated}
    for (row, column), (cause, hint) in (dates | grid.flaws).items():
        message = f"cell {column_letters(column)}{row + 1} {cause}"
        reading.report("spreadsheet-cell", Place(grid.source, row + 1, column + 1), message, hint)
    _report_left_out(grid, reading)


def _refuse_long_cells(grid: Grid) -> None:
    for at, row in enumerate(grid.rows):
        if len(longest := max(row, key=len, default="")) > limits.TEXT_LENGTH:
            message = f"this cell is over the limit of {limits.TEXT_LENGTH} characters"
            place = grid.cell(at, row.index(longest)).place
            raise fault("limit", place, message, "split it among several records")


def _report_left_out(grid: Grid, reading: Reading) -> None:
    """What cells hold but do not show as live, such as struck words."""
    found = sorted(grid.left_out.items())
    for count, ((row, column), (cause, hint)) in enumerate(found[: _LEFT_OUT_NAMED + 1], 1):
        message = f"cell {column_letters(column)}{row + 1} {cause}"
        if count > _LEFT_OUT_NAMED and (rest := found[count:]):
            lines = textwrap.shorten(runs({at + 1 for (at, _), _ in rest}), 200, placeholder=" ...")
            message += f"; nor is struck or hidden text in {len(rest)} more, in row {lines}"
        reading.report("unread", Place(grid.source, row + 1, column + 1), message, hint)
