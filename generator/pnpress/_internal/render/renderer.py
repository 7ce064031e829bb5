"""Designs as scenes, for one game and one set of settings.

No rendering depends on an earlier one, or leaves anything behind but in caches.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Diagnostic, Problem
from pnpress._internal.base.lengths import Size
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Card, Record
from pnpress._internal.model.settings import SAFE_ZONE, Settings
from pnpress._internal.read.reading import Reading
from pnpress._internal.render.assets.store import AssetStore, Earlier
from pnpress._internal.render.assets.themes import load_theme
from pnpress._internal.render.jinja import faults
from pnpress._internal.render.jinja.helpers import Helpers
from pnpress._internal.render.jinja.library import Library
from pnpress._internal.render.jinja.sandbox import Output, Sandbox
from pnpress._internal.render.jinja.views import CardView, Columns, view
from pnpress._internal.render.layouts import Layouts
from pnpress._internal.render.page_forms import PageForm
from pnpress._internal.render.rendered import Rendered
from pnpress._internal.render.tracing import Reporter, Traced, trace
from pnpress._internal.typeset.layout.costs import Meter, Paid
from pnpress._internal.typeset.layout.edges import cut_off
from pnpress._internal.typeset.layout.elements import DesignError
from pnpress._internal.typeset.layout.fragments import OVERFLOW, Band, Bands, Flaw, Fragment
from pnpress._internal.typeset.layout.pages import Page
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.layout.typesetter import Typesetter
from pnpress._internal.typeset.scene import Scene

Given = Mapping[str, object]  # the values that one design is given, by name


@dataclass(frozen=True)
class NamedFiles:
    """Files named on the command line, which need not be in the pack."""

    design: Path | None = None
    fonts: Sequence[Path] = ()
    pictures: Path | None = None  # a folder of them

    @property
    def picture_folders(self) -> list[Path]:
        return list(filter(None, (self.pictures, self.design and self.design.parent)))


class Terms(NamedTuple):
    """How one side is laid out, and how its flaws are reported."""

    record: Record | None = None  # that it prints
    is_cut_out: bool = False  # so text beyond its edge would be lost
    overflow_hint: str = ""  # where layout's own would not help
    may_continue: bool = False
    carried: Sequence[Band] = ()  # from the side before
    budget: limits.Budget = limits.PIECE


class Side(NamedTuple):
    """One scene, and what runs on from it."""

    rendered: Rendered
    rest: Sequence[Band] = ()


class Pages(NamedTuple):
    """A document, and which of its scenes only pad it out to whole sheets."""

    rendered: Rendered
    spare: range = range(0)


class Stopped(Exception):
    """A design's fault has ended one rendering."""

    def __init__(self, findings: list[Diagnostic]) -> None:
        self.findings = tuple(findings)


class Renderer:
    """A game's designs, assets and layout. A faulty design gives a blank scene and a finding."""

    def __init__(self, game: Game, settings: Settings, named: NamedFiles, earlier: Earlier) -> None:
        self.game, self.settings, self.named = game, settings, named
        reading = Reading()
        theme = load_theme(game, settings.ink, reading)
        folders = named.picture_folders
        self.assets = AssetStore(game, theme, folders, named.fonts, settings.dpi, earlier)
        self.findings = (*reading.diagnostics, *self.assets.findings)  # in the colours and fonts
        self.library = Library(game.folders, theme.name, named.design)
        self._layouts = Layouts(earlier.cache, self.assets)
        self._paid = Paid()
        self._typesetter = Typesetter(self.assets, Style(grey=theme.grey))
        self._columns, self._reporter = Columns.of(game), Reporter(game, bool(named.design))
        helpers = Helpers(game, theme, self.assets.icons)
        self._sandbox = Sandbox(self.library, helpers)
        # Art reaches a point past any bleed, so that no white shows at its edge.
        self._sandbox.provide({"ink": settings.ink, "bleed": max(settings.bleed, SAFE_ZONE) + 1})

    def scene(self, design: str, size: Size, given: Given, terms: Terms | None = None) -> Rendered:
        return self.side(design, size, given, terms or Terms()).rendered

    def side(self, design: str, size: Size, given: Given, terms: Terms) -> Side:
        try:
            markup, inputs = self._run(design, size, given, terms.budget)
            scene, flaws, rest, _ = self._lay_out(design, markup, size, terms)
        except Stopped as stopped:
            return Side(Rendered((Scene(*size, ()),), stopped.findings))
        findings = self._reporter.findings(trace(flaws, markup), terms.record) if flaws else ()
        return Side(Rendered((scene,), findings, inputs), rest)

    def document(
        self,
        design: str,
        form: PageForm,
        given: Given,
        tick: Callable[[], None],
        only_cover: bool = False,
    ) -> Pages:
        """Pages, with their running heads and numbers; or only those up to its cover."""
        try:
            markup, inputs = self._run(
                design, form.laid_out, {**given, **form.given}, limits.DOCUMENT, only_cover, tick
            )
            try:
                root, reuse = faults.parse(markup), self._layouts.reused
                pages, flaws, _, _ = self._typesetter.pages(
                    root, form.laid_out, form.zoom, tick, reuse
                )
            except (DesignError, RecursionError) as error:
                raise self._stopped(error, design) from None
            before_cover = len(pages) - 1 if pages and pages[-1].last else len(pages)
            margin = next((page.margin for page in pages if not page.whole), 0)
            spare = range(before_cover, before_cover + -len(pages) % form.multiple)
            pages[before_cover:before_cover] = [Page(margin=margin) for _ in spare]
            scenes, traced = [], trace(flaws, markup)
            for number, page in enumerate(pages, 1):
                tick()
                nodes = page.nodes
                if not page.whole:
                    furniture, behind, page_flaws = self._furniture(page, number, form)
                    nodes = behind.nodes + nodes
                    inputs += furniture.inputs
                    traced += page_flaws
                scenes.append(form.scene(nodes))
        except Stopped as stopped:
            return Pages(Rendered((), stopped.findings))
        return Pages(Rendered(tuple(scenes), self._reporter.findings(traced, None), inputs), spare)

    def _furniture(
        self, page: Page, number: int, form: PageForm
    ) -> tuple[Output, Scene, list[Traced]]:
        """What stands behind a page's own content."""
        design, size = "page.svg.j2", form.laid_out
        given = {"number": number, "heading": page.heading, "blank": not page.nodes}
        output = self._run(design, size, given | form.given | {"margin": page.margin}, limits.PIECE)
        scene, flaws, _, _ = self._lay_out(design, output.markup, size, Terms())
        return output, scene, trace(flaws, output.markup)

    def _run(
        self,
        design: str,
        size: Size,
        given: Given,
        budget: limits.Budget,
        only_cover: bool = False,
        tick: Callable[[], None] | None = None,
    ) -> Output:
        seen = {name: view(value) for name, value in given.items()}
        if isinstance(card := given.get("card"), Card):
            seen["card"] = CardView(card, self._columns)
        seen["width"], seen["height"] = size
        self._admit()
        try:
            return self._sandbox.run(design, seen, budget, only_cover, tick)
        except Exception as error:  # a design can raise anything, from ZeroDivisionError on
            raise self._stopped(error, design) from None
        finally:
            if budget is limits.PIECE:  # a job has few documents, each with a budget of its own
                self._charge(design, self._sandbox.cost)

    def _lay_out(self, design: str, markup: str, size: Size, terms: Terms) -> Fragment[Scene]:
        meter = Meter(terms.budget, self._paid)
        lay_out = partial(self._laid_out, markup, size, terms, meter)
        try:
            if terms.carried:
                fragment = lay_out()
            else:
                inputs = f"{size[0]} {size[1]} {terms.is_cut_out} {terms.may_continue} {markup}"
                fragment = self._layouts.reused(inputs, meter, lay_out)
        except (DesignError, RecursionError) as error:
            raise self._stopped(error, design) from None
        finally:
            self._charge(design, limits.Cost(meter.steps, meter.parts, 0))
        [band], flaws, rest, _ = fragment
        return Fragment(Scene(*size, band.nodes), flaws, rest)

    def _laid_out(self, markup: str, size: Size, terms: Terms, meter: Meter) -> Fragment[Bands]:
        """As one band."""
        root = faults.parse(markup)
        fragment = self._typesetter.scene(root, size, terms.may_continue, terms.carried, meter)
        scene, flaws, rest, _ = fragment
        if flaws and fragment.overflows:
            flaws = tuple(_with_hint(flaw, terms.overflow_hint) for flaw in flaws)
        elif terms.is_cut_out:
            flaws += cut_off(scene)
        return Fragment([Band(scene.height, scene.nodes)], flaws, rest)

    def _admit(self) -> None:
        """Called before each rendering. A renderer for a whole job may raise Stopped."""

    def _charge(self, design: str, cost: limits.Cost) -> None:
        """Called with each part of a rendering's cost, for a renderer that adds them up."""

    def _stopped(self, error: Exception, design: str) -> Stopped:
        return Stopped(faults.explain(error, self.library, design))


def _with_hint(flaw: Flaw, hint: str) -> Flaw:
    if not hint or flaw.problem.code != OVERFLOW:
        return flaw
    return flaw._replace(problem=Problem(OVERFLOW, flaw.problem.cause, hint))
