"""Stacking bands, and choosing where to break between them."""

from collections.abc import Sequence

from pnpress._internal.typeset.layout.fragments import Band
from pnpress._internal.typeset.scene import Node, moved

SLACK = 0.01
WIDE_GAP = 7  # from here a gap parts two things, and a page may open it further
VALIGN = {"top": 0, "stretch": 0, "middle": 0.5, "bottom": 1}


def height_of(bands: Sequence[Band]) -> float:
    return sum([band.height + band.gap for band in bands]) - bands[0].gap if bands else 0


def stacked(bands: Sequence[Band], x: float = 0, y: float = 0) -> tuple[Node, ...]:
    """Their nodes, each band below the last, from a top left corner."""
    nodes: list[Node] = []
    for at, band in enumerate(bands):
        y += band.gap if at else 0
        nodes += moved(band.nodes, x, y)
        y += band.height
    return tuple(nodes)


def take(
    bands: Sequence[Band], start: int, room: float, must: bool, stop: int | None = None
) -> tuple[list[Band], int]:
    """The bands from `start` that fit, up to `stop`, and where the rest begin.

    With `must`, at least one is taken, and bands that should keep together are parted if need be.
    """
    header = bands[start].header if start < len(bands) else None
    used = header.height if header else 0
    end = allowed = start
    stop = len(bands) if stop is None else stop
    while end < stop:
        band = bands[end]
        used += band.height + (band.gap if end > start else 0)
        if used > room + SLACK:
            break
        end += 1
        if not band.keep or end == stop:
            allowed = end
    if allowed == start and must:
        allowed = max(end, start + 1)
    taken = list(bands[start:allowed])
    return [header, *taken] if header and taken else taken, allowed
