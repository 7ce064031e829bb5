"""Placing icons and pictures in a box."""

from pnpress._internal.base.diagnostics import quoted
from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.typeset.layout.context import Context, Flaw
from pnpress._internal.typeset.layout.elements import Spec
from pnpress._internal.typeset.layout.shapes import fitting
from pnpress._internal.typeset.layout.styles import Style, choice
from pnpress._internal.typeset.scene import Group, Node, Picture, Scene
from pnpress._internal.typeset.scene.rasters import Raster

LOW_DPI = 150
_FITS = {"contain": "meet", "cover": "slice", "stretch": "none"}


def icon(
    name: str, style: Style, box: Box, context: Context, ground: str = "", accent: str = ""
) -> tuple[Node, ...]:
    if not name or not style.filling:
        return ()
    ink = style.filling.colour
    art = context.assets.icon(name, (ink, ground or "#ffffff", accent or ink))
    if isinstance(art, Flaw):
        context.flaws.append(art)
        return ()
    return _placed(art, name, "meet", style, box, context)


def picture(spec: Spec, box: Box, context: Context) -> tuple[Node, ...]:
    if not (name := spec.get("src")):
        return ()
    fit = _FITS[choice(*_FITS)(spec.get("fit", "contain"))]
    art, flaw = context.assets.picture(name)
    if flaw:
        context.flaws.append(flaw)
    return _placed(art, name, fit, spec.style, box, context) if art else ()


def _placed(
    art: Scene | Raster, name: str, fit: str, style: Style, box: Box, context: Context
) -> tuple[Node, ...]:
    if min(box.width, box.height) <= 0:
        return ()
    view = Box(0, 0, art.width, art.height)
    matrix = fitting(view, box, fit)
    node: Node
    if isinstance(art, Scene):
        node = Group((art,), matrix)
    else:
        node = Picture(art, view.under(matrix))
        inches = art.width * max(matrix[0], matrix[3]) * style.zoom / 72
        art.want(inches * context.assets.dpi * (2 if art.scalable else 1))
        if not art.scalable and art.width / inches < LOW_DPI:
            message = (
                f"{quoted(name)} prints at {art.width / inches:.0f} dpi, so it will look coarse"
            )
            hint = f"use a picture at least {inches * 300:.0f} pixels wide"
            context.flaws.append(Flaw("low-resolution", name, message, hint))
    return (Group((node,), None, rectangle(box)),) if fit == "slice" else (node,)
