"""What one layout needs from outside, and what it reports back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol
from xml.etree.ElementTree import Element

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.typeset.layout.elements import ORIGIN, DesignError, Spec
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.scene import Node, Scene
from pnpress._internal.typeset.scene.rasters import Raster
from pnpress._internal.typeset.text.shaping import Typeface

_MOST_SPECS = 20_000


class Flaw(NamedTuple):
    """A fault in content. `about` is the words concerned, by which it is traced to its line."""

    code: str
    about: str
    message: str
    hint: str


class Assets(Protocol):
    dpi: int

    def typeface(self, family: str, bold: bool, italic: bool) -> Typeface: ...

    def icon(self, name: str, inks: tuple[str, str, str]) -> Scene | Raster | Flaw: ...

    def picture(self, name: str) -> tuple[Scene | Raster | None, Flaw | None]: ...


class Band(NamedTuple):
    """A strip of laid-out content. Pages and continued cards break between bands."""

    height: float
    nodes: tuple[Node, ...]
    gap: float = 0  # above it, unless it comes first
    keep: bool = False  # with the next
    header: "Band | None" = None  # repeated above it after a break


@dataclass
class Context:
    assets: Assets
    style: Style
    specs: dict[tuple[object, ...], Spec]  # shared between layouts
    tick: Callable[[], None] = lambda: None  # a sign of life from a long document
    flaws: list[Flaw] = field(default_factory=list)
    clips: dict[str, tuple[Element, Style]] = field(default_factory=dict)
    page_height: float = 0  # set while content may break between pages
    folios: dict[str, int] | None = None  # anchors' page numbers; None outside documents
    may_continue: bool = False
    carried: list[Band] | None = None  # what an earlier card had no room for
    left_over: list[Band] | None = None
    can_shrink: bool = False  # whether any text set since this was cleared is above its floor
    blocks_left: int = limits.PIECE.steps // 10

    def spec(self, element: Element, parent: Style) -> Spec:
        key = (parent, element.tag, *element.items())
        if (spec := self.specs.get(key)) is None:
            if len(self.specs) > _MOST_SPECS:
                self.specs.clear()
            try:
                spec = self.specs[key] = Spec(element, parent)
            except Problem as problem:
                raise DesignError(element.get(ORIGIN, ""), problem) from None
        return spec


Draw = Callable[[Element, Style, float, float, Context], tuple[Node, ...]]
