"""The cut lines of pieces."""

import math
from functools import lru_cache
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Path, Polygon, ellipse, polyline, rectangle
from pnpress._internal.base.lengths import Size
from pnpress._internal.impose.polygons import polygon


class Outline(NamedTuple):
    """The edge of a piece, within a box of `size` from the origin."""

    shape: str  # as the manifest names it
    size: Size
    path: Path

    @property
    def polygon(self) -> Polygon:
        return _polygon(self.path)


_polygon = lru_cache(64)(polygon)


@lru_cache(256, typed=True)
def plain_outline(shape: str, size: Size, grown: float = 0) -> Outline:
    """A circle, hex or rectangle, or the same `grown` all round."""
    width, height = size
    x, y = width / 2, height / 2
    if shape == "circle":
        return Outline(shape, size, ellipse(x, y, x + grown, y + grown))
    if shape == "hex":
        reach = (y + grown) / math.cos(math.pi / 6)
        angles = (math.pi / 3 * corner for corner in range(6))
        corners = [(x + reach * math.cos(a), y + reach * math.sin(a)) for a in angles]
        return Outline(shape, size, polyline(corners, closed=True))
    return Outline(shape, size, rectangle(Box(0, 0, width, height).grown(grown)))
