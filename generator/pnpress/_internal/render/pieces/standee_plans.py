"""The measurements of a standee: a strip of a foot, two faces head to head, and another foot."""

import math
from typing import NamedTuple

from pnpress._internal.base.geometry import Path, arc, polyline
from pnpress._internal.base.lengths import INCH, MM
from pnpress._internal.model.bases import Base
from pnpress._internal.render.pieces.outlines import Outline, plain_outline

# A figure is as tall as the strip's on a base of an inch, and grows more slowly than its base.
_HEIGHT_AT_AN_INCH, _HEIGHT_FOR_WIDTH = 1.75 * INCH, 0.75
_LONGEST_STRIP = 260 * MM  # Letter holds this, within the usual margin and with bleed
_LEAST_MONSTER = 60 * MM  # no figure is made shorter than this to fit the paper


class StandeePlan(NamedTuple):
    """Its faces are folded back to back, and its feet outwards, to make up its base."""

    width: float
    figure: float  # the height of each face
    foot: float  # the depth of each foot
    is_round: bool = False

    @property
    def outline(self) -> Outline:
        width, foot = self.width, self.foot
        length = 2 * (self.figure + foot)
        lines = (polyline([(0, y), (width, y)]) for y in (foot, length / 2, length - foot))
        folds = tuple(segment for line in lines for segment in line)
        strip = plain_outline("standee", (width, length))._replace(folds=folds)
        return (
            strip._replace(path=_with_round_ends(width, length, foot)) if self.is_round else strip
        )


STRIP = StandeePlan(INCH, _HEIGHT_AT_AN_INCH, INCH / 2)  # for a profile that gives no base


def standee_plan(base: Base | None, figure: float | None, room: float) -> StandeePlan:
    """A figure stands along the length of a long base, so that it is seen from the side.

    `room` is the longest strip that the paper holds.
    """
    if not base:
        return STRIP._replace(figure=figure or STRIP.figure)
    depth, width = sorted(base.size)
    return StandeePlan(width, figure or _usual_height(width, depth, room), depth / 2, base.is_round)


def _usual_height(width: float, depth: float, room: float) -> float:
    in_proportion = _HEIGHT_AT_AN_INCH + _HEIGHT_FOR_WIDTH * (width - INCH)
    return min(in_proportion, max(_LEAST_MONSTER, (min(_LONGEST_STRIP, room) - depth) / 2))


def _with_round_ends(width: float, length: float, foot: float) -> Path:
    half = width / 2
    return (
        ("M", (0, foot)),
        *arc(half, foot, half, foot, math.pi, math.tau),
        ("L", (width, length - foot)),
        *arc(half, length - foot, half, foot, 0, math.pi),
        ("Z", ()),
    )
