"""Blocks side by side: rows and tables."""

import math
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from pnpress._internal.base.geometry import polyline
from pnpress._internal.typeset.layout import attributes, paragraphs
from pnpress._internal.typeset.layout.bands import VALIGN, height_of, stacked
from pnpress._internal.typeset.layout.columns import column_widths
from pnpress._internal.typeset.layout.context import Band, Flaw
from pnpress._internal.typeset.layout.decoration import dressed
from pnpress._internal.typeset.layout.elements import CANVASES, Spec, require_height
from pnpress._internal.typeset.scene import Node, Shape, Stroke, moved

if TYPE_CHECKING:
    from pnpress._internal.typeset.layout.blocks import Blocks


def _extent(blocks: "Blocks", element: Element, spec: Spec, scale: float) -> tuple[float, float]:
    if spec.get("width", "auto") not in ("auto", "fill", "*"):
        return spec.length("width"), spec.length("width")
    least = most = 0.0
    if spec.tag in ("p", "td"):
        flaws = len(blocks.context.flaws)
        least, most = paragraphs.extent(element, spec.style, scale, blocks.context)
        del blocks.context.flaws[flaws:]
    elif spec.tag in ("row", "stack") and len(element):
        parts = [_extent(blocks, *child, scale) for child in blocks.children(element, spec.style)]
        lows, highs = zip(*parts, strict=True) if parts else ((0,), (0,))
        gaps = spec.length("gap") * (len(parts) - 1)
        in_line = spec.tag == "row"
        least, most = (sum(lows) + gaps, sum(highs) + gaps) if in_line else (max(lows), max(highs))
    pad = spec.padding[1] + spec.padding[3] + 0.05
    return least + pad, most + pad


def row(
    blocks: "Blocks", element: Element, spec: Spec, width: float, scale: float, room: float | None
) -> list[Band]:
    cells, gap = blocks.children(element, spec.style), spec.length("gap")
    if not cells:
        return []
    wanted = [own.get("width", "*") for _, own in cells]
    free, flaws = width - gap * (len(cells) - 1), blocks.context.flaws
    before = len(flaws)
    widths = column_widths(wanted, free, lambda at: _extent(blocks, *cells[at], scale))
    _check_width(element, widths, free, blocks)
    left = max(0, free - sum(widths)) * paragraphs.ALIGN[spec.style.align]
    band = _side_by_side(blocks, cells, widths, spec, (0, gap, 0, 0), scale, room)
    if (
        len(cells) > 1
        and set(wanted) <= {"*", "fill"}
        and any(f.code == "text-overflow" for f in flaws[before:])
    ):
        del flaws[before:]
        return _wrapped(blocks, cells, spec, width, scale)
    return [band._replace(nodes=moved(band.nodes, left, 0))]


def _check_width(element: Element, widths: list[float], free: float, blocks: "Blocks") -> None:
    if sum(widths) > free + 0.5:
        message = f"a row of {len(widths)} blocks is {sum(widths) - free:.0f} points too wide"
        hint = "in its design, give them smaller widths, or none so that they share the row"
        blocks.context.flaws.append(
            Flaw("text-overflow", "".join(element.itertext()), message, hint)
        )


def _wrapped(
    blocks: "Blocks", cells: list[tuple[Element, Spec]], spec: Spec, width: float, scale: float
) -> list[Band]:
    """Cells too narrow at equal shares get what their words need, on as few lines as will do."""
    gap = spec.length("gap")
    least = [_extent(blocks, *cell, 0)[0] + gap for cell in cells]  # at the smallest type
    for lines in range(1, len(cells) + 1):
        size = math.ceil(len(cells) / lines)
        starts = range(0, len(cells), size)
        if all(sum(least[at : at + size]) <= width + gap for at in starts):
            break
    bands = []
    for at in starts:
        needs = least[at : at + size]
        widths = [max(0, need - gap + (width + gap - sum(needs)) / len(needs)) for need in needs]
        band = _side_by_side(blocks, cells[at : at + size], widths, spec, (0, gap, 0, 0), scale)
        bands.append(band._replace(gap=gap, keep=at != starts[-1]))
    return bands


def _side_by_side(
    blocks: "Blocks",
    cells: list[tuple[Element, Spec]],
    widths: list[float],
    spec: Spec,
    padding: tuple[float, float, float, float],
    scale: float,
    room: float | None = None,
) -> Band:
    context = blocks.context
    page_height, context.page_height = context.page_height, 0
    top, right, bottom, x = padding
    pairs = list(zip(cells, widths, strict=False))
    parts = [blocks.block(cell, own, width, scale) for (cell, own), width in pairs]
    height = max([room or 0, *map(height_of, parts)])
    if not (height or spec.grow or spec.get("min-height")):
        for cell, own in cells:
            require_height(cell, own)
    nodes: list[Node] = []
    for ((cell, own), width), bands in zip(pairs, parts, strict=True):
        if not own.get("height") and (spec.valign == "stretch" or own.tag in CANVASES):
            bands = blocks.block(cell, own, width, scale, height)
        nodes += stacked(bands, x, top + (height - height_of(bands)) * VALIGN[spec.valign])
        x += width + right + padding[3]
    context.page_height = page_height
    return Band(top + height + bottom, tuple(nodes))


def table(blocks: "Blocks", element: Element, spec: Spec, width: float, scale: float) -> list[Band]:
    rows = [
        (own, blocks.children(line, own.style))
        for line, own in blocks.children(element, spec.style)
    ]
    count = max((len(cells) for _, cells in rows), default=0)
    if not count:
        return []
    top, right, bottom, left = attributes.sides(spec.get("cell-padding", "2 3"))
    padding = top * scale, right * scale, bottom * scale, left * scale
    wanted = spec.get("columns", "fill").split()
    wanted = (wanted + wanted[-1:] * count)[:count]

    def extent(at: int) -> tuple[float, float]:
        found = [_extent(blocks, *cells[at], scale) for _, cells in rows if at < len(cells)]
        return max(low for low, _ in found), max(high for _, high in found)

    free = width - count * (left + right) * scale
    widths = column_widths(wanted, free, extent)
    _check_width(element, widths, free, blocks)
    rule = spec.style.paint(spec.get("rule", ""))
    bands, header = list[Band](), None
    for at, (own, cells) in enumerate(rows):
        band = _side_by_side(blocks, cells, widths, own, padding, scale)
        band = band._replace(height=max(band.height, own.length("min-height")))
        [band] = dressed([band], own, width, blocks.context)
        if own.flag("header"):
            header = band = band._replace(keep=True)
        else:
            if rule:
                under = polyline([(0, band.height - 0.25), (width, band.height - 0.25)])
                band = band._replace(nodes=(*band.nodes, Shape(under, None, Stroke(rule, 0.5))))
            band = band._replace(header=header, keep=band.keep or at == len(rows) - 2)
        bands.append(band)
    return bands
