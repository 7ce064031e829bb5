"""Sharing a width among the columns of a row or table."""

from collections.abc import Callable, Sequence

from pnpress._internal.typeset.layout import attributes

_LEAST_SHARE = 0.3  # of an equal column

Extent = tuple[float, float]  # the least and most width that some content can use


def column_widths(
    wanted: Sequence[str], width: float, extent: Callable[[int], Extent]
) -> list[float]:
    """Each wants a length, `auto` (its content), `fill` (that and any spare) or `*` (a share)."""
    least, most = [], []
    for at, want in enumerate(wanted):
        if want in ("auto", "fill"):
            low, high = extent(at)
        else:
            share, points = (0, 0) if want == "*" else attributes.length(want)
            low = high = share * width + points
        least.append(low)
        most.append(high)
    shares = [at for at, want in enumerate(wanted) if want == "*"]
    flexible = [at for at, want in enumerate(wanted) if want in ("auto", "fill")]
    # Beside flexible columns, each share is sure of a little.
    room = width - len(shares) * width * _LEAST_SHARE / len(wanted) if flexible else width
    if sum(most) <= room or not flexible:
        widths = most
    elif sum(least) > room:
        fixed = sum(least) - sum(least[at] for at in flexible)
        squeeze = max(0, room - fixed) / (sum(least) - fixed or 1)
        widths = [low * squeeze if at in flexible else low for at, low in enumerate(least)]
    else:
        widths = _shared(least, most, room)
    takers = shares or [at for at, want in enumerate(wanted) if want == "fill"]
    spare = max(0, width - sum(widths))
    return [w + spare / len(takers) if at in takers else w for at, w in enumerate(widths)]


def _shared(least: list[float], most: list[float], room: float) -> list[float]:
    """Wordy columns get more, but short ones are the first to get all that they want."""
    widths, spare = list(least), room - sum(least)
    weights = {at: (high - least[at]) ** 0.6 for at, high in enumerate(most) if high > least[at]}
    for at in sorted(weights, key=lambda at: most[at] - least[at]):
        extra = min(most[at] - least[at], spare * weights[at] / sum(weights.values()))
        widths[at] += extra
        spare -= extra
        del weights[at]
    return widths
