"""Rows and columns, from whatever kind of spreadsheet: finding the header among them."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Place, Source, Text, fault, quoted
from pnpress._internal.model.fields import Map
from pnpress._internal.read.reading import Reading

_DATED = re.compile(r"\b(date|created|updated|modified|added|released?|datum|fecha)\b")


@dataclass
class Grid:
    file: str
    rows: list[list[str]]  # row n of the spreadsheet is rows[n - 1]
    sheet: str = ""
    flaws: dict[tuple[int, int], tuple[str, str]] = field(default_factory=dict)  # by cell index
    dates: set[tuple[int, int]] = field(default_factory=set)
    delimited: bool = False

    @cached_property
    def source(self) -> Source:
        lines = [" | ".join(row).rstrip(" |") for row in self.rows]
        return Source(self.file, lines, cells=True, sheet=self.sheet)

    def cell(self, row: int, column: int) -> Text:
        return Text(self.rows[row][column], Place(self.source, row + 1, column + 1))


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def plain_heading(heading: str) -> str:
    """A heading without case, accents or punctuation."""
    bare = "".join(
        c for c in unicodedata.normalize("NFKD", heading) if not unicodedata.combining(c)
    )
    return " ".join(re.findall(r"[^\W_]+", bare.casefold()))


def _header_row(rows: list[list[str]], known: Collection[str]) -> int | None:
    """The first full row, unless one near it has more of the headings that we know."""
    filled = [(at, sum(map(bool, row))) for at, row in enumerate(rows) if any(row)][:50]
    if not filled:
        return None
    width = max(count for _, count in filled)
    candidates = [(at, count) for at, count in filled if count >= min(2, width)]
    full = next(n for n, (_, count) in enumerate(candidates) if count >= 0.6 * width)

    def hits(at: int) -> int:
        return len({heading for cell in rows[at] if (heading := plain_heading(cell)) in known})

    first = candidates[full][0]
    best = max((at for at, _ in candidates[: full + 4]), key=hits)
    if not hits(best):
        if 2 * len(candidates) < len(filled):  # one column, in which a few cells hold the separator
            first = filled[0][0]
        return next((at for at, _ in filled if at <= candidates[full][0] and hits(at)), first)
    return best if best < first or width == 1 or hits(best) >= 2 else first


def read_rows(grid: Grid, known: Collection[str], reading: Reading) -> tuple[list[Text], list[Map]]:
    """The headings, and each row's filled cells under them."""
    top = _header_row(grid.rows, known)
    if top is None:
        return [], []
    if above := [" ".join(filter(None, row)) for row in grid.rows[:top] if any(row)]:
        reading.notes.append(
            f"{grid.sheet or grid.file}: the header is row {top + 1}; "
            f"{quoted(' / '.join(above))} above it is not printed."
        )
    if len(grid.rows) - top > limits.RECORDS + 1 and sum(map(any, grid.rows)) > limits.RECORDS:
        message = f"this sheet is over the limit of {limits.RECORDS} rows"
        raise fault("limit", Place(grid.source, top + 1), message, "split it into several packs")
    headings = _headings(grid, top, reading)
    if not any(plain_heading(h) in known for h in headings.values()) and (
        figure := next((h for h in headings.values() if h.isdecimal()), None)
    ):
        message = f"this row is read as the headings, though {quoted(figure)} looks like data"
        reading.report("unread", figure.place, message, "if it is data, put headings above it")
    report_flaws(
        grid, {at for at, h in headings.items() if _DATED.search(plain_heading(h))}, reading
    )
    rows = list(_rows(grid, top, headings, reading))
    if len(rows) > 1 and _is_a_sum(rows[-1]):
        message = "this last row looks like a total, so it is not printed"
        reading.report("unread", rows.pop().place, message, "delete it, or give it another name")
    return list(headings.values()), rows


def _is_a_sum(row: Map) -> bool:
    words = [plain_heading(cell) for cell in row.values() if re.search(r"[^\W\d]", cell)]
    return len(row) > 1 and words in (["total"], ["totals"], ["sum"], ["grand total"])


def report_flaws(grid: Grid, dated: Collection[int], reading: Reading) -> None:
    """Report cells that the spreadsheet spoiled. Dates are meant in the `dated` columns."""
    retype = "format the column as Text, and type the value again"
    dates = {at: ("was turned into a date", retype) for at in grid.dates if at[1] not in dated}
    for (row, column), (cause, hint) in (dates | grid.flaws).items():
        message = f"cell {column_letters(column)}{row + 1} {cause}"
        reading.report("spreadsheet-cell", Place(grid.source, row + 1, column + 1), message, hint)


def _headings(grid: Grid, top: int, reading: Reading) -> dict[int, Text]:
    headings: dict[int, Text] = {}
    seen = set()
    for column, words in enumerate(grid.rows[top]):
        heading = Text(" ".join(words.split()), Place(grid.source, top + 1, column + 1))
        if heading.casefold() in seen:
            message = f"two columns are headed {quoted(heading)}"
            reading.report("bad-value", heading.place, message, "rename one of them")
            heading = Text(f"{heading} {column_letters(column)}", heading.place)
        if heading:
            headings[column] = heading
            seen.add(heading.casefold())
    return headings


def _rows(grid: Grid, top: int, headings: dict[int, Text], reading: Reading) -> Iterator[Map]:
    header, source = grid.rows[top], grid.source
    for number, cells in enumerate(grid.rows[top + 1 :], top + 2):
        if not any(cells):
            continue
        if cells == header and len(headings) > 1:
            reading.notes.append(f"{grid.sheet or grid.file}: row {number} repeats the header.")
            continue
        row = Map(place=Place(source, number))
        for column, words in enumerate(cells):
            if not words:
                continue
            place = Place(source, number, column + 1)
            if len(words) > limits.TEXT_LENGTH:
                message = f"this cell is over the limit of {limits.TEXT_LENGTH} characters"
                raise fault("limit", place, message, "split it among several records")
            if column in headings:
                row[headings[column]] = Text(words, place)
            elif grid.delimited and column >= len(header):
                message = f"this row has more cells than the header, from {quoted(words)} on"
                hint = 'put "double quotes" around text that holds the separator'
                reading.report("syntax", place, message, hint)
                break
            else:
                row[Text(f"Column {column_letters(column)}", place)] = Text(words, place)
        yield row
