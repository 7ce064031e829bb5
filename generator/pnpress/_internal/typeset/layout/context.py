"""What stays the same throughout the layout of one design."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple, Protocol
from xml.etree.ElementTree import Element

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.typeset.layout.costs import Meter
from pnpress._internal.typeset.layout.elements import Spec, tag_of
from pnpress._internal.typeset.layout.fragments import Band, Bands, Fragment, Region
from pnpress._internal.typeset.layout.gradients import link_gradients
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.scene import Scene
from pnpress._internal.typeset.scene.rasters import Raster
from pnpress._internal.typeset.text.shaping import Typeface

NO_SOURCE = -1  # of text that layout adds, such as a page number
DEFINITIONS = ("clipPath", "stock")  # elements that later ones use, by their id


class Art(NamedTuple):
    """An icon or picture as far as it could be read, and what is wrong with it."""

    drawing: Scene | Raster | None
    problem: Problem | None = None


class Assets(Protocol):
    """The fonts and art that a design may name."""

    dpi: int
    language: str  # of the text, as a tag like pt-BR; empty if it is not known

    def typeface(self, family: str, bold: bool, italic: bool) -> Typeface: ...

    def icon(self, name: str, inks: tuple[str, str, str]) -> Art: ...

    def picture(self, name: str) -> Art: ...

    def pixels(self, name: str) -> Art:
        """A picture as a Raster, even if it could stay vector art."""


class Tree:
    """A design's elements, numbered from 0 in the order of their start tags.

    Text and flaws carry these numbers, by which whoever wrote the markup finds their source.
    """

    def __init__(self, root: Element) -> None:
        self.numbers = dict(zip(root.iter(), count()))
        self.known: dict[object, Any] = {}  # work on its text that further tries can use again
        link_gradients(self.numbers)

    def number(self, element: Element) -> int:
        return self.numbers.get(element, NO_SOURCE)

    def forget_page_numbers(self) -> None:
        """Drop the work on text that holds a <folio>. A key is, or starts with, its element."""
        for key in list(self.known):
            text = key[0] if isinstance(key, tuple) else key
            if isinstance(text, Element) and text.find(".//{*}folio") is not None:
                del self.known[key]

    @cached_property
    def _definitions(self) -> dict[tuple[str, str], list[Element]]:
        found: dict[tuple[str, str], list[Element]] = {}
        for element in self.numbers:
            if (tag := tag_of(element)) in DEFINITIONS:
                found.setdefault((tag, element.get("id", "")), []).append(element)
        return found

    def defined(self, tag: str, name: str, user: Element) -> Element:
        """The last of that tag and id before `user` ends. Macros define theirs at each call."""
        while len(user):
            user = user[-1]
        alike = self._definitions.get((tag, name), [])
        if before := bisect_right(alike, self.number(user), key=self.number):
            return alike[before - 1]
        raise Problem(
            "template", f"there is no {tag} {quoted(name)}", "define it before it is used"
        )


class Context(NamedTuple):
    """Everything but the region that the layout of an element depends on."""

    assets: Assets
    spec: Callable[[Element, Style], Spec]  # reads an element, under its parent's style
    # Lays out any block. Containers reach it through here, since it is made of them.
    block: Callable[[Element, Spec, Region, "Context"], Fragment[Bands]]
    tree: Tree
    meter: Meter
    may_continue: bool = False
    carried: Sequence[Band] = ()  # what an earlier card had no room for
    folios: Mapping[str, int | str] | None = None  # anchors' pages; None outside documents
