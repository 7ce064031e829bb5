"""A scenario's map at the size that it is drawn, with its key and the figures that place things."""

import math
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import NamedTuple

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import (
    CM,
    INCH,
    METRIC,
    Units,
    is_in_eighths,
    numeral,
    show_measure,
)
from pnpress._internal.model.fields import fold
from pnpress._internal.model.maps import Patch, patches, ringed
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Token
from pnpress._internal.model.scenarios import Area, TableMap
from pnpress._internal.read.formats.grids import column_letters

_MOST_GRID_LINES = 120
_USUAL_METRIC_STEP = INCH / 0.254  # 10 cm
_METRIC_STEPS = (10, 5, 20, 2, 50)  # in cm, the most natural first
_FEWEST_CELLS, _MOST_CELLS = 5, 24  # along the longer side of a metric table
_CHARACTER_WIDTH, _FIGURE_GAP = 4.2, 2  # in points, of the figures along an edge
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
    units: Units | None

    def patch(self, patch: Patch) -> Patch:
        x, y, width, height = (length * self.factor for length in patch[:4])
        return Patch(x, y, width, height, patch.round)

    def shown(self, length: float) -> str:
        """A length as the map gives it: in squares, if it has a grid."""
        grid = self.table.grid
        return f"{round(length / grid, 1):g}" if grid else show_measure(length, self.units)


def map_view(table: TableMap, side: float, game: Game) -> MapView:
    """`side` is the length, in points, of the table's longer side."""
    (width, height), units = table.size, game.header.units
    scale, step = _Scale(table, side / max(width, height), units), _grid_step(table, units)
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
        "" if table.grid else show_measure(step, units),
        features,
        _ticks({x for x, _ in fixed}, scale),
        _ticks({y for _, y in fixed}, scale),
    )


def _grid_step(table: TableMap, units: Units | None) -> float:
    step = table.grid or _usual_step(table, units)
    while max(table.size) / step > _MOST_GRID_LINES:
        step *= 2
    return step


def _usual_step(table: TableMap, units: Units | None) -> float:
    """For a table that has no squares. A game that names no units goes by the table's width."""
    if units in METRIC:
        longer = round(max(table.size) / CM, 6)
        steps = (step for step in _METRIC_STEPS if _FEWEST_CELLS <= longer / step <= _MOST_CELLS)
        return next(steps, 1) * CM
    return 6 * INCH if units or is_in_eighths(table.size[0]) else _USUAL_METRIC_STEP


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
    if scale.units and scale.units in METRIC and not scale.table.grid:
        return _metric_ticks(sorted(lengths), scale.factor, scale.units)
    kept: list[tuple[float, str]] = []
    for length in sorted(lengths):
        if not kept or length * scale.factor - kept[-1][0] > _TICK_ROOM:
            kept.append((length * scale.factor, scale.shown(length)))
    return kept


def _metric_ticks(lengths: list[float], factor: float, units: Units) -> list[tuple[float, str]]:
    """A metric unit is wide, so crowded figures go without it before any is left out."""
    ticks = [(length * factor, show_measure(length, units)) for length in lengths]
    if all(_are_clear(*pair) for pair in pairwise(ticks)):
        return ticks
    kept: list[tuple[float, str]] = []
    for length in lengths:
        tick = length * factor, numeral(length, units)
        if not kept or _are_clear(kept[-1], tick):
            kept.append(tick)
    return kept


def _are_clear(before: tuple[float, str], after: tuple[float, str]) -> bool:
    """Whether two figures, each centred on its tick, keep apart."""
    words = before[1] + after[1]
    characters = len(words) + words.count("m") / 2  # an m is half as wide again as a digit
    halves = characters * _CHARACTER_WIDTH / 2
    return after[0] - before[0] >= halves + _FIGURE_GAP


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
