"""Closed paths: as loops, as polygons, and moved out or in all round."""

import math
from collections.abc import Iterator
from functools import lru_cache

from pnpress._internal.base.geometry import Path, Point, Polygon, along, polyline
from pnpress._internal.base.shapes import signed_area

_STEPS_A_POINT = 4096  # Clipper counts in whole numbers, so every system gets the same corners
_TOLERANCE = 0.02  # points; how far a chord may stray from its curve


def subpaths(path: Path) -> list[Path]:
    starts = [at for at, (letter, _) in enumerate(path) if letter == "M"]
    return [path[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]


def flattened(subpath: Path, tolerance: float = _TOLERANCE) -> Polygon:
    """Its corners, and enough points along its curves."""
    points: list[Point] = []
    for letter, numbers in subpath:
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += along_curve([points[-1], *given], tolerance) if letter == "C" else given
    return tuple(points)


def along_curve(controls: list[Point], tolerance: float) -> Iterator[Point]:
    """The far end of each chord of a curve. Wang's formula gives their number."""
    bends = [
        (a[0] - 2 * b[0] + c[0], a[1] - 2 * b[1] + c[1]) for a, b, c in (controls[:3], controls[1:])
    ]
    sharpest = math.sqrt(max(x * x + y * y for x, y in bends))
    count = max(1, math.ceil(math.sqrt(0.75 * sharpest / tolerance)))
    return (along(controls, step / count) for step in range(1, count + 1))


@lru_cache(256)
def offset(path: Path, by: float, holes: Path = ()) -> Path:
    """All that lies within `by` of the shape; if that is negative, all that far inside it.

    The loops around holes run the other way, so that either fill rule leaves them empty.
    """
    import pyclipper  # few jobs need it

    offsetter = pyclipper.PyclipperOffset(arc_tolerance=_TOLERANCE * _STEPS_A_POINT)
    for loops, is_outer in ((path, True), (holes, False)):
        for loop in map(_whole_numbers, subpaths(loops)):
            corners = loop if pyclipper.Orientation(loop) == is_outer else loop[::-1]
            offsetter.AddPath(corners, pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    return tuple(
        segment
        for loop in offsetter.Execute(by * _STEPS_A_POINT)
        for segment in polyline(((x / _STEPS_A_POINT, y / _STEPS_A_POINT) for x, y in loop), True)
    )


def wound(loop: Path, clockwise: bool) -> Path:
    """A closed subpath, running that way round."""
    if (signed_area(flattened(loop)) > 0) == clockwise:
        return loop
    drawn = [segment for segment in loop if segment[0] != "Z"]
    backwards: list[tuple[str, tuple[float, ...]]] = [("M", drawn[-1][1][-2:])]
    for (letter, numbers), (_, before) in zip(drawn[:0:-1], drawn[-2::-1], strict=True):
        handles = (*numbers[2:4], *numbers[:2]) if letter == "C" else ()
        backwards.append((letter, (*handles, *before[-2:])))
    return (*backwards, ("Z", ()))


def _whole_numbers(loop: Path) -> list[tuple[int, int]]:
    return [(round(x * _STEPS_A_POINT), round(y * _STEPS_A_POINT)) for x, y in flattened(loop)]
