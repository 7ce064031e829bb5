"""Dice tables answer every possible roll once, and grids are rectangular."""

from collections.abc import Iterator

from pnpress._internal.base.diagnostics import (
    Diagnostic,
    Place,
    Problem,
    finding,
    quoted,
)
from pnpress._internal.model.dice import Dice, Roll, parse_roll, show_results
from pnpress._internal.model.fields import place_of
from pnpress._internal.model.pack import Game
from pnpress._internal.model.tables import Table
from pnpress._internal.play.odds import row_odds


def tables(game: Game) -> Iterator[Diagnostic]:
    for table in game.sound(Table):
        yield from _shape(table, game)
        yield from _rows(table)
        yield from _columns(table)
    yield from _endless(game)


def _shape(table: Table, game: Game) -> Iterator[Diagnostic]:
    """Rows have as many cells as there are columns, and rolls go with dice."""
    width = len(table.columns)
    for row in table.rows:
        if len(row.cells) > width or (table.across and len(row.cells) < width):
            message = f"this row has {len(row.cells)} cells for {width} columns"
            hint = "give one for each; quote any with commas"
            yield finding("table-shape", row.place, message, hint, table.key)
        if table.dice and not row.roll:
            hint = "give one, like 4 or 2-6"
            yield finding("missing-field", row.place, "this row has no roll", hint, table.key)
    if not table.dice and (table.deck_name or any(row.roll for row in table.rows)):
        hint = "add dice, like 2D6"
        yield finding("missing-field", table.place, "this table has no dice", hint, table.key)
    picker = game.index.get(Table, table.across_table)
    if picker and (len(picker.rows) != width or not picker.dice):
        message = f"this grid has {width} columns for the rolled rows of {quoted(picker.name)}"
        hint = "give it a column for each such row"
        yield finding("table-shape", table.across.place, message, hint, table.key)


def _rows(table: Table) -> Iterator[Diagnostic]:
    if table.dice:
        rolls = [(row.roll, row.place) for row in table.rows if row.roll]
        yield from _coverage(table, table.dice, rolls)


def _columns(table: Table) -> Iterator[Diagnostic]:
    """Where dice pick a grid's column, its headings are rolls too."""
    if not (dice := table.across_dice):
        return
    rolls = []
    for column in table.columns:
        try:
            rolls.append((parse_roll(column), place_of(column)))
        except Problem as problem:
            yield problem.at(column.place, table.key)
            return
    yield from _coverage(table, dice, rolls)


def _coverage(table: Table, dice: Dice, rolls: list[tuple[Roll, Place]]) -> Iterator[Diagnostic]:
    """Each result that the dice and modifiers can give is covered by exactly one roll."""
    shifts = range(min((0, *table.modifiers)), max((0, *table.modifiers)) + 1)
    possible = sorted({result + shift for result in dice.ways for shift in shifts})
    rollable, taken = set(possible), dict[int, Roll]()
    for roll, place in rolls:
        covered = [result for result in possible if result in roll]
        impossible = sorted({end for end in roll.ends if end not in rollable})
        if impossible or not covered:
            message = (
                f"{quoted(roll.text)} includes {show_results(impossible)}, which {dice} can't roll"
            )
            hint = f"results run from {possible[0]} to {possible[-1]}; list any modifiers"
            yield finding("dice-impossible", place, message, hint, table.key)
        if shared := [result for result in covered if result in taken]:
            other = quoted(taken[shared[0]].text)
            message = f"{quoted(roll.text)} and {other} both cover {show_results(shared)}"
            yield finding("dice-overlap", place, message, "give each result to one row", table.key)
        taken.update(dict.fromkeys(covered, roll))
    gaps = [result for result in possible if result not in taken]
    if gaps and not table.partial:
        message = f"{quoted(table.name)} has no row for {show_results(gaps)} on {dice}"
        hint = "widen a row or add one; if the gap is meant, mark the table partial: true"
        yield finding("dice-gap", table.name.place, message, hint, table.key)


def undealt_rows(table: Table) -> Iterator[Diagnostic]:
    """For a table that prints as a draw deck, which has the odds of an unmodified roll."""
    if not table.modifiers:
        return
    for row in table.rows:
        if row.roll and row_odds(table, row) == 0:
            message = f"only a modifier gives {quoted(row.roll.text)}, so the deck lacks this row"
            yield finding("unread", row.place, message, "roll on the table instead", table.key)


def _endless(game: Game) -> Iterator[Diagnostic]:
    """Tables whose every result leads on, round and round."""
    leads: dict[str, set[str]] = {}
    for table in game.sound(Table):
        targets = [game.index.get(Table, row.then) for row in table.rows]
        if targets and all(targets) and not table.partial:
            leads[table.key] = {target.key for target in targets if target}
    while ending := [key for key, targets in leads.items() if not targets <= leads.keys()]:
        for key in ending:
            del leads[key]
    for table in game.sound(Table):
        if table.key in leads:
            message = f"every result of {quoted(table.name)} leads to another roll, without end"
            yield finding("cycle", table.name.place, message, "let one result stop", table.key)
