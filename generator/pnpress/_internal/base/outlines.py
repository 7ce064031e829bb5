"""The edge of a shape as polygons, for drawing it."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise

from pnpress._internal.base.geometry import Point, Polygon, along
from pnpress._internal.base.shapes import (
    Shape,
    angle_of,
    heading,
    length_of,
    signed_area,
    stepped,
)

_ARC_STEP = 5  # degrees
_SLIGHT_BEND = 20  # degrees; one point does for it
_SAMPLES = 400  # around an edge, to find where it runs into the shape
_NEARLY = 0.002  # of the reach


@lru_cache(1024)
def outline(shape: Shape) -> tuple[Polygon, ...]:
    """Several loops, if the shape closes around a hole."""
    if not shape.reach:
        return (shape.spine,)
    if len(shape.spine) == 1:
        return (tuple(_arc(shape.spine[0], shape.reach, 0, 360))[:-1],)
    edge = tuple(_offset(_clockwise(shape), shape.reach))
    spacing = length_of(edge) / _SAMPLES
    samples = [
        (point, is_corner, shape.distance(point) > -_NEARLY * shape.reach)
        for point, is_corner in _sampled(edge, spacing)
    ]
    if all(is_outside for *_, is_outside in samples):
        return (edge,)
    runs = [list(run) for is_outside, run in groupby(samples, lambda s: s[2]) if is_outside]
    stretches = [[run[0][0], *(s[0] for s in run[1:-1] if s[1]), run[-1][0]] for run in runs]
    return tuple(_joined(stretches)) or (edge,)


def _clockwise(shape: Shape) -> Polygon:
    """The way round its spine. That of a path goes out and back."""
    spine = shape.spine
    if shape.is_closed:
        return spine if signed_area(spine) > 0 else spine[::-1]
    return *spine, *spine[-2:0:-1]


def _arc(centre: Point, radius: float, start: float, sweep: float) -> Iterator[Point]:
    steps = math.ceil(sweep / _ARC_STEP)
    return (stepped(centre, start + sweep * step / steps, radius) for step in range(steps + 1))


def _offset(loop: Polygon, reach: float) -> Iterator[Point]:
    """Each side moved out, and joined by arcs. It overlaps itself within every bend."""
    for at, corner in enumerate(loop):
        before, after = loop[at - 1], loop[(at + 1) % len(loop)]
        outward = angle_of(before, corner) - 90
        bend = (angle_of(corner, after) - 90 - outward + 180) % 360 - 180
        if before == after:  # the end of a path
            yield from _arc(corner, reach, outward, 180)
        elif abs(bend) < _SLIGHT_BEND:
            mitre = reach / heading(bend / 2)[0]
            yield stepped(corner, outward + bend / 2, mitre)
        elif bend > 0:
            yield from _arc(corner, reach, outward, bend)
        else:
            yield from (stepped(corner, outward + turn, reach) for turn in (0, bend))


def _sampled(edge: Polygon, spacing: float) -> Iterator[tuple[Point, bool]]:
    """Points along an edge, each with whether it is one of the edge's own."""
    for start, end in pairwise((*edge, edge[0])):
        steps = max(1, math.ceil(math.dist(start, end) / spacing))
        yield from ((along([start, end], step / steps), not step) for step in range(steps))


def _joined(stretches: list[list[Point]]) -> Iterator[Polygon]:
    """Each stretch goes on with the one that starts nearest its end."""
    while stretches:
        loop = stretches.pop(0)
        while stretches:
            gaps = [math.dist(loop[-1], each[0]) for each in stretches]
            if len(set(loop)) > 2 and math.dist(loop[-1], loop[0]) < min(gaps):
                break
            loop += stretches.pop(gaps.index(min(gaps)))
        if len(set(loop)) > 2:
            yield tuple(loop)
