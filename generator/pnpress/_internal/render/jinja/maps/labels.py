"""Finding a place for each label: on what it names, or else near it, and over nothing."""

import math
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from pnpress._internal.base.geometry import Box, Point, Polygon, along
from pnpress._internal.base.lengths import Size
from pnpress._internal.base.shapes import Shape, nearest_on
from pnpress._internal.model.maps import box_about
from pnpress._internal.render.jinja.decks.measures import BOLD, ems
from pnpress._internal.render.jinja.maps.cells import Cells, Grid
from pnpress._internal.render.jinja.maps.patches import path_of

BADGE = (12.0, 12.0)  # for a letter or an icon
_TYPE_SIZE, _LEADING, _PADDING = 7.5, 8.2, 2.2  # as map-layers.j2 sets words
_LINE_LETTERS = 20
_CLEARANCE = 1.2  # around every label
_BORDER = 2.5  # of the table, which a theme may draw on
_MOST_LEADERS, _NEXT_TRY = 8, 6  # places to try for each sort, and how far apart
_TOUCHING = 5.5  # a label this near needs no leader
_NEAR = 26  # a longer leader is worse than covering a little of a large piece of terrain
_ROOMY = 3.5  # times a label's area: the least terrain that it may stand on
_LARGE = 14  # times a badge's area: terrain that another's label may cover, at need


@dataclass(frozen=True)
class Label:
    """Centred on x and y."""

    owner: Any  # what it names
    lines: list[str]  # its words; empty if it is a badge
    x: float
    y: float
    width: float
    height: float
    leader: str  # path data; empty if it is on or beside what it names
    tip: Point  # where the leader ends
    is_crowded: bool  # there was no clear place
    is_lit: bool = False  # it stands on a template that gives light


class Target(NamedTuple):
    """What a label names."""

    edge: tuple[Polygon, ...]  # loops, or one open line
    anchor: Point  # where its label would best be
    cells: Cells = 0  # on which the label may stand; none if it must stand beside it
    is_terrain: bool = False
    is_path: bool = False
    rivals: Cells = 0  # whose label it could be taken for


def wrapped(words: str) -> list[str]:
    count = math.ceil(len(words) / _LINE_LETTERS) or 1
    width = max(len(words) // count + 4, 8)
    return textwrap.wrap(words, width, break_long_words=False) if count > 1 else [words]


def size_of(lines: list[str]) -> Size:
    if not lines:
        return BADGE
    widest = max(map(ems, lines)) * BOLD * _TYPE_SIZE
    return widest + 2 * _PADDING, len(lines) * _LEADING + 1


class Labeller:
    """Tell it all that is drawn, and then ask for each label in turn."""

    def __init__(self, table: Box) -> None:
        self.table, self.grid = table, Grid(table.width, table.height)
        self._free = self.grid.box(table.grown(-_BORDER - 1))  # of markers, figures and labels
        self._solid: Cells = 0
        self._terrain: Cells = 0
        self._crossings: Cells = 0  # where two pieces of terrain lie
        self._small_terrain: Cells = 0
        self._zones: Cells = 0
        self._shared: Cells = 0  # by two zones
        self._outlines: Cells = 0

    def add_solid(self, cells: Cells) -> None:
        self._free &= ~cells
        self._solid |= cells

    def add_terrain(self, cells: Cells, is_path: bool) -> None:
        self._crossings |= self._terrain & cells
        self._terrain |= cells
        if is_path or self._area(cells) < _LARGE * BADGE[0] * BADGE[1]:
            self._small_terrain |= cells

    def add_zone(self, cells: Cells, edges: Cells) -> None:
        self._shared |= self._zones & cells
        self._zones |= cells
        self._outlines |= edges

    def place(self, owner: Any, lines: list[str], target: Target) -> Label:
        size = size_of(lines)
        found = next(filter(None, self._places(target, size)), None)
        centre = found or self._on_table(target.anchor, size)
        leader, tip = "", centre
        if not self.grid.box(Box(*centre, 0, 0)) & target.cells:
            start, tip = _leader(target, centre, size)
            # A lone letter could be taken for that of the ground under it, so it always has one.
            apart = math.dist(start, tip)
            is_between = self.grid.box(box_about(centre, size).grown(apart + 1)) & target.rivals
            if not lines or apart > _TOUCHING or is_between:
                leader = path_of((start if lines else centre, tip))
                self._free &= ~self.grid.line((start, tip))
        self.add_solid(self.grid.box(box_about(centre, size)))
        return Label(owner, lines, *centre, *size, leader, tip, is_crowded=found is None)

    def _places(self, target: Target, size: Size) -> Iterator[Point | None]:
        """The best place of each sort, from the best sort down."""
        grid, own, anchor = self.grid, target.cells, target.anchor
        padded = size[0] + 2 * _CLEARANCE, size[1] + 2 * _CLEARANCE
        if target.is_terrain and not target.is_path and self._area(own) < _ROOMY * math.prod(size):
            own = 0
        others = (self._terrain & ~own) | self._crossings if target.is_terrain else self._terrain
        clear = self._free & ~others
        if own:
            alone = clear & ~self._outlines & (-1 if target.is_terrain else ~self._shared)
            yield grid.nearest(grid.room(alone & own, *padded), anchor)
            yield grid.nearest(grid.room(clear & own, *padded), anchor)
            core = grid.room(own, 3, 3) or own
            yield grid.nearest(grid.room(clear, *padded) & core, anchor)
        beside = self._free & ~self._terrain
        covering = self._free & ~(self._small_terrain & ~own)
        yield self._led(grid.room(beside & ~self._outlines, *padded), _TOUCHING, target, size)
        yield self._led(grid.room(beside, *padded), _NEAR, target, size)
        yield grid.nearest(grid.room(covering & own, *padded), anchor)
        anywhere = grid.room(covering, *padded)
        yield self._led(anywhere, math.inf, target, size)
        yield grid.nearest(anywhere, anchor)

    def _led(self, room: Cells, reach: float, target: Target, size: Size) -> Point | None:
        """The nearest place whose leader is within `reach`, and crosses no marker or label."""
        for _ in range(_MOST_LEADERS):
            if not (centre := self.grid.nearest(room, target.anchor)):
                break
            start, tip = _leader(target, centre, size)
            if (length := math.dist(start, tip)) <= min(reach, _TOUCHING):
                return centre
            if length <= reach:
                short_of_it = along([tip, start], _TOUCHING / length)
                if not self.grid.line((start, short_of_it)) & self._solid:
                    return centre
            room &= ~self.grid.box(Box(*centre, 0, 0).grown(_NEXT_TRY))
        return None

    def _on_table(self, point: Point, size: Size) -> Point:
        x = max(min(point[0], self.table.width - size[0] / 2), size[0] / 2)
        return x, max(min(point[1], self.table.height - size[1] / 2), size[1] / 2)

    def _area(self, cells: Cells) -> float:
        return cells.bit_count() * self.grid.cell**2


def _leader(target: Target, centre: Point, size: Size) -> tuple[Point, Point]:
    """From the edge of a label to the nearest edge of what it names."""
    sides = (side for loop in target.edge for side in Shape(loop, len(loop) > 2).segments)
    feet = (nearest_on(side, centre) for side in sides)
    tip = min(feet, key=lambda foot: round(math.dist(foot, centre), 6))
    box = box_about(centre, size)
    return (min(max(tip[0], box.x), box.right), min(max(tip[1], box.y), box.bottom)), tip
