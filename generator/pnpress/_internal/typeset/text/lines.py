"""Line breaking."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from pnpress._internal.typeset.text.shaping import Word

Line = tuple[int, int, float]  # its first word, its last word + 1, and its width

SLACK = 1e-6


def break_lines(
    words: Sequence[Word], widths: Sequence[float], measure: float, hang: float = 0
) -> list[Line]:
    """Fill lines greedily; all but the first start at `hang`. A word that can't fit sticks out."""
    edges = [0.0, *accumulate(widths)]
    lines, start, count = [], 0, len(words)
    while start < count:
        left = edges[start] - hang if start else 0
        limit = left + measure + SLACK
        end = bisect_right(edges, limit, start)  # with the first word that passes the limit
        if end > count or edges[end] - widths[end - 1] * words[end - 1].trailing > limit:
            end -= 1
        while start < end < count and (not words[end - 1].breaks or words[end].clings):
            end -= 1
        if end <= start:
            end = start + 1
            while end < count and (not words[end - 1].breaks or words[end].clings):
                end += 1
        lines.append((start, end, edges[end] - widths[end - 1] * words[end - 1].trailing - left))
        start = end
    return lines
