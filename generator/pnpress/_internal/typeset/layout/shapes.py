"""SVG's shapes and viewports."""

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Box, Matrix, Path, ellipse, polyline, rectangle
from pnpress._internal.typeset.layout import attributes
from pnpress._internal.typeset.layout.elements import Spec
from pnpress._internal.typeset.scene import Node, Paint, Shape


def outline(spec: Spec, width: float, height: float) -> Path:
    """Percentages are of `width` and `height`; for a radius, of the lesser."""
    at = spec.length
    if spec.tag == "path":
        return attributes.path(spec.get("d", ""))
    if spec.tag == "line":
        return polyline([(at("x1", width), at("y1", height)), (at("x2", width), at("y2", height))])
    if spec.tag == "rect":
        box = Box(at("x", width), at("y", height), at("width", width), at("height", height))
        rx, ry = at("rx", width), at("ry", height)
        return rectangle(box, rx or ry, ry) if min(box[2:]) > 0 else ()
    if spec.tag in ("circle", "ellipse"):
        radius = at("r", min(width, height))
        rx, ry = at("rx", width, radius), at("ry", height, radius)
        return ellipse(at("cx", width), at("cy", height), rx, ry) if min(rx, ry) > 0 else ()
    points = attributes.numbers(spec.get("points", ""))
    return polyline(zip(points[::2], points[1::2], strict=False), closed=spec.tag == "polygon")


def shape(spec: Spec, path: Path, space: Box) -> tuple[Node, ...]:
    """Its outline, as its style paints it. `space` is what percentages are of."""
    style, even_odd = spec.style, spec.style.fill_rule == "evenodd"
    fill, stroke = None if spec.tag == "line" else style.filling, style.stroking
    if not path or not (fill or stroke):
        return ()
    if fill:
        fill = _within(fill, space)
    if stroke and stroke.paint.gradient:
        stroke = stroke._replace(paint=_within(stroke.paint, space))
    if fill and stroke and style.paint_order == "stroke":
        return Shape(path, None, stroke), Shape(path, fill, None, even_odd)
    return (Shape(path, fill, stroke, even_odd),)


def _within(paint: Paint, space: Box) -> Paint:
    if not paint.gradient or paint.gradient.boxed:
        return paint
    return paint._replace(gradient=paint.gradient.framed(space))


def view_box(text: str) -> Box:
    view = attributes.numbers(text)
    if len(view) != 4 or min(view[2:]) < 1e-3:
        raise Problem("template", "this viewBox can't be used", "give x, y, width and height")
    return Box(*view)


def fitting(view: Box, box: Box, aspect: str = "xMidYMid meet") -> Matrix:
    """SVG's preserveAspectRatio."""
    sx, sy = box.width / view.width, box.height / view.height
    if aspect != "none":
        sx = sy = max(sx, sy) if "slice" in aspect else min(sx, sy)
    across = 0 if "xMin" in aspect else 1 if "xMax" in aspect else 0.5
    down = 0 if "YMin" in aspect else 1 if "YMax" in aspect else 0.5
    x = box.x + (box.width - view.width * sx) * across - view.x * sx
    return sx, 0, 0, sy, x, box.y + (box.height - view.height * sy) * down - view.y * sy
