"""One piece of ground, as a design draws it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from pnpress._internal.base.geometry import Point, Polygon, figure
from pnpress._internal.base.outlines import outline
from pnpress._internal.base.shapes import (
    Shape,
    angle_of,
    bounds_of,
    centre_of,
    scaled,
    signed_area,
    turned,
)


@dataclass(frozen=True)
class Patch:
    """In points of the drawing. The first four are the upright box around it."""

    x: float
    y: float
    width: float
    height: float
    round: bool
    form: str  # circle, box, path or polygon
    is_plain: bool  # whether the box and `round` say all there is
    outline: str  # path data
    line: str  # along the middle of a path, or the length of anything else
    # Its own frame: its centre, the angle of its length, and its size along and across that.
    cx: float
    cy: float
    angle: float
    length: float
    breadth: float
    loops: tuple[Polygon, ...]
    middle: Polygon
    most_marks: int  # of texture

    @property
    def grain(self) -> float:
        """The least step between marks that are scattered over it."""
        return math.sqrt(abs(sum(map(signed_area, self.loops))) / max(1, self.most_marks))


SEEN = (
    "x y width height round form is_plain outline line cx cy angle length breadth most_marks grain"
)


def path_of(points: Iterable[Point], is_closed: bool = False) -> str:
    pairs = (f"{figure(x, 2)} {figure(y, 2)}" for x, y in points)
    return "M" + " ".join(pairs) + ("Z" if is_closed else "")


def patch_of(shape: Shape, factor: float, most_marks: int = 0) -> Patch:
    loops = tuple(scaled(loop, factor) for loop in outline(shape))
    shape = shape.scaled(factor)
    form = _form(shape)
    longest = max(shape.segments, key=lambda ends: round(math.dist(*ends), 3))
    if len(shape.spine) > 12:  # a curve has no long side
        far = max(shape.spine, key=lambda point: round(math.dist(point, shape.spine[0]), 3))
        longest = far, max(shape.spine, key=lambda point: round(math.dist(point, far), 3))
    angle = (angle_of(*longest) + 90) % 180 - 90
    own = bounds_of(turned(shape.spine, -angle)).grown(shape.reach)
    x, y = centre_of(own)
    centre, *axis = turned([(x, y), (own.x, y), (own.right, y)], angle)
    middle = shape.spine if shape.is_path else tuple(axis)
    return Patch(
        *shape.bounds,
        round=form == "circle",
        form=form,
        is_plain=form == "circle" or (form == "box" and angle % 90 == 0),
        outline=_circle(shape)
        if form == "circle"
        else "".join(path_of(loop, True) for loop in loops),
        line=path_of(middle),
        cx=centre[0],
        cy=centre[1],
        angle=angle,
        length=own.width,
        breadth=2 * shape.reach if shape.is_path else own.height,
        loops=loops,
        middle=middle,
        most_marks=most_marks,
    )


def _circle(shape: Shape) -> str:
    (x, y), radius = shape.spine[0], figure(shape.reach, 2)
    halves = (f"a{radius} {radius} 0 0 1 {2 * way * float(radius):g} 0" for way in (1, -1))
    return path_of([(x - shape.reach, y)]) + "".join(halves) + "Z"


def _form(shape: Shape) -> str:
    if not shape.is_closed:
        return "path" if shape.is_path else "circle"
    if len(shape.spine) != 4 or shape.reach:
        return "polygon"
    a, b, c, d = shape.spine
    twins = ((a, c, b, d), (a, b, c, d), (b, c, d, a))  # its diagonals, and its opposite sides
    is_box = all(abs(math.dist(p, q) - math.dist(r, s)) < 1e-4 for p, q, r, s in twins)
    return "box" if is_box else "polygon"
