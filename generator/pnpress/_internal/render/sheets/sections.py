"""The pieces of one kind on sheets, or the reason why they do not fit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import BuildError, Diagnostic, fault, quoted
from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import MM, Units, numeral
from pnpress._internal.impose.items import Item
from pnpress._internal.impose.polygons import hull
from pnpress._internal.impose.registration import registration
from pnpress._internal.impose.sheets import DoesNotFit, Sheet, impose, largest_room
from pnpress._internal.impose.tiles import Tile, key_places, tile_hull, tiles
from pnpress._internal.model.formats import PAPERS, Format
from pnpress._internal.model.settings import Settings
from pnpress._internal.render.pieces.items import Piece, PieceKind
from pnpress._internal.render.pieces.kinds import PIECE_KINDS
from pnpress._internal.render.pieces.outlines import Outline

_BAR_ROOM = 12  # mm, for the check bar, in a suggested paper
_SMALLEST_PAPER = 120  # mm, which the check bar needs


class Copy(NamedTuple):
    """One thing to place: a copy of a piece, or one tile of that copy."""

    piece: Piece
    tile: Tile | None = None


@dataclass(frozen=True)
class Imposed:
    """Where every copy of one kind lies. A placement's item is an index into `copies`."""

    kind: PieceKind
    copies: Sequence[Copy]
    sheets: Sequence[Sheet]

    @property
    def two_sided(self) -> bool:
        return any(sheet.two_sided for sheet in self.sheets)

    @cached_property
    def paper_count(self) -> int:
        return sum(sheet.side == "front" for sheet in self.sheets)

    def with_blank_backs(self) -> "Imposed":
        """For a file that is printed on both sides."""
        sheets: list[Sheet] = []
        for sheet in self.sheets:
            sheets.append(replace(sheet, two_sided=True))
            if not sheet.two_sided:
                sheets.append(Sheet(sheet.size, "back", (), sheet.bar, two_sided=True))
        return replace(self, sheets=sheets)


class _Misfit(Exception):
    """A piece is larger than the paper."""

    def __init__(self, piece: Piece) -> None:
        self.piece = piece


def impose_all(
    pieces: Sequence[Piece], settings: Settings, units: Units | None = None
) -> tuple[tuple[Imposed, ...], list[Diagnostic]]:
    """Each kind that can be imposed, and what stops the others. `units` are for those findings."""
    imposed, findings = [], []
    for kind in PIECE_KINDS:
        if own := [piece for piece in pieces if piece.kind is kind]:
            try:
                imposed.append(_checked(kind, own, settings, units))
            except BuildError as error:
                findings += error.diagnostics
    return tuple(imposed), findings


def _checked(
    kind: PieceKind, pieces: Sequence[Piece], settings: Settings, units: Units | None
) -> Imposed:
    try:
        imposed = _imposed(kind, pieces, settings)
    except _Misfit as misfit:
        raise _too_large(misfit.piece, settings, units) from None
    if any(settings.back_offset):
        _require_backs_on_paper(imposed)
    if len(imposed.sheets) > limits.PAGES:
        raise _too_many_pages(max(pieces, key=lambda piece: piece.copies))
    return imposed


def _imposed(kind: PieceKind, pieces: Sequence[Piece], settings: Settings) -> Imposed:
    copies: list[Copy] = []
    items: list[Item] = []
    known: dict[tuple[Outline, bool], list[tuple[Tile | None, Item]]] = {}
    for piece in pieces:
        if (key := (piece.outline, bool(piece.back))) not in known:
            known[key] = _parts(piece, settings)
        parts = known[key]
        if len(parts) > 1 and len(copies) + len(parts) * piece.copies > limits.COPIES:
            raise _too_many_pages(piece)
        copies += [Copy(piece, tile) for tile, _ in parts] * piece.copies
        items += [item for _, item in parts] * piece.copies
    try:
        return Imposed(kind, copies, impose(items, settings, kind.packers(settings)))
    except DoesNotFit as error:
        raise _Misfit(copies[error.item].piece) from None


def _parts(piece: Piece, settings: Settings) -> list[tuple[Tile | None, Item]]:
    """What there is to place of one copy: its tiles, or the whole of it."""
    outline, spacing = piece.outline, piece.kind.spacing(settings, piece.outline)
    whole = Item(outline.size, bool(piece.back), spacing, outline.shape, hull(outline.polygon))
    parts: list[tuple[Tile | None, Item]] = []
    if piece.kind.tiled:
        spare = 2 * spacing.bleed  # one that would fit but for its bleed is tiled too
        rooms = [(width - spare, height - spare) for width, height in largest_room(settings)]
        for tile in tiles(outline.size, outline.polygon, rooms):
            art = tile_hull(tile, outline.polygon)
            item = Item(tile.window[2:], spacing=spacing, hull=art, keys=key_places(tile, art))
            parts.append((tile, item))
    return parts or [(None, whole)]


def _require_backs_on_paper(imposed: Imposed) -> None:
    for sheet in imposed.sheets:
        for placed in sheet.placements:
            if not Box(0, 0, *sheet.size).holds(placed.box):
                piece = imposed.copies[placed.item].piece
                message = f"the back offset moves the back of {quoted(piece.name)} off the paper"
                hint = "check the offset, or make --margin at least as large"
                raise fault("does-not-fit", piece.record.place, message, hint, piece.record.key)


def _too_many_pages(piece: Piece) -> BuildError:
    message = f"this would print more than the limit of {limits.PAGES} pages"
    return fault("limit", piece.record.place, message, "check its size and copies")


def _too_large(piece: Piece, settings: Settings, units: Units | None) -> BuildError:
    width, height = (
        numeral(side, units) if units else f"{side / MM:.0f}" for side in piece.outline.size
    )
    message = (
        f"{quoted(piece.name)} is {width} x {height} {units or 'mm'}, which does not fit "
        f"{settings.paper.name} with this margin, bleed and layout, and nothing is ever scaled"
    )
    record = piece.record
    return fault("does-not-fit", record.place, message, _paper_hint(piece, settings), record.key)


def _paper_hint(piece: Piece, settings: Settings) -> str:
    for name, size in PAPERS.items():
        larger = settings.model_copy(update={"paper": Format(name, *size)})
        try:
            _imposed(piece.kind, [piece], larger)
        except _Misfit:
            continue
        return f"it fits with --paper {name} ({name.capitalize()})"
    faces = 2 if settings.layout == "gutterfold" else 1
    margin = marks.reach if (marks := registration(settings)) else settings.margin
    spare = 2 * (margin + piece.kind.spacing(settings, piece.outline).bleed) / MM + _BAR_ROOM
    sides = (int(side / MM + spare + 1) * faces for side in piece.outline.size)
    short, long = sorted(max(_SMALLEST_PAPER, side) for side in sides)
    return f"it needs paper of about --paper {short}x{long}mm"
