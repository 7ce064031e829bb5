"""A scenario's map at the size that it is drawn, with its key and the figures that place things."""

import math
from dataclasses import dataclass, field
from itertools import product

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import show_length
from pnpress._internal.model.fields import fold
from pnpress._internal.model.maps import Patch, patches, ringed
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Token
from pnpress._internal.model.scenarios import Area, TableMap
from pnpress._internal.read.formats.grids import column_letters

_MOST_GRID_LINES = 120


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


def _find_spots(features: list[Feature], table: Box) -> None:
    """For each patch of a zone, the point on the table nearest its middle that nothing covers."""
    taken = [
        Box(*p[:4]).grown(7 if f.kind == "marker" else 0)
        for f in features
        if f.kind != "zone"
        for p in f.patches
    ]
    steps = sorted(
        product((0, -0.18, 0.18, -0.33, 0.33, -0.42, 0.42), repeat=2), key=lambda s: math.hypot(*s)
    )
    within = table.grown(-9)  # a spot that meets this has its middle 3.5 points or more inside
    for feature in features:
        for x, y, width, height, is_round in feature.patches if feature.kind == "zone" else ():
            inside = (s for s in steps if not is_round or math.hypot(*s) < 0.43)
            spots = [
                Box(x + width * (0.5 + a), y + height * (0.5 + b), 0, 0).grown(5.5)
                for a, b in inside
            ]
            clear = (s for s in spots if within.meets(s) and not any(map(s.meets, taken)))
            taken.append(next(clear, spots[0]))
            feature.spots.append((taken[-1].x + 5.5, taken[-1].y + 5.5))


def map_view(table: TableMap, side: float, game: Game) -> MapView:
    """`side` is the length, in points, of the table's longer side."""
    width, height = table.size
    scale = side / max(width, height)

    def shown(length: float) -> str:
        return f"{round(length / table.grid, 1):g}" if table.grid else show_length(length)

    def scaled(patch: Patch) -> Patch:
        return Patch(
            patch.x * scale, patch.y * scale, patch.width * scale, patch.height * scale, patch.round
        )

    features: dict[tuple[str, str], Feature] = {}
    for kind, areas in (("zone", table.zones), ("terrain", table.terrain)):
        for area in areas:
            letter = column_letters(len(features)) if kind == "zone" or not area.icon else ""
            if area.radius:
                measure = f"Ø {shown(2 * area.radius)}"
            else:
                measure = " × ".join(map(shown, filter(None, area.size or [area.depth])))
            rings_markers = any(not patch.width for patch in ringed(area, table))
            feature = Feature(
                kind, letter, area.name, area, None, [], measure, False, rings_markers
            )
            feature = features.setdefault((kind, fold(area.name)), feature)
            feature.patches.extend(map(scaled, patches(area, table)))
    for marker in table.markers:
        # One that names no token has been reported, and is drawn as a plain one.
        token = game.index.get(Token, marker.token) or Token.model_construct(name=marker.token)
        feature = Feature("marker", "", marker.token, None, token, [], "", marker.example)
        feature = features.setdefault(("marker", fold(marker.token)), feature)
        feature.patches.append(scaled(Patch(*marker.at, 0, 0)))
    _find_spots(list(features.values()), Box(0, 0, width * scale, height * scale))
    metric = "mm" in show_length(width)
    step = table.grid or (72 / 0.254 if metric else 6 * 72)
    while max(width, height) / step > _MOST_GRID_LINES:
        step *= 2
    fixed = [marker.at for marker in table.markers if not marker.example]

    def ticks(lengths: set[float]) -> list[tuple[float, str]]:
        kept: list[tuple[float, str]] = []
        for length in sorted(lengths):
            if not kept or length * scale - kept[-1][0] > 16:
                kept.append((length * scale, shown(length)))
        return kept

    def lines(length: float) -> list[float]:
        return [at * step * scale for at in range(1, int(length / step - 1e-6) + 1)]

    return MapView(
        width * scale, height * scale, shown(width), shown(height), lines(width), lines(height),
        "" if table.grid else show_length(step), list(features.values()),
        ticks({x for x, _ in fixed}), ticks({y for _, y in fixed}),
    )  # fmt: skip
