"""Elements that take their size from their content, and shrink it to fit."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Box
from pnpress._internal.typeset.layout import art, paragraphs, rows
from pnpress._internal.typeset.layout.bands import SLACK, VALIGN, height_of, stacked, take
from pnpress._internal.typeset.layout.context import Band, Context, Draw
from pnpress._internal.typeset.layout.decoration import dressed
from pnpress._internal.typeset.layout.elements import (
    BLOCKS,
    CANVASES,
    DesignError,
    Spec,
    design_error,
    require_empty,
    require_height,
)
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.scene import moved

_DROP_OPTIONAL_BELOW = 0.9  # optional parts go before text shrinks further than this
_CONTINUED_SCALE = 0.85
_ARROW = {"align": "right", "font-size": "9", "line-height": "0.7", "padding": "0 3"}


@dataclass
class Blocks:
    context: Context
    draw: Draw  # lays out the freely placed children of a <box>
    lean: bool = False  # leave out optional blocks
    yielding: bool = False  # a block that continues gives up whatever height is lacking

    def block(
        self, element: Element, spec: Spec, width: float, scale: float, height: float | None = None
    ) -> list[Band]:
        """Lay out one element at a width, and at a height if one is imposed."""
        self.context.blocks_left -= 1
        try:
            if self.context.blocks_left < 0:
                raise Problem(
                    "limit",
                    "this design takes more steps to lay out than the limit",
                    "nest fewer stacks",
                )
            return self._block(element, spec, max(0, width), scale, height)
        except Problem as problem:
            raise DesignError(spec.origin, problem) from None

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
                return (
                    dressed(bands, spec, width, self.context) if bands or spec.tag == "td" else []
                )
            del self.context.flaws[flaws:]
            height = bounded
        room = height - top - bottom
        bands = self._fitted(element, spec, inner, room, scale)
        shift = max(0, room - height_of(bands)) * VALIGN[spec.valign]
        return dressed([Band(room, stacked(bands, 0, shift))], spec, width, self.context)

    def _fitted(
        self, element: Element, spec: Spec, width: float, room: float, scale: float
    ) -> list[Band]:
        """Shrink the text of a block until it fits its height."""
        context, continues = self.context, spec.flag("continues")
        if continues:
            context.left_over = None
            if context.carried is not None:
                return self._continued(context.carried, element, spec, (width, room))
        saved = context.page_height, context.can_shrink, self.lean, self.yielding
        context.page_height, flaws, start = 0, len(context.flaws), scale
        self.yielding |= context.carried is not None
        while True:
            context.can_shrink = False
            bands = self._content(element, spec, width, scale, room)
            if height_of(bands) <= room + SLACK:
                break
            squeezed = not context.can_shrink or scale < start * _DROP_OPTIONAL_BELOW
            if squeezed and not self.lean and element.find(".//*[@optional]") is not None:
                self.lean, scale = True, start
            elif context.can_shrink:
                scale *= paragraphs.SHRINK_STEP
            elif context.may_continue and continues:
                del context.flaws[flaws:]
                context.page_height = room
                flowing = self._content(element, spec, width, start * _CONTINUED_SCALE, None)
                bands = self._continued(flowing, element, spec, (width, room))
                break
            elif context.may_continue and not self.yielding and _continues(element):
                self.yielding, scale = True, start
            else:
                context.flaws.append(paragraphs.overflow(element, "does not fit"))
                break
            del context.flaws[flaws:]
        context.page_height, context.can_shrink, self.lean, self.yielding = saved
        return bands

    def _continued(
        self, bands: list[Band], element: Element, spec: Spec, size: tuple[float, float]
    ) -> list[Band]:
        """What fits on this card, and an arrow if more is to come."""
        width, room = size
        taken, end = take(bands, 0, room, must=True)
        if end < len(bands):
            arrow = Element("p", _ARROW)
            arrow.text = "→"
            mark = self.block(arrow, self.context.spec(arrow, spec.style), width, 1)
            taken, end = take(bands, 0, room - height_of(mark), must=True)
            if height_of(taken + mark) <= room + SLACK:
                taken += mark
        self.context.left_over = bands[end:] or None
        if height_of(taken) > room + SLACK:
            self.context.flaws.append(
                paragraphs.overflow(element, "has a part that does not fit", "shorten it")
            )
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
            return rows.table(self, element, spec, width, scale)
        if spec.tag in ("row", "tr"):
            return rows.row(self, element, spec, width, scale, room)
        if spec.tag not in CANVASES:
            return self.column(element, spec, width, scale, room)
        if not room or room < 0:
            return []
        box = Box(0, 0, width, room)
        if spec.tag == "box":
            return [Band(room, self.draw(element, spec.style, width, room, context))]
        require_empty(element, spec)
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
                raise design_error(
                    spec.origin, f"<{spec.tag}> has no size here", "put it in a <box>"
                )
            if not (self.lean and spec.optional):
                found.append((child, spec))
        if any(text and not text.isspace() for text in [element.text, *(c.tail for c in element)]):
            raise Problem(
                "template", "this holds loose text, which would not print", "put it in a <p>"
            )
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
            if not bands:
                require_height(child, own)
            else:
                bands[0] = bands[0]._replace(gap=own.length("before", 0, gap) * scale)
            return bands

        parts = [laid(child, own) for child, own in children]
        weights = sum(own.grow for _, own in children)
        flexible = [
            at for at, (child, _) in enumerate(children) if self.yielding and _continues(child)
        ]
        if room is not None and flexible:
            at = flexible[0]
            parts[at] = parts[at] or [Band(0, (), children[at][1].length("before", 0, gap) * scale)]
            spare = room - height_of([band for part in parts for band in part])
            parts[at] = laid(*children[at], max(0, height_of(parts[at]) + spare))
        elif room is not None and weights > 0:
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


def _continues(element: Element) -> bool:
    return any(inner.get("continues") for inner in element.iter())
