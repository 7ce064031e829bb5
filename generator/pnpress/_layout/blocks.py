"""Elements that take their size from their content: text, stacks, rows and tables."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from pnpress import _limits
from pnpress._layout import art, attributes, paragraphs
from pnpress._layout.bands import SLACK, height_of, stacked, take
from pnpress._layout.columns import column_widths
from pnpress._layout.context import Band, Context, Draw
from pnpress._layout.elements import BLOCKS, DesignError, Spec
from pnpress._layout.styles import Style
from pnpress._scene import Anchor, Link, Node, Shape, Stroke, moved
from pnpress._scene.geometry import Box, polyline, rectangle

_DROP_OPTIONAL_BELOW = 0.9  # optional parts go before text shrinks further than this
_CONTINUED_SCALE = 0.85
_KEPT_SHARE = 0.6  # of a page: the tallest block that is moved whole to the next
_VALIGN = {"top": 0, "stretch": 0, "middle": 0.5, "bottom": 1}
_CANVASES = ("box", "icon", "picture")


@dataclass
class Blocks:
    context: Context
    draw: Draw  # lays out the freely placed children of a <box>
    lean: bool = False  # leave out optional blocks

    def block(
        self, element: Element, spec: Spec, width: float, scale: float, height: float | None = None
    ) -> list[Band]:
        """Lay out one element at a width, and at a height if one is imposed."""
        self.context.steps += 1
        try:
            if self.context.steps > _limits.TEMPLATE_STEPS:
                raise ValueError(
                    "this design takes more steps to lay out than the limit; nest fewer stacks"
                )
            return self._block(element, spec, max(0, width), scale, height)
        except ValueError as error:
            raise DesignError(spec.origin, str(error)) from None

    def _block(
        self, element: Element, spec: Spec, width: float, scale: float, height: float | None
    ) -> list[Band]:
        top, right, bottom, left = spec.padding
        inner, flaws = width - left - right, len(self.context.flaws)
        if height is None and spec.get("height"):
            height = spec.length("height")
        if height is None:
            bands = self._content(element, spec, inner, scale, None)
            natural = height_of(bands) + top + bottom
            bounded = min(spec.length("max-height", 0, natural), natural)
            bounded = max(spec.length("min-height"), bounded)
            if bounded == natural:
                return self._dressed(bands, spec, width) if bands or spec.tag == "td" else []
            del self.context.flaws[flaws:]
            height = bounded
        room = height - top - bottom
        bands = self._fitted(element, spec, inner, room, scale)
        shift = max(0, room - height_of(bands)) * _VALIGN[spec.valign]
        return self._dressed([Band(room, stacked(bands, 0, shift))], spec, width)

    def _fitted(
        self, element: Element, spec: Spec, width: float, room: float, scale: float
    ) -> list[Band]:
        """Shrink the text of a block until it fits its height."""
        context = self.context
        if context.carried is not None and spec.flag("continues"):
            return self._continued(context.carried, element, room)
        saved = context.page_height, context.can_shrink, self.lean
        context.page_height, flaws, start = 0, len(context.flaws), scale
        while True:
            context.can_shrink = False
            bands = self._content(element, spec, width, scale, room)
            if height_of(bands) <= room + SLACK:
                break
            context.left_over = None if spec.flag("continues") else context.left_over
            squeezed = not context.can_shrink or scale < start * _DROP_OPTIONAL_BELOW
            if squeezed and not self.lean and element.find(".//*[@optional]") is not None:
                self.lean, scale = True, start
            elif context.can_shrink:
                scale *= paragraphs.SHRINK_STEP
            elif context.may_continue and spec.flag("continues"):
                del context.flaws[flaws:]
                context.page_height = room
                flowing = self._content(element, spec, width, start * _CONTINUED_SCALE, None)
                bands = self._continued(flowing, element, room)
                break
            else:
                context.flaws.append(paragraphs.overflow(element, "does not fit"))
                break
            del context.flaws[flaws:]
        context.page_height, context.can_shrink, self.lean = saved
        return bands

    def _continued(self, bands: list[Band], element: Element, room: float) -> list[Band]:
        taken, end = take(bands, 0, room, must=True)
        self.context.left_over = bands[end:] or None
        if height_of(taken) > room + SLACK:
            self.context.flaws.append(paragraphs.overflow(element, "has a part that does not fit"))
        return taken

    def _content(
        self, element: Element, spec: Spec, width: float, scale: float, room: float | None
    ) -> list[Band]:
        context = self.context
        if spec.tag in ("p", "td"):
            return paragraphs.set_text(element, spec, width, scale, context)
        if spec.tag == "folio":
            return self._folio(spec, width, scale)
        if spec.tag == "table":
            return self._table(element, spec, width, scale)
        if spec.tag in ("row", "tr"):
            return self._row(element, spec, width, scale, room)
        if spec.tag not in _CANVASES:
            return self.column(element, spec, width, scale, room)
        if not room or room < 0:
            return []
        box = Box(0, 0, width, room)
        if spec.tag == "box":
            return [Band(room, self.draw(element, spec.style, width, room, context))]
        if spec.tag == "picture":
            return [Band(room, art.picture(spec, box, context))]
        inks = spec.get("ground", ""), spec.get("accent", "")
        return [Band(room, art.icon(spec.get("name", ""), spec.style, box, context, *inks))]

    def _folio(self, spec: Spec, width: float, scale: float) -> list[Band]:
        number = Element("p")
        number.text = str((self.context.folios or {}).get(spec.get("of", ""), "–"))
        return paragraphs.set_text(number, spec, width, scale, self.context)

    def children(self, element: Element, style: Style) -> list[tuple[Element, Spec]]:
        found = []
        for child in element:
            spec = self.context.spec(child, style)
            if spec.tag not in BLOCKS:
                raise DesignError(spec.origin, f"<{spec.tag}> has no size here; put it in a <box>")
            if not (self.lean and spec.optional):
                found.append((child, spec))
        if any(text and not text.isspace() for text in [element.text, *(c.tail for c in element)]):
            raise ValueError("this holds loose text, which would not print; put it in a <p>")
        return found

    def column(
        self, element: Element, spec: Spec, width: float, scale: float, room: float | None = None
    ) -> list[Band]:
        children = self.children(element, spec.style)
        gap = spec.length("gap")

        def laid(child: Element, own: Spec, height: float | None = None) -> list[Band]:
            own_width = own.length("width", width, width)
            bands = self.block(child, own, own_width, scale, height)
            if shift := (width - own_width) * paragraphs.ALIGN[spec.style.align]:
                bands = [band._replace(nodes=moved(band.nodes, shift, 0)) for band in bands]
            if bands:
                bands[0] = bands[0]._replace(gap=own.length("before", 0, gap) * scale)
            return bands

        parts = [laid(child, own) for child, own in children]
        weights = sum(own.grow for _, own in children)
        if room is not None and weights > 0:
            for at, (_, own) in enumerate(children):
                if own.grow and not parts[at]:
                    parts[at] = [Band(0, (), own.length("before", 0, gap) * scale)]
            spare = room - height_of([band for part in parts for band in part])
            for at, (child, own) in enumerate(children):
                if own.grow > 0 and spare > 0:
                    natural = height_of(parts[at])
                    height = natural + spare * own.grow / weights
                    height = max(natural, min(height, own.length("max-height", 0, height)))
                    spare, weights = spare - (height - natural), weights - own.grow
                    parts[at] = laid(child, own, height)
        return [band for part in parts for band in part]

    def extent(self, element: Element, spec: Spec, scale: float) -> tuple[float, float]:
        if spec.get("width", "auto") not in ("auto", "fill", "*"):
            return spec.length("width"), spec.length("width")
        least = most = 0.0
        if spec.tag in ("p", "td"):
            flaws = len(self.context.flaws)
            least, most = paragraphs.extent(element, spec.style, scale, self.context)
            del self.context.flaws[flaws:]
        elif spec.tag in ("row", "stack") and len(element):
            parts = [self.extent(*child, scale) for child in self.children(element, spec.style)]
            lows, highs = zip(*parts, strict=True) if parts else ((0,), (0,))
            gaps = spec.length("gap") * (len(parts) - 1)
            in_line = spec.tag == "row"
            least, most = (
                (sum(lows) + gaps, sum(highs) + gaps) if in_line else (max(lows), max(highs))
            )
        pad = spec.padding[1] + spec.padding[3] + 0.05
        return least + pad, most + pad

    def _row(
        self, element: Element, spec: Spec, width: float, scale: float, room: float | None
    ) -> list[Band]:
        cells, gap = self.children(element, spec.style), spec.length("gap")
        if not cells:
            return []
        wanted = [own.get("width", "*") for _, own in cells]
        free = width - gap * (len(cells) - 1)
        widths = column_widths(wanted, free, lambda at: self.extent(*cells[at], scale))
        left = max(0, free - sum(widths)) * paragraphs.ALIGN[spec.style.align]
        band = self._side_by_side(cells, widths, spec, (0, gap, 0, 0), scale, room)
        return [band._replace(nodes=moved(band.nodes, left, 0))]

    def _side_by_side(
        self,
        cells: list[tuple[Element, Spec]],
        widths: list[float],
        spec: Spec,
        padding: tuple[float, float, float, float],
        scale: float,
        room: float | None = None,
    ) -> Band:
        context = self.context
        page_height, context.page_height = context.page_height, 0
        top, right, bottom, x = padding
        pairs = list(zip(cells, widths, strict=False))
        parts = [self.block(cell, own, width, scale) for (cell, own), width in pairs]
        height = max([room or 0, *map(height_of, parts)])
        nodes: list[Node] = []
        for ((cell, own), width), bands in zip(pairs, parts, strict=True):
            if not own.get("height") and (spec.valign == "stretch" or own.tag in _CANVASES):
                bands = self.block(cell, own, width, scale, height)
            nodes += stacked(bands, x, top + (height - height_of(bands)) * _VALIGN[spec.valign])
            x += width + right + padding[3]
        context.page_height = page_height
        return Band(top + height + bottom, tuple(nodes))

    def _table(self, element: Element, spec: Spec, width: float, scale: float) -> list[Band]:
        rows = [
            (own, self.children(row, own.style)) for row, own in self.children(element, spec.style)
        ]
        count = max((len(cells) for _, cells in rows), default=0)
        if not count:
            return []
        top, right, bottom, left = attributes.sides(spec.get("cell-padding", "2 3"))
        padding = top * scale, right * scale, bottom * scale, left * scale
        wanted = spec.get("columns", "fill").split()
        wanted = (wanted + wanted[-1:] * count)[:count]

        def extent(at: int) -> tuple[float, float]:
            found = [self.extent(*cells[at], scale) for _, cells in rows if at < len(cells)]
            return max(low for low, _ in found), max(high for _, high in found)

        widths = column_widths(wanted, width - count * (left + right) * scale, extent)
        rule = spec.style.paint(spec.get("rule", ""))
        bands, header = list[Band](), None
        for at, (own, cells) in enumerate(rows):
            band = self._side_by_side(cells, widths, own, padding, scale)
            band = band._replace(height=max(band.height, own.length("min-height")))
            [band] = self._dressed([band], own, width)
            if own.flag("header"):
                header = band = band._replace(keep=True)
            else:
                if rule:
                    line = polyline([(0, band.height - 0.25), (width, band.height - 0.25)])
                    band = band._replace(nodes=(*band.nodes, Shape(line, None, Stroke(rule, 0.5))))
                band = band._replace(header=header, keep=band.keep or at == len(rows) - 2)
            bands.append(band)
        return bands

    def _dressed(self, bands: list[Band], spec: Spec, width: float) -> list[Band]:
        """Add padding, background, border, anchor and link, and say where a break may not fall."""
        if not spec.dressed:
            return bands
        context, style = self.context, spec.style
        top, _, bottom, left = spec.padding
        fill, border = style.paint(spec.get("background", "")), style.paint(spec.get("border", ""))
        height = height_of(bands) + top + bottom
        small = not context.page_height or height <= context.page_height * _KEPT_SHARE
        if small and (not context.page_height or fill or border or spec.keep or len(bands) < 2):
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
