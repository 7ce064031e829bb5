"""Pieces of one shape and size in a block, and the straight cuts that part them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Line
from pnpress._internal.base.lengths import Size
from pnpress._internal.impose.items import SLACK, Item
from pnpress._internal.impose.polygons import line_within, snapped

_COS_30 = math.sqrt(3) / 2
_NO_STRAIGHT_CUTS = ("circle", "triangle", "outline")


class Pattern(NamedTuple):
    """How upright pieces repeat."""

    item: Item
    cell: Size  # one piece, with its bleed
    step: Size  # from one column, and one row, to the next
    # Only the black squares of a chessboard are used. Hexagons then lie point to point in offset
    # rows, with a triangle of waste at each edge, and every edge is on a line that crosses none.
    staggered: bool

    def holds(self, columns: int, rows: int) -> int:
        return (columns * rows + 1) // 2 if self.staggered else columns * rows

    def lines_for(self, count: int, crosswise: int) -> int:
        """The fewest rows that hold `count` in so many columns, or the other way round."""
        return math.ceil((2 * count - 1 if self.staggered else count) / crosswise)


def pattern_of(item: Item) -> Pattern:
    _, _, width, height = item.footprint
    gap = item.spacing.gap
    if item.shape == "hex":
        return Pattern(item, (width, height), ((height + gap) / _COS_30 / 2, height + gap), True)
    return Pattern(item, (width, height), (width + gap, height + gap), False)


class Block(NamedTuple):
    """Some of a pattern, in reading order. A turned one is mirrored about its diagonal."""

    pattern: Pattern
    pieces: int
    columns: int
    turned: bool
    box: Box  # with the bleed

    def trims(self) -> Iterator[Box]:
        item, _, (step_x, step_y), staggered = self.pattern
        (spare_x, spare_y), (width, height) = item.spare, item.size
        for row, column in _slots(self.pieces, self.columns, staggered):
            x, y = spare_x + column * step_x, spare_y + row * step_y
            trim = Box(y, x, height, width) if self.turned else Box(x, y, width, height)
            yield trim.moved(self.box.x, self.box.y)


def _slots(count: int, columns: int, staggered: bool) -> Iterator[tuple[int, int]]:
    row = 0
    while count > 0:
        own = range(row % 2, columns, 2) if staggered else range(columns)
        yield from ((row, column) for column in own[:count])
        row, count = row + 1, count - len(own)


def block_in(space: Box, pattern: Pattern, count: int, turned: bool) -> Block | None:
    """As many as fit in the corner of a space, as low and then as narrow as they can be."""
    room = (space.height, space.width) if turned else (space.width, space.height)
    (width, height), (step_x, step_y) = pattern.cell, pattern.step
    if room[0] + SLACK < width or room[1] + SLACK < height:
        return None
    columns = int((room[0] + SLACK - width) / step_x) + 1
    rows = int((room[1] + SLACK - height) / step_y) + 1
    count = min(count, pattern.holds(columns, rows))
    if turned:  # its rows run down the page
        columns = pattern.lines_for(count, rows)
    rows = pattern.lines_for(count, columns)
    columns = pattern.lines_for(count, rows)
    size = width + (columns - 1) * step_x, height + (rows - 1) * step_y
    box = Box(space.x, space.y, *(size[::-1] if turned else size))
    return Block(pattern, count, columns, turned, box)


def straight_cuts(block: Block, trims: Sequence[Box], bounds: Box) -> Iterator[Line]:
    """A line along each straight edge of the block's pieces, from side to side of `bounds`."""
    reach = bounds.right + bounds.bottom + bounds.width + bounds.height
    centres = [(trim.x + trim.width / 2, trim.y + trim.height / 2) for trim in trims]
    for normal, distance in _edges(block.pattern.item):
        a, b = normal[::-1] if block.turned else normal
        offsets = (a * x + b * y + side for x, y in centres for side in (-distance, distance))
        for offset in sorted({snapped(offset) for offset in offsets}):
            x, y = a * offset, b * offset
            whole = x - b * reach, y + a * reach, x + b * reach, y - a * reach
            if line := line_within(whole, bounds):
                yield line


def _edges(item: Item) -> list[tuple[Size, float]]:
    """For each pair of opposite edges: the way that they face, and how far from the centre."""
    width, height = item.size
    if item.shape in _NO_STRAIGHT_CUTS:
        return []
    if item.shape == "hex":
        return [(normal, height / 2) for normal in ((0, 1), (_COS_30, 0.5), (-_COS_30, 0.5))]
    return [((1, 0), width / 2), ((0, 1), height / 2)]
