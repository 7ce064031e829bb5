"""The ways in which a user's files could be read, as columns/ways.js offers them."""

from itertools import islice
from typing import TypedDict

from pnpress._internal.app.columns.survey import Survey
from pnpress._internal.read.account import Account
from pnpress._internal.read.decoding import possible_encodings

_ROWS_OFFERED = 50
_ROW_LETTERS = 48


class Sheet(TypedDict):
    """One sheet of a workbook."""

    name: str
    hidden: bool
    printed: bool


class Headings(TypedDict):
    """The rows that could hold a sheet's headings, each with its number and its first words."""

    row: int | None  # the one that does: 0 for none, and None while that is in doubt
    rows: list[tuple[int, str]]


class Ways(TypedDict):
    """Each is empty or false if the files leave no such choice."""

    sheets: list[Sheet]
    headings: Headings | None
    hidden: bool
    rows: bool
    encoding: str
    encodings: dict[str, str]


def ways_of(found: Survey) -> Ways:
    account = found.reading.account
    sheets = [
        Sheet(name=name, hidden=is_hidden, printed=name in account.printed_sheets)
        for name, is_hidden in account.sheets.items()
    ]
    return Ways(
        sheets=sheets if len(sheets) > 1 else [],
        headings=_headings(account),
        hidden=account.has_hidden_cells,
        rows=account.may_join_rows,
        encoding=account.encoding,
        encodings=possible_encodings(account.legacy_text) if account.legacy_text else {},
    )


def _headings(account: Account) -> Headings | None:
    """Of several sheets, the one that is in doubt, or else that the choice is for."""
    if not account.tops:
        return None
    top = max(account.tops, key=lambda top: (top.header_row is None, top.is_chosen))
    filled = ((number, row) for number, row in enumerate(top.rows, 1) if any(row))
    rows = [
        (number, " | ".join(filter(None, row))[:_ROW_LETTERS])
        for number, row in islice(filled, _ROWS_OFFERED)
    ]
    return Headings(row=top.header_row, rows=rows)
