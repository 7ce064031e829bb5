"""Where the marks of a texture go. The same patch always has the same marks."""

import math
import random
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnpress._internal.base.geometry import Polygon, figure
from pnpress._internal.base.shapes import Shape, length_of, signed_area, stepped, turned, walked
from pnpress._internal.render.jinja.maps.patches import Patch, path_of

_MOST_TRIES = 3000
_MOST_SIDES = 24


class Mark(NamedTuple):
    """A place for one tree, stone or ripple."""

    x: float
    y: float
    angle: float
    chance: float  # from 0 to 1, to vary it by


def _chances(*seeds: float) -> random.Random:
    return random.Random(" ".join(figure(seed, 1) for seed in seeds))


def _mark(x: float, y: float, angle: float, chance: float) -> Mark:
    return Mark(round(x, 1), round(y, 1), round(angle), round(chance, 2))


def scatter(patch: Patch, step: float, margin: float = 0, stray: float = 0.6) -> list[Mark]:
    """About `step` apart, and `margin` inside its edge. With no `stray` they stand in rows."""
    frame = turned((p for loop in patch.loops for p in loop), -patch.angle, (patch.cx, patch.cy))
    length = max(0, patch.length - 2 * margin)
    breadth = max(0, 2 * max(abs(y - patch.cy) for _, y in frame) - 2 * margin)
    most = max(1, patch.most_marks)
    step = max(step, 1, patch.grain, math.sqrt(length * breadth / _MOST_TRIES))
    across, down = (int(side / step + 1e-6) + 1 for side in (length, breadth))
    chances = _chances(patch.cx, patch.cy, step)
    edges = [Shape(loop[:: 1 + len(loop) // 60], is_closed=True) for loop in patch.loops]
    marks = []
    for at in range(min(across * down, 2 * _MOST_TRIES)):
        row, column = divmod(at, across)
        x = patch.cx + (column - (across - 1) / 2 + stray * (chances.random() - 0.5)) * step
        y = patch.cy + (row - (down - 1) / 2 + stray * (chances.random() - 0.5)) * step
        x += stray * step * (row % 2 - 0.5) * 0.6 if down > 1 else 0
        [point] = turned([(x, y)], patch.angle, (patch.cx, patch.cy))
        depths = [edge.distance(point) for edge in edges]
        is_inside = sum(depth < 0 for depth in depths) % 2
        if is_inside and min(map(abs, depths)) >= margin * 0.8:
            marks.append(_mark(*point, patch.angle, chances.random()))
    return marks[: 2 * most]


def dotted(patch: Patch, step: float, inset: float | None = None) -> list[Mark]:
    """Along its middle; or with an `inset`, around its edge and that far inside it."""
    line: Polygon = patch.middle
    inward = 0.0
    if inset is not None:
        line = (*patch.loops[0], patch.loops[0][0])
        inward = inset if signed_area(patch.loops[0]) > 0 else -inset
    length, chances = length_of(line), _chances(patch.cx, patch.cy, step)
    count = max(1, min(round(length / max(step, 1)), patch.most_marks))
    places = (walked(line, length * (at + 0.5) / count) for at in range(count))
    return [
        _mark(*stepped(point, angle + 90, inward), angle, chances.random())
        for point, angle in places
    ]


def lumps(marks: Iterable[Sequence[float]], radius: float, sides: int, bulge: float = 0) -> str:
    """Path data for a rough ring at each mark: a stone, a bulging canopy, or a hollow-sided fir."""
    sides, parts = max(3, min(int(sides), _MOST_SIDES)), []
    for x, y, _, chance in marks:
        chances, size = _chances(x, y), radius * (0.8 + 0.4 * chance)
        angles = [360 * (chance + (at + chances.random() / 2) / sides) for at in range(sides)]
        ring = [stepped((x, y), angle, size * (0.8 + chances.random() / 4)) for angle in angles]
        if not bulge:
            parts.append(path_of(ring, is_closed=True))
            continue
        parts.append(path_of(ring[-1:]))
        for (a, b), (c, d) in zip([ring[-1], *ring], ring, strict=False):
            pull = (a + c) / 2 + (d - b) * bulge, (b + d) / 2 - (c - a) * bulge
            steps = pull[0] - a, pull[1] - b, c - a, d - b
            parts.append("q" + " ".join(figure(step, 1) for step in steps))
        parts.append("Z")
    return "".join(parts) or "M0 0"


def strokes(marks: Iterable[Sequence[float]], *lines: Sequence[Sequence[float]]) -> str:
    """Path data for the same small lines at each mark, turned to its angle."""
    if sum(map(len, lines)) > _MOST_SIDES:
        raise ValueError(f"strokes takes at most {_MOST_SIDES} points")
    parts = (
        path_of(turned(((x + right, y + down) for right, down in line), angle, (x, y)))
        for x, y, angle, _ in marks
        for line in lines
    )
    return "".join(parts) or "M0 0"
