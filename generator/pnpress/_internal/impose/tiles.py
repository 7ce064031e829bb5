"""Cutting a template that is larger than the paper into overlapping tiles."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import INCH, Size
from pnpress._internal.impose.shelves import fits

OVERLAP = INCH / 2
CAPTION = 40.0  # the strip under a tile, for its name and the assembly key
_NARROWEST = 200.0  # that the caption needs


class Tile(NamedTuple):
    """One sheet's part of a template, and its place among the `rows` and `columns`."""

    window: Box  # the part of the template that it shows
    row: int
    column: int
    rows: int
    columns: int

    @property
    def size(self) -> Size:
        """On paper, with its caption."""
        return max(self.window.width, _NARROWEST), self.window.height + CAPTION


def _count(length: float, room: float) -> int:
    """How many overlapping tiles cover a length."""
    return 1 if length <= room else math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9)


def tiles(size: Size, rooms: Sequence[Size]) -> list[Tile]:
    """As few equal tiles as will do. Empty if it fits whole, or the paper is too small to tile."""
    if not rooms or any(fits(size, room) or fits(size[::-1], room) for room in rooms):
        return []
    grids = [
        (_count(size[0], width), _count(size[1], height - CAPTION))
        for width, height in (rooms[0], rooms[0][::-1])
        if width >= _NARROWEST and height - CAPTION > 2 * OVERLAP
    ]
    if not grids:
        return []
    columns, rows = min(grids, key=math.prod)
    width = (size[0] + OVERLAP * (columns - 1)) / columns
    height = (size[1] + OVERLAP * (rows - 1)) / rows
    found = []
    for row, column in product(range(rows), range(columns)):
        window = Box(column * (width - OVERLAP), row * (height - OVERLAP), width, height)
        found.append(Tile(window, row, column, rows, columns))
    return found


def alignment_marks(tile: Tile) -> list[tuple[float, float]]:
    """Points of the template, in the middle of each overlap, that both neighbours mark."""
    x, y, width, height = tile.window
    seams_x = _seams(x, width, tile.column, tile.columns)
    seams_y = _seams(y, height, tile.row, tile.rows)
    shares = (0.2, 0.8)
    marks = [(seam, y + height * share) for seam in seams_x for share in shares]
    return marks + [(x + width * share, seam) for seam in seams_y for share in shares]


def _seams(start: float, length: float, position: int, count: int) -> list[float]:
    """Along one axis, the middle of a tile's overlap with each neighbour that it has."""
    seams = []
    if position > 0:
        seams.append(start + OVERLAP / 2)
    if position < count - 1:
        seams.append(start + length - OVERLAP / 2)
    return seams
