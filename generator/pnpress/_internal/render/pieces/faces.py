"""One side of a piece, as it is placed on a sheet or saved on its own."""

from collections.abc import Iterable
from typing import NamedTuple

from pnpress._internal.render.file_names import FileNames
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.typeset.scene import Group, Paint, Scene, Shape


def clipped(piece: Piece, side: Scene, bleed: float = 0, shared: bool = False) -> Group:
    """A side cut off at its outline, or at its bleed. A file holds a `shared` one only once."""
    return Group((side,) if shared else side.nodes, None, piece.outline_of(side).with_bleed(bleed))


def cut_out(piece: Piece, side: Scene) -> Scene:
    """A side as it is once cut: on white card, with nothing outside its outline."""
    if piece.line_work:  # it may be for clear film
        return Scene(side.width, side.height, (clipped(piece, side),))
    card = Shape(piece.outline_of(side).area, Paint("#ffffff"))
    return Scene(side.width, side.height, (card, clipped(piece, side)))


class SideFile(NamedTuple):
    """Where one side is saved, without a suffix, and the first piece that has it."""

    folder: str
    stem: str
    piece: Piece
    is_back: bool = False

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.stem}"


def side_files(pieces: Iterable[Piece]) -> dict[Scene, SideFile]:
    """For each distinct side."""
    files: dict[Scene, SideFile] = {}
    names = FileNames()
    for piece in pieces:
        files[piece.front] = SideFile(piece.kind.section, piece.stem, piece)
        if piece.back and piece.back not in files:
            name = piece.deck if piece.deck and not piece.own_back else piece.name
            stem = names.stem("backs", f"{piece.kind.family} {name}")
            files[piece.back] = SideFile("backs", stem, piece, is_back=True)
    return files
