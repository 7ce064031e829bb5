"""Text that is outlined, or filled with a gradient, drawn as the shapes of its letters.

Its Run stays in the scene, clear if need be, so that the words can be found and copied, once.
"""

from collections.abc import Iterator
from functools import lru_cache

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Box, Path, transformed
from pnpress._internal.typeset.layout.costs import Meter
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.scene import Group, Node, Paint, Run, Shape, Stroke
from pnpress._internal.typeset.text.fonts import Font

CLEAR = Paint("#000000", 0.0)


def add_lettering(run: Run, style: Style, line: Box, nodes: list[Node], meter: Meter) -> None:
    """Add a run to the nodes of its text. A gradient lies across the box of the whole `line`."""
    fill, stroke = style.filling, style.stroking if style.paint_order else None
    outline: list[Node] = []
    if stroke and stroke.paint.gradient:
        stroke = stroke._replace(paint=on_line(stroke.paint, line))
        outline += _whole(run, None, stroke, meter)
    elif stroke:
        outline += _letter_by_letter(run, stroke, meter)
    if fill and fill.gradient:
        nodes += *_whole(run, on_line(fill, line), None, meter), run._replace(paint=CLEAR)
    else:
        nodes.append(run)
    if style.paint_order == "stroke":
        nodes[:0] = outline  # under the neighbouring words too
    else:
        nodes += outline


def on_line(paint: Paint, line: Box) -> Paint:
    """A paint, as it lies on a line of text."""
    if not (gradient := paint.gradient):
        return paint
    if not gradient.boxed and any(share for share, _ in gradient.lengths):
        cause = "on text, a gradient in userSpaceOnUse can't have percentages"
        raise Problem("template", cause, "give all its lengths in points, or drop gradientUnits")
    return paint._replace(gradient=gradient.framed(line))


def _whole(run: Run, fill: Paint | None, stroke: Stroke | None, meter: Meter) -> list[Node]:
    path: list[tuple[str, tuple[float, ...]]] = []
    for glyph, x, y in _glyphs(run):
        path += transformed(_path(run.words[0].font, glyph, run.size), (1, 0, 0, 1, x, y))
        meter.require_room(len(path))
    shape = Shape(tuple(path), fill, stroke, is_lettering=True)
    meter.count_path(shape.path)
    return [shape] if path else []


def _letter_by_letter(run: Run, stroke: Stroke, meter: Meter) -> list[Node]:
    """All uses of a letter share its shape, so that outlines take little memory."""
    letters: list[Node] = []
    for glyph, x, y in _glyphs(run):
        shape = _letter(run.words[0].font, glyph, run.size, stroke)
        if shape.path:
            meter.count_element()
            letters.append(Group((shape,), (1, 0, 0, 1, x, y)))
    return [Group(tuple(letters))] if letters else []


def _glyphs(run: Run) -> Iterator[tuple[int, float, float]]:
    """Each with the place of its origin."""
    x, unit = run.x, run.size / 1000
    for word in run.words:
        for glyph in word.glyphs:
            yield glyph.id, x + glyph.x * unit, run.y - glyph.y * unit
            x += glyph.advance * unit + run.spacing


@lru_cache(4096)
def _letter(font: Font, glyph: int, size: float, stroke: Stroke) -> Shape:
    return Shape(_path(font, glyph, size), None, stroke, is_lettering=True)


@lru_cache(4096)
def _path(font: Font, glyph: int, size: float) -> Path:
    """With y downwards, and quadratic curves as the cubic ones that a Path has."""
    segments = []
    x = y = 0.0
    for letter, numbers in font.outline(glyph):
        if letter == "Q":
            cx, cy, ex, ey = numbers
            handles = x + 2 * cx, y + 2 * cy, ex + 2 * cx, ey + 2 * cy
            segments.append(("C", (*(number / 3 for number in handles), ex, ey)))
        else:
            segments.append((letter, numbers))
        x, y = numbers[-2:] or (x, y)
    return transformed(tuple(segments), (size / 1000, 0, 0, -size / 1000, 0, 0))
