"""Rows of cells that share their columns."""

from xml.etree.ElementTree import Element

from pnpress._internal.base.geometry import polyline
from pnpress._internal.typeset.layout import attributes
from pnpress._internal.typeset.layout.columns import Extent, column_widths
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.decoration import decorated
from pnpress._internal.typeset.layout.elements import Spec
from pnpress._internal.typeset.layout.fragments import Band, Bands, Fragment, Region, made_of
from pnpress._internal.typeset.layout.rows import excess_width, extent, side_by_side
from pnpress._internal.typeset.layout.stacks import Child, children
from pnpress._internal.typeset.scene import Paint, Shape, Stroke

_RULE_WIDTH = 0.5


def table(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    """A band for each row. The header is repeated after a break, and no row ends up alone."""
    rows = [
        (own, children(line, own, region, context))
        for line, own in children(element, spec, region, context)
    ]
    if not any(cells for _, cells in rows):
        return Fragment([])
    in_columns = [cells for own, cells in rows if not own.flag("whole")]
    count = max(map(len, in_columns), default=0)
    width, scale = region.width, region.scale
    top, right, bottom, left = attributes.sides(spec.get("cell-padding", "2 3"))
    padding = top * scale, right * scale, bottom * scale, left * scale
    wanted = spec.get("columns", "fill").split() or ["fill"]
    wanted = (wanted + wanted[-1:] * count)[:count]

    def column_extent(at: int) -> Extent:
        found = [extent(cells[at], region, context) for cells in in_columns if at < len(cells)]
        return max(low for low, _ in found), max(high for _, high in found)

    free = width - count * (left + right) * scale
    widths = column_widths(wanted, free, column_extent)
    natural, rule = region.inside(width, None), spec.style.paint(spec.get("rule", ""))

    def line_of(own: Spec, cells: list[Child]) -> Fragment[Band]:
        """The cells of a `whole` row share the table's width, whatever its columns."""
        shares = [width / len(cells) - (left + right) * scale for _ in cells]
        used = shares if own.flag("whole") else widths
        return side_by_side(cells, used, own, padding, natural, context)

    lines = [line_of(own, cells) for own, cells in rows]
    bands: Bands = []
    header = None
    for at, ((own, _), line) in enumerate(zip(rows, lines, strict=True)):
        band = line.content._replace(height=max(line.content.height, own.length("min-height")))
        [band] = decorated([band], own, width, region.page_height, context)
        if own.flag("header"):
            header = band = band._replace(keep=True)
        else:
            keep = band.keep or at == len(rows) - 2
            band = _ruled(band, width, rule)._replace(header=header, keep=keep)
        bands.append(band)
    return made_of(bands, [Fragment(None, excess_width(element, widths, free, context)), *lines])


def _ruled(band: Band, width: float, rule: Paint | None) -> Band:
    if not rule:
        return band
    y = band.height - _RULE_WIDTH / 2
    under = Shape(polyline([(0, y), (width, y)]), None, Stroke(rule, _RULE_WIDTH))
    return band._replace(nodes=(*band.nodes, under))
