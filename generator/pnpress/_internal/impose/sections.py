"""The pieces of one section on sheets, or the reason why they do not fit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import BuildError, fault, quoted
from pnpress._internal.base.geometry import Box, placing
from pnpress._internal.base.lengths import MM
from pnpress._internal.impose.sheets import DoesNotFit, Item, Sheet, impose, largest_room
from pnpress._internal.impose.tiles import Tile, tiles
from pnpress._internal.model.settings import PAPERS, Format, Settings
from pnpress._internal.render.pieces import Piece


class Copy(NamedTuple):
    """One thing to place: a copy of a piece, or one tile of that copy."""

    piece: Piece
    tile: Tile | None = None


@dataclass(frozen=True)
class Imposed:
    section: str
    copies: list[Copy]
    sheets: list[Sheet]
    bleed: float

    @property
    def two_sided(self) -> bool:
        return any(sheet.side == "back" for sheet in self.sheets)

    @cached_property
    def paper_count(self) -> int:
        return sum(sheet.side == "front" for sheet in self.sheets)

    def with_blank_backs(self) -> "Imposed":
        """For a file that is printed on both sides."""
        if self.two_sided:
            return self
        pairs = ((sheet, replace(sheet, side="back", placements=())) for sheet in self.sheets)
        return replace(self, sheets=[sheet for pair in pairs for sheet in pair])

    def placements(self, file: str, first_page: int = 1) -> Iterator[tuple[Piece, dict[str, Any]]]:
        """As the manifest gives them."""
        for page, sheet in enumerate(self.sheets, first_page):
            for at, box, rotation, side in sheet.placements:
                piece, tile = self.copies[at]
                if tile:
                    box = Box(0, 0, *tile.window[2:]).under(placing(box, rotation))
                entry = {
                    "file": file,
                    "page": page,
                    "side": side,
                    "box_pt": _rounded(box),
                    "rotation": rotation,
                }
                if tile:
                    entry["tile"] = {
                        "row": tile.row + 1,
                        "column": tile.column + 1,
                        "window_pt": _rounded(tile.window),
                    }
                if piece.number:
                    entry["number"] = piece.number
                yield piece, entry


@lru_cache(1024)
def _rounded(box: Box) -> list[float]:
    return [round(number, 3) for number in box]


def _spacing(section: str, settings: Settings) -> tuple[float, float]:
    """The bleed and the gap."""
    if section == "templates":
        return 0, max(settings.gap, 3 * MM)
    if section == "tokens" and settings.token_layout == "punch":
        return max(settings.bleed, MM), max(settings.gap, 3 * MM)
    return settings.bleed, settings.gap


def _imposed(section: str, pieces: Sequence[Piece], settings: Settings) -> Imposed:
    copies: list[Copy] = []
    for piece in pieces:
        parts = tiles(piece.outline.size, largest_room(settings)) if section == "templates" else []
        if len(copies) + len(parts) * piece.copies > limits.COPIES:
            raise _too_many_pages(piece)
        copies += ([Copy(piece, tile) for tile in parts] or [Copy(piece)]) * piece.copies
    items = [
        Item(tile.size if tile else piece.outline.size, bool(piece.back)) for piece, tile in copies
    ]
    bleed, gap = _spacing(section, settings)
    try:
        return Imposed(section, copies, impose(items, settings, bleed, gap), bleed)
    except DoesNotFit as error:
        raise _Misfit(copies[error.item].piece) from None


class _Misfit(Exception):
    def __init__(self, piece: Piece) -> None:
        self.piece = piece


def _too_many_pages(piece: Piece) -> BuildError:
    message = f"this would print more than the limit of {limits.PAGES} pages"
    return fault("limit", piece.record.place, message, "check its size and copies")


def impose_section(section: str, pieces: Sequence[Piece], settings: Settings) -> Imposed:
    try:
        imposed = _imposed(section, pieces, settings)
    except _Misfit as misfit:
        piece = misfit.piece
        width, height = (f"{side / MM:.0f}" for side in piece.outline.size)
        message = (
            f"{quoted(piece.name)} is {width} x {height} mm, which does not fit "
            f"{settings.paper.name} with this margin, bleed and layout, and nothing is ever scaled"
        )
        raise fault(
            "does-not-fit", piece.record.place, message, _paper_hint(piece, settings)
        ) from None
    for sheet in imposed.sheets if any(settings.back_offset) else ():
        for placed in sheet.placements:
            if not Box(0, 0, *sheet.size).holds(placed.box):
                piece = imposed.copies[placed.item].piece
                message = f"the back offset moves the back of {quoted(piece.name)} off the paper"
                hint = "check the offset, or make --margin at least as large"
                raise fault("does-not-fit", piece.record.place, message, hint)
    if len(imposed.sheets) > limits.PAGES:
        raise _too_many_pages(max(pieces, key=lambda piece: piece.copies))
    return imposed


def _paper_hint(piece: Piece, settings: Settings) -> str:
    twice = 2 if settings.layout == "gutterfold" else 1
    spare = 2 * (settings.margin + _spacing(piece.section, settings)[0]) / MM + 12
    sides = sorted(max(120, int(side / MM + spare + 1) * twice) for side in piece.outline.size)
    for name, size in PAPERS.items():
        try:
            _imposed(
                piece.section, [piece], settings.model_copy(update={"paper": Format(name, *size)})
            )
        except _Misfit:
            continue
        return f"it fits with --paper {name} ({name.capitalize()})"
    return f"it needs paper of about --paper {sides[0]}x{sides[1]}mm"
