"""The properties that an element inherits."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pnpress._internal.base.cache import text_digest
from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.typeset.layout import attributes
from pnpress._internal.typeset.layout.colours import greyed, parse_colour
from pnpress._internal.typeset.scene import Paint, Stroke
from pnpress._internal.typeset.scene.gradients import Gradient, Stop

SMALLEST_TYPE = 7.0
SMALLEST_DISPLAY_TYPE = 12.0
# The share of the spare width that goes to the left.
ALIGN = {"left": 0, "start": 0, "centre": 0.5, "center": 0.5, "middle": 0.5, "right": 1, "end": 1}


class GradientUrl(str):
    """An attribute's url(#id), once its gradient is found. Equal only for equal gradients."""

    __slots__ = ("gradient",)
    gradient: Gradient  # with its stops' colours as the design gives them

    def __new__(cls, gradient: Gradient) -> "GradientUrl":
        url = super().__new__(cls, f"url({text_digest(repr(gradient))})")
        url.gradient = gradient
        return url


@dataclass(frozen=True, eq=False)
class Style:
    """The inherited properties in force at an element."""

    grey: bool = False
    zoom: float = 1  # points on paper for one unit here
    swaps: tuple[tuple[str, str], ...] = ()  # an icon's inks
    color: str = "#000000"
    fill: str = "#000000"
    stroke: str = "none"
    stroke_width: float = 1
    stroke_dasharray: tuple[float, ...] = ()
    stroke_linecap: str = "butt"
    stroke_linejoin: str = "miter"
    paint_order: str = ""  # text is outlined only where there is one
    fill_rule: str = "nonzero"
    fill_opacity: float = 1
    stroke_opacity: float = 1
    opacity: float = 1
    font_family: str = "text"
    font_size: float = 9
    min_size: float = SMALLEST_TYPE
    font_weight: bool = False
    font_style: bool = False
    letter_spacing: float = 0
    line_height: float = 1.2
    text_transform: str = "none"
    hyphens: str = ""  # by default, as suits a card
    text_anchor: str = "start"
    align: str = "left"
    link_fill: str = ""
    link_weight: bool = True
    text_lines: tuple[float, ...] = ()  # lines under or through text: their heights, in type sizes
    rise: float = 0  # of a superscript, in type sizes; below 0 for a subscript

    def paint(self, value: str, opacity: float = 1) -> Paint | None:
        if value in ("none", "transparent", ""):
            return None
        if isinstance(value, GradientUrl):
            gradient = self._inked(value.gradient)
            return Paint(gradient.mean.colour, opacity * self.opacity, gradient)
        colour, alpha = self._ink(parse_paint(value) if value.startswith("url(") else value)
        return Paint(colour, alpha * opacity * self.opacity)

    def _ink(self, value: str) -> tuple[str, float]:
        """A colour as it prints here, and its own opacity."""
        colour, alpha = parse_colour(self.color if value == "currentColor" else value)
        if swapped := dict(self.swaps).get(colour):
            colour = parse_colour(swapped)[0]
        return greyed(colour) if self.grey else colour, alpha

    def _inked(self, gradient: Gradient) -> Gradient:
        if not gradient.stops:
            hint = 'put some in it, like <stop offset="1" stop-color="#b3202a"/>'
            raise Problem("template", "the gradient that this names has no stops", hint)
        stops = []
        for offset, value, opacity in gradient.stops:
            colour, alpha = self._ink(value)
            stops.append(Stop(offset, colour, alpha * opacity))
        return gradient._replace(stops=tuple(stops))

    @cached_property
    def filling(self) -> Paint | None:
        return self.paint(self.fill, self.fill_opacity)

    @cached_property
    def stroking(self) -> Stroke | None:
        paint = self.paint(self.stroke, self.stroke_opacity)
        if not paint or self.stroke_width <= 0:
            return None
        dashes = self.stroke_dasharray if sum(self.stroke_dasharray) > 0.01 else ()
        return Stroke(paint, self.stroke_width, dashes, self.stroke_linecap, self.stroke_linejoin)

    @cached_property
    def has_gradient(self) -> bool:
        return isinstance(self.fill, GradientUrl) or isinstance(self.stroke, GradientUrl)

    @cached_property
    def is_lettered(self) -> bool:
        """Whether text needs more than a font and a flat colour."""
        return bool(
            (self.paint_order and self.stroking) or (self.filling and self.filling.gradient)
        )

    @cached_property
    def floor(self) -> float:
        """The smallest type size, in the units here."""
        return self.min_size / self.zoom

    def having(self, **changes: Any) -> "Style":
        """The same changes give the same object, so that what is known of it can be reused."""
        key = tuple(changes.items())
        if key not in self._variants:
            self._variants[key] = replace(self, **changes)
        return self._variants[key]

    @cached_property
    def _variants(self) -> dict[tuple[object, ...], "Style"]:
        return {}

    def changed(self, given: Mapping[str, str]) -> "Style":
        """With the properties among an element's attributes."""
        changes = {
            name.replace("-", "_"): _parsed(name, value)
            for name, value in given.items()
            if name in PROPERTIES and value != "inherit"
        }
        if "opacity" in changes:
            changes["opacity"] *= self.opacity
        return self.having(**changes) if changes else self


def _parsed(name: str, value: str) -> Any:
    return value if isinstance(value, GradientUrl) else PROPERTIES[name](value.strip())


def choice(*choices: str) -> Callable[[str], str]:
    """A parser that takes only these words."""

    def parse(value: str) -> str:
        if value not in choices:
            raise Problem(
                "template",
                f"{quoted(value)} is not one of the choices",
                f"use {', '.join(choices)}",
            )
        return value

    return parse


def parse_paint(value: str) -> str:
    """A colour, `none` or `currentColor`. A url that leads to a gradient never comes here."""
    if value.startswith("url("):
        hint = "write url(#name), for a <linearGradient> or <radialGradient> with that id"
        raise Problem("template", f"{quoted(value)} names no gradient of this design", hint)
    if value.lower() == "currentcolor":
        return "currentColor"
    return value.lower() if value.lower() in ("none", "") else _own_colour(value)


def _own_colour(value: str) -> str:
    parse_colour(value)
    return value


def _points(value: str) -> float:
    return attributes.length(value)[1]


def _positive(value: str) -> float:
    if not 0.01 <= (points := _points(value)) <= 2000:
        raise Problem(
            "template", f"{quoted(value)} is not a usable size", "give one from 1 to 2000"
        )
    return points


def _paint_order(value: str) -> str:
    """`stroke` if that goes under the fill, and else `normal`."""
    parts = [choice("normal", "fill", "stroke", "markers")(part) for part in value.split() or [""]]
    first = next((part for part in parts if part != "markers"), "")
    return "stroke" if first == "stroke" else "normal"


def _bold(value: str) -> bool:
    return int(value) >= 600 if value.isdecimal() else choice("normal", "bold")(value) == "bold"


PROPERTIES: dict[str, Callable[[str], Any]] = {
    "color": _own_colour,
    "fill": parse_paint,
    "stroke": parse_paint,
    "stroke-width": _points,
    "stroke-dasharray": lambda v: () if v == "none" else tuple(map(abs, attributes.numbers(v))),
    "stroke-linecap": choice("butt", "round", "square"),
    "stroke-linejoin": choice("miter", "round", "bevel"),
    "paint-order": _paint_order,
    "fill-rule": choice("nonzero", "evenodd"),
    "fill-opacity": attributes.share,
    "stroke-opacity": attributes.share,
    "opacity": attributes.share,
    "font-family": choice("text", "display", "logo"),
    "font-size": _positive,
    "min-size": _positive,
    "font-weight": _bold,
    "font-style": lambda value: choice("normal", "italic")(value) == "italic",
    "letter-spacing": _points,
    "line-height": _positive,
    "text-transform": choice("none", "uppercase"),
    "hyphens": choice("auto", "manual"),
    "text-anchor": choice("start", "middle", "end"),
    "align": choice("left", "centre", "center", "right"),
    "link-fill": parse_paint,
    "link-weight": _bold,
}
