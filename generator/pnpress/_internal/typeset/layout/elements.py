"""The elements of a design, and their attributes, read once however often they recur."""

import math
import re
from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element

from pnpress._internal.base.diagnostics import Problem, quoted, suggest
from pnpress._internal.base.geometry import Matrix
from pnpress._internal.typeset.layout import attributes
from pnpress._internal.typeset.layout.styles import PROPERTIES, Style, choice

ORIGIN = "_"  # the attribute in which a design's name and line travel with each element

MOST_REUSED = 200  # results that one Spec keeps

_DRAWN = "transform clip-path"
_PLACED = f"x y width height {_DRAWN}"
_BLOCK = (
    f"{_PLACED} min-height max-height grow before padding background border border-width radius "
    "valign keep keep-under optional give bookmark level href break"
)
_TEXT = f"{_BLOCK} max-lines balance hang continues"
SHAPES = {
    "rect": f"{_PLACED} rx ry",
    "circle": f"cx cy r {_DRAWN}",
    "ellipse": f"cx cy rx ry {_DRAWN}",
    "line": f"x1 y1 x2 y2 {_DRAWN}",
    "polyline": f"points {_DRAWN}",
    "polygon": f"points {_DRAWN}",
    "path": f"d {_DRAWN}",
}
BLOCKS = {
    "p": _TEXT,
    "td": _TEXT,
    "stack": f"{_BLOCK} gap continues",
    "row": f"{_BLOCK} gap",
    "table": f"{_BLOCK} columns cell-padding rule",
    "tr": f"{_BLOCK} header whole",
    "first-fit": _BLOCK,
    "box": _BLOCK,
    "icon": f"{_BLOCK} name ground accent",
    "picture": f"{_BLOCK} src fit bleed focus zoom aim",
    "folio": f"{_BLOCK} of",
    "stock": "",
    "copy": f"{_BLOCK} of",
}
CANVASES = ("box", "icon", "picture")  # blocks with no height of their own
INLINE = {
    **dict.fromkeys(("b", "i", "u", "s", "sup", "sub", "span", "tspan"), ""),
    "a": "href",
    "br": "gap rule",
    "cite": "of",
    "item": "mark level",
}
_OTHERS = {
    "svg": f"{_PLACED} viewBox preserveAspectRatio version",
    "g": _DRAWN,
    "text": f"x y max-width give {_DRAWN}",
    "clipPath": "",
    "defs": "",
    "title": "",
    "desc": "",
    "document": "margin gap",
    "section": "columns gutter gap heading start need keep unless instead indexed",
    "filler": "least repeat",
    "page": "last bookmark level",
}
GRADIENTS = ("linearGradient", "radialGradient")
_GRADIENT = "gradientUnits gradientTransform spreadMethod href"
_UNSTYLED = {
    "linearGradient": f"x1 y1 x2 y2 {_GRADIENT}",
    "radialGradient": f"cx cy r fx fy fr {_GRADIENT}",
    "stop": "offset stop-color stop-opacity",
}
_HOLDING_TEXT = {"text", "p", "td", "folio", *INLINE}
_DECORATIONS = ("padding", "background", "border", "keep", "keep-under", "id", "href")
_ALLOWED = {
    tag: {*names.split(), *PROPERTIES, "id", "class", ORIGIN}
    for tag, names in (SHAPES | BLOCKS | INLINE | _OTHERS).items()
} | {tag: {*names.split(), "id", "class", ORIGIN} for tag, names in _UNSTYLED.items()}


class DesignError(Exception):
    """A problem with an element of a design. `origin` is the element's ORIGIN attribute."""

    def __init__(self, origin: str, problem: Problem) -> None:
        self.origin, self.problem = origin, problem


def design_error(origin: str, cause: str, hint: str) -> DesignError:
    return DesignError(origin, Problem("template", cause, hint))


class Spec:
    """An element's attributes, and the style that it hands on."""

    def __init__(self, element: Element, parent: Style) -> None:
        self.tag = tag_of(element)
        self.origin = element.get(ORIGIN, "")
        self.given = given_on(element)
        require_known(self.tag, self.given)
        self.get = self.given.get
        self.style = parent.changed(self.given)
        if self.tag in _HOLDING_TEXT and "stroke" in self.given and not self.style.paint_order:
            self.style = self.style.having(paint_order="normal")
        self.matrix: Matrix | None = None
        if self.get("transform"):
            self.matrix = a, b, c, d, _, _ = attributes.transform(self.given["transform"])
            self.style = zoomed(self.style, math.sqrt(abs(a * d - b * c)))
        clip = re.fullmatch(r"url\(#(.+)\)|none|", self.get("clip-path", ""))
        if not clip:
            raise Problem("template", "this clip-path can't be used", "write it like url(#name)")
        self.clip = clip[1]
        self.padding = attributes.sides(self.get("padding") or "0")
        self.valign = choice("top", "middle", "bottom", "stretch")(self.get("valign", "top"))
        self.keep = choice("", "next", "together")(self.get("keep", ""))
        self.grow = attributes.number(self.get("grow") or "0")
        self.optional, self.balance = self.flag("optional"), self.flag("balance")
        self.hang = max(0, self.length("hang"))
        self.max_lines = 1 if self.tag == "text" else self.length("max-lines", 0, math.inf)
        self.continues = self.flag("continues")
        self.give = attributes.share(self.given["give"]) if self.get("give") else None
        self.bounded = bool(self.get("min-height") or self.get("max-height"))
        self.decorated = any(map(self.get, _DECORATIONS))
        self.known: dict[object, Any] = {}  # work on its shape or label that can be used again

    def flag(self, name: str) -> bool:
        return self.get(name, "").lower() in ("true", "1", "yes")

    def length(self, name: str, around: float = 0, otherwise: float = 0) -> float:
        """An attribute in points. A percentage is of `around`."""
        if not (text := self.get(name)):
            return otherwise
        share, points = attributes.length(text)
        return share * around + points


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def given_on(element: Element) -> dict[str, str]:
    """Its attributes and the declarations in its `style`, but for those of other namespaces."""
    given = {name: value for name, value in element.items() if "}" not in name}
    for declaration in filter(str.strip, given.pop("style", "").split(";")):
        name, _, value = declaration.partition(":")
        given[name.strip()] = value.strip()
    return given


def require_known(tag: str, given: Iterable[str]) -> None:
    if tag not in _ALLOWED:
        hint = suggest(tag, _ALLOWED, "put art that needs it in a file, in a <picture>")
        raise Problem("template", f"<{tag}> is not an element of designs", hint)
    for name in given:
        if name not in _ALLOWED[tag]:
            hint = suggest(name, sorted(_ALLOWED[tag]), "see docs/templates.md")
            raise Problem("template", f"<{tag}> has no attribute {quoted(name)}", hint)


def holds_continuing(element: Element) -> bool:
    """Whether it, or a block within it, may run on to another card."""
    return any(inner.get("continues") for inner in element.iter())


def require_empty(element: Element, spec: Spec) -> None:
    """For a shape, icon or picture, whose content would be lost."""
    held = (child for child in element if not child.tag.endswith(("title", "desc")))
    if (element.text or "").strip() or next(held, None) is not None:
        raise design_error(
            spec.origin,
            f"what <{spec.tag}> holds would not print",
            "close it with /> and put that after it",
        )


def require_height(element: Element, spec: Spec) -> None:
    """For a block that nothing around it gives a height: art without one would not print."""
    is_art = spec.get("name") or spec.get("src") or (spec.tag == "box" and len(element))
    if is_art and not (spec.grow or spec.get("height") or spec.get("min-height")):
        raise design_error(
            spec.origin,
            f"<{spec.tag}> has no height, so it would not print",
            'give it height or grow="1"',
        )


def zoomed(style: Style, by: float) -> Style:
    """The style within a transform that scales by `by`."""
    if abs(by - 1) < 1e-9:
        return style
    if not 1e-6 < style.zoom * by < 1e6:
        raise Problem("template", "this scales the drawing out of sight", "use a scale nearer 1")
    return style.having(zoom=style.zoom * by)
