"""Where words can go on a piece of any shape, and whether they have kept to it."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from pnpress._internal.base.geometry import Box, Point, Polygon, apply, path_data
from pnpress._internal.base.lengths import Size
from pnpress._internal.base.offsets import flattened, offset, subpaths
from pnpress._internal.base.shapes import corners_of, encloses
from pnpress._internal.impose.polygons import TOLERANCE, chords
from pnpress._internal.render.pieces.outlines import Outline
from pnpress._internal.typeset.scene import Run, Scene, leaves

_CELLS = 64  # along each side of the box in which a room is sought
_SLACK = 0.3
_LEAN = 0.5  # how strongly a room that is taller than it is wide counts for less


def shape_helpers(outline: Outline) -> dict[str, Callable[..., object]]:
    """For its design. An `inset` is how far to keep from every cut."""

    def edge(inset: float = 0) -> str:
        return path_data(outline.with_bleed(-inset))

    def room(inset: float = 0) -> Box:
        return _room(outline, inset)

    def foot(width: float, height: float, inset: float = 0) -> Box:
        return _foot(outline, (width, height), inset)

    return {"edge": edge, "room": room, "foot": foot}


@lru_cache(64)
def _room(outline: Outline, inset: float) -> Box:
    """The largest upright box, unless a slightly smaller one is wider. It may have no size."""
    width, height = outline.size
    if outline.fills_its_box:
        return Box(0, 0, width, height).grown(-min(inset, width / 2, height / 2))

    def worth(box: Box) -> float:
        lean: float = min(1, box.width / box.height) ** _LEAN
        return round(box.width * box.height * lean, 6)

    return max(_boxes(outline, inset), key=worth, default=Box(width / 2, height / 2, 0, 0))


@lru_cache(64)
def _foot(outline: Outline, size: Size, inset: float) -> Box:
    """The lowest box that is at least of that size; failing that, the best room."""
    if outline.fills_its_box:
        return _room(outline, inset)
    large = (b for b in _boxes(outline, inset) if b.width >= size[0] and b.height >= size[1])
    lowest = max(large, key=lambda box: (round(box.bottom, 6), -box.height), default=None)
    return lowest or _room(outline, inset)


def _boxes(outline: Outline, inset: float) -> Iterator[Box]:
    """The widest that lies within it between each two of some level lines."""
    loops = _loops(outline, -inset)
    across, down = (side / _CELLS for side in outline.size)
    lines = [_inside_along(loops, row * down, across) for row in range(_CELLS + 1)]
    for top, clear in enumerate(lines):
        for bottom in range(top + 1, _CELLS + 1):
            clear &= lines[bottom]
            if not clear:
                break
            first, count = _longest_run(clear)
            yield Box(first * across, top * down, count * across, (bottom - top) * down)


def _loops(outline: Outline, grown: float) -> list[Polygon]:
    path = offset(outline.path, grown, outline.holes)
    return [flattened(loop, TOLERANCE) for loop in subpaths(path)]


def _inside_along(loops: list[Polygon], y: float, step: float) -> int:
    """A bit for each step along a level line that is wholly inside."""
    ends = sorted(end for loop in loops for chord in chords(loop, 1, y) for end in chord)
    bits = 0
    for start, end in list(pairwise(ends))[::2]:
        first, last = max(0, math.ceil(start / step)), math.floor(end / step)
        if last > first:
            bits |= (1 << last) - (1 << first)
    return bits


def _longest_run(bits: int) -> tuple[int, int]:
    """Of set bits: where it starts, and its length. Each shift wears every run down by one."""
    length = 1
    while longer := bits & (bits >> 1):
        bits, length = longer, length + 1
    return (bits & -bits).bit_length() - 1, length


def words_beyond(scene: Scene, outline: Outline) -> Iterator[str]:
    """Those that a cut along the outline would take some of."""
    loops = _loops(outline, _SLACK)
    for run, matrix in leaves(scene.nodes):
        if isinstance(run, Run) and run.text.strip():
            points = (apply(matrix, *point) for point in _around(run.ink))
            if not all(_is_inside(point, loops) for point in points):
                yield run.text.strip()


def _around(box: Box) -> Polygon:
    """Its corners, and the middles of its top and bottom, where a hollow edge could reach it."""
    middle = box.x + box.width / 2
    return *corners_of(box), (middle, box.y), (middle, box.bottom)


def _is_inside(point: Point, loops: list[Polygon]) -> bool:
    """A point in a hole is within two loops."""
    return sum(encloses(loop, point) for loop in loops) % 2 == 1
