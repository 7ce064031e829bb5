"""Lengths. Everything inside pnpress is in points."""

import re
from typing import Literal

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Problem, quoted

INCH = 72.0
MM = INCH / 25.4
CM = 10 * MM

Size = tuple[float, float]
Units = Literal["in", "cm", "mm"]  # what a game measures in
METRIC = ("cm", "mm")
INCH_NAMES = ("in", "inch", "inches", '"', "″", "”", "“", "''")

_DECIMALS = {"in": 2, "cm": 2, "mm": 1}
_LARGEST_BASE = 60  # mm
_UNITS = {
    **dict.fromkeys(INCH_NAMES, INCH),
    **dict.fromkeys(("'", "′", "’", "ft", "foot", "feet"), 12 * INCH),
    "mm": MM,
    "cm": CM,
    "pt": 1.0,
}
_LENGTH = re.compile(
    r"([-+]?)(?:(?:(\d{1,9}) )?(\d{1,9})/(\d{1,9})|(\d{1,9}(?:[.,]\d{1,20})?|\.\d{1,20}))\s*(\D*)",
    re.ASCII,
)


def parse_length(text: str) -> float:
    """Read `6"`, `2,5cm` or `1/8in`. Only zero may go without a unit."""
    match = _LENGTH.fullmatch(" ".join(text.lower().replace("−", "-").split()))
    if not match or (match[4] and not int(match[4])):
        raise Problem(
            "bad-value", f"{quoted(text)} is not a length", 'write it like 6", 25mm or 2.5cm'
        )
    sign, whole, top, bottom, decimal, unit = match.groups()
    if decimal and re.fullmatch(r"[1-9]\d{0,2},\d{3}", decimal):
        raise Problem(
            "bad-value", f"the comma in {quoted(text)} is ambiguous", "use a point, or no comma"
        )
    number = (
        float(decimal.replace(",", ".")) if decimal else int(whole or 0) + int(top) / int(bottom)
    )
    if unit not in _UNITS and (unit or number):
        raise Problem("bad-value", f"{quoted(text)} needs a unit", "use \", in, ', mm, cm or pt")
    points = number * _UNITS.get(unit, 0)
    if round(points, 6) > limits.LENGTH_INCHES * INCH:
        raise Problem(
            "bad-value",
            f"{quoted(text)} is too long",
            f"the limit is {limits.LENGTH_INCHES} inches",
        )
    return -points if sign == "-" else points


def parse_pair(text: str) -> Size:
    """Read `63x88mm`, `2in x 1in` or `9in, 9in`. The last unit may serve both."""
    for separator in (r"[x×;]", r",\s", r"(?<=\D),", ","):
        parts = [part.strip() for part in re.split(separator, text.lower().strip("[]() "))]
        if len(parts) == 2:
            unit = re.sub(r"^[-+\d.,/ ]*", "", parts[1])
            first = parts[0] + unit if parts[0][-1:].isdigit() else parts[0]
            return parse_length(first), parse_length(parts[1])
    raise Problem("bad-value", f"{quoted(text)} is not two lengths", "write it like 63x88mm")


def show_length(points: float, units: Units | None = None) -> str:
    """As `show_measure`, but even a game in inches has its bases and tokens in millimetres."""
    return show_measure(points, "mm" if units == "in" and _is_base_size(points) else units)


def show_measure(points: float, units: Units | None) -> str:
    """In a game's units. Without any, in inches where that is a round figure, else millimetres."""
    units = units or ("in" if is_in_eighths(points) else "mm")
    return numeral(points, units) + ("″" if units == "in" else f" {units}")


def numeral(points: float, units: Units) -> str:
    """A length without its unit, as a scale gives it."""
    if units == "in" and is_in_eighths(points):
        return f"{round(points / INCH * 8) / 8:g}"
    return f"{round(points / _UNITS[units], _DECIMALS[units]):g}"


def is_in_eighths(points: float) -> bool:
    """Whether a length is a round figure in inches."""
    return _is_whole(points / INCH * 8)


def is_in_centimetres(points: float) -> bool:
    """Whether a length is a round figure in centimetres, and not in inches."""
    return _is_whole(points / CM * 2) and not is_in_eighths(points)


def _is_base_size(points: float) -> bool:
    return _is_whole(points / MM) and 0 < round(points / MM) <= _LARGEST_BASE


def _is_whole(number: float) -> bool:
    return abs(number - round(number)) < 1e-6
