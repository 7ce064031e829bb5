"""Single pieces as files, and their entries in the manifest."""

from collections.abc import Iterable, Mapping
from typing import Any

from pnpress._internal.base.lengths import MM
from pnpress._internal.render.pieces import Names, Piece
from pnpress._internal.typeset.scene import Paint, Scene, Shape
from pnpress._internal.write.printing import face


def cut_out(piece: Piece, side: Scene) -> Scene:
    """One side as it is once cut: on white card, with nothing outside its outline."""
    card = Shape(piece.outline.path, Paint("#ffffff"))
    return Scene(side.width, side.height, (card, face(piece, side)))


class Faces:
    """A path, without its suffix, for each distinct side."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.paths: dict[Scene, tuple[str, Piece]] = {}
        names = Names()
        for piece in pieces:
            self.paths[piece.front] = f"{piece.kind}s/{piece.stem}", piece
            if piece.back and piece.back not in self.paths:
                name = piece.deck if piece.deck and not piece.own_back else piece.name
                self.paths[piece.back] = (
                    f"backs/{names.stem('backs', f'{piece.kind} {name}')}",
                    piece,
                )

    def file(self, side: Scene | None, suffix: str) -> str | None:
        return f"{suffix}/{self.paths[side][0]}.{suffix}" if side else None


def manifest_entries(
    pieces: Iterable[Piece],
    faces: Faces,
    formats: Iterable[str],
    placements: Mapping[Piece, list[dict[str, Any]]],
) -> list[dict[str, Any]]:
    """One for each piece. The copies of a numbered token are one piece."""
    entries: list[dict[str, Any]] = []
    suffixes = [suffix for suffix in ("svg", "png") if suffix in formats]
    last = None
    for piece in pieces:
        files = {suffix: faces.file(piece.front, suffix) for suffix in suffixes}
        if not (piece.number and last and last.record is piece.record):
            width, height = piece.outline.size
            entry: dict[str, Any] = {
                "kind": piece.kind, "name": piece.name, "copies": 0, "record": piece.record.kind,
                "shape": piece.outline.shape, "width_mm": round(width / MM, 3),
                "height_mm": round(height / MM, 3), "svg": None, **files, "placements": [],
                "looks": {},
            }  # fmt: skip
            entry |= {f"back_{s}": faces.file(piece.back, s) for s in suffixes if piece.back}
            entries.append(entry | ({"deck": piece.deck} if piece.deck else {}))
        entries[-1]["copies"] += piece.copies
        entries[-1]["looks"][piece.look] = piece.copies
        entries[-1]["placements"] += placements.get(piece, ())
        if piece.number:
            entries[-1].setdefault("numbered", []).append({"number": piece.number, **files})
        last = piece
    return entries
