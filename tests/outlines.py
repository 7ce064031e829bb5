"""Geometry for checking sheets, which shares no code with the packers."""

import math
from itertools import combinations

from pnpress._internal.base.geometry import Box, apply, placing


def ring(width, height, count=72):
    angles = [math.tau * n / count for n in range(count)]
    return [(width / 2 * (1 + math.cos(a)), height / 2 * (1 + math.sin(a))) for a in angles]


def box_corners(box):
    x, y, width, height = box
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def token_corners(shape, size):
    if shape == "circle":
        return ring(*size, 24)
    if shape == "hex":
        w, h = size
        return [(0, h / 2), (w / 4, 0), (0.75 * w, 0), (w, h / 2), (0.75 * w, h), (w / 4, h)]
    return box_corners((0, 0, *size))


def on_page(points, box, rotation):
    return [apply(placing(Box(*box), rotation), *point) for point in points]


def sides(points):
    return [(a, b) for a, b in zip(points, [*points[1:], points[0]], strict=True) if a != b]


def offsets(points, start, end):
    """How far each point is to one side of a line."""
    (ax, ay), (bx, by), length = start, end, math.dist(start, end)
    return [((x - ax) * (by - ay) - (y - ay) * (bx - ax)) / length for x, y in points]


def crosses(points, start, end, slack=0.01):
    """Whether the endless line through two points passes through a polygon."""
    found = offsets(points, start, end)
    return min(found) < -slack and max(found) > slack


def are_apart(first, second, gap):
    """Whether a strip of this width, along an edge of either or an axis, parts two polygons."""
    for start, end in (((0, 0), (0, 1)), ((0, 0), (1, 0)), *sides(first), *sides(second)):
        one, other = offsets(first, start, end), offsets(second, start, end)
        if max(min(one) - max(other), min(other) - max(one)) >= gap - 1e-4:
            return True
    return False


def all_apart(polygons, gap):
    return all(are_apart(*pair, gap) for pair in combinations(polygons, 2))


def is_inside(point, points, slack=0.0):
    """Of a convex polygon."""
    found = [offsets([point], *side)[0] for side in sides(points)]
    return min(found) >= -slack or max(found) <= slack
