"""The types of fields that say where something lies on a table, and which way it points."""

import re
from contextlib import suppress
from itertools import groupby
from typing import Annotated

from pydantic import PlainValidator, WithJsonSchema

from pnpress._internal.base import geometry
from pnpress._internal.base.diagnostics import Problem, Text, quoted
from pnpress._internal.base.lengths import parse_length, parse_pair
from pnpress._internal.model.fields import PAIR, SCALAR, fold, parse_point, parsed, place_of, scalar

MOST_POINTS = 60  # in one outline or path
_LONGEST_POINT = 100  # characters
_COMPASS = (
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west",
)  # fmt: skip
_SCREEN_WORDS = {"top": "north", "bottom": "south", "left": "west", "right": "east"}
_COMPASS_SPELLINGS = {
    spelling: name
    for name in _COMPASS
    for spelling in (name.replace("-", ""), "".join(word[0] for word in name.split("-")))
}
_DEGREES = re.compile(r"([-+]?\d{1,4}(?:[.,]\d{1,20})?) ?(?:°|º|deg|degrees?)?")
_STARTS_AS_A_LENGTH = re.compile(r"[\[( ]*[-+.]?\d")
_LIKE_POINTS = 'write it like "0 0; 12in 0; 12in 6in"'


def compass_name(value: object) -> object:
    """`NW`, `northwest` and `top left` are `north-west`. Anything else is only folded."""
    if not isinstance(value, str):
        return value
    words = (_SCREEN_WORDS.get(word, word) for word in re.split(r"[ _-]", fold(value)))
    return _COMPASS_SPELLINGS.get("".join(words), fold(value))


def _position(value: object) -> geometry.Point:
    """As any pair of lengths, or two with only a space between them."""
    if isinstance(value, str) and len(value) < _LONGEST_POINT:
        words = value.strip("[]() ").split()
        for cut in range(1, len(words)):
            with suppress(Problem):
                return parse_pair(f"{' '.join(words[:cut])};{' '.join(words[cut:])}")
        if len(words) == 2 and all(word.replace(".", "").isdigit() for word in words):
            parse_length(max(words))  # it says that a unit is missing
    return parse_point(value)


def _listed_points(text: str) -> list[str]:
    """Points are in brackets, or else parted by semicolons, lines, or failing those commas."""
    if bracketed := re.findall(r"[(\[]([^()\[\]]+)[)\]]", text):
        if re.search(r"\w", re.sub(r"[(\[][^()\[\]]+[)\]]", "", text)):
            raise Problem("bad-value", "only some points are in brackets", _LIKE_POINTS)
        return bracketed
    parts = re.split(r"[;\n]" if re.search(r"[;\n]", text.strip()) else ",", text)
    return [part.strip() for part in parts if part.strip()]


def _points(value: object) -> geometry.Polygon:
    listed = _listed_points(value) if isinstance(value, str) else value
    if not isinstance(listed, list | tuple):
        raise Problem("bad-value", "this should be a list of points", _LIKE_POINTS)
    if len(listed) > MOST_POINTS:
        message = f"{len(listed)} points are over the limit of {MOST_POINTS}"
        raise Problem("limit", message, "use fewer, with smooth: true for curves")
    points = []
    for number, each in enumerate(listed, 1):
        try:
            points.append(_position(each))
        except Problem as problem:
            hint = problem.hint if "unit" in problem.cause else _LIKE_POINTS
            raise Problem("bad-value", f"in point {number}, {problem.cause}", hint) from None
    return tuple(point for point, _ in groupby(points))


def _degrees(text: str) -> float:
    if not (match := _DEGREES.fullmatch(fold(text).replace("−", "-"))):
        raise Problem("bad-value", f"{quoted(text)} is not an angle", "give degrees, like 30")
    return float(match[1].replace(",", ".")) % 360


def _spot(value: object) -> geometry.Point | Text:
    if not isinstance(value, str):
        return _position(value)
    if _STARTS_AS_A_LENGTH.match(value) and len(re.findall(r"\d+", value)) > 1:
        return _position(value)
    return Text(value.strip(), place_of(value))


def _aim(value: object) -> float | geometry.Point | Text:
    """A bearing, in degrees clockwise from north; or else what it points at."""
    if isinstance(value, list | tuple):
        return _position(value)
    text = scalar(value)
    if (name := compass_name(text)) in _COMPASS:
        return 45.0 * _COMPASS.index(name)
    return _degrees(text) if _DEGREES.fullmatch(fold(text)) else _spot(text)


_LIST = WithJsonSchema({"type": ["string", "array"]})

Position = Annotated[geometry.Point, PlainValidator(_position), PAIR]
Points = Annotated[geometry.Polygon, PlainValidator(_points), _LIST]
Degrees = Annotated[float, parsed(_degrees), SCALAR]
Shift = Annotated[float, parsed(parse_length), SCALAR]  # a length that may be negative
Spot = Annotated[geometry.Point | Text, PlainValidator(_spot), PAIR]  # a point, or a name
Aim = Annotated[float | geometry.Point | Text, PlainValidator(_aim), PAIR]
