"""The cut lines of pieces."""

import math
from functools import lru_cache
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Path, Polygon, ellipse, polyline, rectangle
from pnpress._internal.base.lengths import Size
from pnpress._internal.base.offsets import offset, subpaths, wound
from pnpress._internal.impose.polygons import polygon


class Outline(NamedTuple):
    """The edge of a piece, within a box of `size` from the origin, and its other lines."""

    shape: str  # as the manifest names it
    size: Size
    path: Path  # its outer edge
    holes: Path = ()  # closed cuts within it
    slits: Path = ()  # open cuts
    folds: Path = ()  # for a cutter to score; its design draws them

    @property
    def cuts(self) -> Path:
        return self.path + self.holes + self.slits

    @property
    def area(self) -> Path:
        """What is left once it is cut: its edge, with its holes running the other way."""
        if not self.holes:
            return self.path
        holes = (segment for hole in subpaths(self.holes) for segment in wound(hole, False))
        return *wound(self.path, True), *holes

    def grown(self, by: float) -> Path:
        """Its outer edge, moved out all round; or in, if `by` is negative."""
        if not by:
            return self.path
        if self.path == plain_outline(self.shape, self.size).path:
            return plain_outline(self.shape, self.size, by).path
        return offset(self.path, by)

    def with_bleed(self, bleed: float) -> Path:
        """Its area, grown into its holes too."""
        if not self.holes:
            return self.grown(bleed)
        return offset(self.path, bleed, self.holes) if bleed else self.area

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
