"""How a pack is printed. The same model reads `print` in pack.yaml, flags and API options."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import WithJsonSchema

from pnpress._internal.base.diagnostics import Problem, quoted, suggest
from pnpress._internal.base.lengths import INCH, MM, Size, parse_pair
from pnpress._internal.model.fields import (
    ANY_CASE,
    SCALAR,
    Distance,
    Dpi,
    Flag,
    Many,
    Model,
    Point,
    fold,
    parsed,
)
from pnpress._internal.model.kinds import SECTIONS
from pnpress._internal.model.records import Overflow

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
# The settings that only say how pieces lie on paper.
SHEET_SETTINGS = {"paper", "flip", "bleed", "gap", "margin", "marks", "back_offset", "token_layout"}
PRINTABLE_MARGIN = INCH / 4
SAFE_ZONE = INCH / 8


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
    if name in named:
        return Format(name, *named[name])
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


def _paper(text: str) -> Format:
    name, *size = _format(text, PAPERS, 50)
    return Format(str(name), *sorted(map(float, size)))


def _book_size(text: str) -> Format:
    return _format(re.sub(r"(?i)^half[ _]?letter$", "half-letter", text), BOOK_SIZES, 120)


def _section(text: str) -> str:
    if fold(text) not in SECTIONS:
        hint = f"use {', '.join(SECTIONS)}"
        raise Problem("bad-value", f"{quoted(text)} is not one of the choices", hint)
    return fold(text)


class Settings(Model):
    """docs/printing.md describes each."""

    paper: Annotated[Format, parsed(_paper), SCALAR] = Format("a4", *PAPERS["a4"])
    card_size: Annotated[Format, parsed(lambda text: _format(text, CARD_SIZES, 20)), SCALAR] = (
        Format("poker", *CARD_SIZES["poker"])
    )
    book_size: Annotated[Format, parsed(_book_size), SCALAR] | None = None
    format: Many[Annotated[Literal["pdf", "svg", "png"], ANY_CASE]] = ("pdf", "svg")
    only: Many[Annotated[str, parsed(_section), WithJsonSchema({"enum": list(SECTIONS)})]] = ()
    layout: Annotated[Literal["fronts", "duplex", "gutterfold"], ANY_CASE] = "duplex"
    flip: Annotated[Literal["long", "short"], ANY_CASE] = "long"
    bleed: Distance = 0
    gap: Distance = 0
    margin: Distance = PRINTABLE_MARGIN
    marks: Annotated[Literal["crop", "lines", "none"], ANY_CASE] = "crop"
    back_offset: Point = (0, 0)
    token_layout: Annotated[Literal["shared", "punch"], ANY_CASE] = "shared"
    template_style: Annotated[Literal["full", "outline"], ANY_CASE] = "full"
    standees: Flag = False
    numbers: Flag = False
    combined: Flag = False
    ink: Annotated[Literal["full", "low", "grey"], ANY_CASE] = "full"
    dpi: Dpi = 300
    overflow: Overflow | None = None

    def wants(self, section: str) -> bool:
        return not self.only or section in self.only


def booklet_paper(settings: Settings) -> Format:
    """The sheet that folds to the booklet: Letter for American papers, else A4."""
    name = "letter" if abs(settings.paper.width - PAPERS["letter"][0]) < 1 else "a4"
    return Format(name, *PAPERS[name])
