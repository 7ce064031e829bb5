"""Sizes of paper, cards and books, by name or by their sides."""

import re
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Problem, quoted, suggest
from pnpress._internal.base.lengths import INCH, MM, Size, parse_pair
from pnpress._internal.model.fields import fold

PAPERS: dict[str, Size] = {
    "a5": (148 * MM, 210 * MM),
    "a4": (210 * MM, 297 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "a3": (297 * MM, 420 * MM),
}
CARD_SIZES: dict[str, Size] = {
    "poker": (2.5 * INCH, 3.5 * INCH),
    "standard": (63 * MM, 88 * MM),
    "bridge": (2.25 * INCH, 3.5 * INCH),
    "tarot": (2.75 * INCH, 4.75 * INCH),
    "mini-us": (41 * MM, 63 * MM),
    "mini-euro": (44 * MM, 68 * MM),
    "square": (2.5 * INCH, 2.5 * INCH),
}
BOOK_SIZES: dict[str, Size] = {
    **{name: PAPERS[name] for name in ("a5", "a4", "letter")},
    "half-letter": (5.5 * INCH, 8.5 * INCH),
}


class Format(NamedTuple):
    """A size of paper or card, with the name by which it was asked for."""

    name: str
    width: float
    height: float

    @property
    def size(self) -> Size:
        return self.width, self.height


def _format(text: str, named: dict[str, Size], least: int) -> Format:
    name = fold(text)
    if (hyphenated := re.sub(r"[ _]", "-", name)) in named:
        return Format(hyphenated, *named[hyphenated])
    if not re.match(r"[\d.]", name):
        choices = f"use {', '.join(named)} or a size like 63x88mm"
        raise Problem(
            "bad-value", f"{quoted(text)} is not a known size", suggest(name, named, choices)
        )
    size = parse_pair(name)
    if min(size) < least * MM or max(size) > 1500 * MM:
        raise Problem(
            "bad-value", f"{quoted(text)} is outside the limit", f"use sides of {least} to 1500mm"
        )
    return Format(name, *size)


def parse_paper(text: str) -> Format:
    name, *size = _format(text, PAPERS, 50)
    return Format(str(name), *sorted(map(float, size)))


def parse_card_size(text: str) -> Format:
    return _format(text, CARD_SIZES, 20)


def parse_book_size(text: str) -> Format:
    return _format(re.sub(r"(?i)^halfletter$", "half-letter", text), BOOK_SIZES, 120)
