"""Blocks side by side."""

import math
from xml.etree.ElementTree import Element

from pnpress._internal.typeset.layout import choices, paragraphs
from pnpress._internal.typeset.layout.bands import VALIGN, height_of, stacked
from pnpress._internal.typeset.layout.columns import Extent, column_widths
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.elements import CANVASES, Spec, require_height
from pnpress._internal.typeset.layout.fragments import Band, Bands, Flaw, Fragment, Region, made_of
from pnpress._internal.typeset.layout.overflow import too_wide
from pnpress._internal.typeset.layout.stacks import Child, children
from pnpress._internal.typeset.layout.styles import ALIGN
from pnpress._internal.typeset.scene import Node, moved

Padding = tuple[float, float, float, float]  # top, right, bottom and left of each cell


def extent(cell: Child, region: Region, context: Context) -> Extent:
    """The least and most width that a block can use."""
    element, spec = cell
    if spec.get("width", "auto") not in ("auto", "fill", "*"):
        return spec.length("width"), spec.length("width")
    least = most = 0.0
    if spec.tag in ("p", "td"):
        least, most = paragraphs.extent(element, spec, region.scale, context)
    elif spec.tag == "first-fit":
        if choice := choices.choose(element, spec, region.for_child(region.width), context):
            least, most = extent(choice.child, region, context)
    elif spec.tag in ("row", "stack") and (inner := children(element, spec, region, context)):
        lows, highs = zip(*[extent(child, region, context) for child in inner], strict=True)
        if spec.tag == "row":
            gaps = spec.length("gap") * (len(inner) - 1)
            least, most = sum(lows) + gaps, sum(highs) + gaps
        else:
            least, most = max(lows), max(highs)
    pad = spec.padding[1] + spec.padding[3] + 0.05
    return least + pad, most + pad


def row(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    cells, gap = children(element, spec, region, context), spec.length("gap")
    if not cells:
        return Fragment([])
    wanted = [own.get("width", "*") for _, own in cells]
    free = region.width - gap * (len(cells) - 1)
    widths = column_widths(wanted, free, lambda at: extent(cells[at], region, context))
    band, flaws, rest, can_shrink = side_by_side(
        cells, widths, spec, (0, gap, 0, 0), region, context
    )
    if left := max(0, free - sum(widths)) * ALIGN[spec.style.align]:
        band = band._replace(nodes=moved(band.nodes, left, 0))
    flaws = excess_width(element, widths, free, context) + flaws
    fragment = Fragment([band], flaws, rest, can_shrink)
    may_wrap = len(cells) > 1 and region.give == 1
    if flaws and may_wrap and fragment.overflows and set(wanted) <= {"*", "fill"}:
        return _wrapped(cells, spec, region, context)
    return fragment


def excess_width(
    element: Element, widths: list[float], free: float, context: Context
) -> tuple[Flaw, ...]:
    excess = sum(widths) - free
    return (too_wide(element, len(widths), excess, context),) if excess > 0.5 else ()


def _wrapped(cells: list[Child], spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    """Cells too narrow at equal shares get what their words need, on as few lines as will do."""
    gap, smallest_type = spec.length("gap"), region._replace(scale=0)
    room = region.width + gap
    least = [extent(cell, smallest_type, context)[0] + gap for cell in cells]
    for line_count in range(1, len(cells) + 1):
        size = math.ceil(len(cells) / line_count)
        starts = range(0, len(cells), size)
        if all(sum(least[at : at + size]) <= room for at in starts):
            break
    lines, natural = [], region.inside(region.width, None)
    for at in starts:
        needs = least[at : at + size]
        widths = [max(0, need - gap + (room - sum(needs)) / len(needs)) for need in needs]
        own = cells[at : at + size]
        lines.append(side_by_side(own, widths, spec, (0, gap, 0, 0), natural, context))
    bands = [line.content._replace(gap=gap, keep=line is not lines[-1]) for line in lines]
    return made_of(bands, lines)


def side_by_side(
    cells: list[Child],
    widths: list[float],
    spec: Spec,
    padding: Padding,
    region: Region,
    context: Context,
) -> Fragment[Band]:
    """One line of cells, as tall as the tallest or as the region. It never breaks."""
    if region.page_height:
        region = region._replace(page_height=0)
    top, right, bottom, left = padding
    sized = list(zip(cells, widths, strict=False))
    parts = [context.block(*cell, region.for_child(width), context) for cell, width in sized]
    can_shrink = any(part.can_shrink for part in parts)
    height = max([region.height or 0, *[height_of(part.content) for part in parts]])
    if not (height or spec.grow or spec.get("min-height")):
        for cell in cells:
            require_height(*cell)
    nodes: list[Node] = []
    x = left
    for at, ((element, own), width) in enumerate(sized):
        if not own.get("height") and (spec.valign == "stretch" or own.tag in CANVASES):
            parts[at] = context.block(element, own, region.for_child(width, height), context)
        bands = parts[at].content
        nodes += stacked(bands, x, top + (height - height_of(bands)) * VALIGN[spec.valign])
        x += width + right + left
    return made_of(Band(top + height + bottom, tuple(nodes)), parts)._replace(can_shrink=can_shrink)
