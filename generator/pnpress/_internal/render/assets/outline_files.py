"""The outline in an SVG file, or in path data: one closed edge, and any holes in it."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Path,
    Polygon,
    multiply,
    transformed,
)
from pnpress._internal.base.offsets import flattened, subpaths
from pnpress._internal.base.shapes import Segment, bounds_of, crossing, encloses, signed_area
from pnpress._internal.render.assets.svg_files import parse_svg
from pnpress._internal.typeset.layout import attributes, shapes
from pnpress._internal.typeset.layout.elements import SHAPES, Spec
from pnpress._internal.typeset.layout.styles import Style

MOST_SEGMENTS = 1000
_GEOMETRY = {tag: {*names.split()} - {"transform", "clip-path"} for tag, names in SHAPES.items()}
_NAMES = ("outline", "cut")  # of the shape that is meant, among others
_LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
_GROUPS = ("g", "a", "switch")
_UNFOLLOWED = ("use", "svg")
_HIDDEN = re.compile(r"display\s*:\s*none")
_MOVED_BY_STYLE = re.compile(r"(?<![\w-])transform\s*:")
_TRUE_UNITS = ("mm", "cm", "in", "pt")
# As shares of its longer side: the widest gap that still closes a path, and how closely a curve is
# followed to test it and to measure it.
_GAP, _TESTED_TO, _MEASURED_TO = 1e-3, 1e-3, 1e-6


class Tracing(NamedTuple):
    """An outline in its own units."""

    loops: Path  # the edge, and then its holes
    bounds: Box
    unit: float = 0  # in points, if its file has a true size


def from_path_data(data: str) -> Tracing:
    """Raises Problem, whose cause goes on from the outline's name."""
    return _checked(attributes.path(data))


def from_svg(data: bytes, name: str) -> Tracing:
    """Raises Problem, whose cause goes on from the file's name; or BuildError."""
    root = parse_svg(data, name)
    view = shapes.view_box(root.attrib["viewBox"])
    drawn = list(_drawn(root, IDENTITY, is_named=False))
    meant = [each for each in drawn if each.is_named] or drawn
    if not meant:
        hint = "draw the edge as a path, or convert its text or picture to one"
        raise Problem("bad-value", "holds no shape to cut along", hint)
    if len(meant) > 1:
        hint = "combine them into one path, or give the one to cut along the id 'outline'"
        raise Problem("bad-value", f"holds {len(meant)} shapes", hint)
    [(element, matrix, _)] = meant
    if element.tag not in SHAPES or _MOVED_BY_STYLE.search(element.get("style", "")):
        hint = "ungroup or unlink it, convert it to a path, and save it as plain SVG"
        raise Problem("bad-value", f"has a <{element.tag}> whose edge can't be followed", hint)
    geometry = {key: value for key, value in element.items() if key in _GEOMETRY[element.tag]}
    path = shapes.outline(Spec(Element(element.tag, geometry), Style()), view.width, view.height)
    return _checked(transformed(path, matrix))._replace(unit=_unit(fromstring(data), view))


class _Drawn(NamedTuple):
    """A shape that shows, and what places it."""

    element: Element
    matrix: Matrix
    is_named: bool


def _drawn(parent: Element, matrix: Matrix, is_named: bool) -> Iterator[_Drawn]:
    """Pictures and text are passed over: an outline is often traced on top of one."""
    for element in parent:
        style = element.get("style", "")
        if element.get("display") == "none" or _HIDDEN.search(style):
            continue
        own = multiply(matrix, attributes.transform(element.get("transform", "")))
        named = is_named or any(element.get(key, "").lower() in _NAMES for key in ("id", _LABEL))
        if element.tag in _GROUPS and not _MOVED_BY_STYLE.search(style):
            yield from _drawn(element, own, named)
        elif element.tag in (*SHAPES, *_UNFOLLOWED, *_GROUPS):
            yield _Drawn(element, own, named)


def _unit(root: Element, view: Box) -> float:
    """The viewBox is fitted within the file's width and height, as in a browser."""
    sides = (
        (root.get("width", "").strip(), view.width),
        (root.get("height", "").strip(), view.height),
    )
    units = (attributes.length(side)[1] / own for side, own in sides if side.endswith(_TRUE_UNITS))
    return min(units, default=0)


def _checked(path: Path) -> Tracing:
    if len(path) > MOST_SEGMENTS:
        cause = f"is over the limit of {MOST_SEGMENTS} segments"
        raise Problem("limit", cause, "simplify the path in your editor")
    parts = [part for part in subpaths(path) if any(letter in "LC" for letter, _ in part)]
    points = [p for part in parts for _, n in part for p in zip(n[::2], n[1::2], strict=True)]
    if not points or not 0 < (extent := max(bounds_of(points)[2:])) < math.inf:
        raise Problem("bad-value", "has no edge to cut along", "draw it as a closed path")
    loops = [_closed(part, extent * _GAP) for part in parts]
    corners = {loop: _corners(loop, extent * _TESTED_TO) for loop in loops}
    if len(corners) < len(loops) or _any_cross(list(corners.values())):
        hint = "redraw it so that no lines meet, or use Union in your editor"
        raise Problem("bad-value", "crosses itself", hint)
    loops.sort(key=lambda loop: -abs(signed_area(corners[loop])))
    if abs(signed_area(corners[loops[-1]])) < (extent * _TESTED_TO) ** 2:
        raise Problem("bad-value", "has a part with no area", "remove any stray lines")
    for loop in loops[1:]:
        around = [o for o in loops if o is not loop and encloses(corners[o], corners[loop][0])]
        if around != loops[:1]:
            hint = "join them, or make a piece of each"
            raise Problem("bad-value", "would be cut as separate parts", hint)
    bounds = bounds_of(flattened(loops[0], extent * _MEASURED_TO))
    return Tracing(tuple(segment for loop in loops for segment in loop), bounds)


def _closed(part: Path, gap: float) -> Path:
    if any(letter == "Z" for letter, _ in part[:-1]):  # it goes on without saying from where
        raise _open()
    if part[-1][0] == "Z":
        return part
    if math.dist(part[0][1], part[-1][1][-2:]) > gap:
        raise _open()
    return *part, ("Z", ())


def _open() -> Problem:
    hint = "join its two ends in your editor, or end its path data with Z"
    return Problem("bad-value", "is an open path, so it can't be cut out", hint)


def _corners(loop: Path, tolerance: float) -> Polygon:
    """Without any that all but repeats the one before, or the first."""
    kept = list(flattened(loop, tolerance)[:1])
    for point in flattened(loop, tolerance):
        if math.dist(point, kept[-1]) > tolerance:
            kept.append(point)
    is_repeated = len(kept) > 1 and math.dist(kept[0], kept[-1]) <= tolerance
    return tuple(kept[:-1] if is_repeated else kept)


class _Side(NamedTuple):
    """A side of one of several polygons, from left to right."""

    ends: Segment
    polygon: int
    corners: frozenset[int]


def _any_cross(polygons: Sequence[Polygon]) -> bool:
    """A sweep from left to right, so that only sides that overlap are compared."""
    sides = [
        _Side((min(ends), max(ends)), number, frozenset((at, (at + 1) % len(polygon))))
        for number, polygon in enumerate(polygons)
        for at, ends in enumerate(pairwise((*polygon, polygon[0])))
    ]
    under_way: list[_Side] = []
    for side in sorted(sides, key=lambda side: side.ends):
        under_way = [other for other in under_way if other.ends[1][0] >= side.ends[0][0]]
        for other in under_way:
            are_neighbours = other.polygon == side.polygon and other.corners & side.corners
            if not are_neighbours and crossing(side.ends, other.ends) is not None:
                return True
        under_way.append(side)
    return False
