"""Gradients as SVG defines them, and where one lies once it is known what it paints."""

import math
from typing import NamedTuple

from pnpress._internal.base.geometry import IDENTITY, Box, Matrix, Path, multiply

Length = tuple[float, float]  # a share of the frame, plus units

_STEPS_A_UNIT = 1 << 24  # systems differ in the last digit of a sine, and digests must not
_RIM = 0.999  # of the radius: the furthest that a focus may lie from the centre
_NOTHING = 1e-5  # a shorter length can't be told from 0 in a file


class Stop(NamedTuple):
    """A colour at a share of the way along a gradient."""

    offset: float
    colour: str
    opacity: float = 1.0


class Placed(NamedTuple):
    """A gradient in plain numbers, which `matrix` takes to the coordinates of its shape."""

    numbers: tuple[float, ...]  # x1 y1 x2 y2, or fx fy fr cx cy r
    stops: tuple[Stop, ...]
    matrix: Matrix

    @property
    def is_radial(self) -> bool:
        return len(self.numbers) == 6


class Gradient(NamedTuple):
    """Colours that blend along a line, or from one circle to another."""

    lengths: tuple[Length, ...]  # in the order of `Placed.numbers`
    stops: tuple[Stop, ...]
    matrix: Matrix = IDENTITY
    boxed: bool = True  # whether its frame is one unit square, as with objectBoundingBox
    frame: Box | None = None  # None for the bounds of the shape that it paints

    @property
    def mean(self) -> Stop:
        """One colour to stand for it, where only a flat one will do."""
        weights = [stop.opacity or _NOTHING for stop in self.stops]
        channels = zip(*(bytes.fromhex(stop.colour[1:]) for stop in self.stops), strict=True)
        colour = bytes(
            round(math.fsum(map(math.prod, zip(parts, weights, strict=True))) / math.fsum(weights))
            for parts in channels
        )
        opacity = math.fsum(stop.opacity for stop in self.stops) / len(self.stops)
        return Stop(0, f"#{colour.hex()}", opacity)

    def framed(self, frame: Box) -> "Gradient":
        return self._replace(frame=Box(*map(steady, frame)))

    def placed(self, path: Path) -> Placed:
        """On a shape with this outline."""
        x, y, width, height = self.frame or bounds(path)
        matrix = self.matrix
        if self.boxed:
            # A level line has no height. A browser would leave it out, which helps nobody.
            across, down = (side if side > _NOTHING else 1 for side in (width, height))
            matrix, width, height = multiply((across, 0, 0, down, x, y), matrix), 1, 1
        diagonal = math.sqrt((width * width + height * height) / 2)
        wholes = (width, height) if len(self.lengths) == 4 else (width, height, diagonal)
        pairs = zip(self.lengths, wholes * 2, strict=True)
        numbers = tuple(share * whole + units for (share, units), whole in pairs)
        if _has_no_extent(numbers):  # SVG paints it in its last colour
            return Placed((0, 0, 1, 0), self.stops[-1:], IDENTITY)
        return Placed(numbers if len(numbers) == 4 else _focused(*numbers), self.stops, matrix)


def steady(number: float) -> float:
    """The same on every system."""
    return round(number * _STEPS_A_UNIT) / _STEPS_A_UNIT


def bounds(path: Path) -> Box:
    """The least upright box around a path."""
    from fontTools.misc.bezierTools import calcCubicBounds

    xs: list[float] = []
    ys: list[float] = []
    start = at = (0.0, 0.0)
    for letter, numbers in path:
        points = list(zip(numbers[::2], numbers[1::2], strict=True)) or [start]
        reached = calcCubicBounds(at, *points) if letter == "C" else points[0]
        xs += reached[::2]
        ys += reached[1::2]
        at = points[-1]
        if letter == "M":
            start = at
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _has_no_extent(numbers: tuple[float, ...]) -> bool:
    if len(numbers) == 4:
        return math.dist(numbers[:2], numbers[2:]) < _NOTHING
    return numbers[5] - numbers[2] < _NOTHING


def _focused(fx: float, fy: float, fr: float, cx: float, cy: float, r: float) -> tuple[float, ...]:
    """With the focus drawn inside the circle, as in SVG 1.1: viewers differ over one outside."""
    distance, furthest = math.dist((fx, fy), (cx, cy)), (r - fr) * _RIM
    if distance > furthest:
        fx, fy = cx + (fx - cx) * furthest / distance, cy + (fy - cy) * furthest / distance
    return fx, fy, fr, cx, cy, r
