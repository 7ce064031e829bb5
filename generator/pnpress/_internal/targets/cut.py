"""Outlines for cutting machines, with their paths in millimetres."""

from collections.abc import Iterator
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Matrix, multiply, placing, rectangle, transformed
from pnpress._internal.base.lengths import MM
from pnpress._internal.impose.sections import Imposed
from pnpress._internal.render.pieces import Piece
from pnpress._internal.targets.engraving import engraved
from pnpress._internal.typeset.scene import Group, Node, Paint, Scene, Shape, Stroke
from pnpress._internal.write.svg import write_svg

_TO_MM: Matrix = (1 / MM, 0, 0, 1 / MM, 0, 0)
_HAIRLINE = 0.025  # mm


class Inks(NamedTuple):
    cut: str = "#ff0000"
    engrave: str = "#000000"


def _square(x: float, y: float, side: float) -> tuple[Node, ...]:
    """Of known size, for checking what scale an importer guessed."""
    return (Shape(rectangle(Box(x, y, side, side)), None, Stroke(Paint("#0000ff"), _HAIRLINE)),)


def _cut(piece: Piece, matrix: Matrix, inks: Inks) -> Shape:
    return Shape(transformed(piece.outline.path, matrix), None, Stroke(Paint(inks.cut), _HAIRLINE))


def sheet_outlines(imposed: Imposed, inks: Inks) -> Iterator[tuple[str, bytes]]:
    """A file the size of the paper for each printed front, named for its page in the PDF."""
    for page, sheet in enumerate(imposed.sheets, 1):
        cuts = tuple(
            _cut(imposed.copies[at].piece, multiply(_TO_MM, placing(box, rotation)), inks)
            for at, box, rotation, side in sheet.placements
            if side == "front" and not imposed.copies[at].tile
        )
        if cuts:
            name = f"{imposed.section}-page-{page}"
            layers = {"cut": cuts, "reference-5mm": _square(0.5, 0.5, 5)}
            yield f"sheets/{name}.svg", write_svg(Scene(*sheet.size, ()), name, layers)


def whole_template(piece: Piece, inks: Inks) -> bytes:
    width, height = piece.outline.size
    matrix = (*_TO_MM[:4], 1, 1)
    marks = Group(engraved(piece.front, piece.outline.path, Paint(inks.engrave)), matrix)
    layers: dict[str, tuple[Node, ...]] = {
        "engrave": (marks,),
        "cut": (_cut(piece, matrix, inks),),
        "reference-10mm": _square(1, height / MM + 4, 10),
    }
    return write_svg(Scene(max(width + 2 * MM, 12 * MM), height + 15 * MM, ()), piece.name, layers)
