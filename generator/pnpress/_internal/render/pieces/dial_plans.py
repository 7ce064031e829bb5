"""The measurements of a dial: its two discs, its window, and how large its values print.

Points are from the pivot, with y downwards, so the window's are negative.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Path, arc, polyline
from pnpress._internal.base.lengths import MM
from pnpress._internal.base.shapes import heading
from pnpress._internal.render.jinja.decks.measures import LEAST_SIZE, ems

PIVOT = 1.5 * MM  # the radius of the hole for a split pin
_LEADING = 1.1

# Each of these is a share of a radius, but no less than a length.
_RIM = 0.14, 3 * MM  # of the wheel, which shows around the face and is gripped
_BRIDGE = 0.11, 2 * MM  # of the face, between its window and its edge
_HUB = 0.46, 9.5 * MM  # within the values: it holds the instructions

# The play around a value, since a pin is loose in its hole: the lesser share, or else the length.
_PLAY_OF_THE_FACE, _PLAY_OF_THE_WINDOW, _LEAST_PLAY = 0.025, 0.15, 0.5 * MM

_WIDEST_WINDOW = 0.56  # of the face's diameter
_MOST_FLARE = 14  # degrees by which a side of the window leans out
_WIDTHS_TRIED = 120
_LARGEST_SUGGESTED = 400  # mm

# `ems` is for average text. A value is bold, and too short for its letters to average out.
_BOLD_VALUE, _WIDE_LETTERS, _MORE_FOR_A_WIDE_LETTER = 1.2, "mwMW%@&…—", 0.3
_NARROWEST_VALUE = 0.8  # ems, so that a lone digit does not get a slit for a window


class Radii(NamedTuple):
    """The circles of a dial, from the outside in."""

    wheel: float
    face: float
    window: float  # to its top
    hub: float  # the window never uncovers what is within this
    pivot: float = PIVOT


class Value(NamedTuple):
    """One value, and where it lies."""

    text: str
    turn: float  # degrees clockwise from the top of the wheel


class DialPlan(NamedTuple):
    """Where everything on a dial lies."""

    radii: Radii
    slot: Box  # that a value is set in, when it is at the top
    type_size: float
    window: Path
    values: tuple[Value, ...]


class _Fit(NamedTuple):
    """One way to set the values. The best is the greatest."""

    type_size: float
    slot: Box
    play: float


def dial_plan(diameter: float, values: Sequence[str]) -> DialPlan | None:
    """With the window in which the values are largest. None if they would be too small to read."""
    radii, count = _radii(diameter), len(values)
    widest = {1: max(map(_width, values)), 2: max(map(_width_on_two_lines, values))}  # by lines
    fits = []
    for slot, play in _slots(radii, count):
        for lines, width in widest.items():
            size = min(slot.width / width, slot.height / (lines * _LEADING))
            fits.append(_Fit(round(size, 6), slot._replace(height=size * lines * _LEADING), play))
    best = max(fits, default=None)
    if not best or best.type_size < LEAST_SIZE:
        return None
    opening = best.slot.grown(best.play)
    return DialPlan(
        radii._replace(hub=-opening.bottom),
        best.slot,
        math.floor(best.type_size * 10) / 10,
        _window(opening, radii.window, min(_MOST_FLARE, 180 / count)),
        tuple(Value(value, -360 * at / count) for at, value in enumerate(values)),
    )


def least_diameter(values: Sequence[str]) -> int | None:
    """In whole millimetres, of a dial that holds these. None if it would be absurd."""
    sizes = range(_LARGEST_SUGGESTED)
    least = bisect_left(sizes, True, key=lambda size: bool(dial_plan(size * MM, values)))
    return least if least in sizes else None


def _length(rule: tuple[float, float], radius: float) -> float:
    share, least = rule
    return max(share * radius, least)


def _radii(diameter: float) -> Radii:
    wheel = diameter / 2
    face = wheel - _length(_RIM, wheel)
    return Radii(wheel, face, face - _length(_BRIDGE, face), _length(_HUB, face))


def _width(words: str) -> float:
    wide = sum(map(words.count, _WIDE_LETTERS))
    return max(_NARROWEST_VALUE, ems(words) * _BOLD_VALUE + wide * _MORE_FOR_A_WIDE_LETTER)


def _width_on_two_lines(value: str) -> float:
    """Broken at the space that is nearest to its middle, if it has any."""
    spaces = [at for at, letter in enumerate(value) if letter == " "]
    at = min(spaces, key=lambda at: abs(2 * at - len(value)), default=len(value))
    return max(_width(value[:at]), _width(value[at + 1 :]))


def _slots(radii: Radii, count: int) -> Iterator[tuple[Box, float]]:
    """The tallest slot of each width, and its play. With that, it keeps to one value's sector."""
    cosine, sine = heading(180 / count)
    widest = min(radii.face * _WIDEST_WINDOW, radii.window * sine)
    for step in range(1, _WIDTHS_TRIED + 1) if widest > 0 else ():
        half = widest * step / _WIDTHS_TRIED
        play = max(min(_PLAY_OF_THE_FACE * radii.face, _PLAY_OF_THE_WINDOW * half), _LEAST_PLAY)
        top = math.sqrt(max(0, radii.window * radii.window - half * half))
        bottom = max(radii.hub, half * cosine / sine)
        yield Box(-half, -top, 2 * half, top - bottom).grown(-play), play


def _window(opening: Box, radius: float, flare: float) -> Path:
    """A keystone around a box: a straight sill, sides that lean out, and an arch at `radius`."""
    x, y = opening.right, opening.bottom
    right, down = heading(flare - 90)
    along = x * right + y * down
    side = math.sqrt(along * along + radius * radius - x * x - y * y) - along
    corner_x, corner_y = x + side * right, y + side * down
    angle = math.atan2(corner_y, corner_x)
    path = (
        *polyline([(x, y), (-x, y), (-corner_x, corner_y)]),
        *arc(0, 0, radius, radius, -math.pi - angle, angle),
        ("Z", ()),
    )
    # Rounded, since systems differ in a sine's last digit.
    return tuple((letter, tuple(round(n, 4) for n in numbers)) for letter, numbers in path)
