"""Exact odds of a table's results."""

import math
from fractions import Fraction
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.model.fields import Prose
from pnpress._internal.model.names import Index
from pnpress._internal.model.tables import Row, Table


class Outcome(NamedTuple):
    """One result of a table, and its odds."""

    row: Row | None  # None where a partial table has no row
    column: Prose | None  # the heading, in a grid
    cell: Prose | None
    odds: Fraction


def row_odds(table: Table, row: Row) -> Fraction | None:
    """Of an unmodified roll. None for a row that is not rolled for."""
    if not table.dice or not row.roll:
        return None
    return Fraction(row.roll.ways(table.dice), table.dice.total)


def _column_odds(table: Table, index: Index) -> list[Fraction]:
    """Of each column of a grid. Empty where the table's checks report a fault."""
    if dice := table.across_dice:
        try:
            return [Fraction(roll.ways(dice), dice.total) for roll in table.column_rolls()]
        except Problem:
            return []
    picker = index.get(Table, table.across)
    return [row_odds(picker, row) or Fraction() for row in picker.rows] if picker else []


def outcomes(table: Table, index: Index) -> list[Outcome]:
    """Every result that an unmodified roll can give. Their odds sum to 1."""
    rows = [(row, odds) for row in table.rows if (odds := row_odds(table, row))]
    if table.across:
        columns = list(zip(table.columns, _column_odds(table, index), strict=False))
        found = [
            Outcome(row, column, row.cells[at], odds * share)
            for at, (column, share) in enumerate(columns)
            for row, odds in rows
            if share and at < len(row.cells)
        ]
    else:
        found = [Outcome(row, None, None, odds) for row, odds in rows]
    rest = 1 - sum(outcome.odds for outcome in found)
    return [*found, Outcome(None, None, None, Fraction(rest))] if rest > 0 else found


def card_counts(odds: list[Fraction]) -> list[int]:
    """The smallest deck with exactly these odds."""
    size = math.lcm(*(share.denominator for share in odds))
    return [int(share * size) for share in odds]
