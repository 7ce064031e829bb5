"""Boards, mats and room tiles."""

import re
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import PlainValidator, WithJsonSchema, model_validator

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.base.lengths import INCH, MM, Size, parse_length
from pnpress._internal.model.edges import OUTLINE, Outlined
from pnpress._internal.model.fields import (
    ANY_CASE,
    NO_WORDS,
    Extent,
    ScenarioMention,
    Words,
    fold,
    scalar,
)
from pnpress._internal.model.records import Counted

MOST_CELLS = 100_000
_LEAST_CELL = 3 * MM
_GRID_WORD = re.compile(r"\b(?:(hex)(?:es|agons?|agonal)?|(square)s?|(pointy|pointed)|flat|grid)\b")
_NO_GRID = ("none", "no", "false", "-")


class Grid(NamedTuple):
    """Cells of one size. That of a hexagon is across its flats."""

    shape: str  # square or hex
    size: float
    is_pointy: bool = False  # its hexagons have a point at the top, and not a side

    def cells_on(self, area: Size) -> float:
        return area[0] * area[1] / self.size**2


def _grid(value: object) -> Grid | None:
    """From a length, a shape, or both in either order: `1in`, `hex`, `25mm pointy hexes`."""
    parts = list(value.values()) if isinstance(value, dict) else value
    text = " ".join(map(scalar, parts)) if isinstance(parts, list) else scalar(parts)
    if fold(text) in _NO_GRID:
        return None
    words = _GRID_WORD.findall(fold(text))
    is_hex, is_square, is_pointy = (any(word[at] for word in words) for at in range(3))
    hint = "write it like 1in, or hex 25mm"
    if is_square and (is_hex or is_pointy):
        raise Problem("bad-value", f"{quoted(text)} is two kinds of grid", hint)
    length = _GRID_WORD.sub(" ", fold(text)).strip(" ,;:")
    try:
        size = parse_length(length) if length else INCH
    except Problem as problem:
        raise Problem(problem.code, problem.cause, hint) from None
    if size < _LEAST_CELL:
        raise Problem("bad-value", f"{quoted(text)} is too fine a grid", "use cells of 3mm or more")
    return Grid("hex" if is_hex or is_pointy else "square", size, is_pointy)


_GridField = Annotated[
    Grid | None,
    PlainValidator(_grid),
    WithJsonSchema({"type": ["string", "object", "array", "boolean"]}),
]


class Board(Outlined, Counted):
    # Ground to play on. With a `scenario`, it is that scenario's map at true scale.
    kind = "board"
    gives_way = True
    shape: Annotated[Literal["rectangle", "square", "circle", "hex", "outline"], ANY_CASE] = (
        "rectangle"
    )
    size: Extent | None = None
    scenario: ScenarioMention | None = None
    grid: _GridField = None
    ground: Words = NO_WORDS  # a kind of terrain that covers it
    label: Words | None = None
    credit: Words = NO_WORDS

    @model_validator(mode="after")
    def _has_one_size(self) -> Self:
        self.require_to_suit(self.shape, self.size)
        if self.scenario and (self.size or self.shape != "rectangle"):
            message = "a scenario's mat has the size and shape of its map"
            raise Problem("bad-value", message, "leave out size and shape, or the scenario")
        if not (self.size or self.scenario or self.shape == OUTLINE):
            hint = "add one, like size: 24x18in; or name a scenario, to print its map"
            raise Problem("bad-value", "this board has no size", hint)
        return self
