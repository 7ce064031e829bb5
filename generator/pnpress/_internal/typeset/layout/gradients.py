"""Reading a design's <linearGradient>s and <radialGradient>s, and linking their users to them."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.typeset.layout import attributes
from pnpress._internal.typeset.layout.elements import (
    GRADIENTS,
    ORIGIN,
    DesignError,
    given_on,
    require_known,
    tag_of,
)
from pnpress._internal.typeset.layout.styles import GradientUrl, choice, parse_paint
from pnpress._internal.typeset.scene.gradients import Gradient, Length, Stop, steady

_URL = re.compile(r"""\s*url\(\s*['"]?#([^'"()\s]+)['"]?\s*\)\s*""")
_PAINTS = ("fill", "stroke", "link-fill", "background", "border", "rule")
_XLINK = "{http://www.w3.org/1999/xlink}href"
_MOST_STOPS = 64
_MOST_INHERITED = 16  # gradients in a chain of `href`s
_LINEAR = {"x1": "0", "y1": "0", "x2": "100%", "y2": "0"}
_RADIAL = {"fx": "50%", "fy": "50%", "fr": "0", "cx": "50%", "cy": "50%", "r": "50%"}


class _Declared(NamedTuple):
    """What one gradient element says, with what it inherits."""

    given: dict[str, str]
    stops: tuple[Stop, ...]


def link_gradients(numbers: Mapping[Element, int]) -> None:
    """Make each url(#id) in a design carry its gradient. Raises DesignError.

    All that is remembered of an element goes by its attributes, and outlasts one design. So they
    must differ wherever one id means another gradient, as it does on cards of two colours.
    """
    tags = {tag for tag in {element.tag for element in numbers} if tag.endswith(GRADIENTS)}
    if not tags:
        return
    elements = [element for element in numbers if element.tag in tags]
    definitions = _Definitions(elements, numbers)
    urls = {element: GradientUrl(definitions.gradient(element)) for element in elements}
    for user in numbers:
        if not any("url(" in value for value in user.attrib.values()):
            continue
        given = given_on(user)
        for name in _PAINTS:
            url = _URL.fullmatch(given.get(name, ""))
            if url and (element := definitions.find(url[1], user)) is not None:
                given[name] = urls[element]
        user.attrib = given


class _Definitions:
    """The gradients of one design."""

    def __init__(self, elements: list[Element], numbers: Mapping[Element, int]) -> None:
        self._numbers = numbers
        self._named: dict[str, list[Element]] = {}
        self._declared: dict[Element, _Declared] = {}
        for element in elements:
            self._named.setdefault(element.get("id", ""), []).append(element)

    def find(self, name: str, user: Element) -> Element | None:
        """The last of that id before `user`, since macros define theirs at each call.

        One that `user` holds comes before those, and one that follows it after.
        """
        named, number = self._named.get(name), self._numbers.__getitem__
        if not named:
            return None
        last = user
        while len(last):
            last = last[-1]
        after = bisect_right(named, number(user), key=number)
        is_held = after < len(named) and number(named[after]) <= number(last)
        return named[after if is_held or not after else after - 1]

    def gradient(self, element: Element) -> Gradient:
        try:
            return _gradient(tag_of(element), self._read(element, 0))
        except Problem as problem:
            raise DesignError(element.get(ORIGIN, ""), problem) from None

    def _read(self, element: Element, depth: int) -> _Declared:
        if element in self._declared:
            return self._declared[element]
        if depth > _MOST_INHERITED:
            cause = "this gradient inherits from itself, or through too many others"
            raise Problem("template", cause, "check its href")
        try:
            given, stops = given_on(element), _stops(element)
            require_known(tag_of(element), given)
        except Problem as problem:
            raise DesignError(element.get(ORIGIN, ""), problem) from None
        if href := given.get("href", element.get(_XLINK, "")).strip():
            if not href.startswith("#") or (parent := self.find(href[1:], element)) is None:
                cause = f"there is no gradient {quoted(href)}"
                raise Problem("template", cause, 'name one of this design, like href="#dusk"')
            inherited = self._read(parent, depth + 1)
            given, stops = inherited.given | given, stops or inherited.stops
        return self._declared.setdefault(element, _Declared(given, stops))


def _gradient(tag: str, declared: _Declared) -> Gradient:
    given, stops = declared
    if given.get("spreadMethod", "pad") != "pad":
        cause = f"spreadMethod {quoted(given['spreadMethod'])} is not drawn in designs"
        raise Problem("template", cause, "repeat the stops, or put the art in a <picture>")
    units = choice("objectBoundingBox", "userSpaceOnUse")
    boxed = units(given.get("gradientUnits", "objectBoundingBox")) == "objectBoundingBox"
    a, b, c, d, e, f = map(steady, attributes.transform(given.get("gradientTransform", "")))
    if not 1e-8 < abs(a * d - b * c) < 1e12:
        cause = "this gradientTransform scales the gradient out of sight"
        raise Problem("template", cause, "use a scale nearer 1")
    return Gradient(_lengths(tag, given), stops, (a, b, c, d, e, f), boxed)


def _lengths(tag: str, given: dict[str, str]) -> tuple[Length, ...]:
    usual = _LINEAR
    if tag == "radialGradient":  # its focus is at its centre, unless it says otherwise
        usual = _RADIAL | {"fx": given.get("cx", "50%"), "fy": given.get("cy", "50%")}
    lengths = {name: attributes.length(given.get(name, value)) for name, value in usual.items()}
    if any(min(lengths[name]) < 0 and max(lengths[name]) <= 0 for name in {"r", "fr"} & {*usual}):
        raise Problem("template", "this gradient has a radius below 0", "check its r and fr")
    return tuple((steady(share), steady(units)) for share, units in lengths.values())


def _stops(gradient: Element) -> tuple[Stop, ...]:
    """An offset is never less than the one before it."""
    if len(gradient) > _MOST_STOPS:
        raise Problem("limit", f"this gradient has over {_MOST_STOPS} stops", "use fewer")
    stops: list[Stop] = []
    for child in gradient:
        if tag_of(child) in ("title", "desc"):
            continue
        try:
            stops.append(_stop(child, stops[-1].offset if stops else 0))
        except Problem as problem:
            raise DesignError(child.get(ORIGIN, ""), problem) from None
    return tuple(stops)


def _stop(element: Element, least: float) -> Stop:
    if tag_of(element) != "stop" or len(element):
        cause = f"a gradient holds only empty <stop>s, and this <{tag_of(element)}> is not one"
        raise Problem("template", cause, 'write one like <stop offset="1" stop-color="#b3202a"/>')
    given = {name: value.strip() for name, value in given_on(element).items()}
    require_known("stop", given)
    colour = given.get("stop-color", "black")
    if colour.startswith("url(") or parse_paint(colour) in ("none", ""):
        cause = f"{quoted(colour)} is not a colour for a stop"
        raise Problem("template", cause, 'write it like #b3202a; stop-opacity="0" makes it clear')
    offset = max(least, attributes.share(given.get("offset", "0")))
    return Stop(offset, parse_paint(colour), attributes.share(given.get("stop-opacity", "1")))
