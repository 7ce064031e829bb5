"""A `<document>` broken into pages."""

from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Box
from pnpress._internal.typeset.layout import attributes, paragraphs
from pnpress._internal.typeset.layout.bands import SLACK, height_of, stacked, take
from pnpress._internal.typeset.layout.blocks import Blocks
from pnpress._internal.typeset.layout.context import Band, Context, Flaw
from pnpress._internal.typeset.layout.decoration import anchor
from pnpress._internal.typeset.layout.drawing import draw
from pnpress._internal.typeset.layout.elements import DesignError, Spec
from pnpress._internal.typeset.layout.styles import choice
from pnpress._internal.typeset.scene import Node

_MOST_KEPT = 5  # sections in a row that can keep with the next


@dataclass
class Page:
    nodes: list[Node] = field(default_factory=list)
    heading: str = ""
    whole: bool = False  # drawn by a <page>, so it takes no running head or number
    last: bool = False  # stays at the end when the booklet is padded


class Paginator:
    """Keeps each section's bands, so that only those with page numbers are laid out again."""

    def __init__(self, root: Element, width: float, height: float, context: Context) -> None:
        self.root, self.size, self.context = root, (width, height), context
        self.spec = context.spec(root, context.style)
        self.blocks = Blocks(context, draw)
        self.measured: dict[Element, list[Band]] = {}
        self.pages: list[Page] = []
        self.frame = Box(0, 0, width, height)
        self.y = 0.0
        self.heading = ""

    def paginate(self) -> list[Page]:
        spec, (width, height) = self.spec, self.size
        self.pages, self.heading = [], ""
        try:
            top, right, bottom, left = attributes.sides(spec.get("margin", "36"))
            self.frame = Box(left, top, width - left - right, height - top - bottom)
            for at, element in enumerate(self.root):
                if element.find(".//{*}folio") is not None:
                    self.measured.pop(element, None)
                spec = self.context.spec(element, self.spec.style)
                if spec.tag == "page":
                    nodes = draw(element, spec.style, width, height, self.context)
                    self.pages.append(Page([anchor(spec), *nodes], "", True, spec.flag("last")))
                elif spec.tag == "section":
                    self._section(at, spec)
                else:
                    raise Problem(
                        "template", f"<{spec.tag}> can't stand here", "put it in a <section>"
                    )
        except Problem as problem:
            raise DesignError(spec.origin, problem) from None
        return self.pages

    def _turn(self) -> None:
        if len(self.pages) >= limits.DOCUMENT_PAGES:
            raise Problem(
                "limit",
                f"this is over the limit of {limits.DOCUMENT_PAGES} pages",
                "split the pack",
            )
        self.pages.append(Page(heading=self.heading))
        self.y = self.frame.y

    def _columns(self, spec: Spec) -> tuple[list[float], float]:
        """Their left edges, and their width."""
        count, gutter = (
            max(1, min(8, int(spec.length("columns", 0, 1)))),
            spec.length("gutter", 0, 14),
        )
        width = (self.frame.width - gutter * (count - 1)) / count
        return [self.frame.x + at * (width + gutter) for at in range(count)], width

    def _fillers(self, element: Element, spec: Spec) -> list[tuple[Element, Spec]]:
        """A last block that grows takes the rest of the page."""
        return [(e, s) for e, s in self.blocks.children(element, spec.style)[-1:] if s.grow]

    def _bands(self, element: Element, spec: Spec) -> list[Band]:
        if element not in self.measured:
            self.context.tick()
            body = Element(element.tag)
            body.extend(element[: len(element) - len(self._fillers(element, spec))])
            self.context.page_height = self.frame.height
            self.measured[element] = self.blocks.column(body, spec, self._columns(spec)[1], 1)
            self.context.page_height = 0
        return self.measured[element]

    def _opening(self, at: int) -> float:
        """The height that must stay together, from the top of a section."""
        height = 0.0
        for element in self.root[at : at + _MOST_KEPT]:
            spec = self.context.spec(element, self.spec.style)
            if spec.tag != "section" or (height and spec.get("start") == "page"):
                break
            bands = self._bands(element, spec)
            if bands and spec.keep != "next":
                bands = bands[: next((n for n, b in enumerate(bands, 1) if not b.keep), len(bands))]
            height += height_of(bands) + (
                max(bands[0].gap, self.spec.length("gap")) if bands and height else 0
            )
            if bands and spec.keep != "next":
                break
        return height

    def _section(self, at: int, spec: Spec) -> None:
        frame, element = self.frame, self.root[at]
        bands, fillers = self._bands(element, spec), self._fillers(element, spec)
        self.heading = spec.get("heading", self.heading)
        if bands:
            fresh = choice("page", "run-on")(spec.get("start", "run-on")) == "page"
            self.y += max(bands[0].gap, self.spec.length("gap"))
            opening = self._opening(at)
            need = max(spec.length("need", frame.height), opening if opening <= frame.height else 0)
            if not self.pages or self.pages[-1].whole or fresh or frame.bottom - self.y < need:
                self._turn()
            self._flow(bands, self._columns(spec)[0], element)
        for filler, own in fillers if self.pages and not self.pages[-1].whole else ():
            top = self.y + own.length("before", 0, spec.length("gap"))
            room = frame.bottom - top
            if room >= own.length("min-height", 0, 1):
                height = min(room, own.length("max-height", 0, room))
                laid = self.blocks.block(filler, own, frame.width, 1, height)
                self.pages[-1].nodes += stacked(laid, frame.x, top)
                self.y = frame.bottom

    def _flow(self, bands: list[Band], lefts: list[float], element: Element) -> None:
        start = 0
        while True:
            room, fresh = self.frame.bottom - self.y, self.y == self.frame.y
            columns, end = _fill(bands, start, len(lefts), room, fresh)
            if end == len(bands) and len(lefts) > 1:
                columns = _balanced(bands, start, len(lefts), room) or columns
            for left, column in zip(lefts, columns, strict=False):
                self.pages[-1].nodes += stacked(column, left, self.y)
                if height_of(column) > room + SLACK:
                    about = paragraphs.overflow(element, "").about
                    message = f"a block in the section '{self.heading}' is taller than a page"
                    self.context.flaws.append(Flaw("text-overflow", about, message, "shorten it"))
            self.y += max(map(height_of, columns), default=0)
            if end == len(bands):
                return
            start = end
            self._turn()


def _fill(
    bands: list[Band], start: int, count: int, room: float, must: bool
) -> tuple[list[list[Band]], int]:
    columns: list[list[Band]] = []
    while start < len(bands) and len(columns) < count:
        column, start = take(bands, start, room, must)
        columns.append(column)
    return columns, start


def _balanced(bands: list[Band], start: int, count: int, room: float) -> list[list[Band]] | None:
    """The last columns of a section, as even as their breaks allow."""
    low, best = 0.0, None
    while room - low > 1:
        middle = (low + room) / 2
        columns, end = _fill(bands, start, count, middle, must=False)
        if end == len(bands):
            best, room = columns, middle
        else:
            low = middle
    return best
