"""Shapes on a table, and the distances between them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Point, Polygon, along

Segment = tuple[Point, Point]

_CURVE_STEPS, _MOST_CURVE_POINTS = 8, 120
_OVAL_POINTS = 48


class Shape(NamedTuple):
    """All that lies within `reach` of a spine, which is a point, a line or a filled polygon.

    So a circle, a river, and the ground within 6" of either, are each exact.
    """

    spine: Polygon
    is_closed: bool = False
    reach: float = 0

    @property
    def is_path(self) -> bool:
        return not self.is_closed and len(self.spine) > 1

    @property
    def bounds(self) -> Box:
        return bounds_of(self.spine).grown(self.reach)

    @property
    def segments(self) -> list[Segment]:
        """Of its spine. A point has one, of no length."""
        is_loop = self.is_closed or len(self.spine) == 1
        return list(pairwise((*self.spine, self.spine[0]) if is_loop else self.spine))

    def grown(self, by: float) -> "Shape":
        return self._replace(reach=self.reach + by)

    def scaled(self, factor: float) -> "Shape":
        return Shape(scaled(self.spine, factor), self.is_closed, self.reach * factor)

    def distance(self, point: Point) -> float:
        """From its edge. Within it, this is negative."""
        apart = min(math.dist(point, nearest_on(each, point)) for each in self.segments)
        return (-apart if self.is_closed and encloses(self.spine, point) else apart) - self.reach


def bounds_of(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def centre_of(box: Box) -> Point:
    return box.x + box.width / 2, box.y + box.height / 2


def corners_of(box: Box) -> Polygon:
    """Clockwise from the top left."""
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def heading(degrees: float) -> Point:
    """A step of 1, clockwise from east. Rounded, since systems differ in a sine's last digit."""
    radians = math.radians(degrees)
    return round(math.cos(radians), 10), round(math.sin(radians), 10)


def angle_of(start: Point, end: Point) -> float:
    """In degrees, clockwise from east."""
    return round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])), 6)


def stepped(point: Point, degrees: float, length: float) -> Point:
    right, down = heading(degrees)
    return point[0] + right * length, point[1] + down * length


def scaled(points: Iterable[Point], factor: float) -> Polygon:
    return tuple((x * factor, y * factor) for x, y in points)


def turned(points: Iterable[Point], degrees: float, about: Point = (0, 0)) -> Polygon:
    (cos, sin), (x, y) = heading(degrees), about
    return tuple(
        (x + (a - x) * cos - (b - y) * sin, y + (a - x) * sin + (b - y) * cos) for a, b in points
    )


def oval(box: Box) -> Polygon:
    x, y = centre_of(box)
    steps = (heading(360 * at / _OVAL_POINTS) for at in range(_OVAL_POINTS))
    return tuple((x + right * box.width / 2, y + down * box.height / 2) for right, down in steps)


def signed_area(polygon: Polygon) -> float:
    """Positive if its points go clockwise."""
    return sum(a * d - b * c for (a, b), (c, d) in pairwise((*polygon, polygon[0]))) / 2


def length_of(line: Sequence[Point]) -> float:
    return math.fsum(math.dist(*each) for each in pairwise(line))


def walked(line: Sequence[Point], length: float) -> tuple[Point, float]:
    """The point so far along a line, and the line's angle there."""
    for start, end in pairwise(line):
        if 0 < (step := math.dist(start, end)) >= length:
            return along([start, end], length / step), angle_of(start, end)
        length -= step
    return line[-1], angle_of(line[max(0, len(line) - 2)], line[-1])


def smoothed(points: Polygon, is_closed: bool) -> Polygon:
    """A curve through every point. Each handle is a third of its own span, so none loops."""
    count = len(points)
    steps = max(2, min(_CURVE_STEPS, _MOST_CURVE_POINTS // count))

    def point(at: int) -> Point:
        return points[at % count if is_closed else min(max(at, 0), count - 1)]

    curve = []
    for at in range(count if is_closed else count - 1):
        before, start, end, after = (point(at + step) for step in (-1, 0, 1, 2))
        handle = math.dist(start, end) / 3
        leaving = stepped(start, angle_of(before, end), handle)
        arriving = stepped(end, angle_of(after, start), handle)
        curve += [along([start, leaving, arriving, end], step / steps) for step in range(steps)]
    return tuple(curve) if is_closed else (*curve, points[-1])


def nearest_on(segment: Segment, point: Point) -> Point:
    (a, b), (c, d) = segment
    right, down = c - a, d - b
    if not (square := right * right + down * down):
        return a, b
    share = ((point[0] - a) * right + (point[1] - b) * down) / square
    share = 0 if share < 0 else 1 if share > 1 else share
    return a + right * share, b + down * share


def encloses(polygon: Polygon, point: Point) -> bool:
    x, y = point
    is_inside = False
    for (a, b), (c, d) in pairwise((*polygon, polygon[0])):
        if (b > y) != (d > y) and x < a + (y - b) * (c - a) / (d - b):
            is_inside = not is_inside
    return is_inside


def crossing(one: Segment, other: Segment) -> float | None:
    """The share of `one` at which it meets `other`. None if they miss, or are parallel."""
    ((a, b), (c, d)), ((p, q), (r, s)) = one, other
    divisor = (c - a) * (s - q) - (d - b) * (r - p)
    if abs(divisor) < 1e-9:
        return None
    share = ((p - a) * (s - q) - (q - b) * (r - p)) / divisor
    others = ((p - a) * (d - b) - (q - b) * (c - a)) / divisor
    return share if 0 <= share <= 1 and 0 <= others <= 1 else None


def crosses_itself(polygon: Polygon) -> bool:
    sides = Shape(polygon, is_closed=True).segments
    return any(
        crossing(one, other) is not None
        for (first, one), (second, other) in combinations(enumerate(sides), 2)
        if second - first not in (1, len(sides) - 1)
    )


def gap(one: Shape, other: Shape) -> float:
    """From edge to edge. It is 0 or less where they touch or overlap."""
    return math.dist(*_nearest_spines(one, other)) - one.reach - other.reach


def shortest_line(one: Shape, other: Shape) -> Segment:
    """From the edge of one to the edge of the other. It has no length if they meet."""
    start, end = _nearest_spines(one, other)
    angle = angle_of(start, end)
    if math.dist(start, end) <= one.reach + other.reach:
        meeting = stepped(start, angle, min(one.reach, math.dist(start, end)))
        return meeting, meeting
    return stepped(start, angle, one.reach), stepped(end, angle, -other.reach)


def _nearest_spines(one: Shape, other: Shape) -> Segment:
    for outer, inner in ((one, other), (other, one)):
        if outer.is_closed and encloses(outer.spine, inner.spine[0]):
            return inner.spine[0], inner.spine[0]
    for own, others in product(one.segments, other.segments):
        if (share := crossing(own, others)) is not None:
            return along(list(own), share), along(list(own), share)
    return min(_feet(one, other), key=lambda pair: round(math.dist(*pair), 6))


def _feet(one: Shape, other: Shape) -> Iterator[Segment]:
    """Each point of either spine with its nearest on each segment of the other.

    Middles come first, so that parallel sides are measured between them.
    """
    own, others = one.segments, other.segments
    for point, segment in product([*_middles(own), *one.spine], others):
        yield point, nearest_on(segment, point)
    for point, segment in product(other.spine, own):
        yield nearest_on(segment, point), point


def _middles(segments: list[Segment]) -> list[Point]:
    return [along(list(each), 0.5) for each in segments] if len(segments) <= 4 else []
