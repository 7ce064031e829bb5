"""A map or a diagram at the size that it is drawn, with a place for each label."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby, pairwise
from operator import or_
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Place
from pnpress._internal.base.geometry import Box
from pnpress._internal.base.outlines import outline
from pnpress._internal.base.shapes import (
    Shape,
    bounds_of,
    corners_of,
    length_of,
    oval,
    stepped,
    walked,
)
from pnpress._internal.model.diagrams import Diagram, LaidTemplate
from pnpress._internal.model.fields import Model, fold
from pnpress._internal.model.grounds import Ground
from pnpress._internal.model.maps import units_of
from pnpress._internal.model.pack import Game
from pnpress._internal.model.staging import Staging
from pnpress._internal.read.terrain import PLAIN, vocabulary
from pnpress._internal.render.jinja.maps.features import (
    NO_LABEL,
    Feature,
    Plot,
    give_letters,
    marker_features,
    plots_of,
)
from pnpress._internal.render.jinja.maps.labels import Label, Labeller, Target, wrapped
from pnpress._internal.render.jinja.maps.patches import Patch, patch_of, path_of
from pnpress._internal.render.jinja.maps.props import Prop, Span, props_of, spans_of
from pnpress._internal.render.jinja.maps.scales import Scale, ticks

_MARKER_RADIUS, _LINE_REACH, _FACING_REACH = 7.3, 1.5, 3  # in points, as our designs draw them
_GROUND_MARKS = 150
_ANY_SIDE = 100
# What a drawing notes, besides the fields that it read: of its table, and of what a label names.
DRAWN, CROWDED = "is drawn", "is crowded"
_READ_HERE = ("kind", "icon", "side", "colour", "letter", "at", "start", "to", "facing", "toward")


@dataclass(frozen=True)
class Drawing:
    """In points, from the table's top left corner."""

    width: float
    height: float
    across: str
    down: str
    columns: list[float]  # where grid lines fall
    rows: list[float]
    step: str  # between them; empty on a map of squares
    lefts: list[tuple[float, str]]  # markers' distances from the left edge
    tops: list[tuple[float, str]]
    whole: Patch  # the table
    ground: str  # the kind of terrain that covers it, if any
    features: list[Feature]
    zones: list[Plot]
    flat: list[list[Plot]]  # terrain, in runs of one kind, which merge where they meet
    standing: list[list[Plot]]
    templates: list[Prop]
    tokens: list[Prop]
    figures: list[Prop]
    spans: list[Span]
    labels: list[Label]
    reads: list[tuple[Place, str]]


class Key(NamedTuple):
    """What goes with a map, whatever size it is drawn."""

    features: list[Feature]
    step: str


def key_of(table: Ground, game: Game) -> Key:
    scale = _scale(table, _ANY_SIDE, game)
    features, _ = plots_of(scale)
    give_letters(features)
    return Key(features + marker_features(scale, game.index), scale.shown_step)


def _scale(table: Ground, side: float, game: Game) -> Scale:
    return Scale(table, max(side, 1) / max(table.size), units_of(table, game.header.units))


def drawing_of(table: Ground, side: float, game: Game, has_key: bool = True) -> Drawing:
    """`side` is the length, in points, of its longer side. With no key, letters become names."""
    scale = _scale(table, side, game)
    features, plots = plots_of(scale, len(game.maps))
    templates: list[Prop] = []
    tokens: list[Prop] = []
    figures: list[Prop] = []
    spans: list[Span] = []
    lights: list[Shape] = []
    if isinstance(table, Diagram):
        staging = Staging(table, game.index)
        (templates, tokens, figures), spans = props_of(staging, scale), spans_of(staging, scale)
        lights = [light.scaled(scale.factor) for light in staging.lights]
    else:
        give_letters(features)
        features += marker_features(scale, game.index)
    terrain = [plot for plot in plots if plot.feature.kind == "terrain"]
    fixed, flat = [marker.at for marker in table.markers if not marker.example], vocabulary().flat
    drawing = Drawing(
        width=scale.box.width,
        height=scale.box.height,
        across=scale.shown(table.size[0]),
        down=scale.shown(table.size[1]),
        columns=scale.grid_lines(table.size[0]),
        rows=scale.grid_lines(table.size[1]),
        step=scale.shown_step,
        lefts=ticks({x for x, _ in fixed}, scale),
        tops=ticks({y for _, y in fixed}, scale),
        whole=bare_ground(scale.box.width, scale.box.height),
        ground=vocabulary().kind_named(table.ground) or "",
        features=features,
        zones=list(_joined_strips([plot for plot in plots if plot.feature.kind == "zone"], scale)),
        flat=_runs([plot for plot in terrain if plot.look in flat]),
        standing=_runs([plot for plot in terrain if plot.look not in flat]),
        templates=templates,
        tokens=tokens,
        figures=figures,
        spans=spans,
        labels=[],
        reads=[(table.place, DRAWN), *_reads(table)],
    )
    for label in _labels(drawing, plots, isinstance(table, Diagram), has_key):
        is_lit = any(light.distance((label.x, label.y)) < 0 for light in lights)
        drawing.labels.append(replace(label, is_lit=is_lit))
        if label.is_crowded:
            named = label.owner.area if isinstance(label.owner, Plot) else label.owner.given
            drawing.reads.append((named.place, CROWDED))
    return drawing


def bare_ground(width: float, height: float) -> Patch:
    """The whole of a table or a board."""
    return patch_of(Shape(corners_of(Box(0, 0, width, height)), is_closed=True), 1, _GROUND_MARKS)


def parts_of(table: Ground) -> list[Model]:
    """All that is placed on it."""
    own = (table.figures, table.templates, table.lines) if isinstance(table, Diagram) else ()
    return [part for parts in (table.areas, table.markers, *own) for part in parts]


def _reads(table: Ground) -> Iterator[tuple[Place, str]]:
    yield table.place, "ground"
    yield from ((part.place, name) for part in parts_of(table) for name in _READ_HERE)


def _runs(plots: list[Plot]) -> list[list[Plot]]:
    return [list(run) for _, run in groupby(plots, lambda plot: plot.look)]


def _joined_strips(zones: list[Plot], scale: Scale) -> Iterator[Plot]:
    """A zone along all four edges is drawn as one frame."""
    for _, group in groupby(zones, lambda plot: id(plot.area)):
        plots = list(group)
        area = plots[0].area
        outer = scale.box.grown(-area.inset * scale.factor)
        inner = outer.grown(-(area.depth or 0) * scale.factor)
        if area.edge and len(plots) == 4 and min(inner.width, inner.height) > 0:
            frame = path_of(corners_of(outer), True) + path_of(corners_of(inner)[::-1], True)
            patch = patch_of(Shape(corners_of(outer), is_closed=True), 1)
            yield plots[0]._replace(patch=replace(patch, outline=frame, is_plain=False))
        else:
            yield from plots


def _labels(drawing: Drawing, plots: list[Plot], names_all: bool, has_key: bool) -> Iterator[Label]:
    """Lengths have first choice of place, and zones, which have most room, last."""
    labeller = _labeller(drawing)
    grid = labeller.grid
    targets = [_plot_target(plot, labeller) for plot in plots]
    bases = reduce(or_, (grid.area(prop.patch.loops) for prop in drawing.figures), 0)
    for span in drawing.spans:
        if _is_shown(span.words):
            middle, _ = walked(span.points, length_of(span.points) / 2)
            yield labeller.place(span, wrapped(span.words), Target(((middle,),), middle))
    for prop in (*drawing.figures, *drawing.tokens, *drawing.templates):
        if _is_shown(prop.words):
            patch = prop.patch
            own, anchor = grid.area(patch.loops), (patch.cx, patch.cy + 1)
            if isinstance(prop.given, LaidTemplate):
                target = Target(patch.loops, anchor, own)
            else:
                target = Target(patch.loops, anchor, rivals=bases & ~own)
            yield labeller.place(prop, wrapped(prop.words), target)
    named: set[str] = set()
    for plot, target in sorted(zip(plots, targets, strict=True), key=lambda p: not p[1].is_terrain):
        feature = plot.feature
        words: str | None = plot.area.label
        if words is None and names_all and fold(feature.name) not in named:
            words = feature.name
        named.add(fold(feature.name))
        if words is not None:
            if _is_shown(words):
                yield labeller.place(plot, wrapped(words), target)
        elif feature.letter or feature.emblem:
            yield labeller.place(plot, [] if has_key else wrapped(feature.name), target)


def _is_shown(words: str) -> bool:
    return words.strip() not in ("", NO_LABEL)


def _labeller(drawing: Drawing) -> Labeller:
    """One that knows of all that no label may cover."""
    labeller = Labeller(Box(0, 0, drawing.width, drawing.height))
    grid = labeller.grid
    for feature in (each for each in drawing.features if each.kind == "marker"):
        for patch in feature.patches:
            labeller.add_solid(
                grid.area((oval(Box(patch.x, patch.y, 0, 0).grown(_MARKER_RADIUS)),))
            )
    for prop in (*drawing.tokens, *drawing.figures):
        labeller.add_solid(grid.area(prop.patch.loops))
        if prop.angle is not None:
            nose = stepped((prop.patch.cx, prop.patch.cy), prop.angle, prop.patch.length / 2)
            labeller.add_solid(grid.box(bounds_of([nose]).grown(_FACING_REACH)))
    for prop in drawing.templates:
        labeller.add_zone(0, grid.edges(prop.patch.loops))
    for span in drawing.spans:
        for ends in pairwise(span.points):
            if ends[0] != ends[1]:
                labeller.add_solid(grid.area(outline(Shape(ends, reach=_LINE_REACH))))
    return labeller


def _plot_target(plot: Plot, labeller: Labeller) -> Target:
    """The labeller is told of the plot too."""
    patch, grid = plot.patch, labeller.grid
    cells, anchor = grid.area(patch.loops), (patch.cx, patch.cy)
    if patch.form == "polygon" and len(corners := patch.loops[0]) == 3:
        anchor = sum(x for x, _ in corners) / 3, sum(y for _, y in corners) / 3
    if plot.feature.kind == "zone":
        labeller.add_zone(cells, grid.edges(patch.loops))
        return Target(patch.loops, anchor, cells)
    is_path = patch.form == "path" or patch.length > 4 * patch.breadth
    if is_path:
        anchor, _ = walked(patch.middle, length_of(patch.middle) * 0.3)
    labeller.add_terrain(cells, is_path)
    if plot.look == PLAIN and plot.area.icon:
        labeller.add_solid(grid.box(Box(patch.cx, patch.cy, 0, 0).grown(icon_size(patch) / 2)))
    return Target(patch.loops, anchor, cells, is_terrain=True, is_path=is_path)


def icon_size(patch: Patch) -> float:
    """Of the icon on terrain that is of no kind."""
    return min(max(min(patch.length, patch.breadth) * 0.85, 9), 40)
