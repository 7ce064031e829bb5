"""The way in to layout: a design's root element, as a scene or as pages."""

from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import Size
from pnpress._internal.typeset.layout import blocks
from pnpress._internal.typeset.layout.context import Assets, Context, Tree
from pnpress._internal.typeset.layout.costs import Meter
from pnpress._internal.typeset.layout.documents import paginate
from pnpress._internal.typeset.layout.drawing import viewport
from pnpress._internal.typeset.layout.elements import ORIGIN, DesignError, Spec, zoomed
from pnpress._internal.typeset.layout.fragments import Band, Fragment
from pnpress._internal.typeset.layout.pages import Page
from pnpress._internal.typeset.layout.sections import Reuse, afresh
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.scene import Scene

_MOST_SPECS = 20_000


class Typesetter:
    """Lays out designs with one set of assets. A fault in a design raises DesignError."""

    def __init__(self, assets: Assets, style: Style) -> None:
        self._assets, self._style = assets, style
        self._specs: dict[tuple[object, ...], Spec] = {}  # most elements recur on every card
        self._new_elements = self._new_characters = 0  # of specs that no meter has counted

    def scene(
        self,
        root: Element,
        size: Size,
        may_continue: bool = False,
        carried: Sequence[Band] = (),
        meter: Meter | None = None,
    ) -> Fragment[Scene]:
        """An `<svg>`, in points unless it has a viewBox. `carried` is an earlier card's rest."""
        spec = self._spec(root, self._style)
        meter = meter or Meter(limits.PIECE)
        context = Context(
            self._assets, self._spec, blocks.layout, Tree(root), meter, may_continue, carried
        )
        try:
            if spec.tag != "svg":
                cause = f"this design starts with <{spec.tag}>"
                raise Problem("template", cause, "start it with <svg>")
            meter.count_vocabulary(root.itertext())
            nodes, flaws, rest, _ = viewport(root, spec, Box(0, 0, *size), False, context)
        except Problem as problem:
            raise DesignError(spec.origin, problem) from None
        finally:
            meter.count_new_elements(self._new_elements, self._new_characters)
            self._new_elements = self._new_characters = 0
        meter.count_result(nodes)
        meter.count_flaws(len(flaws))
        return Fragment(Scene(*size, nodes), flaws, rest)

    def pages(
        self,
        root: Element,
        size: Size,
        zoom: float = 1,
        tick: Callable[[], None] = lambda: None,
        reuse: Reuse = afresh,
    ) -> Fragment[list[Page]]:
        """A `<document>`, to be enlarged by `zoom`. `tick` is called as the work goes on."""
        spec = self._spec(root, zoomed(self._style, zoom))
        meter = Meter(limits.DOCUMENT)
        context = Context(self._assets, self._spec, blocks.layout, Tree(root), meter)
        try:
            meter.count_vocabulary(root.itertext())
            return paginate(root, spec, size, context, tick, reuse)
        except Problem as problem:
            raise DesignError(spec.origin, problem) from None
        finally:
            self._new_elements = self._new_characters = 0  # a document has a budget of its own

    def _spec(self, element: Element, parent: Style) -> Spec:
        key = (parent, element.tag, *element.items())
        if (spec := self._specs.get(key)) is None:
            if len(self._specs) > _MOST_SPECS:
                self._specs.clear()
            self._new_elements += 1
            self._new_characters += sum(map(len, element.attrib.values()))
            try:
                spec = self._specs[key] = Spec(element, parent)
            except Problem as problem:
                raise DesignError(element.get(ORIGIN, ""), problem) from None
        return spec
