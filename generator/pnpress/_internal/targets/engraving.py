"""A drawing as a laser needs it: one ink, no tints, and no line that something else hides.

Cutting programs ignore clips and know no white, so hidden parts are removed from the lines.
"""

import math
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from pnpress._internal.base.geometry import Path, Point, along, polyline, transformed
from pnpress._internal.typeset.layout.colours import lightness, mix
from pnpress._internal.typeset.scene import Group, Node, Paint, Run, Scene, Shape, leaves

_STEP = 1.0  # points; how closely a line's end follows what hides it
_EDGE = 0.05  # a line this near the outline lies along it
_DARK = 0.6  # a fill with less lightness is engraved, and one with more is bare material


def engraved(scene: Scene, outline: Path, ink: Paint) -> tuple[Node, ...]:
    """What to engrave of a scene that is cut out along `outline`."""
    within = _inside(outline)
    covers: list[Callable[[Point], bool]] = []
    kept: list[Node] = []

    def shows(point: Point) -> bool:
        x, y = point  # a line along the edge is left to the cut
        clear = all(within((x + dx, y + dy)) for dx in (-_EDGE, _EDGE) for dy in (-_EDGE, _EDGE))
        return clear and not any(cover(point) for cover in covers)

    for node, matrix in reversed(list(leaves(scene.nodes))):  # from the top down
        if isinstance(node, Run):
            kept.append(Group((node._replace(paint=ink),), matrix))
        elif isinstance(node, Shape) and not node.is_lettering:
            path = transformed(node.path, matrix)
            if node.stroke and (lines := _visible(path, shows)):
                width = node.stroke.width * math.hypot(*matrix[:2])
                kept.append(Shape(lines, None, node.stroke._replace(paint=ink, width=width)))
            if node.fill and _is_dark(node.fill):
                kept.append(Shape(path, ink, None, node.even_odd))
            elif node.fill and _is_opaque(node.fill):
                covers.append(_inside(path))
    return tuple(reversed(kept))


def _is_dark(paint: Paint) -> bool:
    """A gradient is engraved whole or not at all, by how it looks on average."""
    opacity = paint.gradient.mean.opacity if paint.gradient else 1
    return lightness(mix("#ffffff", paint.colour, opacity)) < _DARK


def _is_opaque(paint: Paint) -> bool:
    return paint.opacity == 1 and (not paint.gradient or paint.gradient.mean.opacity == 1)


def _flattened(path: Path, step: float) -> Iterator[list[Point]]:
    """Each subpath as points that are at most about `step` apart."""
    points: list[Point] = []
    for letter, numbers in path:
        given = list(zip(numbers[::2], numbers[1::2], strict=True)) or points[:1]
        if letter == "M":
            yield points
            points = given
            continue
        controls = [points[-1], *given]
        count = math.ceil(sum(math.dist(*pair) for pair in pairwise(controls)) / step)
        points += [along(controls, at / count) for at in range(1, count + 1)]
    yield points


def _visible(path: Path, shows: Callable[[Point], bool]) -> Path:
    """The parts of a path that show. One that shows whole keeps its curves."""
    runs = [
        (seen, list(run)) for line in _flattened(path, _STEP) for seen, run in groupby(line, shows)
    ]
    if all(seen for seen, _ in runs):
        return path
    return tuple(
        segment for seen, run in runs if seen and len(run) > 1 for segment in polyline(run)
    )


def _inside(path: Path) -> Callable[[Point], bool]:
    """An even-odd test. Edges are filed by height, since it is asked many times."""
    edges: dict[int, list[tuple[Point, Point]]] = {}
    for line in _flattened(path, 4 * _STEP):
        for start, end in pairwise(line + line[:1]):
            top, bottom = sorted((start[1], end[1]))
            for row in range(math.floor(top), math.floor(bottom) + 1):
                edges.setdefault(row, []).append((start, end))

    def holds(point: Point) -> bool:
        x, y = point
        crossed = (
            (ay > y) != (by > y) and x < ax + (y - ay) / (by - ay) * (bx - ax)
            for (ax, ay), (bx, by) in edges.get(math.floor(y), ())
        )
        return sum(crossed) % 2 == 1

    return holds
