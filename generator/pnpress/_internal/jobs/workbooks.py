"""Rows of text as an XLSX workbook that is pleasant to edit."""

import io
import textwrap
import zipfile
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from itertools import zip_longest
from typing import Any, NamedTuple

_CREATED = datetime(2000, 1, 1, tzinfo=UTC)  # fixed, so that the bytes are
_UNIX = 3  # as the system that made a zip's entry

# Excel's Text format keeps 2-6 from becoming a date, and +1 a number.
_CELL = {"num_format": "@", "text_wrap": True, "valign": "top"}
_NAME = _CELL | {"bold": True}
_HEADING = _NAME | {"valign": "vcenter", "font_color": "#ffffff", "bg_color": "#33475b"}
_EVERY_CELL = "A1:XFD1048576"
_LAST_COLUMN = 16383

# Widths, in characters.
_NARROWEST, _SPARE, _WIDEST, _PADDING = 7, 14, 48, 3
# A comment's box, which no spreadsheet fits to its text: characters in a line, and pixels.
_COMMENT_LINE, _COMMENT_WIDTH, _COMMENT_LINE_HEIGHT = 44, 320, 18


class Sheet(NamedTuple):
    """Its first row holds the headings."""

    name: str
    rows: Sequence[Sequence[str]]
    comments: Mapping[tuple[int, int], str]  # by row and column, from 0


def workbook_bytes(sheets: Sequence[Sheet]) -> bytes:
    """The same on every run and system."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": _CREATED})
        book.set_size(2400, 1400)
        book.set_tab_ratio(85)  # the scroll bar would hide the last sheets' tabs
        for sheet in sheets:
            _add_sheet(book, sheet)
    return _stored(file)


def _add_sheet(book: Any, sheet: Sheet) -> None:
    cell, name, heading = map(book.add_format, (_CELL, _NAME, _HEADING))
    page = book.add_worksheet(sheet.name)
    columns = list(zip_longest(*sheet.rows, fillvalue=""))
    for at, column in enumerate(columns):
        page.set_column(at, at, _width(column), cell if at else name)
    page.set_column(len(columns), _LAST_COLUMN, _SPARE, cell)
    for at, row in enumerate(sheet.rows):
        for number, words in enumerate(row):
            if words:
                page.write_string(at, number, words, None if at else heading)
    for (at, number), words in sheet.comments.items():
        height = _COMMENT_LINE_HEIGHT * (len(textwrap.wrap(words, _COMMENT_LINE)) + 1)
        box = {"width": _COMMENT_WIDTH, "height": height, "font_size": 10}
        page.write_comment(at, number, words, box)
    page.freeze_panes(1, 1)
    page.ignore_errors({"number_stored_as_text": _EVERY_CELL})


def _width(column: Sequence[str]) -> int:
    """A heading may wrap between its words, and so may long text."""
    heading, *cells = column
    lines = [*heading.split(), *(line for cell in cells for line in cell.splitlines())]
    return max(_NARROWEST, min(_WIDEST, max(map(len, lines), default=0) + _PADDING))


def _stored(file: io.BytesIO) -> bytes:
    """The archive again, without what differs between systems: their mark, and their zlib."""
    plain = io.BytesIO()
    with zipfile.ZipFile(file) as source, zipfile.ZipFile(plain, "w") as archive:
        for name in source.namelist():
            entry = zipfile.ZipInfo(name)
            entry.create_system = _UNIX
            archive.writestr(entry, source.read(name))
    return plain.getvalue()
