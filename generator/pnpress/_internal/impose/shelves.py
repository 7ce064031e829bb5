"""Packing rectangles in rows, so that straight cuts part them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import Size

SLACK = 1e-6  # Letter holds three rows of poker cards exactly
_LOOK_BACK = 6  # sheets in which a later piece may still find room


@dataclass
class _Shelf:
    y: float
    height: float
    used: float = 0


@dataclass
class _Bin:
    shelves: list[_Shelf] = field(default_factory=list)
    cells: list[tuple[int, Box]] = field(default_factory=list)

    def add(self, index: int, size: Size, room: Size, gap: float) -> bool:
        width, height = size
        for shelf in self.shelves:
            if height <= shelf.height + SLACK and shelf.used + width <= room[0] + SLACK:
                break
        else:
            y = self.shelves[-1].y + self.shelves[-1].height + gap if self.shelves else 0
            if y + height > room[1] + SLACK:
                return False
            self.shelves.append(shelf := _Shelf(y, height))
        self.cells.append((index, Box(shelf.used, shelf.y, width, height)))
        shelf.used += width + gap
        return True


def fits(size: Size, room: Size) -> bool:
    return size[0] <= room[0] + SLACK and size[1] <= room[1] + SLACK


def capacity(size: Size, room: Size, gap: float) -> tuple[int, int]:
    """Columns and rows."""
    return int((room[0] + gap + SLACK) / (size[0] + gap)), int(
        (room[1] + gap + SLACK) / (size[1] + gap)
    )


def pack(sizes: Sequence[Size], room: Size, gap: float) -> list[list[tuple[int, Box]]]:
    """Each sheet's cells, as an index into `sizes` and a box. Every size must fit the room."""
    if len(set(sizes)) == 1:
        (width, height), (columns, rows) = sizes[0], capacity(sizes[0], room, gap)
        slots = range(min(columns * rows, len(sizes)))
        grid = [
            Box(n % columns * (width + gap), n // columns * (height + gap), width, height)
            for n in slots
        ]
        return [
            list(zip(range(at, len(sizes)), grid, strict=False))
            for at in range(0, len(sizes), len(grid))
        ]
    bins: list[_Bin] = []
    for index in sorted(range(len(sizes)), key=lambda at: (-sizes[at][1], -sizes[at][0])):
        if not any(each.add(index, sizes[index], room, gap) for each in bins[-_LOOK_BACK:]):
            bins.append(_Bin())
            bins[-1].add(index, sizes[index], room, gap)
    return [each.cells for each in bins]
