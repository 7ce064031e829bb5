"""A scenario's map at the size that it is drawn, with its key and the figures that place things."""

import math
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import INCH, show_length
from pnpress._internal.model.fields import fold
from pnpress._internal.model.maps import Patch, patches, ringed
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Token
from pnpress._internal.model.scenarios import Area, TableMap
from pnpress._internal.read.formats.grids import column_letters

_MOST_GRID_LINES = 120
_METRIC_STEP = INCH / 0.254  # 10 cm
_TICK_ROOM, _MARKER_RADIUS, _LETTER_RADIUS = 16, 7, 5.5  # in points, as maps.j2 draws them
# From the middle of a patch, as shares of its size, nearest first.
_OFFSETS = sorted(
    product((0, -0.18, 0.18, -0.33, 0.33, -0.42, 0.42), repeat=2), key=lambda s: math.hypot(*s)
)


@dataclass(frozen=True)
class Feature:
    """One line of the key, and everything on the map that it explains."""

    kind: str  # zone, terrain or marker
    letter: str
    name: str
    area: Area | None
    token: Token | None
    patches: list[Patch]
    measure: str  # such as the depth of a zone
    example: bool = False
    rings_markers: bool = False
    spots: list[tuple[float, float]] = field(default_factory=list)  # clear places for its letter


@dataclass(frozen=True)
class MapView:
    """A map in points, from the table's top left corner."""

    width: float
    height: float
    across: str
    down: str
    columns: list[float]  # where grid lines fall
    rows: list[float]
    step: str  # between them; empty on a map of squares
    features: list[Feature]
    lefts: list[tuple[float, str]]  # markers' distances from the left edge
    tops: list[tuple[float, str]]


class _Scale(NamedTuple):
    """From the table to the drawing."""

    table: TableMap
    factor: float

    def patch(self, patch: Patch) -> Patch:
        x, y, width, height = (length * self.factor for length in patch[:4])
        return Patch(x, y, width, height, patch.round)

    def shown(self, length: float) -> str:
        """A length as the map gives it: in squares, if it has a grid."""
        grid = self.table.grid
        return f"{round(length / grid, 1):g}" if grid else show_length(length)


def map_view(table: TableMap, side: float, game: Game) -> MapView:
    """`side` is the length, in points, of the table's longer side."""
    width, height = table.size
    scale, step = _Scale(table, side / max(width, height)), _grid_step(table)
    drawn = Box(0, 0, width * scale.factor, height * scale.factor)
    features = _area_features(scale) + _marker_features(scale, game)
    _find_spots(features, drawn)
    fixed = [marker.at for marker in table.markers if not marker.example]

    def lines(length: float) -> list[float]:
        return [at * step * scale.factor for at in range(1, int(length / step - 1e-6) + 1)]

    return MapView(
        drawn.width,
        drawn.height,
        scale.shown(width),
        scale.shown(height),
        lines(width),
        lines(height),
        "" if table.grid else show_length(step),
        features,
        _ticks({x for x, _ in fixed}, scale),
        _ticks({y for _, y in fixed}, scale),
    )


def _grid_step(table: TableMap) -> float:
    is_metric = "mm" in show_length(table.size[0])
    step = table.grid or (_METRIC_STEP if is_metric else 6 * INCH)
    while max(table.size) / step > _MOST_GRID_LINES:
        step *= 2
    return step


def _area_features(scale: _Scale) -> list[Feature]:
    """Zones, then terrain. Those that share a name share a line of the key."""
    table = scale.table
    features: dict[tuple[str, str], Feature] = {}
    for kind, areas in (("zone", table.zones), ("terrain", table.terrain)):
        for area in areas:
            letter = column_letters(len(features)) if kind == "zone" or not area.icon else ""
            rings_markers = any(not patch.width for patch in ringed(area, table))
            measure = _measure(area, scale)
            new = Feature(kind, letter, area.name, area, None, [], measure, False, rings_markers)
            feature = features.setdefault((kind, fold(area.name)), new)
            feature.patches.extend(map(scale.patch, patches(area, table)))
    return list(features.values())


def _measure(area: Area, scale: _Scale) -> str:
    if area.radius:
        return f"Ø {scale.shown(2 * area.radius)}"
    return " × ".join(map(scale.shown, filter(None, area.size or [area.depth])))


def _marker_features(scale: _Scale, game: Game) -> list[Feature]:
    features: dict[str, Feature] = {}
    for marker in scale.table.markers:
        # One that names no token has been reported, and is drawn as a plain one.
        token = game.index.get(Token, marker.token) or Token.model_construct(name=marker.token)
        new = Feature("marker", "", marker.token, None, token, [], "", marker.example)
        feature = features.setdefault(fold(marker.token), new)
        feature.patches.append(scale.patch(Patch(*marker.at, 0, 0)))
    return list(features.values())


def _ticks(lengths: set[float], scale: _Scale) -> list[tuple[float, str]]:
    """Along one edge, but for those that would crowd the one before."""
    kept: list[tuple[float, str]] = []
    for length in sorted(lengths):
        if not kept or length * scale.factor - kept[-1][0] > _TICK_ROOM:
            kept.append((length * scale.factor, scale.shown(length)))
    return kept


def _find_spots(features: list[Feature], table: Box) -> None:
    """For each patch of a zone, the point on the table nearest its middle that nothing covers."""
    taken = [
        Box(*patch[:4]).grown(_MARKER_RADIUS if feature.kind == "marker" else 0)
        for feature in features
        if feature.kind != "zone"
        for patch in feature.patches
    ]
    within = table.grown(-9)  # a spot that meets this has its middle 3.5 points or more inside
    for zone in (feature for feature in features if feature.kind == "zone"):
        for patch in zone.patches:
            spots = _candidates(patch)
            clear = (s for s in spots if within.meets(s) and not any(map(s.meets, taken)))
            taken.append(spot := next(clear, spots[0]))
            zone.spots.append((spot.x + _LETTER_RADIUS, spot.y + _LETTER_RADIUS))


def _candidates(patch: Patch) -> list[Box]:
    """Places for a letter within a patch, from its middle outwards."""
    x, y, width, height, is_round = patch
    offsets = (offset for offset in _OFFSETS if not is_round or math.hypot(*offset) < 0.43)
    centres = ((x + width * (0.5 + right), y + height * (0.5 + down)) for right, down in offsets)
    return [Box(*centre, 0, 0).grown(_LETTER_RADIUS) for centre in centres]
