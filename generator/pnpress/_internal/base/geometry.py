"""Boxes, matrices and paths."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

Matrix = tuple[float, float, float, float, float, float]
Path = tuple[tuple[str, tuple[float, ...]], ...]  # M, L, C and Z, with absolute points
Point = tuple[float, float]
Line = tuple[float, float, float, float]  # from one point to another
Polygon = tuple[Point, ...]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Box(NamedTuple):
    """An upright rectangle, from its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)

    def joined(self, other: "Box") -> "Box":
        """The least box that holds both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def holds(self, other: "Box", slack: float = 1e-6) -> bool:
        gaps = (
            other.x - self.x,
            other.y - self.y,
            self.right - other.right,
            self.bottom - other.bottom,
        )
        return min(gaps) >= -slack

    def meets(self, other: "Box") -> bool:
        """Whether they overlap by more than an edge."""
        gaps = (
            other.x - self.right,
            self.x - other.right,
            other.y - self.bottom,
            self.y - other.bottom,
        )
        return max(gaps) < -1e-6

    def under(self, matrix: Matrix) -> "Box":
        """The upright box around this one, once it is transformed."""
        corners = [apply(matrix, x, y) for x in (self.x, self.right) for y in (self.y, self.bottom)]
        xs, ys = zip(*corners, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def multiply(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, _, _ = outer
    p, q, r, s, x, y = inner
    return a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, *apply(outer, x, y)


def apply(matrix: Matrix, x: float, y: float) -> tuple[float, float]:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def placing(box: Box, rotation: int = 0) -> Matrix:
    """Takes a drawing, turned clockwise by quarter turns, into a box of its turned size."""
    if rotation == 0:
        return 1, 0, 0, 1, box.x, box.y
    if rotation == 90:
        return 0, 1, -1, 0, box.right, box.y
    if rotation == 180:
        return -1, 0, 0, -1, box.right, box.bottom
    return 0, -1, 1, 0, box.x, box.bottom


def transformed(path: Path, matrix: Matrix) -> Path:
    def points(numbers: tuple[float, ...]) -> tuple[float, ...]:
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return tuple(n for x, y in pairs for n in apply(matrix, x, y))

    return tuple((letter, points(numbers)) for letter, numbers in path)


def polyline(points: Iterable[tuple[float, float]], closed: bool = False) -> Path:
    path = tuple(("L" if at else "M", tuple(point)) for at, point in enumerate(points))
    return (*path, ("Z", ())) if closed and path else path


def along(controls: list[Point], t: float) -> Point:
    """The point at `t`, from 0 to 1, of a line or a Bézier curve."""
    while len(controls) > 1:
        controls = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(controls)]
    return controls[0]


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> Path:
    """Curves along an ellipse, from the current point at `start` to `end` (radians, clockwise)."""
    steps = max(1, math.ceil(abs(end - start) / (math.pi / 4) - 1e-9))  # true to 5 parts a million
    step = (end - start) / steps
    reach = 4 / 3 * math.tan(step / 4)

    def point(angle: float, along: float) -> tuple[float, float]:
        cos, sin = math.cos(angle), math.sin(angle)
        return x + rx * (cos - along * sin), y + ry * (sin + along * cos)

    angles = [start + step * at for at in range(steps)]
    return tuple(
        ("C", (*point(a, reach), *point(a + step, -reach), *point(a + step, 0))) for a in angles
    )


def ellipse(x: float, y: float, rx: float, ry: float) -> Path:
    return ("M", (x + rx, y)), *arc(x, y, rx, ry, 0, math.tau), ("Z", ())


def rectangle(box: Box, rx: float = 0, ry: float = 0) -> Path:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    rx, ry = min(rx, box.width / 2), min(ry or rx, box.height / 2)
    if rx <= 0 or ry <= 0:
        return polyline([(left, top), (right, top), (right, bottom), (left, bottom)], closed=True)
    kx, ky = rx * 0.4477, ry * 0.4477
    return (
        ("M", (left + rx, top)),
        ("L", (right - rx, top)),
        ("C", (right - kx, top, right, top + ky, right, top + ry)),
        ("L", (right, bottom - ry)),
        ("C", (right, bottom - ky, right - kx, bottom, right - rx, bottom)),
        ("L", (left + rx, bottom)),
        ("C", (left + kx, bottom, left, bottom - ky, left, bottom - ry)),
        ("L", (left, top + ry)),
        ("C", (left, top + ky, left + kx, top, left + rx, top)),
        ("Z", ()),
    )


def figure(number: float, places: int = 3) -> str:
    """A number as PDF and SVG files write it."""
    text = f"{number:.{places}f}".rstrip("0").removesuffix(".")
    return "0" if text == "-0" else text


_SVG_SEGMENTS = {"M": "M%.7g %.7g", "L": "L%.7g %.7g", "C": "C" + " ".join(["%.7g"] * 6), "Z": "Z"}


def path_data(path: Path) -> str:
    return "".join([_SVG_SEGMENTS[letter] % numbers for letter, numbers in path])
