"""Parts of a drawing as sets of small square cells, so that every place can be tried at once."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from pnpress._internal.base.geometry import Box, Point, Polygon

Cells = int  # a bit for each, row by row

_MOST_ACROSS = 500


class Grid:
    """Cells of a point each, or larger on a very large drawing."""

    def __init__(self, width: float, height: float) -> None:
        self.cell = max(1, width / _MOST_ACROSS, height / _MOST_ACROSS)
        self.columns, self.rows = int(width / self.cell), int(height / self.cell)
        self._stride = self.columns + 1  # an empty cell parts each row from the next
        self.all = self.box(Box(0, 0, width, height))

    def box(self, box: Box) -> Cells:
        """Every cell that it touches."""
        left, top, right, bottom = (at / self.cell for at in (box.x, box.y, box.right, box.bottom))
        return sum(self._run(row, left, right) for row in self._rows(top, bottom))

    def line(self, points: Polygon) -> Cells:
        """Every cell that it passes through."""
        cells = 0
        for (a, b), (c, d) in pairwise(self._in_cells(points)):
            if b > d:
                a, b, c, d = c, d, a, b
            for row in self._rows(b, d):
                ends = [a, c]
                if d > b:
                    ends = [a + (c - a) * (y - b) / (d - b) for y in (max(b, row), min(d, row + 1))]
                cells |= self._run(row, min(ends), max(ends))
        return cells

    def edges(self, loops: Iterable[Polygon]) -> Cells:
        cells = 0
        for loop in loops:
            cells |= self.line((*loop, loop[0]))
        return cells

    def area(self, loops: tuple[Polygon, ...]) -> Cells:
        """Every cell that it touches."""
        crossings: dict[int, list[float]] = defaultdict(list)
        for loop in loops:
            for (a, b), (c, d) in pairwise(self._in_cells((*loop, loop[0]))):
                for row in self._rows(min(b, d), max(b, d)):
                    if (b > row + 0.5) != (d > row + 0.5):
                        crossings[row].append(a + (c - a) * (row + 0.5 - b) / (d - b))
        cells = self.edges(loops)
        for row, xs in crossings.items():
            xs.sort()
            for left, right in zip(xs[::2], xs[1::2], strict=True):
                cells |= self._run(row, left, right)
        return cells

    def room(self, free: Cells, width: float, height: float) -> Cells:
        """Each cell on which a box of that size can be centred, and lie wholly in `free`."""
        for length, unit in ((width, 1), (height, self._stride)):
            half = math.ceil(length / self.cell / 2 - 0.5)
            covered = 1
            while covered < 2 * half + 1 and free:
                step = min(covered, 2 * half + 1 - covered)
                free &= free >> step * unit
                covered += step
            free <<= half * unit
        return free

    def nearest(self, cells: Cells, point: Point) -> Point | None:
        """The centre of the nearest of them."""
        x, y = (int(round(at / self.cell, 6)) for at in point)
        x = min(max(x, 0), self.columns)
        best: tuple[int, int, int] | None = None
        for row in sorted(range(self.rows), key=lambda row: abs(row - y)) if cells else ():
            if best and (row - y) ** 2 > best[0]:
                break
            bits = cells >> row * self._stride & (1 << self.columns) - 1
            left, right = bits & (1 << x) - 1, bits >> x
            columns = [left.bit_length() - 1] if left else []
            columns += [x + (right & -right).bit_length() - 1] if right else []
            for column in columns:
                found = (column - x) ** 2 + (row - y) ** 2, row, column
                best = min(best or found, found)
        return ((best[2] + 0.5) * self.cell, (best[1] + 0.5) * self.cell) if best else None

    def _in_cells(self, points: Polygon) -> list[Point]:
        return [(round(x / self.cell, 6), round(y / self.cell, 6)) for x, y in points]

    def _rows(self, top: float, bottom: float) -> range:
        return range(max(0, math.floor(top)), min(self.rows, math.floor(bottom) + 1))

    def _run(self, row: int, left: float, right: float) -> Cells:
        first, end = max(0, math.floor(left)), min(self.columns, math.floor(right) + 1)
        return (1 << end - first) - 1 << row * self._stride + first if end > first else 0
