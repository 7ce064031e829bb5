"""Which sheets of a lone workbook hold cards."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from pnpress._internal.base.diagnostics import BuildError, UsageError, file_place, quoted, suggest
from pnpress._internal.model.fields import fold
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.records import Card, Record, Weapon
from pnpress._internal.read.formats.grids import Grid
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.recognise.header import NO_HEADER, find_header
from pnpress._internal.read.recognise.headings import claims, is_card_heading, plain_heading

_ALL = "all"  # as --sheet, unless a sheet has that name
# Weapons is as likely to be the name of a deck.
_TELLING = {name: model for name, model in MODELS.items() if model is not Weapon}
_OF_A_CARD = {"name", "text"}


class _Headed(NamedTuple):
    """A sheet, with what its header says."""

    grid: Grid
    headings: set[str]
    roles: set[str]

    def is_like(self, other: "_Headed") -> bool:
        """It has most of the other's headings, its text among them; or both a title and text."""
        if self.roles >= _OF_A_CARD or self.headings == other.headings:
            return True
        shares_most = 2 * len(self.headings & other.headings) > len(other.headings)
        return shares_most and self.roles >= other.roles & _OF_A_CARD


def _headed(grid: Grid) -> _Headed:
    top = next((at for at, row in enumerate(grid.rows) if any(row)), None)
    with suppress(BuildError):  # if the sheet is read, that doubt is raised then
        top = find_header(grid, is_card_heading, is_lone=True)
    cells = [] if top is None or top == NO_HEADER else list(filter(None, grid.rows[top]))
    roles = {role for cell in cells for role in claims(cell)}
    return _Headed(grid, set(map(plain_heading, cells)), roles)


def has_doubtful_header(grid: Grid) -> bool:
    try:
        find_header(grid, is_card_heading, is_lone=True)
    except BuildError:
        return True
    return False


def is_a_pack(grids: Sequence[Grid], is_field: Callable[[type[Record], str], bool]) -> bool:
    """Whether a workbook has a `pack` sheet, or a sheet of records other than cards.

    A sheet called Events is just another deck if it has the columns of one called Items, or
    columns that no event has.
    """
    if any(fold(grid.sheet) == "pack" for grid in grids):
        return True
    if not any(fold(grid.sheet) in _TELLING for grid in grids):
        return False
    sheets = [_headed(grid) for grid in grids]
    main = _main(sheets)

    def holds_its_kind(sheet: _Headed) -> bool:
        model = _TELLING.get(fold(sheet.grid.sheet))
        if model is None or model is Card or not sheet.roles:
            return False
        if fold(main.grid.sheet) not in _TELLING and sheet.headings == main.headings:
            return False
        return all(is_field(model, heading) for heading in sheet.headings)

    return any(map(holds_its_kind, sheets))


def _main(sheets: Sequence[_Headed]) -> _Headed:
    """The visible sheet called Cards; or the first with a title and text, or one; or the widest."""

    def merit(sheet: _Headed) -> tuple[bool, bool, int, int]:
        roles = len(sheet.roles & _OF_A_CARD)
        named = fold(sheet.grid.sheet) == "cards"
        return not sheet.grid.hidden, named, roles, 0 if roles else len(sheet.headings)

    return max(sheets, key=merit)


def card_sheets(grids: Sequence[Grid], reading: Reading) -> list[Grid]:
    """Those that --sheet names; or else the main one and those like it, with the rest reported."""
    if reading.options.sheets:
        return _named(grids, reading)
    if len(grids) <= 1:
        return list(grids)
    sheets = [_headed(grid) for grid in grids]
    main = _main(sheets)
    chosen = [s.grid for s in sheets if s is main or (not s.grid.hidden and s.is_like(main))]
    _report_skipped(grids, chosen, reading)
    return chosen


def _named(grids: Sequence[Grid], reading: Reading) -> list[Grid]:
    by_name = {fold(grid.sheet): grid for grid in grids}
    wanted = {fold(name): name for name in reading.options.sheets}
    for name, typed in wanted.items():
        if name not in by_name and name != _ALL:
            names = [grid.sheet for grid in grids]
            hint = suggest(typed, names, f"the sheets are {', '.join(names) or 'unnamed'}")
            raise UsageError(f"there is no sheet {quoted(typed)} with data", hint)
    if _ALL in wanted and _ALL not in by_name:
        chosen = [grid for grid in grids if not grid.hidden or fold(grid.sheet) in wanted]
        _report_skipped(grids, chosen, reading)
        return chosen
    return [by_name[name] for name in wanted]


def _report_skipped(grids: Sequence[Grid], chosen: Sequence[Grid], reading: Reading) -> None:
    """In one finding."""
    skipped = [grid for grid in grids if not any(grid is each for each in chosen)]
    if not skipped:
        return
    names = ", ".join(quoted(grid.sheet) + (" (hidden)" if grid.hidden else "") for grid in skipped)
    printed = " ".join(f'--sheet "{grid.sheet}"' for grid in chosen)
    hint = f'to print one too, add {printed} --sheet "{skipped[0].sheet}"'
    place = file_place(skipped[0].file)
    reading.report("unread", place, f"sheets that are skipped: {names}", hint)
