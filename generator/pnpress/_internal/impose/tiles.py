"""Cutting a template that is larger than the paper into overlapping tiles."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import INCH, Size
from pnpress._internal.impose.shelves import fits

OVERLAP = INCH / 2
CAPTION = 40.0  # the strip under a tile, for its name and the assembly key
_NARROWEST = 200.0  # that the caption needs


class Tile(NamedTuple):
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
    return 1 if length <= room else math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9)


def tiles(size: Size, rooms: Sequence[Size]) -> list[Tile]:
    """As few equal tiles as will do. None if it fits whole, or the paper is too small to tile."""
    either_way = [*rooms[:1], *(room[::-1] for room in rooms[:1])]
    if any(fits(size, room) or fits(size[::-1], room) for room in rooms):
        return []
    usable = [
        (w, h - CAPTION) for w, h in either_way if w >= _NARROWEST and h - CAPTION > 2 * OVERLAP
    ]
    if not usable:
        return []
    columns, rows = min(
        ((_count(size[0], w), _count(size[1], h)) for w, h in usable), key=math.prod
    )
    width = (size[0] + OVERLAP * (columns - 1)) / columns
    height = (size[1] + OVERLAP * (rows - 1)) / rows
    return [
        Tile(
            Box(column * (width - OVERLAP), row * (height - OVERLAP), width, height),
            row,
            column,
            rows,
            columns,
        )
        for row in range(rows)
        for column in range(columns)
    ]


def alignment_marks(tile: Tile) -> list[tuple[float, float]]:
    """Points of the template, in the middle of each overlap, that both neighbours mark."""
    x, y, width, height = tile.window
    seams_x = [x + OVERLAP / 2] * (tile.column > 0) + [x + width - OVERLAP / 2] * (
        tile.column < tile.columns - 1
    )
    seams_y = [y + OVERLAP / 2] * (tile.row > 0) + [y + height - OVERLAP / 2] * (
        tile.row < tile.rows - 1
    )
    shares = (0.2, 0.8)
    marks = [(seam, y + height * share) for seam in seams_x for share in shares]
    return marks + [(x + width * share, seam) for seam in seams_y for share in shares]
