"""What a crop keeps of a picture: its focus and its zoom, as people write them."""

import re
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.base.geometry import Box

MOST_ZOOM = 10

_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "upper": 0.0, "bottom": 1.0, "lower": 1.0}
_MIDDLE = ("centre", "center", "middle")
_PLACE_WORDS = re.compile("|".join((*_ACROSS, *_DOWN, *_MIDDLE)))
_NUMBER = r"(\d{1,9}(?:[.,]\d{1,20})?|[.,]\d{1,20}) ?(%?)"
_PAIR = re.compile(rf"{_NUMBER}(?: ?[,;x×] ?| |(?<=%)){_NUMBER}")
_SHARE = re.compile(_NUMBER)
_FACTOR = re.compile(rf"[x×]? ?{_NUMBER} ?[x×]?")
_FOCUS_HINT = "give how far across and how far down, like 50% 20%, or words like top left"


class Focus(NamedTuple):
    """A point, in shares of a width and a height from the top left."""

    across: float
    down: float


CENTRE = Focus(0.5, 0.5)


def parse_focus(text: str) -> Focus:
    """Read `50% 20%`, `0.5, 0.2` or `top left`. A percentage on its own is how far down."""
    words = " ".join(text.casefold().strip().strip("[]()").split())
    if focus := _named_place(words):
        return focus
    if (alone := _SHARE.fullmatch(words)) and alone[2] and not _PAIR.fullmatch(words):
        focus = Focus(0.5, _number(alone[1]) / 100)
    elif (pair := _PAIR.fullmatch(words)) and not _is_one_decimal(words):
        across, down = _number(pair[1]), _number(pair[3])
        whole = 100 if pair[2] or pair[4] or max(across, down) > 1 else 1
        focus = Focus(across / whole, down / whole)
    else:
        raise Problem("bad-value", f"{quoted(text)} is not a point in a picture", _FOCUS_HINT)
    if max(focus) > 1:
        raise Problem("bad-value", f"{quoted(text)} lies outside the picture", "use 0% to 100%")
    return focus


def _is_one_decimal(words: str) -> bool:
    """`0,5` is a half, where a comma is the decimal mark."""
    return bool(re.fullmatch(r"0,\d+", words))


def _named_place(text: str) -> Focus | None:
    words = _PLACE_WORDS.findall(text)
    if not 0 < len(words) < 3 or _PLACE_WORDS.sub("", text).strip(" ,-_"):
        return None
    across = [_ACROSS[word] for word in words if word in _ACROSS] or [0.5]
    down = [_DOWN[word] for word in words if word in _DOWN] or [0.5]
    return Focus(across[0], down[0]) if len(across) == len(down) == 1 else None


def parse_zoom(text: str) -> float:
    """Read `1.5`, `1,5`, `150%` or `1.5x`."""
    if not (match := _FACTOR.fullmatch(" ".join(text.casefold().split()))):
        raise Problem("bad-value", f"{quoted(text)} is not a zoom", "write it like 1.5 or 150%")
    zoom = _number(match[1]) / (100 if match[2] else 1)
    if not 1 <= zoom <= MOST_ZOOM:
        hint = f"use 1 to {MOST_ZOOM}, or 100% to {100 * MOST_ZOOM}%"
        raise Problem("bad-value", f"{quoted(text)} is outside the limit", hint)
    return zoom


def _number(digits: str) -> float:
    return float(digits.replace(",", "."))


def framed(size: tuple[float, float], box: Box, focus: Focus, aim: Focus = CENTRE) -> Box:
    """Where a picture of `size` lies, for its focus to be as near to `aim` as leaves no gap."""
    width, height = size
    x = _start(width, box.width, focus.across, aim.across)
    y = _start(height, box.height, focus.down, aim.down)
    return Box(box.x + x, box.y + y, width, height)


def _start(length: float, room: float, focus: float, aim: float) -> float:
    if length <= room:
        return (room - length) / 2
    return min(0, max(room - length, aim * room - focus * length))
