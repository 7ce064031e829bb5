"""The size of a tuck box and its flat net, as pure geometry.

The walls run left side, front, right side, back. The lid hangs on the front and tucks in behind the
back, which has a notch for a thumb. The base hangs on the back and is glued to a flap of the front.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnpress._internal.base.geometry import (
    Box,
    Path,
    Point,
    placing,
    polyline,
    rectangle,
    transformed,
)
from pnpress._internal.base.lengths import MM, Size

_CARD_THICKNESS = 0.33 * MM
_SLEEVED_THICKNESS = 0.53 * MM
_SLEEVE = (3 * MM, 4 * MM)  # what one adds to a card's width and height
_STOCK = 0.5 * MM  # the thickness of the box's own card
_PLAY = 2 * MM  # so that the deck slides past the flaps
_LEAST_DEPTH = 6 * MM  # fingers can't fold a narrower side

_DUST_SHARE = 0.6  # of the depth
_TUCK_SHARE = 0.2  # of the width
_WIDEST_GLUE = 12 * MM
_TAPER = 3 * MM
_SHOULDER = 1.5 * MM  # of a dust flap, which catches in the slit of the tuck
_SLIT = 4 * MM
_DEEPEST_NOTCH = 6 * MM
_NOTCH_SPREAD = 1.5  # half its width, as a multiple of its depth
_TUCK_CORNER = 5 * MM
_INSTRUCTIONS_AREA = 620 * MM * MM  # of the tuck, below the notch
_LEAST_INSTRUCTIONS = 9 * MM
_OVERLAP = 1 * MM  # ink runs this far past a fold, so that a slip in folding shows no white
_ROUND = 0.5523  # the handles of a quarter ellipse, as a share of its radius
_SQUAT = 0.6  # a side that is this deep for its height has level words
_TURNS = {"left": 90, "right": 270, "base": 180, "seam": 270}

WHOLE = (("left", "front", "right", "back"),)
HALVES = (("left", "front"), ("right", "back"))


class Carton(NamedTuple):
    """A closed box, from fold to fold."""

    width: float
    height: float
    depth: float


class Panel(NamedTuple):
    """A rectangle of a net, in the direction in which its words read."""

    x: float  # of its top left corner, once it is turned
    y: float
    width: float
    height: float
    turn: int = 0  # clockwise, about that corner


class Net(NamedTuple):
    """One flat part of a box."""

    size: Size
    edge: Path
    slits: Path
    folds: Path
    faces: dict[str, Box]  # what shows: its walls, and the `lid` and `base` if it has them
    hidden: dict[str, Box]  # the `tuck` below the notch; the `seam` and `foot`, which take glue
    notch: float  # its depth

    @property
    def panels(self) -> dict[str, Panel]:
        return {name: _panel(name, area) for name, area in (self.faces | self.hidden).items()}

    def inked(self, bleed: float) -> Path:
        """Rectangles over all that can show and its bleed. They spare the flaps that take glue."""
        seam, tuck = self.hidden["seam"], self.hidden.get("tuck")
        top = tuck.bottom if tuck else -bleed
        walls = Box(-bleed, top, bleed + seam.x + _OVERLAP, seam.bottom + _OVERLAP - top)
        above = Box(-bleed, top, seam.x + 2 * bleed, seam.y - top)
        areas = [walls, above]
        if base := self.faces.get("base"):
            areas.append(Box(base.x - bleed, base.y, base.width + 2 * bleed, base.height + bleed))
        return tuple(segment for area in areas for segment in rectangle(area))


def carton_for(cards: Iterable[Size], count: int, sleeved: bool, stack: float | None) -> Carton:
    """Cards stand on a short edge. A measured `stack` counts instead of their number."""
    width, height = map(max, zip(*map(sorted, cards), strict=True))
    if sleeved:
        width, height = width + _SLEEVE[0], height + _SLEEVE[1]
    stack = stack or count * (_SLEEVED_THICKNESS if sleeved else _CARD_THICKNESS)
    spare = _PLAY + 2 * _STOCK
    return Carton(width + spare, height + spare, max(stack + spare, _LEAST_DEPTH))


def nets_of(carton: Carton, parts: Sequence[Sequence[str]]) -> list[Net]:
    """`parts` is WHOLE or HALVES. The first net is never narrower or shorter than the second."""
    return [_net(carton, walls) for walls in parts]


class _Flaps(NamedTuple):
    """How far each reaches from its fold, and the notch into its wall."""

    dust: float
    glue: float
    tuck: float
    notch: float


def _flaps(carton: Carton) -> _Flaps:
    width, height, depth = carton
    notch = min(_DEEPEST_NOTCH, width / 8)
    words = max(_LEAST_INSTRUCTIONS, _INSTRUCTIONS_AREA / width)
    return _Flaps(
        dust=min(_DUST_SHARE * depth, width / 2 - _STOCK),  # two must not meet
        glue=min(_WIDEST_GLUE, depth - 2 * _STOCK, height / 2),
        tuck=min(max(_TUCK_SHARE * width, notch + _OVERLAP + words), height - 2 * _STOCK),
        notch=notch,
    )


def _net(carton: Carton, names: Sequence[str]) -> Net:
    flaps, depth = _flaps(carton), carton.depth
    top = depth + flaps.tuck if "front" in names else flaps.dust
    below = depth if "back" in names else max(flaps.dust, flaps.glue)
    walls, right = {}, 0.0
    for name in names:
        width = carton.width if name in ("front", "back") else depth
        walls[name] = Box(right, top, width, carton.height)
        right += width
    seam = Box(right, top, flaps.glue, carton.height)
    faces, hidden, folds, slits = dict(walls), {"seam": seam}, _hinges(walls), []
    if front := walls.get("front"):
        faces["lid"] = Box(front.x, flaps.tuck, front.width, depth)
        hidden["tuck"] = Box(front.x, 0, front.width, flaps.tuck - flaps.notch - _OVERLAP)
        hidden["foot"] = Box(front.x, front.bottom, front.width, flaps.glue)
        ends = (front.x + _STOCK, front.x + _SLIT, front.right - _SLIT, front.right - _STOCK)
        left_slit, fold, right_slit = pairwise((x, flaps.tuck) for x in ends)
        folds.append(fold)
        slits += [left_slit, right_slit]
    if back := walls.get("back"):
        faces["base"] = Box(back.x, back.bottom, back.width, depth)
    size = seam.right, seam.bottom + below
    edge = _edge(walls, seam, depth, flaps)
    return Net(size, edge, _lines(slits), _lines(folds), faces, hidden, flaps.notch)


def _hinges(walls: Mapping[str, Box]) -> list[tuple[Point, Point]]:
    """Every wall has a fold on its right and along its foot, and all but the back along its top."""
    hinges = []
    for name, wall in walls.items():
        hinges.append(((wall.right, wall.y), (wall.right, wall.bottom)))
        hinges.append(((wall.x, wall.bottom), (wall.right, wall.bottom)))
        if name != "back":
            hinges.append(((wall.x, wall.y), (wall.right, wall.y)))
    return hinges


def _lines(lines: Iterable[tuple[Point, Point]]) -> Path:
    return tuple(segment for line in lines for segment in polyline(line))


def _edge(walls: Mapping[str, Box], seam: Box, depth: float, flaps: _Flaps) -> Path:
    """Clockwise. Each stretch is drawn as if it rose from a level fold that starts at (0, 0)."""
    path: Path = (("M", (0, seam.y)),)
    for name, wall in walls.items():
        path += transformed(_top_of(name, wall.width, depth, flaps), placing(wall))
    path += transformed(_flap(seam.height, seam.width), (0, 1, -1, 0, seam.x, seam.y))
    for name, wall in reversed(list(walls.items())):
        path += transformed(_foot_of(name, wall.width, depth, flaps), placing(wall, 180))
    return (*path, ("Z", ()))


def _top_of(wall: str, length: float, depth: float, flaps: _Flaps) -> Path:
    if wall == "front":
        return _lid(length, depth, flaps.tuck)
    if wall == "back":
        return _notched(length, flaps.notch)
    # A dust flap's shoulder is at the end that meets the back.
    taper, step = _taper(length), min(_SHOULDER, length / 6)
    corners = [(0, -step), (step, -2 * step), (taper + step, -flaps.dust)]
    corners.append((length - taper, -flaps.dust))
    if wall == "right":
        corners = [(length - x, y) for x, y in reversed(corners)]
    return _through(*corners, (length, 0))


def _foot_of(wall: str, length: float, depth: float, flaps: _Flaps) -> Path:
    if wall == "back":
        return _through((0, -depth), (length, -depth), (length, 0))
    return _flap(length, flaps.glue if wall == "front" else flaps.dust)


def _taper(length: float) -> float:
    return min(_TAPER, length / 6)


def _flap(length: float, reach: float) -> Path:
    taper = _taper(length)
    return _through((taper, -reach), (length - taper, -reach), (length, 0))


def _lid(length: float, depth: float, tuck: float) -> Path:
    """With its tuck, which has round corners and is narrower by the walls that it passes."""
    left, right, tip = _STOCK, length - _STOCK, -depth - tuck
    handle = _TUCK_CORNER * (1 - _ROUND)
    return (
        *_through((0, -depth), (left, -depth), (left, tip + _TUCK_CORNER)),
        ("C", (left, tip + handle, left + handle, tip, left + _TUCK_CORNER, tip)),
        ("L", (right - _TUCK_CORNER, tip)),
        ("C", (right - handle, tip, right, tip + handle, right, tip + _TUCK_CORNER)),
        *_through((right, -depth), (length, -depth), (length, 0)),
    )


def _notched(length: float, depth: float) -> Path:
    middle, half = length / 2, depth * _NOTCH_SPREAD
    across, down = half * _ROUND, depth * _ROUND
    return (
        ("L", (middle - half, 0)),
        ("C", (middle - half, down, middle - across, depth, middle, depth)),
        ("C", (middle + across, depth, middle + half, down, middle + half, 0)),
        ("L", (length, 0)),
    )


def _through(*points: Point) -> Path:
    return tuple(("L", point) for point in points)


def _panel(name: str, area: Box) -> Panel:
    """The words of the base and of narrow sides have their tops towards the front."""
    is_squat = name in ("left", "right") and area.width > _SQUAT * area.height
    turn = 0 if is_squat else _TURNS.get(name, 0)
    width, height = (area.height, area.width) if turn % 180 else (area.width, area.height)
    *_, x, y = placing(area, turn)
    return Panel(x, y, width, height, turn)
