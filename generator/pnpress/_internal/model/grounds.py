"""What a map and a diagram have in common: a table with zones, terrain and markers."""

from collections import Counter
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from pnpress._internal.base.diagnostics import Problem, Text, quoted
from pnpress._internal.base.geometry import Polygon
from pnpress._internal.base.shapes import crosses_itself, signed_area
from pnpress._internal.model.fields import (
    NO_PROSE,
    NO_WORDS,
    Distance,
    Extent,
    Flag,
    Length,
    Many,
    Map,
    Model,
    Name,
    Rich,
    TokenRef,
    Words,
    field_name,
    fold,
    place_of,
)
from pnpress._internal.model.positions import Degrees, Points, Position, compass_name

_COMPASS = BeforeValidator(compass_name)
_Corners = Literal["north-west", "north-east", "south-west", "south-east"]
Edge = Annotated[Literal["north", "south", "east", "west", "all"], _COMPASS]
Corner = Annotated[_Corners, _COMPASS]
Half = Annotated[Literal["north", "south", "east", "west", _Corners], _COMPASS]

MOST_THINGS = 500  # zones, terrain and markers on one table
MOST_MAP_POINTS = 1000  # of all their outlines
MOST_SPACINGS = 50
_WAYS = (
    "give at and size or radius; edge and depth; corner and size, depth or radius; half; "
    "points; path and width; or around and radius"
)


class Respelt(Model):
    # A model that takes other words for some of its fields.
    other_words: ClassVar[dict[str, str]] = dict.fromkeys(
        ("angle", "rotate", "rotation", "turned"), "turn"
    )

    @model_validator(mode="before")
    @classmethod
    def _respell(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = {field_name(str(key)) for key in data}
        respelt = Map(place=place_of(data))
        for key, value in data.items():
            ours = cls.other_words.get(field_name(str(key)))
            if ours and ours not in given:  # if it is, the other word is reported
                given.add(ours)
                key = Text(ours, place_of(key))
            respelt[key] = value
        return respelt


def check_outline(points: Polygon, name: str) -> None:
    """Raises Problem unless the points go once round some ground."""
    if len(set(points)) < 3:
        message = f"the outline of {name} has too few points"
        raise Problem("bad-value", message, "give three or more, or use path for a line")
    if crosses_itself(corners(points)):
        message = f"the outline of {name} crosses itself"
        raise Problem("bad-value", message, "list its points in order around its edge")
    if abs(signed_area(points)) < 1:
        message = f"the points of {name} lie in one line"
        raise Problem("bad-value", message, "use path and width for a line")


def corners(points: Polygon) -> Polygon:
    """An outline may end with its first point again."""
    return points[:-1] if points[0] == points[-1] else points


class Area(Respelt):
    """A zone or a piece of terrain."""

    name: Name
    side: Words = NO_WORDS
    colour: Words = NO_WORDS
    icon: Words = NO_WORDS
    kind: Words = NO_WORDS
    label: Words | None = None
    edge: Many[Edge] = ()
    depth: Length | None = None
    inset: Distance = 0
    corner: Corner | None = None
    half: Half | None = None
    at: Position | None = None
    around: Name | None = None  # markers of this token, or terrain of this name
    size: Extent | None = None
    radius: Length | None = None
    points: Points | None = None
    path: Points | None = None
    width: Length | None = None
    smooth: Flag = False
    turn: Degrees = 0

    @model_validator(mode="after")
    def _is_placed_one_way(self) -> Self:
        is_unsized = not (self.size or self.radius or self.depth)
        ways = [  # whether it is placed in this way, and whether it has the size for that
            (self.edge, self.depth and not (self.size or self.radius)),
            (self.corner, bool(self.size or self.depth) != bool(self.radius)),
            (self.at, not (self.size and self.radius)),
            (self.around, self.radius and not self.size),
            (self.half, is_unsized),
            (self.points is not None, is_unsized),
            (self.path is not None, is_unsized),
        ]
        if [bool(sized) for placed, sized in ways if placed] != [True]:
            raise Problem("bad-value", f"{quoted(self.name)} needs one place and one size", _WAYS)
        return self

    @model_validator(mode="after")
    def _has_a_shape(self) -> Self:
        name = quoted(self.name)
        if self.points is not None:
            check_outline(self.points, name)
        if self.path is not None and len(self.path) < 2:
            raise Problem("bad-value", f"the path of {name} has too few points", "give two or more")
        if self.path and not self.width:
            raise Problem("bad-value", f"the path of {name} has no width", "give one, like 2in")
        if self.width and not self.path:
            message = f"{name} has a width, but no path"
            raise Problem("bad-value", message, "give size: [width, height], or a path")
        is_free = self.points or self.path or (self.at and self.size)
        if (self.turn or self.smooth) and not is_free:
            message = f"{name} can't be {'turned' if self.turn else 'smooth'}"
            raise Problem("bad-value", message, "place it by at and size, by points or by path")
        return self


class Marker(Model):
    # A token on the map. An `example` shows one of several places that the players may choose.
    token: TokenRef
    at: Position
    example: Flag = False


class Spacing(Model):
    # The least distance between two of: a token's markers, terrain, a zone and the edge.
    between: Annotated[Many[Words], Field(min_length=2, max_length=2)]
    min: Length


class Ground(Model):
    # A playing surface, or a part of one.
    size: Extent
    grid: Length | None = None
    ground: Words = NO_WORDS  # a kind of terrain that covers it
    art: Words = NO_WORDS
    zones: Many[Area] = ()
    terrain: Many[Area] = ()
    markers: Many[Marker] = ()

    @property
    def areas(self) -> tuple[Area, ...]:
        return *self.zones, *self.terrain

    @model_validator(mode="after")
    def _is_within_limits(self) -> Self:
        if len(self.areas) + len(self.markers) > MOST_THINGS:
            message = f"its zones, terrain and markers are over the limit of {MOST_THINGS}"
            raise Problem("limit", message, "draw a wood or a wall as one piece")
        named = Counter(fold(marker.token) for marker in self.markers)
        for area in self.terrain:
            named[fold(area.name)] += _point_count(area)
        counts = (named[fold(a.around)] if a.around else _point_count(a) for a in self.areas)
        if sum(counts) > MOST_MAP_POINTS:
            message = f"its outlines are over the limit of {MOST_MAP_POINTS} points"
            raise Problem("limit", message, "use fewer points, or fewer zones around things")
        return self


def _point_count(area: Area) -> int:
    return len(area.points or area.path or ()) or 1


class TableMap(Ground):
    # The playing surface, as a scenario sets it up.
    note: Rich = NO_PROSE
    distances: Annotated[Many[Spacing], Field(max_length=MOST_SPACINGS)] = ()
