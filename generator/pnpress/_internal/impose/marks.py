"""Crop marks: short lines that continue each cut, outside every face."""

from collections.abc import Iterator, Sequence

from pnpress._internal.base.geometry import Box

_LENGTH = 10.0
_OFFSET = 1.5
_SHORTEST = 3.0

Line = tuple[float, float, float, float]


def crop_marks(
    trims: Sequence[Box], bleed: float, printable: Box, bar: Box
) -> tuple[list[Line], bool]:
    """The marks, and whether every cut has one at each end."""
    taken = [*(trim.grown(bleed) for trim in trims), bar.grown(1)]
    upright = list(_upright(trims, bleed, printable, taken))
    level = list(
        _upright([*map(_swapped, trims)], bleed, _swapped(printable), [*map(_swapped, taken)])
    )
    lines = [(x, a, x, b) for x, a, b in filter(None, upright)]
    lines += [(a, y, b, y) for y, a, b in filter(None, level)]
    return lines, all(upright) and all(level)


def _swapped(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _upright(
    trims: Sequence[Box], bleed: float, printable: Box, taken: Sequence[Box]
) -> Iterator[tuple[float, float, float] | None]:
    """Two for each vertical cut; None where there is no room."""
    cuts: dict[float, tuple[float, float]] = {}
    for trim in trims:
        for x in (round(trim.x, 3), round(trim.right, 3)):
            top, bottom = cuts.get(x, (trim.y, trim.bottom))
            cuts[x] = min(top, trim.y), max(bottom, trim.bottom)
    for x, (top, bottom) in cuts.items():
        crossing = [box for box in taken if box.x - 0.01 <= x <= box.right + 0.01]
        start = top - bleed - _OFFSET
        end = max(start - _LENGTH, printable.y, *(b.bottom + 0.5 for b in crossing if b.y < start))
        yield (x, end, start) if start - end >= _SHORTEST else None
        start = bottom + bleed + _OFFSET
        end = min(
            start + _LENGTH, printable.bottom, *(b.y - 0.5 for b in crossing if b.bottom > start)
        )
        yield (x, start, end) if end - start >= _SHORTEST else None
