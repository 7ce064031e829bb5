"""Outlines as polygons. Their corners lie on a grid, so that every system decides alike."""

from collections.abc import Iterable, Iterator, Sequence

from pnpress._internal.base.geometry import Box, Line, Path, Point, Polygon
from pnpress._internal.base.offsets import along_curve

TOLERANCE = 0.5  # how far a curve may stray from the polygon that stands for it
_STEPS_A_POINT = 256


def snapped(number: float) -> float:
    return round(number * _STEPS_A_POINT) / _STEPS_A_POINT


def polygon(path: Path) -> Polygon:
    """The corners of a closed path, and enough points along its curves."""
    points: list[Point] = []
    for letter, numbers in path:
        given = list(zip(map(snapped, numbers[::2]), map(snapped, numbers[1::2]), strict=True))
        if letter == "C":
            curve = along_curve([points[-1], *given], TOLERANCE)
            given = [(snapped(x), snapped(y)) for x, y in curve]
        points += given
    return tuple(points)


def edges(points: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(points, (*points[1:], *points[:1]), strict=True)


def area(points: Polygon) -> float:
    return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges(points))) / 2


def centroid(points: Polygon) -> Point:
    """The centre of gravity; of a polygon with no area, its first corner."""
    weight = x = y = 0.0
    for (ax, ay), (bx, by) in edges(points):
        cross = ax * by - bx * ay
        weight, x, y = weight + cross, x + (ax + bx) * cross, y + (ay + by) * cross
    return (x / (3 * weight), y / (3 * weight)) if weight else points[0]


def corners(box: Box) -> Polygon:
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def hull(points: Iterable[Point]) -> Polygon:
    """The convex hull, by Andrew's monotone chain."""
    ordered = sorted({(snapped(x), snapped(y)) for x, y in points})
    if len(ordered) < 3:
        return tuple(ordered)
    return (*convex_chain(ordered)[:-1], *convex_chain(ordered[::-1])[:-1])


def convex_chain(ordered: Iterable[Point]) -> list[Point]:
    """Those of some sorted points at which a string around one side of them bends."""
    chain: list[Point] = []
    for x, y in ordered:
        while len(chain) > 1:
            (ax, ay), (bx, by) = chain[-2:]
            if (bx - ax) * (y - ay) > (by - ay) * (x - ax):
                break
            chain.pop()
        chain.append((x, y))
    return chain


def within(points: Polygon, box: Box) -> Polygon:
    """The part of a polygon that is in a box, by Sutherland and Hodgman's method."""
    sides = (1, box.y, 1), (1, box.bottom, -1), (0, box.x, 1), (0, box.right, -1)
    for axis, limit, inwards in sides:
        kept = []
        for start, end in edges(points):
            starts_in, ends_in = ((p[axis] - limit) * inwards >= 0 for p in (start, end))
            if starts_in:
                kept.append(start)
            if starts_in != ends_in:
                kept.append(_crossing(start, end, axis, limit))
        points = tuple(kept)
    return points


def line_within(line: Line, box: Box) -> Line | None:
    """The part of a line that is in a box, if any is."""
    ends = within((line[:2], line[2:]), box)
    return (*min(ends), *max(ends)) if ends else None


def chords(points: Polygon, axis: int, at: float) -> list[tuple[float, float]]:
    """The stretches inside a polygon of the line on which x (axis 0) or y (axis 1) is `at`."""
    crossings = sorted(
        _crossing(start, end, axis, at)[1 - axis]
        for start, end in edges(points)
        if (start[axis] > at) != (end[axis] > at)
    )
    return list(zip(crossings[::2], crossings[1::2], strict=True))


def _crossing(start: Point, end: Point, axis: int, at: float) -> Point:
    share = (at - start[axis]) / (end[axis] - start[axis])
    other = start[1 - axis] + share * (end[1 - axis] - start[1 - axis])
    return (other, at) if axis else (at, other)
