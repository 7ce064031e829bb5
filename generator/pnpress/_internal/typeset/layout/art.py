"""Placing icons and pictures in a box."""

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.base.lengths import INCH
from pnpress._internal.typeset.layout.context import Art, Context
from pnpress._internal.typeset.layout.elements import Spec
from pnpress._internal.typeset.layout.fragments import Flaw, Fragment, Nodes
from pnpress._internal.typeset.layout.shapes import fitting
from pnpress._internal.typeset.layout.styles import choice
from pnpress._internal.typeset.scene import Group, Node, Picture, Scene

LOW_DPI = 150
_FITS = {"contain": "meet", "cover": "slice", "stretch": "none"}


def icon(spec: Spec, source: int, box: Box, context: Context) -> Fragment[Nodes]:
    name, paint = spec.get("name", ""), spec.style.filling
    if not name or not paint:
        return Fragment(())
    inks = paint.colour, spec.get("ground") or "#ffffff", spec.get("accent") or paint.colour
    return _placed(context.assets.icon(name, inks), name, "meet", spec, source, box, context)


def picture(spec: Spec, source: int, box: Box, context: Context) -> Fragment[Nodes]:
    if not (name := spec.get("src")):
        return Fragment(())
    fit = _FITS[choice(*_FITS)(spec.get("fit", "contain"))]
    return _placed(context.assets.picture(name), name, fit, spec, source, box, context)


def _placed(
    art: Art, name: str, fit: str, spec: Spec, source: int, box: Box, context: Context
) -> Fragment[Nodes]:
    drawing = art.drawing
    flaws = (Flaw(art.problem, source, name),) if art.problem else ()
    if not drawing or min(box.width, box.height) <= 0:
        return Fragment((), flaws)
    view = Box(0, 0, drawing.width, drawing.height)
    matrix = fitting(view, box, fit)
    node: Node
    if isinstance(drawing, Scene):
        node = Group((drawing,), matrix)
    else:
        inches = drawing.width * max(matrix[0], matrix[3]) * spec.style.zoom / INCH
        dpi = context.assets.dpi * (2 if drawing.scalable else 1)  # drawings have sharp edges
        node = Picture(drawing, view.under(matrix), inches * dpi)
        if not drawing.scalable and drawing.width / inches < LOW_DPI:
            flaws = (Flaw(_coarse(name, drawing.width, inches), source, name),)
    if fit == "slice":
        node = Group((node,), None, rectangle(box))
    return Fragment((node,), flaws)


def _coarse(name: str, pixels: float, inches: float) -> Problem:
    cause = f"{quoted(name)} prints at {pixels / inches:.0f} dpi, so it will look coarse"
    return Problem(
        "low-resolution", cause, f"use a picture at least {inches * 300:.0f} pixels wide"
    )
