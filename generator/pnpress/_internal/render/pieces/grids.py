"""A board's grid, as straight lines.

The sides of hexagons lie on three sets of parallel lines, each drawn for one side and then left out
for two. As dashes, a grid grows with the board's width, and not with its area.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Line, path_data, polyline
from pnpress._internal.base.lengths import Size
from pnpress._internal.base.shapes import centre_of, turned
from pnpress._internal.impose.polygons import line_within
from pnpress._internal.model.boards import Grid
from pnpress._internal.model.settings import SAFE_ZONE

_OVERHANG = 2 * SAFE_ZONE  # so that lines run on through a bleed
_ON_THE_EDGE = 0.01


class Ruling(NamedTuple):
    """A grid, as a design draws it."""

    shape: str
    size: float
    lines: str  # path data
    dashes: str  # for stroke-dasharray


def ruling(grid: Grid, size: Size) -> Ruling:
    """Squares start at the top left corner, and hexagons with one in the middle."""
    board = Box(0, 0, *size)
    if grid.shape == "square":
        lines, dashes = _between_squares(grid.size, board), "none"
    else:
        side = grid.size / math.sqrt(3)
        lines, dashes = _between_hexagons(side, grid.is_pointy, board), f"{side:.5f} {2 * side:.5f}"
    path = tuple(segment for line in lines for segment in polyline([line[:2], line[2:]]))
    return Ruling(grid.shape, grid.size, path_data(path), dashes)


def _between_squares(step: float, board: Box) -> Iterator[Line]:
    reach = board.grown(_OVERHANG)
    for column in range(1, math.ceil((board.width - _ON_THE_EDGE) / step)):
        yield column * step, reach.y, column * step, reach.bottom
    for row in range(1, math.ceil((board.height - _ON_THE_EDGE) / step)):
        yield reach.x, row * step, reach.right, row * step


def _between_hexagons(side: float, is_pointy: bool, board: Box) -> Iterator[Line]:
    """Each line starts at a corner of a hexagon."""
    (x, y), reach = centre_of(board), board.grown(_OVERHANG)
    apart, period = side * math.sqrt(3) / 2, 3 * side
    far = math.hypot(reach.width, reach.height) / 2
    for angle in (30, 90, 150) if is_pointy else (0, 60, 120):
        for row in range(-int(far / apart), int(far / apart) + 1):
            down = y + row * apart
            start, end = turned([(x - far, down), (x + far, down)], angle, (x, y))
            if not (seen := line_within((*start, *end), reach)):
                continue
            near, last = sorted(math.dist(start, point) - far for point in (seen[:2], seen[2:]))
            corner = -side / 2 if row % 2 else side
            first = corner + period * math.floor(round((near - corner) / period, 6))
            start, end = turned([(x + first, down), (x + last, down)], angle, (x, y))
            yield *start, *end
