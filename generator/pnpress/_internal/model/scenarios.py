"""Scenarios and their maps."""

from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.model.fields import (
    ANY_CASE,
    NO_PROSE,
    NO_WORDS,
    SCALAR,
    Count,
    Counts,
    Distance,
    Extent,
    Few,
    Flag,
    Length,
    Many,
    Model,
    Name,
    PieceRef,
    Point,
    Rich,
    RuleRef,
    TableRef,
    TokenRef,
    Words,
    parsed,
)
from pnpress._internal.model.formulas import number_in
from pnpress._internal.model.records import Record

Edge = Annotated[Literal["north", "south", "east", "west", "all"], ANY_CASE]
Corner = Annotated[Literal["north-west", "north-east", "south-west", "south-east"], ANY_CASE]


class Area(Model):
    """A zone or a piece of terrain."""

    name: Name
    side: Words = NO_WORDS
    colour: Words = NO_WORDS
    icon: Words = NO_WORDS
    edge: Many[Edge] = ()
    depth: Length | None = None
    inset: Distance = 0
    corner: Corner | None = None
    at: Point | None = None
    around: Name | None = None  # markers of this token, or terrain of this name
    size: Extent | None = None
    radius: Length | None = None

    @model_validator(mode="after")
    def _is_placed_one_way(self) -> Self:
        ways = [  # whether it is placed in this way, and whether it has the size for that
            (self.edge, self.depth and not (self.size or self.radius)),
            (self.corner, self.size and not self.radius),
            (self.at, not (self.size and self.radius)),
            (self.around, self.radius and not self.size),
        ]
        if [bool(sized) for placed, sized in ways if placed] != [True]:
            raise Problem(
                "bad-value",
                f"{quoted(self.name)} needs one place and one size",
                "give edge and depth, corner and size, at and size or radius, or around and radius",
            )
        return self


class Marker(Model):
    # A token on the map. An `example` shows one of several places that the players may choose.
    token: TokenRef
    at: Point
    example: Flag = False


class Spacing(Model):
    # The least distance between the markers of two tokens, or from one token's to the edge.
    between: Annotated[Many[Words], Field(min_length=2, max_length=2)]
    min: Length


class TableMap(Model):
    # The playing surface, as a scenario sets it up.
    size: Extent
    grid: Length | None = None
    note: Rich = NO_PROSE
    zones: Many[Area] = ()
    terrain: Many[Area] = ()
    markers: Many[Marker] = ()
    distances: Many[Spacing] = ()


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
