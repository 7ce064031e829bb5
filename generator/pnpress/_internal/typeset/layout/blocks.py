"""The layout of any block: its height is settled, then its content is set and decorated."""

from xml.etree.ElementTree import Element

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import INCH
from pnpress._internal.typeset.layout import (
    art,
    choices,
    drawing,
    inline,
    paragraphs,
    rows,
    stacks,
    tables,
)
from pnpress._internal.typeset.layout.bands import VALIGN, height_of, stacked
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.decoration import decorated
from pnpress._internal.typeset.layout.elements import DesignError, Spec, require_empty
from pnpress._internal.typeset.layout.fitting import Content, fitted
from pnpress._internal.typeset.layout.fragments import Band, Bands, Fragment, Region
from pnpress._internal.typeset.scene.rasters import Raster

_MOST_OF_A_PAGE = 0.55  # for a picture that sets its own height


def layout(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    """Lay out a block at the region's width, and at its height if it has one."""
    if region.trial and spec.give is not None:
        region = region._replace(give=spec.give)
    try:
        context.meter.count_block()
        if region.height is not None:
            return _at_height(element, spec, region, region.height, context)
        if spec.get("height"):
            return _at_height(element, spec, region, spec.length("height"), context)
        return _at_natural_height(element, spec, region, context)
    except Problem as problem:
        raise DesignError(spec.origin, problem) from None


def _at_natural_height(
    element: Element, spec: Spec, region: Region, context: Context
) -> Fragment[Bands]:
    top, right, bottom, left = spec.padding
    width = max(0, region.width)
    natural = _CONTENT[spec.tag](element, spec, region.inside(width - left - right, None), context)
    bands = natural.content
    if spec.bounded:
        height = height_of(bands) + top + bottom
        allowed = max(spec.length("min-height"), min(spec.length("max-height", 0, height), height))
        if allowed != height:
            fragment = _at_height(element, spec, region, allowed, context)
            return fragment._replace(can_shrink=natural.can_shrink)
    if not spec.decorated or not (bands or spec.tag == "td"):  # an empty cell still has padding
        return natural
    return Fragment(decorated(bands, spec, width, region.page_height, context), *natural[1:])


def _at_height(
    element: Element, spec: Spec, region: Region, height: float, context: Context
) -> Fragment[Bands]:
    top, right, bottom, left = spec.padding
    width, room = max(0, region.width), height - top - bottom
    inside = region.inside(width - left - right, room)
    bands, flaws, rest, _ = fitted(_CONTENT[spec.tag], element, spec, inside, context)
    shift = max(0, room - height_of(bands)) * VALIGN[spec.valign]
    whole = [Band(room, stacked(bands, 0, shift))]
    # Its height is fixed, so nothing around it gains by shrinking its text.
    return Fragment(decorated(whole, spec, width, region.page_height, context), flaws, rest)


def _canvas(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    """A box, icon or picture, which has no height but the one that it is given."""
    room = region.height
    if room is None and spec.tag == "picture" and spec.get("max-height") and not spec.grow:
        room = _natural_height(spec, region, context)
    if not room or room < 0:
        return Fragment([])
    if spec.tag == "box":
        drawn = drawing.draw(element, spec.style, region.width, room, region.trial, context)
    else:
        require_empty(element, spec)
        place = art.picture if spec.tag == "picture" else art.icon
        drawn = place(spec, context.tree.number(element), Box(0, 0, region.width, room), context)
    return Fragment([Band(room, drawn.content)], drawn.flaws, drawn.rest)


def _natural_height(picture: Spec, region: Region, context: Context) -> float:
    """At the whole width, but no taller than its `max-height`, nor so large that it is coarse."""
    drawing = context.assets.picture(picture.get("src", "")).drawing
    if not drawing:  # placing it reports why
        return 1
    heights = [region.width * drawing.height / drawing.width, picture.length("max-height")]
    if region.page_height:
        heights.append(region.page_height * _MOST_OF_A_PAGE)
    if isinstance(drawing, Raster) and not drawing.scalable:
        heights.append(drawing.height * INCH / art.LOW_DPI / picture.style.zoom)
    return min(heights)


def _folio(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    number = Element("p")
    number.text = inline.page_number(spec, context)
    return paragraphs.set_text(number, spec, region, context)


def _stock(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    """Its blocks print only where they are copied."""
    return Fragment([])


def _copy(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    stock = context.tree.defined("stock", spec.get("of", ""), element)
    return stacks.stack(stock, spec, region, context)


# How each kind of block sets its content.
_CONTENT: dict[str, Content] = {
    "p": paragraphs.set_text,
    "td": paragraphs.set_text,
    "folio": _folio,
    "stack": stacks.stack,
    "stock": _stock,
    "copy": _copy,
    "row": rows.row,
    "tr": rows.row,
    "table": tables.table,
    "first-fit": choices.first_fit,
    "box": _canvas,
    "icon": _canvas,
    "picture": _canvas,
}
