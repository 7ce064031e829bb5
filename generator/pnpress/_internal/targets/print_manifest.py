"""The manifest of a build: each piece, and where each copy is."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import MM
from pnpress._internal.impose.items import Placement
from pnpress._internal.model.fields import plural
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.model.settings import Settings
from pnpress._internal.render.edition import Edition
from pnpress._internal.render.pieces.faces import SideFile
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.sheets.files import SheetFile
from pnpress._internal.render.sheets.instructions import Instruction
from pnpress._internal.render.sheets.sections import Copy
from pnpress._internal.targets.combined import CARD_STOCK, PLAIN_PAPER, Combined
from pnpress._internal.typeset.scene import Scene
from pnpress._internal.write.manifest import (
    CombinedEntry,
    Manifest,
    NumberedEntry,
    PartEntry,
    PieceEntry,
    PlacementEntry,
    PrintEntry,
    files_of,
)

SideFiles = Mapping[Scene, SideFile]


def describe(edition: Edition, sides: SideFiles) -> Manifest:
    settings, reprint = edition.settings, edition.reprint
    return Manifest(
        title=edition.game.header.title,
        paper=settings.paper.name,
        pieces=_entries(edition.pieces, edition.sheets, sides, settings.format),
        print=[print_entry(instruction) for instruction in edition.instructions],
        reprint=_entries(reprint.pieces, [reprint.sheets], sides, ()) if reprint else None,
        picked=edition.picked or None,
    )


def print_entry(instruction: Instruction) -> PrintEntry:
    file, sheets, paper, orientation, sides, _ = instruction
    return PrintEntry(file=file, sheets=sheets, paper=paper, orientation=orientation, sides=sides)


def combined_entry(combined: Combined) -> CombinedEntry:
    return CombinedEntry(
        **print_entry(combined.instruction),
        card_stock_pages=list(combined.pages_on(CARD_STOCK) or ()),
        plain_paper_pages=list(combined.pages_on(PLAIN_PAPER) or ()),
        parts=[
            PartEntry(name=name, stock=stock, pages=list(pages), finishing=finishing)
            for name, stock, pages, finishing in combined.parts
        ],
        left_out=list(combined.left_out),
    )


def with_other_sections(
    manifest: Manifest, earlier: Manifest, settings: Settings, others: Iterable[str]
) -> tuple[Manifest, set[str]]:
    """--only leaves the other sections of the last build in place. Gives their files too.

    `others` are the earlier files that no piece shows in: its documents and maps.
    """
    left = [entry for entry in earlier.pieces if not settings.wants(plural(entry["kind"]))]
    kept = {name for entry in left for name in files_of(entry)} & {*earlier.files}
    if not settings.wants(BOOKLET):
        kept.update(others)
    printing = [*(manifest.print or ()), *(e for e in earlier.print or () if e["file"] in kept)]
    return replace(manifest, pieces=[*manifest.pieces, *left], print=printing), kept


def _entries(
    pieces: Iterable[Piece], sheets: Iterable[SheetFile], sides: SideFiles, formats: Sequence[str]
) -> list[PieceEntry]:
    """One for each piece. The copies of a numbered token are one piece."""
    placements: dict[Piece, list[PlacementEntry]] = {}
    for file in sheets:
        for piece, placement in _placements(file):
            placements.setdefault(piece, []).append(placement)
    entries: list[PieceEntry] = []
    last = None
    for piece in pieces:
        if not (piece.number and last and last.number and last.record is piece.record):
            entries.append(_entry(piece, sides, formats))
        entry, last = entries[-1], piece
        entry["copies"] += piece.copies
        entry["looks"][piece.look] = piece.copies
        entry["placements"] += placements.get(piece, ())
        if piece.number:
            entry.setdefault("numbered", []).append(_numbered(piece, sides, formats))
    return entries


def _image(side: Scene, sides: SideFiles, suffix: str) -> str:
    return f"{suffix}/{sides[side].path}.{suffix}"


def _entry(piece: Piece, sides: SideFiles, formats: Sequence[str]) -> PieceEntry:
    width, height = piece.outline.size
    entry = PieceEntry(
        kind=piece.kind.family,
        name=piece.name,
        copies=0,
        record=piece.record.kind,
        shape=piece.outline.shape,
        width_mm=round(width / MM, 3),
        height_mm=round(height / MM, 3),
        svg=_image(piece.front, sides, "svg") if "svg" in formats else None,
    )
    if "png" in formats:
        entry["png"] = _image(piece.front, sides, "png")
    entry["placements"], entry["looks"] = [], {}
    if piece.back and "svg" in formats:
        entry["back_svg"] = _image(piece.back, sides, "svg")
    if piece.back and "png" in formats:
        entry["back_png"] = _image(piece.back, sides, "png")
    if piece.deck:
        entry["deck"] = piece.deck
    return entry


def _numbered(piece: Piece, sides: SideFiles, formats: Sequence[str]) -> NumberedEntry:
    entry = NumberedEntry(number=piece.number)
    if "svg" in formats:
        entry["svg"] = _image(piece.front, sides, "svg")
    if "png" in formats:
        entry["png"] = _image(piece.front, sides, "png")
    return entry


def _placements(file: SheetFile) -> Iterator[tuple[Piece, PlacementEntry]]:
    sheets = ((imposed, sheet) for imposed in file.sections for sheet in imposed.sheets)
    for page, (imposed, sheet) in enumerate(sheets, 1):
        for placed in sheet.placements:
            copy = imposed.copies[placed.item]
            yield copy.piece, _placement(file.name, page, placed, copy)


def _placement(file: str, page: int, placed: Placement, copy: Copy) -> PlacementEntry:
    (_, box, rotation, side, _), (piece, tile) = placed, copy
    entry = PlacementEntry(file=file, page=page, side=side, box_pt=_rounded(box), rotation=rotation)
    if tile:
        window = _rounded(tile.window)
        entry["tile"] = {"row": tile.row + 1, "column": tile.column + 1, "window_pt": window}
    if piece.number:
        entry["number"] = piece.number
    return entry


@lru_cache(1024)
def _rounded(box: Box) -> list[float]:
    return [round(number, 3) for number in box]
