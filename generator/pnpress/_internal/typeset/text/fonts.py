"""Font files: their glyphs, metrics and outlines, in thousandths of the type size."""

import hashlib
import re
from functools import cache, cached_property
from typing import Any

import uharfbuzz as hb

from pnpress._internal.base import bundled

Outline = list[tuple[str, tuple[float, ...]]]


class Font:
    """One face. A variable font is pinned at the weight and slant asked for."""

    def __init__(self, data: bytes, bold: bool = False, italic: bool = False) -> None:
        self.face: Any = hb.Face(data)
        self.characters = frozenset(self.face.unicodes)
        if not self.face.glyph_count or not self.characters:
            raise ValueError("not a font")
        self.shaper: Any = hb.Font(self.face)
        self.unit: float = 1000 / self.face.upem
        wanted = {"wght": 700 if bold else 400, "ital": float(italic), "slnt": -12.0 * italic}
        self.axes: dict[str, float] = {
            axis.tag: min(
                max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value
            )
            for axis in self.face.axis_infos
        }
        self.shaper.set_variations(self.axes)
        name = re.sub(r"[^A-Za-z0-9-]", "", self.face.get_name(6) or "") or "Font"
        digest = hashlib.sha1(data + repr(self.axes).encode(), usedforsecurity=False).hexdigest()
        self.name = name[:40]
        self.key = digest[:8]
        self._outlines: dict[int, Outline] = {}

    def covers(self, text: str) -> bool:
        return self.characters.issuperset(map(ord, text))

    @cached_property
    def cap_height(self) -> float:
        capital = self.shaper.get_nominal_glyph(ord("H"))
        return (
            float(self.shaper.get_glyph_extents(capital).y_bearing * self.unit) if capital else 700
        )

    def advance(self, glyph: int) -> int:
        return round(float(self.shaper.get_glyph_h_advance(glyph)) * self.unit)

    def outline(self, glyph: int) -> Outline:
        """SVG path commands, with y upwards."""
        if glyph not in self._outlines:
            pen = _Pen(self.unit)
            self.shaper.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = pen.commands
        return self._outlines[glyph]


class _Pen:
    """Records what HarfBuzz draws."""

    def __init__(self, unit: float) -> None:
        self.unit = unit
        self.commands: Outline = []
        for method, letter in (("moveTo", "M"), ("lineTo", "L"), ("qCurveTo", "Q"),
                               ("curveTo", "C"), ("closePath", "Z")):  # fmt: skip
            setattr(self, method, lambda *points, letter=letter: self._add(letter, points))

    def _add(self, letter: str, points: tuple[tuple[float, float], ...]) -> None:
        self.commands.append((letter, tuple(n * self.unit for point in points for n in point)))


@cache
def bundled_font(name: str) -> Font:
    return Font((bundled.FONTS / name).read_bytes())
