"""Where a diagram's figures, tokens, templates and lines lie, and how long its lines are."""

import math
from contextlib import suppress
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Problem, Text, quoted, suggest
from pnpress._internal.base.geometry import Box, Path, Point, Polygon, along
from pnpress._internal.base.lengths import MM
from pnpress._internal.base.offsets import flattened, subpaths
from pnpress._internal.base.outlines import outline
from pnpress._internal.base.shapes import (
    Segment,
    Shape,
    angle_of,
    bounds_of,
    centre_of,
    corners_of,
    crossing,
    length_of,
    oval,
    shortest_line,
    stepped,
    turned,
)
from pnpress._internal.model.bases import read_base
from pnpress._internal.model.diagrams import Diagram, LaidTemplate, LaidToken, Line, Miniature
from pnpress._internal.model.edges import OUTLINE, band, triangle
from pnpress._internal.model.fields import fold
from pnpress._internal.model.grounds import corners
from pnpress._internal.model.maps import box_about, shapes_of
from pnpress._internal.model.names import Index
from pnpress._internal.model.profiles import Figure
from pnpress._internal.model.records import Template, Token

_USUAL_BASE = (25 * MM, 25 * MM)
_NORTH = -90  # in degrees clockwise from east, as every angle here is
_ARC_STEPS = 32
_CURVE_TOLERANCE = 0.5  # points, on the table

_BESIDE = 0.65  # of a base's width, from its middle


class Laid(NamedTuple):
    """A measuring template on the table."""

    template: Template
    origin: Point
    angle: float
    shape: Shape


class Stretch(NamedTuple):
    """A part of a line that is all lit, or all unlit."""

    points: Polygon
    is_lit: bool


class Staging:
    """A diagram, worked out. A method raises Problem for a name that means no one thing."""

    def __init__(self, diagram: Diagram, index: Index) -> None:
        self.diagram, self.index = diagram, index

    def profile(self, figure: Miniature) -> Figure | None:
        record = self.index.find(figure.profile) if figure.profile else None
        return record if isinstance(record, Figure) else None

    def base(self, figure: Miniature) -> Shape:
        """A long base lies along the way that it faces."""
        if figure.points:
            return Shape(corners(figure.points), is_closed=True)
        centre, profile = _centre(figure), self.profile(figure)
        own = read_base(profile.base) if profile else None
        size = figure.base or (own and own.size) or _USUAL_BASE
        is_square = figure.shape in ("square", "rectangle")
        if own and not (figure.shape or figure.base):
            is_square = not own.is_round
        if not is_square and size[0] == size[1]:
            return Shape((centre,), reach=size[0] / 2)
        box = box_about(centre, (max(size), min(size)) if figure.facing is not None else size)
        edge = corners_of(box) if is_square else oval(box)
        return Shape(turned(edge, self.facing(figure) or 0, centre), is_closed=True)

    def facing(self, figure: Miniature) -> float | None:
        return None if figure.facing is None else self._angle(_centre(figure), figure.facing)

    def token(self, marker: LaidToken) -> Shape:
        token = self.index.get(Token, marker.token)
        size, form = (token.size, token.shape) if token else (_USUAL_BASE, "circle")
        if form == "circle":
            return Shape((marker.at,), reach=size[0] / 2)
        edge = corners_of(box_about(marker.at, size))
        if form == "hex":  # its size is from side to side
            edge = tuple(stepped(marker.at, 60 * at, size[0] / math.sqrt(3)) for at in range(6))
        elif token and (token.loops or form == "triangle"):
            edge = _centred(_drawn_edge(token.loops) or triangle(size), marker.at)
        return Shape(turned(edge, marker.turn, marker.at), is_closed=True)

    def template(self, laid: LaidTemplate) -> Laid | None:
        """A circle is centred on what it is at, and a beam starts at its edge."""
        if not (template := self.index.get(Template, laid.template)):
            return None
        holder = self.shape(laid.at)
        centre = centre_of(holder.bounds)
        if template.shape == "circle":
            return Laid(template, centre, 0, Shape((centre,), reach=template.reach))
        bearer = self._named(laid.at) if isinstance(laid.at, Text) else None
        if laid.toward is not None:
            angle = self._angle(centre, laid.toward)
        elif isinstance(bearer, Miniature) and (facing := self.facing(bearer)) is not None:
            angle = facing
        else:
            message = f"nothing says which way {quoted(laid.template)} points"
            raise Problem("missing-field", message, "give it toward, or give its figure a facing")
        x, y = _leaving(holder, centre, angle)
        edge = tuple((x + right, y + down) for right, down in turned(_beam(template), angle))
        return Laid(template, (x, y), angle, Shape(edge, is_closed=True))

    def line(self, line: Line) -> Polygon:
        """From edge to edge. A move is how far its base travels, so it ends at the leading edge."""
        start, end = self.shape(line.start), self.shape(line.to)
        bends = line.via or ()
        if bends:
            first = shortest_line(start, Shape(bends[:1]))[0]
            last = shortest_line(Shape(bends[-1:]), end)[1]
        else:
            first, last = shortest_line(start, end)
        if line.kind == "move" and self._is_one_figure(line):
            before, after = centre_of(start.bounds), centre_of(end.bounds)
            first = _leaving(start, before, angle_of(before, bends[0] if bends else after))
            last = _leaving(end, after, angle_of(bends[-1] if bends else before, after))
        return first, *bends, last

    def offset(self, line: Line) -> float:
        """A figure's own move is drawn beside it, since the figure would hide the arrow's head."""
        is_usual = "offset" not in line.model_fields_set and not line.via
        if not (is_usual and line.kind == "move" and self._is_one_figure(line)):
            return line.offset
        base = self.shape(line.to).bounds
        return _BESIDE * max(base.width, base.height)

    def stretches(self, line: Polygon) -> list[Stretch]:
        """By day, a line is one lit stretch."""
        if not self.diagram.dark:
            return [Stretch(line, is_lit=True)]
        pieces = []
        for segment in pairwise(line):
            shares = {0.0, 1.0, *(at for light in self.lights for at in _cuts(segment, light))}
            for ends in pairwise(along(list(segment), share) for share in sorted(shares)):
                middle = along(list(ends), 0.5)
                if math.dist(*ends) > 1e-3:
                    pieces.append(Stretch(ends, any(s.distance(middle) < 0 for s in self.lights)))
        runs = (list(run) for _, run in groupby(pieces, lambda piece: piece.is_lit))
        return [Stretch((r[0].points[0], *(p.points[1] for p in r)), r[0].is_lit) for r in runs]

    def unlit(self, line: Polygon) -> float:
        return sum(length_of(each.points) for each in self.stretches(line) if not each.is_lit)

    @cached_property
    def lights(self) -> list[Shape]:
        shapes = []
        for each in self.diagram.templates:
            with suppress(Problem):  # it is reported at the template
                if each.lit and (laid := self.template(each)):
                    shapes.append(laid.shape)
        return shapes

    def shape(self, spot: Point | Text) -> Shape:
        if not isinstance(spot, Text):
            return Shape((spot,))
        thing = self._named(spot)
        if isinstance(thing, Miniature):
            return self.base(thing)
        return self.token(thing) if isinstance(thing, LaidToken) else thing

    def _is_one_figure(self, line: Line) -> bool:
        """Whether it goes between a figure and a ghost."""
        ends = [self._named(end) for end in (line.start, line.to) if isinstance(end, Text)]
        ghosts = [end.ghost for end in ends if isinstance(end, Miniature)]
        return len(ghosts) == 2 and any(ghosts)

    def _angle(self, start: Point, aim: float | Point | Text) -> float:
        if isinstance(aim, float):
            return aim + _NORTH
        if not isinstance(aim, Text):
            return angle_of(start, aim)
        thing = self._named(aim)
        if isinstance(thing, Miniature):  # not by its base, which may in turn face this one
            return angle_of(start, _centre(thing))
        return angle_of(start, centre_of(self.shape(aim).bounds))

    def _named(self, name: Text) -> Miniature | LaidToken | Shape:
        found = [thing for own, thing in self._things if fold(own) == fold(name)]
        if len(found) == 1:
            return found[0]
        if found:
            message = f"{quoted(name)} names {len(found)} things in this diagram"
            raise Problem("ambiguous-reference", message, "give each a name of its own")
        names = [own for own, _ in self._things if own]
        hint = suggest(name, names, "name one of its figures, markers or areas, or give a point")
        raise Problem("unknown-reference", f"there is no {quoted(name)} in this diagram", hint)

    @cached_property
    def _things(self) -> list[tuple[str, Miniature | LaidToken | Shape]]:
        diagram = self.diagram
        return [
            *((each.name or each.profile or "", each) for each in diagram.figures),
            *((each.name or each.token, each) for each in diagram.markers),
            *((area.name, shape) for area in diagram.areas for shape in shapes_of(area, diagram)),
        ]


def _centre(figure: Miniature) -> Point:
    return figure.at or centre_of(Shape(figure.points or ()).bounds)


def _leaving(shape: Shape, centre: Point, angle: float) -> Point:
    """Where a line from its centre leaves a shape."""
    if len(shape.spine) == 1:
        return stepped(centre, angle, shape.reach)
    ray = centre, stepped(centre, angle, shape.bounds.width + shape.bounds.height)
    shares = (crossing(ray, edge) for edge in Shape(outline(shape)[0], True).segments)
    return along(list(ray), max(filter(None, shares), default=0))


def _cuts(segment: Segment, light: Shape) -> list[float]:
    """The shares of a segment at which it passes the edge of a template."""
    if light.is_closed:
        return list(filter(None, (crossing(segment, edge) for edge in light.segments)))
    (a, b), (c, d), (x, y) = *segment, light.spine[0]
    if not (length := math.dist(*segment)):
        return []
    nearest = ((x - a) * (c - a) + (y - b) * (d - b)) / length
    aside = ((x - a) * (d - b) - (y - b) * (c - a)) / length
    half_chord = math.sqrt(max(0, light.reach * light.reach - aside * aside))
    shares = ((nearest + way * half_chord) / length for way in (-1, 1))
    return [share for share in shares if 0 < share < 1]


def _beam(template: Template) -> Polygon:
    """From the origin, pointing east."""
    reach, half = template.reach, template.breadth / 2
    if template.loops:
        return tuple((x, y - half) for x, y in _drawn_edge(template.loops))
    if template.shape == "arc":  # it turns to the right
        turn = _drawn_edge(band(reach, 2 * half, _NORTH, template.sweep))
        return tuple((x, y + reach) for x, y in turn)
    if template.shape == "triangle":
        return (0, 0), (reach, -half), (reach, half)
    if template.shape in ("ruler", OUTLINE):  # an outline that could not be traced has its box
        return corners_of(Box(0, -half, reach, 2 * half))
    if template.shape == "cone":
        centre, radius, spread = 0.0, reach, math.degrees(math.asin(half / reach))
    else:  # the sides are tangents to the round end
        centre, radius = reach - half, half
        spread = 90 + math.degrees(math.asin(half / centre))
    angles = (spread * (2 * step / _ARC_STEPS - 1) for step in range(_ARC_STEPS + 1))
    return (0, 0), *(stepped((centre, 0), round(angle, 6), radius) for angle in angles)


def _drawn_edge(loops: Path) -> Polygon:
    """The first loop, as closely as a diagram shows it."""
    if not loops:
        return ()
    points = flattened(subpaths(loops)[0], _CURVE_TOLERANCE)
    return tuple(dict.fromkeys((round(x, 4), round(y, 4)) for x, y in points))


def _centred(points: Polygon, centre: Point) -> Polygon:
    x, y = centre_of(bounds_of(points))
    return tuple((a - x + centre[0], b - y + centre[1]) for a, b in points)
