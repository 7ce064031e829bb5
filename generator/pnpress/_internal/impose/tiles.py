"""Cutting a template that is larger than the paper into overlapping tiles."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Point, Polygon
from pnpress._internal.base.lengths import INCH, Size
from pnpress._internal.impose.items import Key, fits
from pnpress._internal.impose.polygons import TOLERANCE, area, chords, hull, within

OVERLAP = INCH / 2
_KEY_HEIGHT = 40.0  # of the strip beside a tile, for its name and the assembly key
_NARROWEST_KEY = 200.0
_WIDEST_KEY = 240.0
_NO_AREA = 1e-6
_CROSSES_AT = (0.2, 0.8)  # of the way along a seam


class Tile(NamedTuple):
    """One sheet's part of a template, and its place among the `rows` and `columns`."""

    window: Box  # the part of the template that it shows
    row: int
    column: int
    rows: int
    columns: int
    number: int = 0  # from 1, among the `total` that hold some of the template
    total: int = 0

    @property
    def size(self) -> Size:
        """On paper, with its key below it."""
        return max(self.window.width, _NARROWEST_KEY), self.window.height + _KEY_HEIGHT

    @property
    def own_part(self) -> Box:
        """Its window up to the seams, which are in the middle of each overlap."""
        x, y, width, height = self.window
        left, top = (OVERLAP / 2 if at else 0 for at in (self.column, self.row))
        right = OVERLAP / 2 if self.column < self.columns - 1 else 0
        bottom = OVERLAP / 2 if self.row < self.rows - 1 else 0
        return Box(x + left, y + top, width - left - right, height - top - bottom)


def _count(length: float, room: float) -> int:
    """How many overlapping tiles cover a length."""
    return 1 if length <= room else math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9)


def tiles(size: Size, outline: Polygon, rooms: Sequence[Size]) -> list[Tile]:
    """As few equal tiles as will do. Empty if it fits whole, or the paper is too small to tile."""
    if not rooms or any(fits(size, room) or fits(size[::-1], room) for room in rooms):
        return []
    grids = [
        (_count(size[0], width), _count(size[1], height - _KEY_HEIGHT))
        for width, height in (rooms[0], rooms[0][::-1])
        if width >= _NARROWEST_KEY and height - _KEY_HEIGHT > 2 * OVERLAP
    ]
    if not grids:
        return []
    found = list(_with_art(size, outline, *min(grids, key=math.prod)))
    return [tile._replace(number=at, total=len(found)) for at, tile in enumerate(found, 1)]


def _with_art(size: Size, outline: Polygon, columns: int, rows: int) -> Iterator[Tile]:
    width = (size[0] + OVERLAP * (columns - 1)) / columns
    height = (size[1] + OVERLAP * (rows - 1)) / rows
    for row in range(rows):
        top = row * (height - OVERLAP)
        band = within(outline, Box(0, top, size[0], height))
        for column in range(columns):
            window = Box(column * (width - OVERLAP), top, width, height)
            tile = Tile(window, row, column, rows, columns)
            # Of a hollow shape, clipping can leave only lines along the tile's edge.
            if area(within(band, tile.own_part.grown(TOLERANCE))) > _NO_AREA:
                yield tile


def tile_hull(tile: Tile, outline: Polygon) -> Polygon:
    """Around its part of the template, from the corner of its window."""
    left, top, width, height = tile.window
    # A curve that meets the window's edge at a slant may run on well beyond its polygon.
    near = within(outline, tile.window.grown(TOLERANCE))
    near += within(near, tile.window)
    return hull((min(max(x - left, 0), width), min(max(y - top, 0), height)) for x, y in near)


def key_places(tile: Tile, art: Polygon) -> tuple[Key, ...]:
    """Against the art: below it, and on each other side that is long enough."""
    _, _, width, height = tile.window
    length = min(max(width, _NARROWEST_KEY), _WIDEST_KEY)
    xs, ys = zip(*art, strict=True)

    def start(axis: int, extreme: float) -> float:
        """Along a side, so as to be by the points at which the art reaches furthest."""
        met = [point[1 - axis] for point in art if abs(point[axis] - extreme) < TOLERANCE]
        side = width if axis else height
        return max(0, min((min(met) + max(met) - length) / 2, side - length))

    left, top, right, bottom = min(xs), min(ys), min(max(xs), width), min(max(ys), height)
    places = [Key(Box(start(1, bottom), bottom, length, _KEY_HEIGHT))]
    if width >= length:
        places.append(Key(Box(start(1, top), top - _KEY_HEIGHT, length, _KEY_HEIGHT), 180))
    if height >= length:
        places.append(Key(Box(left - _KEY_HEIGHT, start(0, left), _KEY_HEIGHT, length), 90))
        places.append(Key(Box(right, start(0, right), _KEY_HEIGHT, length), 270))
    return tuple(places)


def alignment_marks(tile: Tile, outline: Polygon) -> list[Point]:
    """Two points of the template on each seam that crosses it. Both neighbours mark them."""
    own = tile.own_part
    seams = (
        (0, own.x, tile.column > 0),
        (0, own.right, tile.column < tile.columns - 1),
        (1, own.y, tile.row > 0),
        (1, own.bottom, tile.row < tile.rows - 1),
    )
    marks = []
    for axis, at, has_neighbour in seams:
        first, last = (own.x, own.right) if axis else (own.y, own.bottom)
        crossed = chords(outline, axis, at) if has_neighbour else ()
        stretches = [(max(a, first), min(b, last)) for a, b in crossed if a < last and b > first]
        if stretches:
            start, end = max(stretches, key=lambda stretch: stretch[1] - stretch[0])
            places = (start + (end - start) * share for share in _CROSSES_AT)
            marks += [(place, at) if axis else (at, place) for place in places]
    return marks
