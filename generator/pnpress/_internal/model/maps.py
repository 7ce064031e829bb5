"""Where the areas of a map lie."""

from pnpress._internal.base.geometry import Box, Point, Polygon
from pnpress._internal.base.lengths import INCH, MM, Size, Units, is_in_eighths, show_measure
from pnpress._internal.base.shapes import (
    Shape,
    bounds_of,
    centre_of,
    corners_of,
    oval,
    smoothed,
    stepped,
    turned,
)
from pnpress._internal.model.fields import fold
from pnpress._internal.model.grounds import Area, Ground, corners

_CLOCKWISE = ("north-west", "north-east", "south-east", "south-west")  # as corners_of lists them
_QUARTER_STEPS = 18


def shapes_of(area: Area, table: Ground) -> list[Shape]:
    """The ground that an area covers."""
    if area.around:
        return [shape.grown(area.radius or 0) for shape in ringed(area, table)]
    room = Box(0, 0, *table.size).grown(-area.inset)
    if area.edge:
        return [_box(strip) for strip in _strips(area.edge, area.depth or 0, room)]
    if area.half:
        return [_half(area.half, room)]
    if area.corner:
        return [_in_corner(area, area.corner, room)]
    if area.points or area.path:
        return [_through_points(area, table.size)]
    centre = area.at or (0, 0)
    if not area.size:
        return [Shape((centre,), reach=area.radius or 0)]
    box = box_about(centre, area.size)
    edge = oval(box) if area.smooth else corners_of(box)
    return [Shape(turned(edge, area.turn, centre), is_closed=True)]


def box_about(centre: Point, size: Size) -> Box:
    return Box(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)


def ringed(area: Area, table: Ground) -> list[Shape]:
    """What an area lies around: the markers of that name, which have no size, else the terrain."""
    if not area.around:
        return []
    name = fold(area.around)
    if markers := [marker for marker in table.markers if fold(marker.token) == name]:
        return [Shape((marker.at,)) for marker in markers]
    terrain = (each for each in table.terrain if fold(each.name) == name and not each.around)
    return [shape for each in terrain for shape in shapes_of(each, table)]


def rings_markers(area: Area, table: Ground) -> bool:
    return any(fold(marker.token) == fold(area.around or "") for marker in table.markers)


def _box(box: Box) -> Shape:
    return Shape(corners_of(box), is_closed=True)


def _strips(edges: tuple[str, ...], depth: float, room: Box) -> list[Box]:
    strips = {
        "north": room._replace(height=depth),
        "south": room._replace(y=room.bottom - depth, height=depth),
        "west": room._replace(width=depth),
        "east": room._replace(x=room.right - depth, width=depth),
    }
    return [strip for edge, strip in strips.items() if edge in edges or "all" in edges]


def _half(half: str, room: Box) -> Shape:
    """That of a corner ends at the diagonal."""
    if half in _CLOCKWISE:
        far_corner = (_CLOCKWISE.index(half) + 2) % 4
        kept = (point for at, point in enumerate(corners_of(room)) if at != far_corner)
        return Shape(tuple(kept), is_closed=True)
    depth = room.height if half in ("north", "south") else room.width
    return _box(_strips((half,), depth / 2, room)[0])


def _in_corner(area: Area, corner: str, room: Box) -> Shape:
    """A rectangle, a triangle or a quarter circle."""
    if area.size:
        width, height = area.size
        x = room.x if "west" in corner else room.right - width
        y = room.y if "north" in corner else room.bottom - height
        return _box(Box(x, y, width, height))
    at = _CLOCKWISE.index(corner)
    point, steps = corners_of(room)[at], _QUARTER_STEPS if area.radius else 1
    reach = area.radius or area.depth or 0
    rim = (stepped(point, 90 * (at + step / steps), reach) for step in range(steps + 1))
    return Shape((point, *rim), is_closed=True)


def _through_points(area: Area, size: Size) -> Shape:
    given = corners(area.points) if area.points else area.path or ()
    if area.turn:
        given = turned(given, area.turn, centre_of(bounds_of(given)))
    is_closed = bool(area.points)
    if area.smooth and len(given) > 2:
        given = _held_within(smoothed(given, is_closed), bounds_of(given).joined(Box(0, 0, *size)))
    return Shape(given, is_closed, (area.width or 0) / 2)


def _held_within(curve: Polygon, box: Box) -> Polygon:
    """A curve through points on the table's edge follows the edge, and does not swing over it."""
    held = [(min(max(x, box.x), box.right), min(max(y, box.y), box.bottom)) for x, y in curve]
    return tuple(point for at, point in enumerate(held) if not at or point != held[at - 1])


def units_of(table: Ground, units: Units | None) -> Units:
    """A game that names no units goes by the table's width."""
    return units or ("in" if is_in_eighths(table.size[0]) else "cm")


def shown_roughly(length: float, units: Units) -> str:
    """A measured length, no finer than a ruler shows it."""
    step = {"in": INCH / 10, "cm": MM, "mm": MM}[units]
    is_exact = units == "in" and is_in_eighths(round(length, 2))
    return show_measure(round(length, 2) if is_exact else round(length / step) * step, units)
