"""Dice tables, grids and plain charts."""

from pydantic import Field

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.model.dice import Dice, Roll, parse_dice, parse_roll
from pnpress._internal.model.fields import (
    NO_PROSE,
    NO_WORDS,
    Change,
    Counts,
    DiceField,
    Flag,
    Many,
    Model,
    Name,
    ProfileRef,
    Ref,
    Rich,
    RollField,
    TableRef,
    Words,
    fold,
)
from pnpress._internal.model.pictures import CardSized
from pnpress._internal.model.records import Counted


class Row(Model):
    # One result of a table, or one line of a chart.
    roll: RollField | None = None
    name: Rich = NO_PROSE
    text: Rich = NO_PROSE
    cells: Many[Rich] = ()
    icon: Words = NO_WORDS
    then: TableRef | None = None
    spawns: Counts[ProfileRef] = Field(default_factory=dict)


class Table(CardSized, Counted):
    # A dice table, a grid (with `across`) or a plain chart (without `dice`).
    kind = "table"
    dice: DiceField | None = None
    modifiers: Many[Change] = ()
    partial: Flag = False
    heading: Words = NO_WORDS
    columns: Many[Rich] = ()
    across: Words = NO_WORDS
    card: Flag = False
    deck: Name | None = None
    rows: Many[Row]

    @property
    def deck_name(self) -> str:
        """Of its draw deck, if it asks for one. `deck: true` takes the table's own name."""
        word = fold(self.deck or "no")
        if word in ("no", "false"):
            return ""
        return self.name if word in ("yes", "true") else str(self.deck)

    @property
    def across_dice(self) -> Dice | None:
        """The dice that pick a grid's column, if `across` is dice."""
        try:
            return parse_dice(self.across)
        except Problem:
            return None

    @property
    def across_table(self) -> Ref | None:
        """The table whose rolled row picks a grid's column, if `across` is not dice."""
        return Ref.to(self.across, ("table",)) if self.across and not self.across_dice else None

    def column_rolls(self) -> list[Roll]:
        """The headings of a grid whose column is picked by dice. Raises Problem."""
        return [parse_roll(column) for column in self.columns]
