"""Line breaking."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from pnpress._text.shaping import Word


def break_lines(
    words: Sequence[Word], widths: Sequence[float], measure: float
) -> list[tuple[int, int, float]]:
    """Fill lines greedily. Each is (first word, end, width); a word that can't fit sticks out."""
    edges = [0.0, *accumulate(widths)]
    count = len(words)

    def right(end: int) -> float:
        word = words[end - 1]
        return edges[end] - (widths[end - 1] * word.space / word.width if word.space else 0)

    lines, start = [], 0
    while start < count:
        limit = edges[start] + measure + 1e-6
        end = min(bisect_right(edges, limit, start), count)
        if right(end) > limit:
            end -= 1
        while start < end < count and not words[end - 1].breaks:
            end -= 1
        if end <= start:
            end = next((at for at in range(start + 1, count) if words[at - 1].breaks), count)
        lines.append((start, end, right(end) - edges[start]))
        start = end
    return lines
