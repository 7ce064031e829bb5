"""Where the areas of a map lie."""

from typing import NamedTuple

from pnpress._internal.model.fields import fold
from pnpress._internal.model.scenarios import Area, TableMap


class Patch(NamedTuple):
    """A rectangle on the table, or the circle inside it."""

    x: float
    y: float
    width: float
    height: float
    round: bool = False


def patches(area: Area, table: TableMap) -> list[Patch]:
    """The ground that an area covers."""
    if area.edge:
        return _along_edges(area, table)
    if area.around:
        reach = area.radius or 0
        return [
            Patch(x - reach, y - reach, w + 2 * reach, h + 2 * reach, is_round)
            for x, y, w, h, is_round in ringed(area, table)
        ]
    diameter = 2 * (area.radius or 0)
    w, h = area.size or (diameter, diameter)
    if area.corner:
        (width, height), inset = table.size, area.inset
        x = inset if "west" in area.corner else width - inset - w
        y = inset if "north" in area.corner else height - inset - h
        return [Patch(x, y, w, h)]
    x, y = area.at or (0, 0)
    return [Patch(x - w / 2, y - h / 2, w, h, bool(area.radius))]


def _along_edges(area: Area, table: TableMap) -> list[Patch]:
    width, height = table.size
    inset, depth = area.inset, area.depth or 0
    across, down = width - 2 * inset, height - 2 * inset
    strips = {
        "north": Patch(inset, inset, across, depth),
        "south": Patch(inset, height - inset - depth, across, depth),
        "west": Patch(inset, inset, depth, down),
        "east": Patch(width - inset - depth, inset, depth, down),
    }
    return [strip for edge, strip in strips.items() if edge in area.edge or "all" in area.edge]


def ringed(area: Area, table: TableMap) -> list[Patch]:
    """What an area lies around: the markers of that name, which have no size, else the terrain."""
    if not area.around:
        return []
    name = fold(area.around)
    if markers := [marker for marker in table.markers if fold(marker.token) == name]:
        return [Patch(*marker.at, 0, 0, round=True) for marker in markers]
    terrain = (each for each in table.terrain if fold(each.name) == name and not each.around)
    return [patch for each in terrain for patch in patches(each, table)]
