"""Outlines for cutting machines, with their paths in millimetres."""

from collections.abc import Iterator
from functools import partial

from pnpress._internal.base.diagnostics import Problem, UsageError
from pnpress._internal.base.geometry import Box, Matrix, multiply, placing, rectangle, transformed
from pnpress._internal.base.lengths import MM
from pnpress._internal.render.edition import Edition
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.sheets.sections import Imposed
from pnpress._internal.targets.engraving import engraved
from pnpress._internal.targets.target import (
    Delivery,
    Destination,
    File,
    Scope,
    Target,
    bare_manifest,
)
from pnpress._internal.typeset.layout.colours import parse_colour
from pnpress._internal.typeset.scene import Group, Node, Paint, Scene, Shape, Stroke
from pnpress._internal.write.svg import write_svg

_TO_MM: Matrix = (1 / MM, 0, 0, 1 / MM, 0, 0)
_HAIRLINE = 0.025  # mm


def _files(edition: Edition, destination: Destination) -> Delivery:
    cut = _ink(destination.options.get("cut_colour", "#ff0000"))
    engrave = _ink(destination.options.get("engrave_colour", "#000000"))
    files = [file for imposed in edition.imposed for file in _sheet_outlines(imposed, cut)]
    for piece in edition.line_art:
        name = f"{piece.kind.plural}/{piece.stem}.svg"
        files.append(File(name, partial(_whole_piece, piece, cut, engrave)))
    note = f"The outlines in {destination.folder} match sheets built with the same print flags."
    return Delivery(bare_manifest(edition), [note], files)


def _ink(colour: str) -> Paint:
    try:
        return Paint(parse_colour(colour)[0])
    except Problem as problem:
        raise UsageError(problem.cause, problem.hint) from None


def _square(x: float, y: float, side: float) -> tuple[Node, ...]:
    """Of known size, for checking what scale an importer guessed."""
    return (Shape(rectangle(Box(x, y, side, side)), None, Stroke(Paint("#0000ff"), _HAIRLINE)),)


def _cut_line(piece: Piece, matrix: Matrix, ink: Paint) -> Shape:
    return Shape(transformed(piece.outline.path, matrix), None, Stroke(ink, _HAIRLINE))


def _sheet_outlines(imposed: Imposed, ink: Paint) -> Iterator[File]:
    """A file the size of the paper for each printed front, named for its page in the PDF."""
    for page, sheet in enumerate(imposed.sheets, 1):
        cuts = tuple(
            _cut_line(imposed.copies[at].piece, multiply(_TO_MM, placing(box, rotation)), ink)
            for at, box, rotation, side, _ in sheet.placements
            if side == "front" and not imposed.copies[at].tile
        )
        if cuts:
            name = f"{imposed.kind.plural}-page-{page}"
            layers = {"cut": cuts, "reference-5mm": _square(0.5, 0.5, 5)}
            yield File(
                f"sheets/{name}.svg", partial(write_svg, Scene(*sheet.size, ()), name, layers)
            )


def _whole_piece(piece: Piece, cut: Paint, engrave: Paint) -> bytes:
    """Untiled, a millimetre in from the corner, above the square."""
    width, height = piece.outline.size
    matrix = (*_TO_MM[:4], 1, 1)
    layers: dict[str, tuple[Node, ...]] = {
        "engrave": (Group(engraved(piece.front, piece.outline.path, engrave), matrix),),
        "cut": (_cut_line(piece, matrix, cut),),
        "reference-10mm": _square(1, height / MM + 4, 10),
    }
    return write_svg(Scene(max(width + 2 * MM, 12 * MM), height + 15 * MM, ()), piece.name, layers)


CUT = Target(
    "cut",
    _files,
    Scope(documents=False, line_art=True),
    settings={"format": ("svg",)},
    options=("cut_colour", "engrave_colour"),
)
