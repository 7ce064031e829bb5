"""Placing icons and pictures in a box."""

import math
from itertools import product

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.base.framing import CENTRE, Focus, framed, parse_focus, parse_zoom
from pnpress._internal.base.geometry import Box, Matrix, rectangle
from pnpress._internal.base.lengths import INCH, MM, Size
from pnpress._internal.typeset.layout.context import Art, Context
from pnpress._internal.typeset.layout.elements import Spec
from pnpress._internal.typeset.layout.fragments import Flaw, Fragment, Nodes
from pnpress._internal.typeset.layout.shapes import fitting
from pnpress._internal.typeset.layout.styles import choice
from pnpress._internal.typeset.layout.trims import trim_within
from pnpress._internal.typeset.scene import Group, Picture, Scene
from pnpress._internal.typeset.scene.rasters import WHOLE, Raster

LOW_DPI = 150
_FITS = {"contain": "meet", "cover": "slice", "stretch": "none"}
_FACE = "face"  # the fit of a picture of a whole card
_EDGE = "edge"  # the fit of one that covers a piece, and is carried on into its bleed
_SEAM = 0.5
_NOTICED_CROP = 0.02  # of a picture's width or height
# With no focus, a crop takes this share of what it must from the top of a portrait photo.
_FROM_THE_TOP = 0.08


def icon(spec: Spec, source: int, box: Box, context: Context) -> Fragment[Nodes]:
    name, paint = spec.get("name", ""), spec.style.filling
    if not name or not paint:
        return Fragment(())
    inks = paint.colour, spec.get("ground") or "#ffffff", spec.get("accent") or paint.colour
    art = context.assets.icon(name, inks)
    return _fragment(art, name, source, *_fitted(art, name, "meet", spec, box, context))


def picture(spec: Spec, source: int, box: Box, context: Context) -> Fragment[Nodes]:
    if not (name := spec.get("src")):
        return Fragment(())
    is_framed = spec.get("focus") or spec.get("zoom")  # which asks for a crop
    fit = choice(*_FITS, _FACE, _EDGE)(spec.get("fit", "cover" if is_framed else "contain"))
    if fit == _FACE:
        art = context.assets.pixels(name)
        return _fragment(art, name, source, *_face(art, name, spec, box, context))
    art = context.assets.picture(name)
    if fit == _EDGE:
        return _fragment(art, name, source, *_to_the_edge(art, name, spec, box, context))
    return _fragment(art, name, source, *_fitted(art, name, _FITS[fit], spec, box, context))


def _fragment(
    art: Art, name: str, source: int, nodes: Nodes, problems: list[Problem]
) -> Fragment[Nodes]:
    flaws = (Flaw(problem, source, name) for problem in (art.problem, *problems) if problem)
    return Fragment(nodes, tuple(flaws))


def _fitted(
    art: Art, name: str, fit: str, spec: Spec, box: Box, context: Context
) -> tuple[Nodes, list[Problem]]:
    drawing = art.drawing
    if not drawing or min(box.width, box.height) <= 0:
        return (), []
    view = Box(0, 0, drawing.width, drawing.height)
    matrix = fitting(view, box, fit)
    zoom = parse_zoom(spec.get("zoom") or "1")
    if is_cropped := fit == "slice" or zoom > 1:
        size = view.width * matrix[0] * zoom, view.height * matrix[3] * zoom
        matrix = fitting(view, _placed(drawing, size, spec, box), "none")
    nodes: Nodes
    if isinstance(drawing, Scene):
        nodes, problems = (Group((drawing,), matrix),), list[Problem]()
    else:
        area = view.under(matrix)
        seen = _part_within(area, box) if is_cropped else WHOLE
        nodes, problems = _raster(drawing, area, seen, spec, context)
        problems += _coarse(name, drawing, max(matrix[0], matrix[3]) * spec.style.zoom, zoom)
    return ((Group(nodes, None, rectangle(box)),) if is_cropped else nodes), problems


def _placed(drawing: Scene | Raster, size: Size, spec: Spec, box: Box) -> Box:
    """Where all of a picture of `size` lies, of which the box shows a part."""
    if focus := spec.get("focus"):
        return framed(size, box, parse_focus(focus), _aim(spec))
    is_a_photo = isinstance(drawing, Raster) and not drawing.scalable
    kept = Focus(0.5, _FROM_THE_TOP) if is_a_photo and drawing.height > drawing.width else CENTRE
    return framed(size, box, kept, aim=kept)


def _aim(spec: Spec) -> Focus:
    return parse_focus(spec.get("aim") or "centre")


def _part_within(area: Box, box: Box) -> Box:
    """Of a picture that fills `area`."""
    left, top = max(0, (box.x - area.x) / area.width), max(0, (box.y - area.y) / area.height)
    return Box(left, top, min(1, box.width / area.width), min(1, box.height / area.height))


def _face(
    art: Art, name: str, spec: Spec, box: Box, context: Context
) -> tuple[Nodes, list[Problem]]:
    """The picture's trim fills the box. Its edges are extended where it lacks the bleed."""
    raster = art.drawing
    if not isinstance(raster, Raster) or min(box.width, box.height) <= 0:
        return (), []
    view, zoom = Box(0, 0, raster.width, raster.height), spec.style.zoom
    trim = trim_within((view.width, view.height), (box.width * zoom, box.height * zoom))
    matrix = fitting(trim, box, "none") if trim else fitting(view, box, "slice")
    placed, reach = view.under(matrix), _with_bleed(box, spec)
    larger, area = _extended(raster, matrix, placed.x - reach.x, placed.y - reach.y)
    nodes, problems = _raster(larger, area, WHOLE, spec, context)
    problems += _coarse(name, raster, max(matrix[0], matrix[3]) * zoom)
    if not trim:
        problems.append(_cropped(name, placed, box, zoom))
    return (Group(nodes, None, rectangle(reach)),), problems


def _to_the_edge(
    art: Art, name: str, spec: Spec, box: Box, context: Context
) -> tuple[Nodes, list[Problem]]:
    """It covers the box itself, and not the bleed, so that a grid in it keeps its scale."""
    drawing = art.drawing
    if not drawing or min(box.width, box.height) <= 0:
        return (), []
    view, reach = Box(0, 0, drawing.width, drawing.height), _with_bleed(box, spec)
    zoom = parse_zoom(spec.get("zoom") or "1")
    scale = fitting(view, box, "slice")[0] * zoom
    placed = _placed(drawing, (view.width * scale, view.height * scale), spec, box)
    matrix = fitting(view, placed, "none")
    if isinstance(drawing, Scene):
        nodes, problems = _mirrored(drawing, placed, reach), list[Problem]()
    else:
        sideways = max(placed.x - reach.x, reach.right - placed.right)
        upwards = max(placed.y - reach.y, reach.bottom - placed.bottom)
        larger, area = _extended(drawing, matrix, sideways, upwards)
        nodes, problems = _raster(larger, area, _part_within(area, reach), spec, context)
        problems += _coarse(name, drawing, scale * spec.style.zoom, zoom)
    lost = 1 - min(box.width / placed.width, box.height / placed.height)
    if lost > _NOTICED_CROP and not (spec.get("focus") or spec.get("zoom")):
        cause = f"{quoted(name)} is not the shape of its piece, so {lost:.0%} of it is cut off"
        hint = "give the piece the picture's proportions, or say what to keep with focus"
        problems.append(Problem("cropped", cause, hint))
    return (Group(nodes, None, rectangle(reach)),), problems


def _with_bleed(box: Box, spec: Spec) -> Box:
    return box.grown(min(spec.length("bleed"), box.width, box.height))


def _extended(raster: Raster, matrix: Matrix, across: float, down: float) -> tuple[Raster, Box]:
    """With its outermost pixels repeated for so many points, and the area that it then fills."""
    sideways, upwards = max(0, across / matrix[0]), max(0, down / matrix[3])
    if not raster.scalable:
        sideways, upwards = math.ceil(sideways), math.ceil(upwards)
    larger = raster.extended(sideways, upwards)
    return larger, Box(-sideways, -upwards, larger.width, larger.height).under(matrix)


def _mirrored(drawing: Scene, placed: Box, reach: Box) -> Nodes:
    """A drawing, over its mirror image in each edge and corner that `reach` goes beyond."""
    x_scale, y_scale = placed.width / drawing.width, placed.height / drawing.height
    nodes = []
    for column, row in product((-1, 1, 0), repeat=2):
        # A mirror image starts a little under the drawing, so that no seam shows.
        x = placed.x + column * (placed.width - _SEAM)
        y = placed.y + row * (placed.height - _SEAM)
        if (cell := Box(x, y, placed.width, placed.height)).meets(reach):
            across, left = (-x_scale, cell.right) if column else (x_scale, x)
            down, top = (-y_scale, cell.bottom) if row else (y_scale, y)
            nodes.append(Group((drawing,), (across, 0, 0, down, left, top)))
    return tuple(nodes)


def _raster(
    raster: Raster, area: Box, seen: Box, spec: Spec, context: Context
) -> tuple[Nodes, list[Problem]]:
    """Stretched to an area. A drawing is tried now, so that what stops it is a finding."""
    across = max(area.width, area.height * raster.width / raster.height)
    dpi = context.assets.dpi * (2 if raster.scalable else 1)  # drawings have sharp edges
    pixels = across * spec.style.zoom / INCH * dpi
    try:
        if raster.prove:
            raster.prove(*raster.size(pixels))
    except Problem as problem:
        return (), [problem]
    return (Picture(raster, area, pixels, seen, _aim(spec)),), []


def _coarse(name: str, raster: Raster, points_a_pixel: float, zoom: float = 1) -> list[Problem]:
    dpi = INCH / points_a_pixel
    if raster.scalable or round(dpi) >= LOW_DPI:
        return []
    cause = f"{quoted(name)} prints at {dpi:.0f} dpi, so it will look coarse"
    hint = f"use a picture at least {raster.width * 300 / dpi:.0f} pixels wide"
    if zoom > 1:
        hint += ", or less zoom"
    return [Problem("low-resolution", cause, hint)]


def _cropped(name: str, placed: Box, card: Box, zoom: float) -> Problem:
    sideways, upwards = card.x - placed.x, card.y - placed.y
    lost = max(sideways, upwards) * zoom / MM
    edges = "each side" if sideways > upwards else "its top and bottom"
    cause = f"{quoted(name)} is not the card's shape, so {lost:.1f} mm is cut from {edges}"
    width, height = (f"{side * zoom / INCH * 300:.0f}" for side in (card.width, card.height))
    scale = max(card.width, card.height) / max(placed.width, placed.height) * zoom / MM
    size = f"{placed.width * scale:.0f}x{placed.height * scale:.0f}mm"
    hint = f"make it {width} x {height} pixels, or give the cards its shape with --card-size {size}"
    return Problem("cropped", cause, hint)
