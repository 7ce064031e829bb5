"""A table's scale: its grid, and the figures along its edges."""

from itertools import pairwise
from typing import NamedTuple

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import CM, INCH, METRIC, Units, numeral, show_measure
from pnpress._internal.model.grounds import Ground

_MOST_GRID_LINES = 120
_METRIC_STEPS = (10, 5, 20, 2, 50)  # in cm, the most natural first
_FEWEST_CELLS, _MOST_CELLS = 5, 24  # along the longer side of a metric table
_CHARACTER_WIDTH, _FIGURE_GAP = 4.2, 2  # in points, of the figures along an edge
_TICK_ROOM = 16  # points


class Scale(NamedTuple):
    """From the table to the drawing."""

    table: Ground
    factor: float
    units: Units

    @property
    def box(self) -> Box:
        return Box(0, 0, *(length * self.factor for length in self.table.size))

    @property
    def step(self) -> float:
        """Between grid lines, on the table."""
        step = self.table.grid or _usual_step(self.table, self.units)
        while max(self.table.size) / step > _MOST_GRID_LINES:
            step *= 2
        return step

    @property
    def shown_step(self) -> str:
        """Empty on a map of squares."""
        return "" if self.table.grid else show_measure(self.step, self.units)

    def grid_lines(self, length: float) -> list[float]:
        step = self.step
        return [at * step * self.factor for at in range(1, int(length / step - 1e-6) + 1)]

    def shown(self, length: float) -> str:
        """A length as the map gives it: in squares, if it has a grid."""
        grid = self.table.grid
        return f"{round(length / grid, 1):g}" if grid else show_measure(length, self.units)


def _usual_step(table: Ground, units: Units) -> float:
    """For a table that has no squares."""
    if units not in METRIC:
        return 6 * INCH
    longer = round(max(table.size) / CM, 6)
    steps = (step for step in _METRIC_STEPS if _FEWEST_CELLS <= longer / step <= _MOST_CELLS)
    return next(steps, 1) * CM


def ticks(lengths: set[float], scale: Scale) -> list[tuple[float, str]]:
    """Along one edge, but for those that would crowd the one before."""
    if scale.units in METRIC and not scale.table.grid:
        return _metric_ticks(sorted(lengths), scale.factor, scale.units)
    kept: list[tuple[float, str]] = []
    for length in sorted(lengths):
        if not kept or length * scale.factor - kept[-1][0] > _TICK_ROOM:
            kept.append((length * scale.factor, scale.shown(length)))
    return kept


def _metric_ticks(lengths: list[float], factor: float, units: Units) -> list[tuple[float, str]]:
    """A metric unit is wide, so crowded figures go without it before any is left out."""
    whole = [(length * factor, show_measure(length, units)) for length in lengths]
    if all(_are_clear(*pair) for pair in pairwise(whole)):
        return whole
    kept: list[tuple[float, str]] = []
    for length in lengths:
        tick = length * factor, numeral(length, units)
        if not kept or _are_clear(kept[-1], tick):
            kept.append(tick)
    return kept


def _are_clear(before: tuple[float, str], after: tuple[float, str]) -> bool:
    """Whether two figures, each centred on its tick, keep apart."""
    words = before[1] + after[1]
    characters = len(words) + words.count("m") / 2  # an m is half as wide again as a digit
    halves = characters * _CHARACTER_WIDTH / 2
    return after[0] - before[0] >= halves + _FIGURE_GAP
