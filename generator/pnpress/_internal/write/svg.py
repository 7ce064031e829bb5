"""Scenes as SVG, sized in millimetres. Text is outlined, and its words kept as labels."""

import base64
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import svgwrite

from pnpress._internal.base.geometry import Matrix, Path, figure, path_data
from pnpress._internal.base.lengths import MM
from pnpress._internal.typeset.scene import Group, Node, Paint, Picture, Run, Scene, Shape, words_in
from pnpress._internal.typeset.scene.gradients import Placed
from pnpress._internal.typeset.text.fonts import Font

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"


def write_svg(
    scene: Scene, title: str, layers: Mapping[str, tuple[Node, ...]] | None = None
) -> bytes:
    """`layers` are named groups, drawn over the scene's own nodes."""
    width, height = figure(scene.width / MM), figure(scene.height / MM)
    drawing = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    drawing.set_desc(title=title, desc=words_in(scene))
    writer = _Writer(drawing)
    to_mm = (1 / MM, 0, 0, 1 / MM, 0, 0)
    if scene.nodes:
        writer.add(drawing, (Group(scene.nodes, to_mm),))
    for name, nodes in (layers or {}).items():
        drawing["xmlns:inkscape"] = _INKSCAPE
        layer = drawing.add(drawing.g(id=name))
        layer.update({"inkscape:groupmode": "layer", "inkscape:label": name})
        writer.add(layer, nodes)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def _transform(matrix: Matrix) -> str:
    return f"matrix({' '.join(figure(number, 6) for number in matrix)})"


@lru_cache(4096)
def _glyph_data(font: Font, glyph: int) -> tuple[int, int, str]:
    """Where its outline starts, and the rest of it in relative steps, which serve anywhere."""
    steps: list[str] = []
    start = contour_start = (0, 0)
    x = y = 0
    for letter, numbers in font.outline(glyph):
        points = [round(number) for number in numbers]
        relative = (number - (y if at % 2 else x) for at, number in enumerate(points))
        steps.append(letter.lower() + " ".join(map(str, relative)))
        x, y = points[-2:] or contour_start  # Z has no points, and goes back
        if letter == "M":
            contour_start = x, y
        if len(steps) == 1:
            start = contour_start
    return *start, "".join(steps[1:]).replace(" -", "-")


def _path_data(path: Path) -> str:
    """Where a sine should be 0, each system has its own tiny number. Adding 0 mends a -0."""
    rounded = [(letter, tuple([round(n, 6) + 0 for n in numbers])) for letter, numbers in path]
    return path_data(tuple(rounded))


@lru_cache(4096)
def _shape_data(shape: Shape) -> str:
    return _path_data(shape.path)


def _painted(what: str, paint: Paint | None) -> dict[str, str]:
    """The attributes for a `fill` or a `stroke`."""
    if not paint:
        return {what: "none"}
    attributes = {what: paint.colour}
    if paint.opacity < 1:
        attributes[f"{what}-opacity"] = figure(paint.opacity)
    return attributes


class _Writer:
    """Adds nodes to one drawing. Art and clips that recur are defined once."""

    def __init__(self, drawing: Any) -> None:
        self.drawing = drawing
        self.defined: dict[object, str] = {}

    def _define(self, key: object, element: Any) -> None:
        element["id"] = self.defined[key] = f"d{len(self.defined)}"
        self.drawing.defs.add(element)

    def add(self, parent: Any, nodes: tuple[Node, ...]) -> None:
        for node in nodes:
            if isinstance(node, Run):
                parent.add(self._run(node))
            elif isinstance(node, Shape):
                parent.add(self._shape(node))
            elif isinstance(node, Picture):
                parent.add(self._picture(node))
            elif isinstance(node, Scene):
                parent.add(self._use(node))
            elif isinstance(node, Group):
                parent.add(self._group(node))

    def _use(self, scene: Scene) -> Any:
        if scene.digest not in self.defined:
            art = self.drawing.g()
            self.add(art, scene.nodes)
            self._define(scene.digest, art)
        return self.drawing.use(f"#{self.defined[scene.digest]}")

    def _group(self, group: Group) -> Any:
        element = self.drawing.g()
        if group.matrix:
            element["transform"] = _transform(group.matrix)
        if group.clip:
            if group.clip not in self.defined:
                clip = self.drawing.clipPath()
                clip.add(self.drawing.path(_path_data(group.clip)))
                self._define(group.clip, clip)
            element["clip-path"] = f"url(#{self.defined[group.clip]})"
        self.add(element, group.nodes)
        return element

    def _shape(self, shape: Shape) -> Any:
        attributes = _painted("fill", shape.fill)
        if shape.even_odd:
            attributes["fill-rule"] = "evenodd"
        if stroke := shape.stroke:
            attributes |= _painted("stroke", stroke.paint) | {
                "stroke-width": figure(stroke.width),
                "stroke-linecap": stroke.cap,
                "stroke-linejoin": stroke.join,
                "stroke-dasharray": " ".join(map(figure, stroke.dashes)),
            }
        for what, paint in (("fill", shape.fill), ("stroke", stroke.paint if stroke else None)):
            if paint and paint.gradient:
                attributes[what] = self._gradient(paint.gradient.placed(shape.path))
        return self.drawing.path(_shape_data(shape), **attributes)

    def _gradient(self, placed: Placed) -> str:
        """In the very numbers that the PDF has, so that no viewer measures the shape anew."""
        if placed not in self.defined:
            names: tuple[str, ...]
            if placed.is_radial:
                element, names = self.drawing.radialGradient(), ("fx", "fy", "fr", "cx", "cy", "r")
            else:
                element, names = self.drawing.linearGradient(), ("x1", "y1", "x2", "y2")
            for name, number in zip(names, placed.numbers, strict=True):
                element[name] = figure(number, 6)
            element["gradientUnits"] = "userSpaceOnUse"
            element["gradientTransform"] = _transform(placed.matrix)
            for offset, colour, opacity in placed.stops:
                element.add_stop_color(figure(offset, 5), colour, figure(opacity))
            self._define(placed, element)
        return f"url(#{self.defined[placed]})"

    def _picture(self, picture: Picture) -> Any:
        raster, box = picture.raster, picture.raster.saved_part(picture.box)
        kind = "jpeg" if raster.photo else "png"
        address = f"data:image/{kind};base64,{base64.b64encode(raster.encoded()).decode()}"
        x, y, width, height = map(figure, box)
        return self.drawing.image(address, (x, y), (width, height), preserveAspectRatio="none")

    def _run(self, run: Run) -> Any:
        scale, font = run.size / 1000, run.words[0].font
        outlines, x = [], 0.0
        for glyph in (glyph for word in run.words for glyph in word.glyphs):
            left, top, steps = _glyph_data(font, glyph.id)
            if steps:
                outlines.append(f"M{round(x) + glyph.x + left} {glyph.y + top}{steps}")
            x += glyph.advance + run.spacing / scale
        matrix = (scale, 0, 0, -scale, round(run.x, 2), round(run.y, 2))
        attributes = {"transform": _transform(matrix), "aria-label": run.text}
        return self.drawing.path(
            "".join(outlines) or "M0 0", **attributes, **_painted("fill", run.paint)
        )
