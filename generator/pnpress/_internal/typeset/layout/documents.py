"""A `<document>` broken into pages."""

from collections.abc import Callable
from functools import partial
from xml.etree.ElementTree import Element

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import Size
from pnpress._internal.typeset.layout import attributes
from pnpress._internal.typeset.layout.bands import SLACK, height_of
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.decoration import anchor
from pnpress._internal.typeset.layout.drawing import draw
from pnpress._internal.typeset.layout.elements import DesignError, Spec
from pnpress._internal.typeset.layout.flowing import Flow, Room
from pnpress._internal.typeset.layout.folios import folios_of
from pnpress._internal.typeset.layout.fragments import (
    OVERFLOW,
    Band,
    Bands,
    Flaw,
    Fragment,
    Region,
    made_of,
)
from pnpress._internal.typeset.layout.overflow import longest_text
from pnpress._internal.typeset.layout.pages import Draft, Page, Strip
from pnpress._internal.typeset.layout.sections import Reuse, Sections
from pnpress._internal.typeset.layout.stacks import Child, children, stacked_blocks
from pnpress._internal.typeset.layout.styles import choice

_MOST_KEPT = 5  # sections in a row that can keep with the next
_MOST_COLUMNS = 8
_MOST_PASSES = 6  # for page numbers to settle
_ABOVE_FILLER = 12


def paginate(
    root: Element,
    spec: Spec,
    size: Size,
    context: Context,
    tick: Callable[[], None],
    reuse: Reuse,
) -> Fragment[list[Page]]:
    """Set again until each <folio> shows the right number."""
    sections = Sections(root, (*size, spec.style.zoom), tick, reuse)
    context = context._replace(folios={})
    for _ in range(_MOST_PASSES):
        run = _Pass(root, spec, size, context, sections)
        run.set_pages()
        if not sections.asked:
            break
        drafts = ((each.nodes(), each.nodes(only_indexed=True)) for each in run.drafts)
        if (folios := folios_of(drafts, sections.asked)) == context.folios:
            break
        context = context._replace(folios=folios)
        context.tree.forget_page_numbers()
    run.fill_gaps()
    pages = [each.finished(run.frame.bottom) for each in run.drafts]
    return Fragment(pages, tuple(run.flaws))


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
        self.drafts: list[Draft] = []
        self.flaws: list[Flaw] = []
        self.fillers: list[Child] = []
        self.heading = ""

    def set_pages(self) -> None:
        gave_way = False
        for at, element in enumerate(self.root):
            spec = self._spec_of(at)
            try:
                if spec.tag == "page":
                    self._whole_page(element, spec)
                elif spec.tag == "filler":
                    self.fillers.append((element, spec))
                elif spec.tag != "section":
                    cause = f"<{spec.tag}> can't stand here"
                    raise Problem("template", cause, "put it in a <section>")
                elif spec.flag("instead"):
                    if gave_way:
                        self._section(at, spec)
                elif not (gave_way := self._gives_way(element, spec)):
                    self._section(at, spec)
            except Problem as problem:
                raise DesignError(spec.origin, problem) from None

    def _spec_of(self, at: int) -> Spec:
        return self.context.spec(self.root[at], self.spec.style)

    def _gives_way(self, section: Element, spec: Spec) -> bool:
        """Whether it is `long`er than a page; or also starts on the right, and runs `overleaf`."""
        unless = choice("", "long", "overleaf")(spec.get("unless", ""))
        if not unless or (unless == "overleaf" and len(self.drafts) % 2):
            return False
        return height_of(self._measure(section, spec).content.bands) > self.frame.height + SLACK

    @property
    def _room(self) -> float:
        """What is left of the last page. Below 0 if no page is open."""
        if not self.drafts or self.drafts[-1].page.whole:
            return -1
        return max(0, self.frame.bottom - self.drafts[-1].y)

    def _begin(self, page: Page, y: float) -> None:
        if len(self.drafts) >= limits.DOCUMENT_PAGES:
            cause = f"this is over the limit of {limits.DOCUMENT_PAGES} pages"
            raise Problem("limit", cause, "split the pack")
        self.drafts.append(Draft(page, y))

    def _turn(self) -> None:
        if self.drafts:
            self.drafts[-1].runs_on = self.drafts[-1].page.heading == self.heading
        self._begin(Page(heading=self.heading, margin=self.frame.x), self.frame.y)

    def _whole_page(self, element: Element, spec: Spec) -> None:
        def lay_out() -> Fragment[Bands]:
            drawn = draw(element, spec.style, *self.size, False, self.context)
            return Fragment([Band(self.size[1], drawn.content)], drawn.flaws)

        [band], flaws, _, _ = self.sections.once(element, "page", self.context, lay_out)
        self._begin(Page(whole=True, last=spec.flag("last")), self.size[1])
        self.drafts[-1].add(Strip(0, [0], [[band._replace(nodes=(anchor(spec), *band.nodes))]]))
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

    def _measure(self, section: Element, spec: Spec) -> Fragment[Flow]:
        runs: list[list[Child]] = [[]]  # between forced breaks
        for block in self._blocks(section, spec)[0]:
            if choice("", "column")(block[1].get("break", "")):
                runs.append([])
            runs[-1].append(block)
        region = Region(self._columns(spec)[1], page_height=self.frame.height)
        flow, parts = Flow([], []), []
        for number, run in enumerate(runs):
            lay_out = partial(stacked_blocks, run, spec, region, self.context)
            parts.append(self.sections.once(section, f"flow {number}", self.context, lay_out))
            flow.breaks.append(len(flow.bands))
            flow.bands.extend(parts[-1].content)
        return made_of(flow, parts)

    def _opening(self, at: int) -> float:
        """The height that must stay together, from the top of a section."""
        height = 0.0
        for number in range(at, min(at + _MOST_KEPT, len(self.root))):
            spec = self._spec_of(number)
            if spec.tag != "section" or (height and spec.get("start") == "page"):
                break
            if not (bands := self._measure(self.root[number], spec).content.bands):
                continue
            gap = max(bands[0].gap, self.gap) if height else 0
            if spec.keep != "next":
                first_break = next((n for n, b in enumerate(bands, 1) if not b.keep), len(bands))
                return height + (height_of(bands[:first_break]) + gap)
            height += height_of(bands) + gap
        return height

    def _section(self, at: int, spec: Spec) -> None:
        frame, section = self.frame, self.root[at]
        flow, flaws, _, _ = self._measure(section, spec)
        self.flaws += flaws
        self.heading = spec.get("heading", self.heading)
        if flow.bands:
            fresh = choice("page", "run-on")(spec.get("start", "run-on")) == "page"
            gap, opening = max(flow.bands[0].gap, self.gap), self._opening(at)
            need = max(spec.length("need", frame.height), opening if opening <= frame.height else 0)
            if fresh or self._room - gap < need:
                self._turn()
            else:
                draft = self.drafts[-1]
                draft.y, draft.page = draft.y + gap, draft.page._replace(heading=self.heading)
            self._flow(flow, section, spec)
        _, grower = self._blocks(section, spec)
        if grower:
            self._fill_page(grower, section, spec)

    def _fill_page(self, grower: Child, section: Element, spec: Spec) -> None:
        frame, (element, own) = self.frame, grower
        room = self._room - own.length("before", 0, spec.length("gap"))
        if room >= own.length("min-height", 0, 1):
            region = Region(frame.width, min(room, own.length("max-height", 0, room)))
            lay_out = partial(self.context.block, element, own, region, self.context)
            bands, flaws, _, _ = self.sections.once(section, region, self.context, lay_out)
            self.drafts[-1].add(Strip(frame.bottom - room, [frame.x], [bands]))
            self.drafts[-1].y = frame.bottom
            self.flaws += flaws

    def _flow(self, flow: Flow, section: Element, spec: Spec) -> None:
        lefts, start = self._columns(spec)[0], 0
        while True:
            draft, room = self.drafts[-1], self._room
            columns, end = flow.on_page(start, Room(len(lefts), room, draft.y == self.frame.y))
            is_lopsided = end < len(flow.bands) and sum(map(bool, columns)) < len(lefts)
            if is_lopsided and draft.strips and not draft.strips[-1].keeps_next:
                columns, end = [], start
            strip = Strip(draft.y, lefts, columns, spec.flag("indexed"), spec.keep == "next")
            if any(columns):
                draft.add(strip)
            if strip.height > room + SLACK:
                self.flaws.append(self._too_tall(section))
            if end == len(flow.bands):
                return
            start = end
            self._turn()

    def _too_tall(self, section: Element) -> Flaw:
        cause = f"a block in the section '{self.heading}' is taller than a page"
        source = self.context.tree.number(longest_text(section))
        return Flaw(Problem(OVERFLOW, cause, "shorten it"), source)

    def fill_gaps(self) -> None:
        """Each <filler> in turn takes the largest gap at the foot of a page, if that will do."""
        gaps = sorted(self.drafts, key=lambda draft: -round(draft.y, 3))
        for element, spec in self.fillers:
            least = spec.length("least", 0, 1)
            self._filler(element, spec, least)  # its faults are found whether or not it prints
            while gaps and (room := self.frame.bottom - gaps[-1].y - _ABOVE_FILLER) >= least:
                draft = gaps.pop()
                if spec.flag("repeat") and draft.runs_on:  # an ornament would seem to end it
                    continue
                bands = self._filler(element, spec, room)
                draft.add(Strip(self.frame.bottom - room, [self.frame.x], [bands]))
                draft.y = self.frame.bottom
                if not spec.flag("repeat"):
                    break

    def _filler(self, element: Element, spec: Spec, height: float) -> Bands:
        region = Region(self.frame.width, height)
        blocks = children(element, spec, region, self.context)
        lay_out = partial(stacked_blocks, blocks, spec, region, self.context)
        bands, flaws, _, _ = self.sections.once(element, region, self.context, lay_out)
        self.flaws += flaws
        return bands
