"""Where words can go on a piece of any shape, and whether they have kept to it."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise

from pnpress._internal.base.geometry import Box, Polygon, path_data
from pnpress._internal.base.offsets import flattened, offset, subpaths
from pnpress._internal.base.shapes import corners_of, encloses
from pnpress._internal.impose.polygons import TOLERANCE, chords
from pnpress._internal.render.pieces.outlines import Outline
from pnpress._internal.typeset.scene import Run, Scene, leaves

_CELLS = 64  # along each side of the box in which a room is sought
_SLACK = 0.3
_LEAN = 0.5  # how strongly a room that is taller than it is wide counts for less


def edge_of(outline: Outline) -> Callable[..., str]:
    """For designs: the path data of its edge and its holes, moved into the piece."""

    def edge(inset: float = 0) -> str:
        return path_data(outline.with_bleed(-inset))

    return edge


def room_in(outline: Outline) -> Callable[..., Box]:
    """For designs: the best upright box for words that keeps so far from every cut."""

    def room(inset: float = 0) -> Box:
        return _room(outline, inset)

    return room


@lru_cache(64)
def _room(outline: Outline, inset: float) -> Box:
    """The largest, unless a slightly smaller one is wider. It has no size if there is none."""
    width, height = outline.size
    if outline.fills_its_box:
        return Box(0, 0, width, height).grown(-min(inset, width / 2, height / 2))
    loops = _loops(outline, -inset)
    across, down = width / _CELLS, height / _CELLS
    lines = [_inside_along(loops, row * down, across) for row in range(_CELLS + 1)]
    best, best_worth = Box(width / 2, height / 2, 0, 0), 0.0
    for top, clear in enumerate(lines):
        for bottom in range(top + 1, _CELLS + 1):
            clear &= lines[bottom]
            if not clear:
                break
            first, count = _longest_run(clear)
            box = Box(first * across, top * down, count * across, (bottom - top) * down)
            worth = round(box.width * box.height * min(1, box.width / box.height) ** _LEAN, 6)
            if worth > best_worth:
                best, best_worth = box, worth
    return best


def _loops(outline: Outline, grown: float) -> list[Polygon]:
    path = offset(outline.path, grown, outline.holes)
    return [flattened(loop, TOLERANCE) for loop in subpaths(path)]


def _inside_along(loops: list[Polygon], y: float, step: float) -> int:
    """A bit for each step along a level line that is wholly inside."""
    ends = sorted(end for loop in loops for chord in chords(loop, 1, y) for end in chord)
    bits = 0
    for start, end in list(pairwise(ends))[::2]:
        first, last = max(0, -int(-start // step)), int(end // step)
        if last > first:
            bits |= (1 << last) - (1 << first)
    return bits


def _longest_run(bits: int) -> tuple[int, int]:
    """The place of its lowest bit, and its length."""
    length = 1
    while longer := bits & (bits >> 1):
        bits, length = longer, length + 1
    return (bits & -bits).bit_length() - 1, length


def words_beyond(scene: Scene, outline: Outline) -> Iterator[str]:
    """Those that a cut along the outline would take some of."""
    loops = _loops(outline, _SLACK)
    for run, matrix in leaves(scene.nodes):
        if isinstance(run, Run) and run.text.strip():
            ink = run.ink
            middles = Box(ink.x + ink.width / 2, ink.y, 0, ink.height)
            points = (
                Box(*p, 0, 0).under(matrix) for box in (ink, middles) for p in corners_of(box)
            )
            if not all(sum(encloses(loop, p[:2]) for loop in loops) % 2 for p in points):
                yield run.text.strip()
