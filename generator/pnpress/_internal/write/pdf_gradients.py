"""Gradients as PDF shadings, with a soft mask where their stops are not opaque."""

from collections.abc import Iterable
from itertools import pairwise

from pnpress._internal.base.geometry import Box, figure
from pnpress._internal.typeset.scene.gradients import Placed
from pnpress._internal.write.pdf_objects import Dictionary, Objects, Reference

_STEPS = 100_000  # along a gradient. Stops are at least one apart, since bounds must increase

Ramp = tuple[tuple[float, tuple[float, ...]], ...]  # offsets, each with a colour's components


class Shadings:
    """Those of one file."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._functions: dict[Ramp, Reference] = {}

    def fill(self, placed: Placed, opacity: float, clip: str, area: Box) -> Reference:
        """A form that paints within `area` all that the operators in `clip` leave."""
        resources: Dictionary = {"Shading": {"S": self._colours(placed)}}
        return self._painting(f"{clip} {_shading(placed)}", resources, placed, opacity, area)

    def stroke(self, placed: Placed, opacity: float, stroking: str, area: Box) -> Reference:
        """A form that runs those operators. A pattern is fixed to its form, and moves with it."""
        pattern = {
            "PatternType": 2,
            "Shading": self._colours(placed),
            "Matrix": _figures(placed.matrix),
        }
        resources: Dictionary = {"Pattern": {"P": self._objects.add(pattern)}}
        return self._painting(f"/Pattern CS /P SCN {stroking}", resources, placed, opacity, area)

    def _painting(
        self, operators: str, resources: Dictionary, placed: Placed, opacity: float, area: Box
    ) -> Reference:
        state: Dictionary = {}
        if len({stop.opacity for stop in placed.stops}) > 1:
            state["SMask"] = {"S": "/Luminosity", "G": self._mask(placed, area)}
        else:
            opacity *= placed.stops[0].opacity
        if opacity < 1:
            state |= {"ca": float(opacity), "CA": float(opacity)}
        if state:
            operators, resources = f"/G gs {operators}", resources | {"ExtGState": {"G": state}}
        return self._form(operators, area, {"Resources": resources})

    def _mask(self, placed: Placed, area: Box) -> Reference:
        ramp = tuple((stop.offset, (stop.opacity,)) for stop in placed.stops)
        entries: Dictionary = {
            "Group": {"S": "/Transparency", "CS": "/DeviceGray"},
            "Resources": {"Shading": {"S": self._add(placed, ramp, "/DeviceGray")}},
        }
        return self._form(_shading(placed), area, entries)

    def _form(self, operators: str, area: Box, entries: Dictionary) -> Reference:
        box = _figures((area.x, area.y, area.right, area.bottom), 3)
        form = {"Type": "/XObject", "Subtype": "/Form", "BBox": box}
        return self._objects.stream(operators.encode(), form | entries)

    def _colours(self, placed: Placed) -> Reference:
        ramp = tuple(
            (stop.offset, tuple(part / 255 for part in bytes.fromhex(stop.colour[1:])))
            for stop in placed.stops
        )
        return self._add(placed, ramp, "/DeviceRGB")

    def _add(self, placed: Placed, ramp: Ramp, space: str) -> Reference:
        if ramp not in self._functions:
            self._functions[ramp] = self._objects.add(_function(ramp))
        shading = {
            "ShadingType": 3 if placed.is_radial else 2,
            "ColorSpace": space,
            "Coords": _figures(placed.numbers),
            "Function": self._functions[ramp],
            "Extend": ["true", "true"],
        }
        return self._objects.add(shading)


def _figures(numbers: Iterable[float], places: int = 6) -> list[str]:
    return [figure(number, places) for number in numbers]


def _shading(placed: Placed) -> str:
    return f"{' '.join(_figures(placed.matrix))} cm /S sh"


def _function(ramp: Ramp) -> Dictionary:
    """A straight blend from each stop to the next, and the end colours out to 0 and 1."""
    colours = [ramp[0][1], *(colour for _, colour in ramp), ramp[-1][1]]
    steps = [0]
    for at, (offset, _) in enumerate(ramp):
        latest = _STEPS - len(ramp) + at
        steps.append(min(latest, max(steps[-1] + 1, round(offset * _STEPS))))
    blends = [
        {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": _figures(a, 4), "C1": _figures(b, 4)}
        for a, b in pairwise(colours)
    ]
    return {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": blends,
        "Bounds": _figures(step / _STEPS for step in steps[1:]),
        "Encode": [0, 1] * len(blends),
    }
