"""How a pack is printed. The same model reads `print` in pack.yaml, flags and API options."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

from pnpress._internal.base.diagnostics import NOWHERE, Place, Problem, Text, quoted
from pnpress._internal.base.lengths import INCH, MM, parse_length
from pnpress._internal.model.fields import (
    ANY_CASE,
    PAIRS,
    SCALAR,
    Distance,
    Dpi,
    Flag,
    Many,
    Model,
    Point,
    Words,
    fold,
    items_of,
    parsed,
    place_of,
    scalar,
)
from pnpress._internal.model.formats import (
    CARD_SIZES,
    PAPERS,
    Format,
    parse_book_size,
    parse_card_size,
    parse_paper,
)
from pnpress._internal.model.kinds import SECTIONS
from pnpress._internal.model.pictures import STANDARD, parse_layout
from pnpress._internal.model.records import Overflow

MARK_SETTINGS = ("mark_inset", "mark_length", "mark_thickness")  # of registration marks
# The settings that only say how pieces lie on paper.
SHEET_SETTINGS = {"paper", "flip", "bleed", "gap", "margin", "marks", "back_offset", "token_layout"}
SHEET_SETTINGS.update(MARK_SETTINGS)
PRINTABLE_MARGIN = INCH / 4
SAFE_ZONE = INCH / 8


def _section(text: str) -> str:
    if fold(text) not in SECTIONS:
        hint = f"use {', '.join(SECTIONS)}"
        raise Problem("bad-value", f"{quoted(text)} is not one of the choices", hint)
    return fold(text)


def _by_deck(value: object) -> object:
    """Let `Spells=mini-us`, or a list of such pairs, stand for a mapping."""
    pairs = value if isinstance(value, dict) else items_of(value)
    if not isinstance(pairs, list | tuple):
        return pairs
    sizes = {}
    for pair in pairs:
        deck, _, size = scalar(pair).replace("=", ":").rpartition(":")
        if not deck:
            raise Problem(
                "bad-value", f"{quoted(pair)} names no deck", "write it like Spells=tarot"
            )
        sizes[Text(deck.strip(), place_of(pair))] = Text(size.strip(), place_of(pair))
    return sizes


class MarkSize(NamedTuple):
    """A length of the registration marks, and where it was given, should it prove faulty."""

    points: float
    place: Place = NOWHERE


def _mark_size(least: float, most: float) -> PlainValidator:
    """A validator for a length within these millimetres."""

    def read(text: str) -> MarkSize:
        points = parse_length(text)
        if not least <= round(points / MM, 2) <= most:
            hint = f"use {least}mm to {most}mm"
            raise Problem("bad-value", f"{quoted(text)} is outside the limit", hint)
        return MarkSize(points, place_of(text))

    return parsed(read)


_Marks = Literal["crop", "lines", "none", "silhouette", "silhouette-4"]
_CardSize = Annotated[Format, parsed(parse_card_size), SCALAR]
_DeckSizes = Annotated[dict[Words, _CardSize], BeforeValidator(_by_deck), PAIRS]


class Settings(Model):
    """docs/printing.md describes each."""

    paper: Annotated[Format, parsed(parse_paper), SCALAR] = Format("a4", *PAPERS["a4"])
    card_size: _CardSize = Format("poker", *CARD_SIZES["poker"])
    deck_size: _DeckSizes = Field(default_factory=dict)
    card_layout: Annotated[str, parsed(parse_layout), SCALAR] = STANDARD
    book_size: Annotated[Format, parsed(parse_book_size), SCALAR] | None = None
    format: Many[Annotated[Literal["pdf", "svg", "png"], ANY_CASE]] = ("pdf", "svg")
    only: Many[Annotated[str, parsed(_section), WithJsonSchema({"enum": list(SECTIONS)})]] = ()
    layout: Annotated[Literal["fronts", "duplex", "gutterfold"], ANY_CASE] = "duplex"
    flip: Annotated[Literal["long", "short"], ANY_CASE] = "long"
    bleed: Distance = 0
    gap: Distance = 0
    margin: Distance = PRINTABLE_MARGIN
    marks: Annotated[_Marks, ANY_CASE] = "crop"
    mark_inset: Annotated[MarkSize, _mark_size(3, 86), SCALAR] = MarkSize(10 * MM)
    mark_length: Annotated[MarkSize, _mark_size(5, 20), SCALAR] = MarkSize(20 * MM)
    mark_thickness: Annotated[MarkSize, _mark_size(0.3, 1), SCALAR] = MarkSize(MM / 2)
    back_offset: Point = (0, 0)
    token_layout: Annotated[Literal["shared", "punch"], ANY_CASE] = "shared"
    template_style: Annotated[Literal["full", "outline"], ANY_CASE] = "full"
    standees: Flag = False
    mats: Flag = False
    boxes: Flag = False
    sleeved: Flag = False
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
