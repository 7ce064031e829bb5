"""Scenarios."""

from fractions import Fraction
from typing import Annotated, Self

from pydantic import Field, model_validator

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.model.fields import (
    NO_PROSE,
    NO_WORDS,
    SCALAR,
    Count,
    Counts,
    Few,
    Many,
    Model,
    PieceRef,
    Rich,
    RuleRef,
    TableRef,
    TokenRef,
    Words,
    parsed,
)
from pnpress._internal.model.formulas import number_in
from pnpress._internal.model.grounds import TableMap
from pnpress._internal.model.records import Record


class Victory(Model):
    # A way to score, with boxes to tick.
    short = "condition"
    condition: Rich
    award: Rich = NO_PROSE
    boxes: Few = 1


class Spawning(Model):
    # A table that is rolled on each round: `rolls` times, or once for each marker of `at`.
    table: TableRef
    at: TokenRef | None = None
    rolls: Few | None = None


def _share(text: str) -> Fraction:
    number = number_in(text.removesuffix("%"))
    if number is None or number <= 0:
        raise Problem("bad-value", f"{quoted(text)} is not a share", "write it like 0.5 or 50%")
    return number / 100 if text.endswith("%") else number


class Limit(Model):
    # What a side's cast may cost, and the ranks that it may not have.
    side: Words = NO_WORDS
    cost: Count | None = None
    exclude: Many[Words] = ()
    share: Annotated[Fraction, parsed(_share), SCALAR] | None = None
    of: Words = NO_WORDS

    @model_validator(mode="after")
    def _share_is_of_a_side(self) -> Self:
        if bool(self.share) != bool(self.of):
            raise Problem(
                "bad-value", "share and of go together", "write share: 0.5 with of: the other side"
            )
        return self


class Scenario(Record):
    # One game to play: its set-up, pieces, limits and ways to win.
    kind = "scenario"
    synopsis: Rich = NO_PROSE
    sections: dict[Words, Rich] = Field(default_factory=dict)
    rules: Many[RuleRef] = ()
    overrides: dict[RuleRef, Rich] = Field(default_factory=dict)
    rounds: Few | None = None
    pieces: Counts[PieceRef] = Field(default_factory=dict)
    bring: Many[Rich] = ()
    spawning: Many[Spawning] = ()
    limits: Many[Limit] = ()
    victory: Many[Victory] = ()
    map: TableMap | None = None
