"""Measuring templates: circles, beams, rulers, turning arcs and any outline, at true scale."""

import math
from collections.abc import Iterator
from functools import partial

from pnpress._internal.base.geometry import arc, path_data, polyline, transformed
from pnpress._internal.base.lengths import MM, show_measure
from pnpress._internal.base.shapes import heading
from pnpress._internal.impose.items import Spacing
from pnpress._internal.impose.nesting import nest
from pnpress._internal.impose.shelves import on_shelves
from pnpress._internal.model.edges import OUTLINE, band
from pnpress._internal.model.records import Template
from pnpress._internal.model.settings import Settings
from pnpress._internal.plan.demands import Demand, is_a_large_circle
from pnpress._internal.render.labels import translated
from pnpress._internal.render.pieces.graduations import graduation
from pnpress._internal.render.pieces.items import Face, PieceKind, PrintItem, Setup
from pnpress._internal.render.pieces.outlines import Outline, plain_outline, shaped_outline
from pnpress._internal.render.pieces.rooms import shape_helpers

_IRREGULAR = ("triangle", "arc", OUTLINE)
_SHAPED, _LINE_WORK = "shaped-template", "template-outline"  # designs


def _items(demand: Demand, setup: Setup) -> Iterator[PrintItem]:
    if not isinstance(template := demand.record, Template):
        return
    if not template.reach:
        return  # its outline is reported
    forms = [(template.title, _outline(template))]
    if is_a_large_circle(template):
        quarter = translated("quarter", setup.game)
        wedge = f"{template.name} ({quarter})", _quarter(template.reach)
        forms = [forms[0] if form == "whole" else wedge for form in demand.forms]
    line_work = setup.settings.template_style == "outline"
    design = _design(template, demand.design, line_work, setup)
    units = setup.game.header.units
    for name, outline in forms:
        given = {
            **shape_helpers(outline),
            "template": template,
            "shape": outline.shape,
            "edge": path_data(outline.area),  # a template's is no function
            "line_work": line_work,
            "graduation": graduation(template, units),
            "measure": partial(show_measure, units=units),
        }
        front = Face(design, given, outline if template.shape in _IRREGULAR else None)
        yield PrintItem(
            TEMPLATE, template, name, outline, demand.copies, front, line_work=line_work
        )


def _design(template: Template, usual: str, line_work: bool, setup: Setup) -> str:
    if template.design and not line_work:
        return template.design
    stem = _LINE_WORK if line_work else usual
    is_shaped = template.shape in _IRREGULAR and setup.prefers(_SHAPED, stem)
    return f"{_SHAPED if is_shaped else stem}.svg.j2"


def _outline(template: Template) -> Outline:
    """Beams and rulers start at the middle of the left edge."""
    reach, breadth = template.reach, template.breadth
    half = breadth / 2
    if template.shape == "circle":
        return plain_outline("circle", (breadth, breadth))
    if template.shape == "ruler":
        return plain_outline("ruler", (reach, breadth))
    if template.shape == "triangle":
        corners = (0, half), (reach, 0), (reach, breadth)
        return Outline("triangle", (reach, breadth), polyline(corners, closed=True))
    if template.shape == "arc":
        return _turning_arc(reach, breadth, template.sweep)
    if template.shape == OUTLINE:
        return shaped_outline(OUTLINE, (reach, breadth), template.loops)
    if template.shape == "cone":
        centre, radius, angle = 0.0, reach, math.asin(half / reach)
    else:  # the sides are tangents to the round end
        centre, radius, angle = reach - half, half, math.pi / 2 + math.asin(half / (reach - half))
    start = centre + radius * math.cos(angle), half - radius * math.sin(angle)
    path = (*polyline([(0, half), start]), *arc(centre, half, radius, radius, -angle, angle))
    return Outline(template.shape, (reach, breadth), (*path, ("Z", ())))


def _turning_arc(radius: float, width: float, sweep: float) -> Outline:
    """Like a rainbow, so its centre lies `radius` and half its width below the top."""
    outer, inner = radius + width / 2, radius - width / 2
    down, across = heading(sweep / 2)
    half = outer * (across if sweep < 180 else 1)
    height = outer - min(inner * down, outer * down)
    path = band(radius, width, -90 - sweep / 2, sweep)
    return Outline("arc", (2 * half, height), transformed(path, (1, 0, 0, 1, half, outer)))


def _quarter(radius: float) -> Outline:
    """Of a circle, with the centre at the top left."""
    rim = arc(0, 0, radius, radius, 0, math.pi / 2)
    return Outline("wedge", (radius, radius), (*polyline([(0, 0), (radius, 0)]), *rim, ("Z", ())))


def _spacing(settings: Settings, outline: Outline) -> Spacing:
    return Spacing(0, max(settings.gap, 3 * MM))


TEMPLATE = PieceKind(
    "template",
    family="template",
    items=_items,
    spacing=_spacing,
    packers=lambda settings: (nest, on_shelves),
    marks="none",
    tiled=True,
    engraved=True,
    overflow_hint="make it larger, or shorten its name",
)
