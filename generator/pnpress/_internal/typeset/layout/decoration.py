"""What surrounds a block's content."""

from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.typeset.layout.bands import height_of, stacked
from pnpress._internal.typeset.layout.context import Band, Context
from pnpress._internal.typeset.layout.elements import Spec
from pnpress._internal.typeset.scene import Anchor, Link, Shape, Stroke, moved

_KEPT_SHARE = 0.6  # of a page: the tallest block that is moved whole to the next


def dressed(bands: list[Band], spec: Spec, width: float, context: Context) -> list[Band]:
    """Add padding, background, border, anchor and link, and say where a break may not fall."""
    if not spec.dressed:
        return bands
    style = spec.style
    top, _, bottom, left = spec.padding
    fill, border = style.paint(spec.get("background", "")), style.paint(spec.get("border", ""))
    height = height_of(bands) + top + bottom
    breakable = context.page_height and len(bands) > 1
    held = (fill or border or spec.keep) and height <= context.page_height * _KEPT_SHARE
    if not breakable or held:
        nodes = stacked(bands, left, top)
        if fill or border:
            stroke = Stroke(border, spec.length("border-width", 0, 0.75)) if border else None
            frame = rectangle(Box(0, 0, width, height), spec.length("radius"))
            nodes = (Shape(frame, fill, stroke), *nodes)
        if spec.get("href") and context.folios is not None:
            nodes = (*nodes, Link(Box(0, 0, width, height), spec.given["href"]))
        bands = [Band(height, nodes, keep=bool(bands) and bands[-1].keep)]
    elif any(spec.padding) or fill:
        padded = [Band(top, (), keep=True), *bands, Band(bottom, ())]
        padded[-2] = padded[-2]._replace(keep=True)
        bands = []
        for band in padded:
            strip = Box(0, -band.gap - 0.2, width, band.height + band.gap + 0.2)
            behind = (Shape(rectangle(strip), fill),) if fill else ()
            bands.append(band._replace(nodes=(*behind, *moved(band.nodes, left, 0))))
    if spec.get("id") and context.folios is not None:
        bands[0] = bands[0]._replace(nodes=(anchor(spec), *bands[0].nodes))
    if spec.keep == "next":
        bands[-1] = bands[-1]._replace(keep=True)
    return bands


def anchor(spec: Spec) -> Anchor:
    return Anchor(spec.get("id", ""), spec.get("bookmark", ""), int(spec.length("level")))
