"""The cut lines of tokens and measuring templates."""

import math
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Path, arc, ellipse, polyline, rectangle
from pnpress._internal.base.lengths import INCH, Size
from pnpress._internal.model.records import Template, Token

WEDGE_FROM = 3.75 * INCH  # a larger circle fits neither A4 nor Letter


class Outline(NamedTuple):
    shape: str
    size: Size
    path: Path
    rings: tuple[Path, ...] = ()  # other lines along which it may be cut


def plain_outline(shape: str, size: Size, grown: float = 0) -> Outline:
    """A circle, hex or rectangle, or the same `grown` all round."""
    width, height = size
    x, y = width / 2, height / 2
    if shape == "circle":
        return Outline(shape, size, ellipse(x, y, x + grown, y + grown))
    if shape == "hex":
        reach = (y + grown) / math.cos(math.pi / 6)
        angles = (math.pi / 3 * corner for corner in range(6))
        corners = [(x + reach * math.cos(a), y + reach * math.sin(a)) for a in angles]
        return Outline(shape, size, polyline(corners, closed=True))
    return Outline(shape, size, rectangle(Box(0, 0, width, height).grown(grown)))


def token_outline(token: Token) -> Outline:
    width, height = token.size
    return plain_outline(
        token.shape, (width / math.cos(math.pi / 6) if token.shape == "hex" else width, height)
    )


def template_outline(template: Template) -> Outline:
    """Beams and rulers start at the middle of the left edge."""
    reach, breadth = template.reach, template.breadth
    half = breadth / 2
    if template.shape == "circle":
        rings = tuple(ellipse(reach, reach, ring, ring) for ring in template.rings)
        return plain_outline("circle", (breadth, breadth))._replace(rings=rings)
    if template.shape == "ruler":
        return plain_outline("ruler", (reach, breadth))
    if template.shape == "cone":
        centre, radius, angle = 0.0, reach, math.asin(half / reach)
    else:  # the sides are tangents to the round end
        centre, radius, angle = reach - half, half, math.pi / 2 + math.asin(half / (reach - half))
    start = centre + radius * math.cos(angle), half - radius * math.sin(angle)
    path = (*polyline([(0, half), start]), *arc(centre, half, radius, radius, -angle, angle))
    return Outline(template.shape, (reach, breadth), (*path, ("Z", ())))


def wedge_outline(template: Template) -> Outline:
    """A quarter of a circle, with the centre at the top left."""

    def rim(radius: float) -> Path:
        return arc(0, 0, radius, radius, 0, math.pi / 2)

    reach = template.reach
    rings = tuple((("M", (ring, 0.0)), *rim(ring)) for ring in template.rings)
    path = (*polyline([(0, 0), (reach, 0)]), *rim(reach), ("Z", ()))
    return Outline("wedge", (reach, reach), path, rings)
