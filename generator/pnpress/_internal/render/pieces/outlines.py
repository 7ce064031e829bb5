"""The cut lines of pieces."""

import math
from functools import lru_cache
from typing import NamedTuple

from pnpress._internal.base.geometry import (
    Box,
    Path,
    Polygon,
    ellipse,
    polyline,
    rectangle,
    transformed,
)
from pnpress._internal.base.lengths import Size
from pnpress._internal.base.offsets import offset, subpaths, wound
from pnpress._internal.impose.polygons import polygon
from pnpress._internal.model.edges import OUTLINE, triangle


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

    @property
    def fills_its_box(self) -> bool:
        return not self.holes and self.path == rectangle(Box(0, 0, *self.size))

    @property
    def from_behind(self) -> "Outline":
        """Only one that an author drew can differ from its mirror image."""
        if self.shape != OUTLINE:
            return self
        mirror = (-1, 0, 0, 1, self.size[0], 0)
        path, holes = transformed(self.path, mirror), transformed(self.holes, mirror)
        return self._replace(path=path, holes=holes)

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


def shaped_outline(shape: str, size: Size, loops: Path = ()) -> Outline:
    """For a `shape` and `size` as a token or a board gives them, and any traced `loops`."""
    if loops:
        edge = subpaths(loops)[0]
        return Outline(shape, size, edge, loops[len(edge) :])
    if shape == "triangle":
        corners = triangle(size)
        return Outline(shape, corners[1], polyline(corners, closed=True))
    if shape == "hex":  # its size is across the flats
        return plain_outline(shape, (size[0] / math.cos(math.pi / 6), size[1]))
    return plain_outline(shape, size)
