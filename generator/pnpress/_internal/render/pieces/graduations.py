"""How a measuring template is marked: its ticks, its guide rings and their numerals."""

import math
from typing import NamedTuple

from pnpress._internal.base.lengths import CM, INCH, METRIC, MM, Units, numeral
from pnpress._internal.model.records import Template

_RIM_ROOM = 12  # points; a guide any nearer to the far edge is left out
_HUBS = (INCH, 1.5 * INCH, 2 * INCH, 3 * INCH)
_FINE_UP_TO, _COARSE_FROM = 6, 15  # the reach, in cm, at which metric guides change their step


class Guide(NamedTuple):
    """A thin ring about a template's origin."""

    radius: float
    numeral: str
    is_cut: bool  # one of the template's own `rings` lies on it


class Graduation(NamedTuple):
    """The marks of a circle or a beam. Every second tick is longer, and those at guides longest."""

    is_metric: bool
    tick: float  # from one tick to the next
    step: float  # from one guide to the next
    ticks_a_step: int
    guides: tuple[Guide, ...]
    hubs: tuple[float, ...]  # four radii for the disc that holds a circle's words, least first


def graduation(template: Template, units: Units | None) -> Graduation:
    """In half centimetres for a metric game, and otherwise in quarter inches."""
    is_metric = units in METRIC
    tick = 5 * MM if is_metric else INCH / 4
    step = _centimetres_apart(template.reach) * CM if is_metric else INCH
    guides = []
    for count in range(1, int((template.reach - _RIM_ROOM) / step) + 1):
        radius = count * step
        shown = numeral(radius, units) if units and is_metric else f"{count}″"
        is_cut = any(math.isclose(radius, ring) for ring in template.rings)
        guides.append(Guide(radius, shown, is_cut))
    # A metric hub reaches to the next guide, so that its edge is a round figure too.
    hubs = tuple(math.ceil(hub / step) * step for hub in _HUBS) if is_metric else _HUBS
    return Graduation(is_metric, tick, step, round(step / tick), tuple(guides), hubs)


def _centimetres_apart(reach: float) -> int:
    """A ring for each centimetre would crowd all but a small template."""
    centimetres = round(reach / CM, 6)
    if centimetres <= _FINE_UP_TO:
        return 1
    return 2 if centimetres < _COARSE_FROM else 5
