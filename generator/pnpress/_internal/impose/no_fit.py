"""Where one convex shape can't go because of another, and the first place where it can."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pnpress._internal.base.geometry import Point, Polygon
from pnpress._internal.base.lengths import Size
from pnpress._internal.impose.polygons import convex_chain

_TAN_22_5 = 0.4143  # a little over, so that an octagon holds its circle


class _Flank(NamedTuple):
    """The left side of a convex shape, from its top down."""

    start: Point
    edges: tuple[tuple[float, float], ...]  # the slope (x by y) and the height of each


@dataclass(frozen=True, eq=False)
class Convex:
    """A convex shape. A right side is held as the left side of its mirror image."""

    left: _Flank
    right: _Flank
    opposite_left: _Flank  # those of the shape turned through half a circle
    opposite_right: _Flank


@lru_cache(1024)
def convex(points: Polygon) -> Convex:
    """Equal polygons give the same object, which is quick to look up."""
    mirrors = (1, 1), (-1, 1), (-1, -1), (1, -1)
    return Convex(*(_flank([(x * a, y * b) for x, y in points]) for a, b in mirrors))


def _flank(points: Sequence[Point]) -> _Flank:
    chain = convex_chain(sorted((y, x) for x, y in points))
    edges = (((bx - ax) / (by - ay), by - ay) for (ay, ax), (by, bx) in pairwise(chain) if by > ay)
    return _Flank(chain[0][::-1], tuple(edges))


class _Profile(NamedTuple):
    """A flank that can be looked up by height: each edge's start, and its slope."""

    ys: list[float]
    edges: list[tuple[float, float]]

    def x_at(self, y: float) -> float:
        at = bisect_right(self.ys, y) - 1
        x, slope = self.edges[at]
        return x + slope * (y - self.ys[at])


def _summed(*flanks: _Flank) -> _Profile:
    """The flank of a Minkowski sum has the edges of all its terms, in order of slope."""
    x = y = 0.0
    for flank in flanks:  # sum() rounds differently from Python 3.12 on
        x, y = x + flank.start[0], y + flank.start[1]
    profile = _Profile([], [])
    for slope, height in sorted(edge for flank in flanks for edge in flank.edges):
        profile.ys.append(y)
        profile.edges.append((x, slope))
        x, y = x + slope * height, y + height
    profile.ys.append(y)
    profile.edges.append((x, 0))
    return profile


@lru_cache(16)
def _octagon(radius: float) -> _Flank:
    short = radius * _TAN_22_5
    return _flank([(-short, -radius), (-radius, -short), (-radius, short), (-short, radius)])


@lru_cache(4096)
def _no_fit(fixed: Convex, moving: Convex, gap: float) -> tuple[_Profile, _Profile]:
    return (
        _summed(fixed.left, moving.opposite_left, _octagon(gap)),
        _summed(fixed.right, moving.opposite_right, _octagon(gap)),
    )


class Obstacle(NamedTuple):
    """A no-fit polygon: the positions at which one shape would come too near another."""

    top: float
    bottom: float
    x: float
    y: float
    left: _Profile
    right: _Profile


def obstacle(fixed: Convex, moving: Convex, gap: float, x: float, y: float) -> Obstacle:
    """`x` and `y` are the position that would put the origins of the two shapes together."""
    left, right = _no_fit(fixed, moving, gap)
    return Obstacle(y + left.ys[0], y + left.ys[-1], x, y, left, right)


class _Row(NamedTuple):
    """The positions at one height."""

    y: float
    free: float | None  # the leftmost x that is clear
    blockers: list[int]  # the identities of the obstacles that cover it, from left to right


def _row(y: float, obstacles: Sequence[Obstacle], width: float) -> _Row:
    spans = sorted(
        (each.x + each.left.x_at(y - each.y), each.x - each.right.x_at(y - each.y), at)
        for at, each in enumerate(obstacles)
        if each.top < y < each.bottom
    )
    x, blockers = 0.0, []
    for left, right, at in spans:
        if left >= x:
            break
        if right > x:
            x = right
            blockers.append(id(obstacles[at]))
            if x > width:
                return _Row(y, None, blockers)
    return _Row(y, x, [])


def first_free(obstacles: Sequence[Obstacle], start: float, limits: Size) -> Point | None:
    """The highest position, then the leftmost, from the height `start` to within the limits."""
    width, end = limits

    def search(upper: _Row, lower: _Row, near: Sequence[Obstacle]) -> _Row:
        """The first free row below a blocked one, to the nearest point; or else `lower`."""
        middle = math.ceil((upper.y + lower.y) / 2)
        # Convex obstacles that cover two rows in the same order cover every row between.
        if upper.blockers == lower.blockers or not upper.y < middle < lower.y:
            return lower
        near = [each for each in near if each.top < lower.y and each.bottom > upper.y]
        row = search(upper, _row(middle, near, width), near)
        return row if row.free is not None else search(row, lower, near)

    if start > end:
        return None
    row = _row(start, obstacles, width)
    if row.free is None:
        row = search(row, _row(end, obstacles, width), obstacles)
    return None if row.free is None else (row.free, row.y)
