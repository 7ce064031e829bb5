"""The measurements of a dial: its two discs, its window, and how large its values print.

Points are from the pivot, with y downwards, so the window's are negative.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Path, arc, polyline
from pnpress._internal.base.lengths import MM
from pnpress._internal.base.shapes import heading
from pnpress._internal.render.jinja.decks.measures import LEAST_SIZE, ems

PIVOT = 1.5 * MM  # the radius of the hole for a split pin
LEADING = 1.1

# Each of these is a share of a radius, but no less than a length.
_RIM = 0.14, 3 * MM  # of the wheel, which shows around the face and is gripped
_BRIDGE = 0.11, 2 * MM  # of the face, between its window and its edge
_HUB = 0.46, 9.5 * MM  # within the values: it holds the instructions
_PLAY = 0.025, 0.5 * MM  # around a value, since a pin is loose in its hole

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
    """One value, as it is set."""

    text: str
    size: float
    turn: float  # degrees clockwise from the top of the wheel


class DialPlan(NamedTuple):
    """Where everything on a dial lies."""

    radii: Radii
    slot: Box  # that a value is set in, when it is at the top
    window: Path
    values: tuple[Value, ...]


class _Extent(NamedTuple):
    """The width in ems of the widest of some values: on one line, and on two."""

    whole: float
    broken: float

    def size_in(self, slot: Box) -> float:
        on_one = min(slot.width / self.whole, slot.height / LEADING)
        return max(on_one, min(slot.width / self.broken, slot.height / (2 * LEADING)))

    def height_in(self, slot: Box) -> float:
        size = self.size_in(slot)
        lines = 1 if size * self.whole <= slot.width + 1e-6 else 2
        return lines * LEADING * size


def dial_plan(diameter: float, values: Sequence[str]) -> DialPlan | None:
    """With the window in which the values are largest. None if they would be too small to read.

    Numbers share one size and words another, so that one long word does not shrink the numbers.
    """
    radii = _radii(diameter)
    play = _length(_PLAY, radii.face)
    groups = {_is_number(value) for value in values}
    extents = {
        group: _extent([value for value in values if _is_number(value) == group])
        for group in sorted(groups)
    }

    def sizes(slot: Box) -> list[float]:
        return sorted(round(extent.size_in(slot), 6) for extent in extents.values())

    slot = max(_slots(radii, len(values), play), key=sizes, default=None)
    if not slot or sizes(slot)[0] < LEAST_SIZE:
        return None
    size_of = {group: round(extent.size_in(slot), 6) for group, extent in extents.items()}
    slot = slot._replace(height=max(extent.height_in(slot) for extent in extents.values()))
    placed = (
        Value(value, math.floor(size_of[_is_number(value)] * 10) / 10, -360 * at / len(values))
        for at, value in enumerate(values)
    )
    opening = slot.grown(play)
    window = _window(opening, radii.window, min(_MOST_FLARE, 180 / len(values)))
    return DialPlan(radii._replace(hub=-opening.bottom), slot, window, tuple(placed))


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


def _is_number(value: str) -> bool:
    return len(value) < 10 and not any(map(str.isalpha, value))


def _width(words: str) -> float:
    wide = sum(map(words.count, _WIDE_LETTERS))
    return max(_NARROWEST_VALUE, ems(words) * _BOLD_VALUE + wide * _MORE_FOR_A_WIDE_LETTER)


def _extent(values: Sequence[str]) -> _Extent:
    return _Extent(max(map(_width, values)), max(map(_width_on_two_lines, values)))


def _width_on_two_lines(value: str) -> float:
    """Broken at the space that is nearest to its middle, if it has any."""
    spaces = [at for at, letter in enumerate(value) if letter == " "]
    at = min(spaces, key=lambda at: abs(2 * at - len(value)), default=len(value))
    return max(_width(value[:at]), _width(value[at + 1 :]))


def _slots(radii: Radii, count: int, play: float) -> list[Box]:
    """The tallest slot of each width. With its play, it keeps to one value's sector."""
    cosine, sine = heading(180 / count)
    widest = min(radii.face * _WIDEST_WINDOW, radii.window * sine)
    slots = []
    for step in range(1, _WIDTHS_TRIED + 1):
        half = widest * step / _WIDTHS_TRIED
        if play < half < radii.window:
            top = math.sqrt(radii.window * radii.window - half * half)
            bottom = max(radii.hub, half * cosine / sine)
            slots.append(Box(-half, -top, 2 * half, top - bottom).grown(-play))
    return [slot for slot in slots if slot.height > 0]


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
