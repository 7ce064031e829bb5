"""Crop marks: short lines that continue each cut, outside every face."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Line

_LENGTH = 10.0
_OFFSET = 1.5  # from the bleed to its mark
_SHORTEST = 3.0
_CLEARANCE = 0.5  # from a mark to a face, or the bar, in its way


class _Mark(NamedTuple):
    """An upright mark. Level ones are found as upright ones, with x and y swapped."""

    x: float
    top: float
    bottom: float


def crop_marks(
    trims: Sequence[Box], bleed: float, printable: Box, bar: Box
) -> tuple[list[Line], bool]:
    """The marks, and whether every cut has one at each end."""
    taken = [*(trim.grown(bleed) for trim in trims), bar.grown(1)]
    upright = list(_upright(trims, bleed, printable, taken))
    level = list(
        _upright([*map(_swapped, trims)], bleed, _swapped(printable), [*map(_swapped, taken)])
    )
    lines = [(x, a, x, b) for x, a, b in filter(None, upright)]
    lines += [(a, y, b, y) for y, a, b in filter(None, level)]
    return lines, all(upright) and all(level)


def _swapped(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _upright(
    trims: Sequence[Box], bleed: float, printable: Box, taken: Sequence[Box]
) -> Iterator[_Mark | None]:
    """Two for each vertical cut; None where there is no room."""
    for x, (top, bottom) in _cuts(trims).items():
        crossing = [box for box in taken if box.x - 0.01 <= x <= box.right + 0.01]
        start = top - bleed - _OFFSET
        above = (box.bottom + _CLEARANCE for box in crossing if box.y < start)
        yield _mark(x, max(start - _LENGTH, printable.y, *above), start)
        start = bottom + bleed + _OFFSET
        below = (box.y - _CLEARANCE for box in crossing if box.bottom > start)
        yield _mark(x, start, min(start + _LENGTH, printable.bottom, *below))


def _cuts(trims: Sequence[Box]) -> dict[float, tuple[float, float]]:
    """The top and bottom of each vertical cut, by its x."""
    cuts: dict[float, tuple[float, float]] = {}
    for trim in trims:
        for x in (round(trim.x, 3), round(trim.right, 3)):
            top, bottom = cuts.get(x, (trim.y, trim.bottom))
            cuts[x] = min(top, trim.y), max(bottom, trim.bottom)
    return cuts


def _mark(x: float, top: float, bottom: float) -> _Mark | None:
    return _Mark(x, top, bottom) if bottom - top >= _SHORTEST else None
