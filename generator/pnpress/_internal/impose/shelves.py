"""Packing rectangles in rows, so that straight cuts part them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import Size

SLACK = 1e-6  # Letter holds three rows of poker cards exactly
_LOOK_BACK = 6  # sheets in which a later piece may still find room


class Cell(NamedTuple):
    """Where one rectangle goes, from the top left corner of the room."""

    item: int  # an index into the sizes
    box: Box


@dataclass
class _Shelf:
    """A row, as high as the first piece in it."""

    y: float
    height: float
    used: float = 0


@dataclass
class _Bin:
    """One sheet being filled."""

    shelves: list[_Shelf] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)

    def add(self, index: int, size: Size, room: Size, gap: float) -> bool:
        """Put a piece on the first shelf with room, or on a new one. False if it does not fit."""
        width, height = size
        for shelf in self.shelves:
            if height <= shelf.height + SLACK and shelf.used + width <= room[0] + SLACK:
                break
        else:
            y = self.shelves[-1].y + self.shelves[-1].height + gap if self.shelves else 0
            if y + height > room[1] + SLACK:
                return False
            self.shelves.append(shelf := _Shelf(y, height))
        self.cells.append(Cell(index, Box(shelf.used, shelf.y, width, height)))
        shelf.used += width + gap
        return True


def fits(size: Size, room: Size) -> bool:
    return size[0] <= room[0] + SLACK and size[1] <= room[1] + SLACK


def capacity(size: Size, room: Size, gap: float) -> tuple[int, int]:
    """Columns and rows."""
    columns = int((room[0] + gap + SLACK) / (size[0] + gap))
    rows = int((room[1] + gap + SLACK) / (size[1] + gap))
    return columns, rows


def pack(sizes: Sequence[Size], room: Size, gap: float) -> list[list[Cell]]:
    """Each sheet's cells. Every size must fit the room."""
    if len(set(sizes)) == 1:
        return _in_grids(sizes[0], len(sizes), room, gap)
    bins: list[_Bin] = []
    tallest_first = sorted(range(len(sizes)), key=lambda at: (-sizes[at][1], -sizes[at][0]))
    for index in tallest_first:
        if not any(each.add(index, sizes[index], room, gap) for each in bins[-_LOOK_BACK:]):
            bins.append(_Bin())
            bins[-1].add(index, sizes[index], room, gap)
    return [each.cells for each in bins]


def _in_grids(size: Size, count: int, room: Size, gap: float) -> list[list[Cell]]:
    """Pieces of one size, in the same grid on every sheet."""
    width, height = size
    columns, rows = capacity(size, room, gap)
    grid = [
        Box(n % columns * (width + gap), n // columns * (height + gap), width, height)
        for n in range(min(columns * rows, count))
    ]
    return [list(map(Cell, range(first, count), grid)) for first in range(0, count, len(grid))]
