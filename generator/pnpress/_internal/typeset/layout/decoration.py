"""What surrounds a block's content: padding, background, border, anchor and link."""

from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.typeset.layout.bands import WIDE_GAP, height_of, stacked
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.elements import Spec
from pnpress._internal.typeset.layout.fragments import Band, Bands
from pnpress._internal.typeset.scene import Anchor, Link, Paint, Shape, Stroke, moved

_KEPT_SHARE = 0.6  # of a page: the tallest block that is moved whole to the next
_TINTED_SHARE = 0.35  # the same, for one that only has a background
_PADDING_AT_BREAK = 4
_STRIP_OVERLAP = 0.2  # so that no hairline shows between the strips of a background


def decorated(
    bands: Bands, spec: Spec, width: float, page_height: float, context: Context
) -> Bands:
    """The bands of a block, which also say where a page may not break."""
    if not spec.decorated:
        return bands
    top, _, bottom, _ = spec.padding
    fill = spec.style.paint(spec.get("background", ""))
    border = spec.style.paint(spec.get("border", ""))
    height = height_of(bands) + top + bottom
    kept = fill or border or spec.keep or height < spec.length("keep-under")
    share = _KEPT_SHARE if border or spec.keep or not fill else _TINTED_SHARE
    held = kept and height <= page_height * share
    if page_height and len(bands) > 1 and not held:
        bands = _in_strips(bands, spec, width, fill)
    else:
        bands = [_whole(bands, spec, Box(0, 0, width, height), fill, border, context)]
    if spec.get("id") and context.folios is not None:
        bands[0] = bands[0]._replace(nodes=(anchor(spec), *bands[0].nodes))
    if spec.keep == "next":
        bands[-1] = bands[-1]._replace(keep=True)
    return bands


def _whole(
    bands: Bands, spec: Spec, box: Box, fill: Paint | None, border: Paint | None, context: Context
) -> Band:
    top, _, _, left = spec.padding
    nodes = stacked(bands, left, top)
    if fill or border:
        stroke = Stroke(border, spec.length("border-width", 0, 0.75)) if border else None
        nodes = (Shape(rectangle(box, spec.length("radius")), fill, stroke), *nodes)
    if spec.get("href") and context.folios is not None:
        nodes = (*nodes, Link(box, spec.given["href"]))
    return Band(box.height, nodes, keep=bool(bands) and bands[-1].keep)


def _in_strips(bands: Bands, spec: Spec, width: float, fill: Paint | None) -> Bands:
    """A block that may break between pages has a strip of its background behind each band."""
    if not (any(spec.padding) or fill):
        return list(bands)
    top, _, bottom, left = spec.padding
    bands = [bands[0]._replace(gap=0), *bands[1:]]
    padded = [
        Band(top, (), keep=True),
        *bands[:-1],
        bands[-1]._replace(keep=True),
        Band(bottom, ()),
    ]
    gradient = fill and fill.gradient
    whole, y = height_of(padded), 0.0
    strips: Bands = []
    for band in padded:
        if fill and band.gap >= WIDE_GAP:  # opened up, it would show between the strips
            band = band._replace(
                height=band.gap + band.height, gap=0, nodes=moved(band.nodes, 0, band.gap)
            )
        strip = Box(0, -band.gap - _STRIP_OVERLAP, width, band.height + band.gap + _STRIP_OVERLAP)
        if len(strips) < len(padded) - 1:  # the next covers this, unless a break comes first
            strip = strip._replace(height=strip.height + min(bottom, _PADDING_AT_BREAK))
        y += band.gap if strips else 0
        if fill and gradient:  # it runs through the whole block
            fill = fill._replace(gradient=gradient.framed(Box(0, -y, width, whole)))
        y += band.height
        behind = (Shape(rectangle(strip), fill),) if fill else ()
        strips.append(band._replace(nodes=(*behind, *moved(band.nodes, left, 0))))
    return strips


def anchor(spec: Spec) -> Anchor:
    return Anchor(spec.get("id", ""), spec.get("bookmark", ""), int(spec.length("level")))
