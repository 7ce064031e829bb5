"""The zones, terrain and markers of a table, gathered as the lines of its key."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Point
from pnpress._internal.base.shapes import Shape, angle_of, corners_of, stepped
from pnpress._internal.model.fields import fold
from pnpress._internal.model.grounds import Area, Ground
from pnpress._internal.model.maps import rings_markers, shapes_of
from pnpress._internal.model.names import Index
from pnpress._internal.model.records import Token
from pnpress._internal.read.formats.grids import column_letters
from pnpress._internal.read.terrain import PLAIN, vocabulary
from pnpress._internal.render.jinja.maps.patches import Patch, patch_of
from pnpress._internal.render.jinja.maps.scales import Scale

# A design's output is limited, so the terrain of a map shares a number of trees and stones.
_MARKS_A_MAP, _MARKS_A_PATCH, _FEWEST_MARKS = 600, 240, 5
_MARKS_A_BOOK = 7200
_MOST_TEXTURED = 60  # patches; beyond that, none has any marks
_MOST_TEXTURED_MAPS = 40  # likewise, in one pack
_SWATCH = Box(0, 0, 18, 15)  # in the key
NO_LABEL = "-"


@dataclass
class Feature:
    """One line of the key, and everything on the map that it explains."""

    kind: str  # zone, terrain or marker
    name: str
    area: Area | None = None
    token: Token | None = None
    measure: str = ""  # such as the depth of a zone
    example: bool = False
    rings_markers: bool = False
    look: str = ""  # its kind of terrain
    number: int = 0  # its place in the key, from 0
    letter: str = ""
    emblem: str = ""  # an icon that stands for it in place of a letter
    swatch: Patch | None = None  # a sample, for the key
    patches: list[Patch] = field(default_factory=list)
    spots: list[Point] = field(default_factory=list)  # where its letter is, for each patch


class Plot(NamedTuple):
    """One patch, with the zone or terrain that covers it."""

    feature: Feature
    area: Area
    look: str
    patch: Patch


def plots_of(scale: Scale, maps: int = 1) -> tuple[list[Feature], list[Plot]]:
    """Zones, then terrain. Those that share a name share a feature. The book has so many `maps`."""
    table = scale.table
    features: dict[tuple[str, str], Feature] = {}
    plots = []
    extents = [_extent(shape) for area in table.terrain for shape in shapes_of(area, table)]
    total = sum(extents) or 1
    allowed = min(_MARKS_A_MAP, _MARKS_A_BOOK / max(maps, 1))
    is_textured = len(extents) <= _MOST_TEXTURED and maps <= _MOST_TEXTURED_MAPS
    for kind, areas in (("zone", table.zones), ("terrain", table.terrain)):
        for area in areas:
            look = vocabulary().kind_of(area) if kind == "terrain" else ""
            new = Feature(kind, area.name, area, look=look, number=len(features))
            feature = features.setdefault((kind, fold(area.name)), new)
            if feature is new:
                new.measure, new.rings_markers = _measure(area, scale), rings_markers(area, table)
                new.swatch = _swatch(area)
            for shape in shapes_of(area, table):
                share = round(allowed * _extent(shape) / total)
                marks = min(max(share, _FEWEST_MARKS), _MARKS_A_PATCH)
                patch = patch_of(_run_off(shape, table), scale.factor, marks if is_textured else 0)
                feature.patches.append(patch)
                plots.append(Plot(feature, area, look, patch))
    return list(features.values()), plots


def _extent(shape: Shape) -> float:
    """How much texture it is likely to want."""
    return shape.bounds.width + shape.bounds.height


def give_letters(features: list[Feature]) -> None:
    """Terrain that its drawing, its icon or its words tell from all the rest needs no letter."""
    looks, given = Counter(feature.look for feature in features), 0
    for feature in features:
        if not (area := feature.area) or area.label is not None:
            continue
        if area.icon and feature.look != PLAIN and not _icon_gives_look(area, feature.look):
            feature.emblem = area.icon
        elif feature.kind == "zone" or (
            not area.icon if feature.look == PLAIN else looks[feature.look] > 1
        ):
            feature.letter = column_letters(given)
            given += 1


def _icon_gives_look(area: Area, look: str) -> bool:
    return bool(look and not area.kind and vocabulary().kind_in(area.icon))


def marker_features(scale: Scale, index: Index) -> list[Feature]:
    features: dict[str, Feature] = {}
    for marker in scale.table.markers:
        # One that names no token has been reported, and is drawn as a plain one.
        token = index.get(Token, marker.token) or Token.model_construct(name=marker.token)
        new = Feature("marker", marker.token, token=token, example=marker.example)
        feature = features.setdefault(fold(marker.token), new)
        feature.patches.append(patch_of(Shape((marker.at,)), scale.factor))
    return list(features.values())


def _measure(area: Area, scale: Scale) -> str:
    if area.radius:
        return f"Ø {scale.shown(2 * area.radius)}"
    return " × ".join(map(scale.shown, filter(None, area.size or [area.depth or area.width])))


def _swatch(area: Area) -> Patch:
    y = _SWATCH.height / 2
    if area.path:
        return patch_of(Shape(((-6, y), (_SWATCH.width + 6, y)), reach=3.5), 1, _MARKS_A_PATCH)
    if area.radius:
        return patch_of(Shape(((_SWATCH.width / 2, y),), reach=y - 1.2), 1, _MARKS_A_PATCH)
    box = Box(1, 1.5, _SWATCH.width - 2.5, _SWATCH.height - 4)
    return patch_of(Shape(corners_of(box), is_closed=True), 1, _MARKS_A_PATCH)


def _run_off(shape: Shape, table: Ground) -> Shape:
    """A path that ends at the table's edge is drawn on beyond it, so that no round end shows."""
    if not shape.is_path:
        return shape
    width, height = table.size

    def beyond(end: Point, before: Point) -> list[Point]:
        if min(end[0], end[1], width - end[0], height - end[1]) > 0.5:
            return []
        return [stepped(end, angle_of(before, end), 2 * shape.reach)]

    spine = shape.spine
    return shape._replace(spine=(*beyond(*spine[:2]), *spine, *beyond(spine[-1], spine[-2])))
