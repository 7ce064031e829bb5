"""Colours, as #rrggbb."""

from functools import cache

from pnpress._internal.base.diagnostics import Problem, quoted


@cache
def parse_colour(text: str) -> tuple[str, float]:
    """Any CSS colour, and its opacity."""
    from PIL import ImageColor

    try:
        red, green, blue, *alpha = (min(255, part) for part in ImageColor.getrgb(text.strip()))
    except ValueError:
        raise Problem(
            "template", f"{quoted(text)} is not a colour", "write it like #b3202a"
        ) from None
    return f"#{red:02x}{green:02x}{blue:02x}", alpha[0] / 255 if alpha else 1.0


def _channels(colour: str) -> bytes:
    return bytes.fromhex(parse_colour(colour)[0][1:])


def lightness(colour: str) -> float:
    """From 0 to 1, as a grey printer sees it."""
    red, green, blue = _channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def greyed(colour: str) -> str:
    return "#" + f"{round(255 * lightness(colour)):02x}" * 3


@cache
def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved towards `other` by a share from 0 to 1."""
    share = min(1, max(0, share))
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
