"""Nesting by outline: largest first, each as near the top of a sheet as any quarter turn goes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Point, apply
from pnpress._internal.base.lengths import Size
from pnpress._internal.impose.items import (
    Fronts,
    Item,
    Key,
    Packing,
    Placement,
    Room,
    alike,
    fits,
    turning,
)
from pnpress._internal.impose.no_fit import Convex, convex, first_free, obstacle
from pnpress._internal.impose.polygons import TOLERANCE, area, centroid, corners, hull, snapped

_LOOK_BACK = 200  # sheets in which a later shape may still find room
_LAYOUTS_TRIED = 12  # of those sheets, how many that differ
_REFUSALS = 6  # after so many shapes have not fitted a layout, it is tried only with
_MUCH_SMALLER = 0.6  # one that has at most this share of the last one's area
_RECENT_PARTS = 16  # on a crowded sheet, no place is sought above all of the latest so many
_LEFTWARDS = 0.25  # how much a pull to the left counts, beside the pull to the top


class _Part(NamedTuple):
    """An outline or a key, and the position of its origin."""

    shape: Convex
    x: float
    y: float
    height: float  # of its box


@dataclass(frozen=True, eq=False)
class _Pose:
    """One way for an item to lie, from the top left corner of all that it covers."""

    size: Size
    placement: Placement
    parts: tuple[_Part, ...]
    centre: Point  # of gravity


class _Shape(NamedTuple):
    """All the copies of an item."""

    poses: tuple[_Pose, ...]
    area: float
    indexes: list[int]


@dataclass(eq=False)
class _Layout:
    """What is on a sheet. Sheets that were filled alike share one, so each is worked out once."""

    free_area: float
    parts: tuple[_Part, ...] = ()
    # For each pose of the last shape, the height above which it is known not to fit.
    searched: dict[_Pose, float] = field(default_factory=dict)
    refused: list[float] = field(default_factory=list)  # the areas of shapes that did not fit

    def may_hold(self, shape: _Shape) -> bool:
        """Whether a search is worth its time."""
        if not self.parts:
            return True
        if len(self.refused) >= _REFUSALS and shape.area > _MUCH_SMALLER * self.refused[-1]:
            return False
        return shape.area <= self.free_area


@dataclass
class _Sheet:
    """One sheet being filled."""

    layout: _Layout
    placements: list[Placement] = field(default_factory=list)


def nest(items: Sequence[Item], room: Room) -> Packing:
    """The boxes of its pieces may overlap, but their outlines keep the gap. They have no bleed."""
    gap = max(item.spacing.gap for item in items) + 2 * TOLERANCE
    shapes = [_shape(item, indexes, room) for item, indexes in alike(items).items()]
    sheets: list[_Sheet] = []
    for shape in sorted(shapes, key=lambda shape: -round(shape.area)):
        _place_copies(shape, sheets, room.size, gap)
    turned = sum(placed.rotation != 0 for sheet in sheets for placed in sheet.placements)
    return Packing([Fronts(sheet.placements) for sheet in sheets], room.size, (turned,))


def _place_copies(shape: _Shape, sheets: list[_Sheet], room: Size, gap: float) -> None:
    """Each on the first sheet with room, adding sheets as they are needed."""
    open_sheets, empty = _worth_trying(sheets), _Layout(room[0] * room[1])
    with_one_more = cache(partial(_with, shape, room=room, gap=gap))
    for index in shape.indexes:
        while open_sheets and not with_one_more(open_sheets[-1].layout):
            open_sheets.pop()
        if not open_sheets:
            sheets.append(_Sheet(empty))
            open_sheets.append(sheets[-1])
        sheet = open_sheets[-1]
        added = with_one_more(sheet.layout)
        assert added, "an empty sheet holds any item"
        sheet.layout, placement = added
        sheet.placements.append(placement._replace(item=index))


def _worth_trying(sheets: Sequence[_Sheet]) -> list[_Sheet]:
    """The latest sheets, last first."""
    layouts, found = set(), []
    for sheet in reversed(sheets[-_LOOK_BACK:]):
        layouts.add(sheet.layout)
        if len(layouts) > _LAYOUTS_TRIED:
            break
        found.append(sheet)
    return found


def _with(
    shape: _Shape, layout: _Layout, room: Size, gap: float
) -> tuple[_Layout, Placement] | None:
    """The layout with one more of this shape, and where that lies, if there is room."""
    if not layout.may_hold(shape):
        return None
    searched, spots = {}, []
    for pose in shape.poses:
        spot = _spot(pose, layout, room, gap)
        searched[pose] = spot[1] if spot else float("inf")
        if spot:
            pull = spot[1] + pose.centre[1] + _LEFTWARDS * (spot[0] + pose.centre[0])
            # Of two places for a key, the better leaves more of the sheet's length.
            length = pose.size[1] if room[1] > room[0] else pose.size[0]
            spots.append(((round(pull), round(length)), pose, spot))
    if not spots:
        layout.refused.append(shape.area)
        return None
    _, pose, (x, y) = min(spots, key=lambda each: each[0])
    parts = (part._replace(x=x + part.x, y=y + part.y) for part in pose.parts)
    free_area = layout.free_area - shape.area
    return _Layout(free_area, (*layout.parts, *parts), searched), pose.placement.moved(x, y)


def _spot(pose: _Pose, layout: _Layout, room: Size, gap: float) -> Point | None:
    limits = max(0, room[0] - pose.size[0]), max(0, room[1] - pose.size[1])
    start = layout.searched.get(pose, 0)
    if len(layout.parts) > _RECENT_PARTS:
        start = max(start, min(part.y for part in layout.parts[-_RECENT_PARTS:]))
    if start > limits[1]:
        return None
    obstacles = [
        obstacle(fixed.shape, part.shape, gap, fixed.x - part.x, fixed.y - part.y)
        for fixed in layout.parts
        if fixed.y + fixed.height + gap > start
        for part in pose.parts
    ]
    return first_free(obstacles, start, limits)


def _shape(item: Item, indexes: list[int], room: Room) -> _Shape:
    poses = tuple(pose for pose in _poses(item) if fits(pose.size, room.size))
    return _Shape(poses, area(item.hull or corners(Box(0, 0, *item.size))), indexes)


@lru_cache(256)
def _poses(item: Item) -> tuple[_Pose, ...]:
    """Upright first. Of those with the same size and centre of gravity, one is enough."""
    poses: dict[tuple[int, ...], _Pose] = {}
    for rotation in (0, 90, 270, 180):
        for pose in _turned(item, rotation):
            key = pose.placement.key
            likeness = *pose.size, *pose.centre, *(key.box if key else ())
            poses.setdefault(tuple(round(4 * snapped(number)) for number in likeness), pose)
    return tuple(poses.values())


def _turned(item: Item, rotation: int) -> Iterator[_Pose]:
    """The item at one rotation, with its key in each place where that is not upside down."""
    trim = Box(0, 0, *item.size)
    matrix = turning(trim, rotation)
    outline = hull(apply(matrix, *point) for point in item.hull or corners(trim))
    (x, y), shape = centroid(outline), convex(outline)
    places: Sequence[Key | None] = item.keys or [None]
    for place in places:
        covered = trim.joined(place.box) if place else trim
        matrix = turning(covered, rotation)
        box, key = trim.under(matrix), place and place.under(matrix, rotation)
        parts = [_Part(shape, box.x, box.y, box.height)]
        if key:
            if key.rotation == 180:
                continue
            edge = hull(corners(Box(0, 0, key.box.width, key.box.height)))
            parts.append(_Part(convex(edge), key.box.x, key.box.y, key.box.height))
        placement = Placement(0, box, rotation, key=key)
        centre = snapped(box.x + x), snapped(box.y + y)
        yield _Pose(covered.under(matrix)[2:], placement, tuple(parts), centre)
