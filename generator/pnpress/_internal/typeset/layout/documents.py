"""A `<document>` broken into pages."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import Size
from pnpress._internal.typeset.layout import attributes
from pnpress._internal.typeset.layout.bands import SLACK, height_of, stacked, take
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.decoration import anchor
from pnpress._internal.typeset.layout.drawing import draw
from pnpress._internal.typeset.layout.elements import DesignError, Spec
from pnpress._internal.typeset.layout.fragments import (
    OVERFLOW,
    Band,
    Bands,
    Flaw,
    Fragment,
    Nodes,
    Region,
)
from pnpress._internal.typeset.layout.overflow import longest_text
from pnpress._internal.typeset.layout.sections import Reuse, Sections
from pnpress._internal.typeset.layout.stacks import Child, children, stacked_blocks
from pnpress._internal.typeset.layout.styles import choice
from pnpress._internal.typeset.scene import Anchor, leaves

_MOST_KEPT = 5  # sections in a row that can keep with the next
_MOST_COLUMNS = 8
_MOST_PASSES = 4  # for page numbers to settle


class Page(NamedTuple):
    """What a document puts on one page."""

    nodes: Nodes = ()
    heading: str = ""  # for its running head
    whole: bool = False  # drawn by a <page>, so it takes no running head or number
    last: bool = False  # stays at the end when the booklet is padded


def paginate(
    root: Element,
    spec: Spec,
    size: Size,
    multiple: int,
    context: Context,
    tick: Callable[[], None],
    reuse: Reuse,
) -> Fragment[list[Page]]:
    """Pages in a multiple of `multiple`, set again until each <folio> shows the right number."""
    sections = Sections(root, size, tick, reuse)
    context = context._replace(folios={})
    for _ in range(_MOST_PASSES):
        fragment = _Pass(root, spec, size, context, sections).pages()
        pages = _padded(fragment.content, multiple)
        if not sections.numbered or (folios := _folios(pages)) == context.folios:
            break
        context = context._replace(folios=folios)
        context.tree.forget_page_numbers()
    return fragment._replace(content=pages)


def _padded(pages: list[Page], multiple: int) -> list[Page]:
    """Blank pages go before the back cover."""
    at = len(pages) - 1 if pages and pages[-1].last else len(pages)
    return [*pages[:at], *[Page()] * (-len(pages) % multiple), *pages[at:]]


def _folios(pages: list[Page]) -> dict[str, int]:
    folios: dict[str, int] = {}
    for number, page in enumerate(pages, 1):
        for node, _ in leaves(page.nodes):
            if isinstance(node, Anchor):
                folios.setdefault(node.name, number)
    return folios


class _Pass:
    """One run through a document."""

    def __init__(
        self, root: Element, spec: Spec, size: Size, context: Context, sections: Sections
    ) -> None:
        self.root, self.spec, self.size, self.context = root, spec, size, context
        self.sections = sections
        top, right, bottom, left = attributes.sides(spec.get("margin", "36"))
        self.frame = Box(left, top, size[0] - left - right, size[1] - top - bottom)
        self.gap = spec.length("gap")
        self.finished: list[Page] = []
        self.flaws: list[Flaw] = []
        self.y = 0.0  # how far down the last page is filled
        self.heading = ""

    def pages(self) -> Fragment[list[Page]]:
        for at, element in enumerate(self.root):
            spec = self.context.spec(element, self.spec.style)
            try:
                if spec.tag == "page":
                    self._whole_page(element, spec)
                elif spec.tag == "section":
                    self._section(at, spec)
                else:
                    cause = f"<{spec.tag}> can't stand here"
                    raise Problem("template", cause, "put it in a <section>")
            except Problem as problem:
                raise DesignError(spec.origin, problem) from None
        return Fragment(self.finished, tuple(self.flaws))

    @property
    def _has_open_page(self) -> bool:
        return bool(self.finished) and not self.finished[-1].whole

    def _add(self, nodes: Nodes) -> None:
        self.finished[-1] = self.finished[-1]._replace(nodes=self.finished[-1].nodes + nodes)

    def _begin(self, page: Page) -> None:
        if len(self.finished) >= limits.DOCUMENT_PAGES:
            cause = f"this is over the limit of {limits.DOCUMENT_PAGES} pages"
            raise Problem("limit", cause, "split the pack")
        self.finished.append(page)

    def _turn(self) -> None:
        self._begin(Page(heading=self.heading))
        self.y = self.frame.y

    def _whole_page(self, element: Element, spec: Spec) -> None:
        def lay_out() -> Fragment[Bands]:
            drawn = draw(element, spec.style, *self.size, False, self.context)
            return Fragment([Band(self.size[1], drawn.content)], drawn.flaws)

        [band], flaws, _, _ = self.sections.once(element, "page", self.context, lay_out)
        self._begin(Page((anchor(spec), *band.nodes), "", True, spec.flag("last")))
        self.flaws += flaws

    def _columns(self, spec: Spec) -> tuple[list[float], float]:
        """Their left edges, and their width."""
        count = max(1, min(_MOST_COLUMNS, int(spec.length("columns", 0, 1))))
        gutter = spec.length("gutter", 0, 14)
        width = (self.frame.width - gutter * (count - 1)) / count
        return [self.frame.x + at * (width + gutter) for at in range(count)], width

    def _blocks(self, section: Element, spec: Spec) -> tuple[list[Child], Child | None]:
        """The blocks that flow, and a last one that grows to take the rest of the page."""
        blocks = children(section, spec, Region(self.frame.width), self.context)
        if blocks and blocks[-1][1].grow:
            return blocks[:-1], blocks[-1]
        return blocks, None

    def _measure(self, section: Element, spec: Spec) -> Fragment[Bands]:
        def lay_out() -> Fragment[Bands]:
            region = Region(self._columns(spec)[1], page_height=self.frame.height)
            flowing, _ = self._blocks(section, spec)
            return stacked_blocks(flowing, spec, region, self.context)

        return self.sections.once(section, "flow", self.context, lay_out)

    def _opening(self, at: int) -> float:
        """The height that must stay together, from the top of a section."""
        height = 0.0
        for element in self.root[at : at + _MOST_KEPT]:
            spec = self.context.spec(element, self.spec.style)
            if spec.tag != "section" or (height and spec.get("start") == "page"):
                break
            if not (bands := self._measure(element, spec).content):
                continue
            gap = max(bands[0].gap, self.gap) if height else 0
            if spec.keep != "next":
                first_break = next((n for n, b in enumerate(bands, 1) if not b.keep), len(bands))
                return height + (height_of(bands[:first_break]) + gap)
            height += height_of(bands) + gap
        return height

    def _section(self, at: int, spec: Spec) -> None:
        frame, section = self.frame, self.root[at]
        bands, flaws, _, _ = self._measure(section, spec)
        self.flaws += flaws
        self.heading = spec.get("heading", self.heading)
        if bands:
            fresh = choice("page", "run-on")(spec.get("start", "run-on")) == "page"
            self.y += max(bands[0].gap, self.gap)
            opening = self._opening(at)
            need = max(spec.length("need", frame.height), opening if opening <= frame.height else 0)
            if not self._has_open_page or fresh or frame.bottom - self.y < need:
                self._turn()
            self._flow(bands, self._columns(spec)[0], section)
        _, filler = self._blocks(section, spec)
        if filler and self._has_open_page:
            self._fill_page(filler, section, spec)

    def _fill_page(self, filler: Child, section: Element, spec: Spec) -> None:
        frame, (element, own) = self.frame, filler
        top = self.y + own.length("before", 0, spec.length("gap"))
        room = frame.bottom - top
        if room >= own.length("min-height", 0, 1):
            region = Region(frame.width, min(room, own.length("max-height", 0, room)))
            lay_out = partial(self.context.block, element, own, region, self.context)
            bands, flaws, _, _ = self.sections.once(section, region, self.context, lay_out)
            self._add(stacked(bands, frame.x, top))
            self.flaws += flaws
            self.y = frame.bottom

    def _flow(self, bands: Bands, lefts: list[float], section: Element) -> None:
        start = 0
        while True:
            room, fresh = self.frame.bottom - self.y, self.y == self.frame.y
            columns, end = _fill(bands, start, len(lefts), room, fresh)
            if end == len(bands) and len(lefts) > 1:
                columns = _balanced(bands, start, len(lefts), room) or columns
            for left, column in zip(lefts, columns, strict=False):
                self._add(stacked(column, left, self.y))
                if height_of(column) > room + SLACK:
                    self.flaws.append(self._too_tall(section))
            self.y += max(map(height_of, columns), default=0)
            if end == len(bands):
                return
            start = end
            self._turn()

    def _too_tall(self, section: Element) -> Flaw:
        cause = f"a block in the section '{self.heading}' is taller than a page"
        source = self.context.tree.number(longest_text(section))
        return Flaw(Problem(OVERFLOW, cause, "shorten it"), source)


def _fill(bands: Bands, start: int, count: int, room: float, must: bool) -> tuple[list[Bands], int]:
    """Up to `count` columns from `start` on, and where the rest begin."""
    columns: list[Bands] = []
    while start < len(bands) and len(columns) < count:
        column, start = take(bands, start, room, must)
        columns.append(column)
    return columns, start


def _balanced(bands: Bands, start: int, count: int, room: float) -> list[Bands] | None:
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
