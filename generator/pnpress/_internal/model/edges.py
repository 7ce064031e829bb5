"""The edges of pieces that are no plain shape: triangles, turning arcs and outlines of any form."""

import math
from typing import Any, Self

from pydantic import PrivateAttr, model_validator

from pnpress._internal.base.diagnostics import Problem, Text
from pnpress._internal.base.geometry import Path, Polygon, arc
from pnpress._internal.base.lengths import Size
from pnpress._internal.model.fields import NO_WORDS, Map, Model, Words, field_name, place_of

OUTLINE = "outline"  # the shape of a piece whose author drew its edge
_REGULAR = ("circle", "square", "hex")


class Outlined(Model):
    # A piece whose `shape` may be an outline, which is an SVG file or a path.
    outline: Words = NO_WORDS
    _loops: Path = PrivateAttr(())

    @property
    def loops(self) -> Path:
        """Its edge and then any holes, at true size from the origin. Empty until it is traced."""
        return self._loops

    def traced(self, loops: Path, lengths: dict[str, object]) -> Self:
        """With its outline, and the fields that say how large that is."""
        copy = self.model_copy(update=lengths)
        copy._loops = loops
        return copy

    @model_validator(mode="before")
    @classmethod
    def _shaped_by_its_outline(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = {field_name(str(key)) for key, value in data.items() if value}
        if OUTLINE not in given or "shape" in given:
            return data
        others = {key: value for key, value in data.items() if field_name(str(key)) != "shape"}
        return Map({**others, "shape": Text(OUTLINE, place_of(data))}, place_of(data))

    def require_to_suit(self, shape: str, size: Size | None = None) -> None:
        """Raises Problem unless its outline, or lack of one, and its size go with its shape."""
        if size and shape in _REGULAR and abs(size[0] - size[1]) > 1e-6:
            hint = "give one length, or use a rectangle"
            raise Problem("bad-value", f"a {shape} has one size", hint)
        if shape == OUTLINE and not self.outline:
            hint = "add the name of an SVG file, like outline: blast.svg"
            raise Problem("bad-value", "this has no outline", hint)
        if shape != OUTLINE and self.outline:
            raise Problem("bad-value", f"a {shape} takes no outline", "write shape: outline")


def triangle(size: Size) -> Polygon:
    """On its base, with its point at the top. One length is that of every side."""
    width, height = size
    if width == height:
        height = width * math.sqrt(3) / 2
    return (width / 2, 0), (width, height), (0, height)


def band(radius: float, width: float, start: float, sweep: float) -> Path:
    """Along a circle about the origin. Angles are in degrees, clockwise from east."""
    first, last = math.radians(start), math.radians(start + sweep)
    outer, inner = radius + width / 2, radius - width / 2
    return (
        ("M", (outer * math.cos(first), outer * math.sin(first))),
        *arc(0, 0, outer, outer, first, last),
        ("L", (inner * math.cos(last), inner * math.sin(last))),
        *arc(0, 0, inner, inner, last, first),
        ("Z", ()),
    )
