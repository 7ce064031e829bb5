"""Drawing one tile of a large piece."""

from pnpress._internal.base.geometry import Path, ellipse, polyline, rectangle
from pnpress._internal.impose.tiles import Tile, alignment_marks
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.sheets.pens import FOLD, MARK
from pnpress._internal.typeset.scene import Group, Shape

_CROSS_ARM = 7


def tile_face(piece: Piece, tile: Tile) -> Group:
    """The part of a piece that a tile shows, with crosses to match and lines to trim along.

    The guides stop at its outline, since another piece may lie in the rest of its window.
    """
    window, own = tile.window, tile.own_part
    crosses: Path = ()
    for x, y in alignment_marks(tile, piece.outline.polygon):
        crosses += polyline([(x - _CROSS_ARM, y), (x + _CROSS_ARM, y)])
        crosses += polyline([(x, y - _CROSS_ARM), (x, y + _CROSS_ARM)])
        crosses += ellipse(x, y, _CROSS_ARM / 2, _CROSS_ARM / 2)
    # A tile is trimmed, and laid over its left and upper neighbours.
    seams: Path = ()
    if tile.column:
        seams += polyline([(own.x, window.y), (own.x, window.bottom)])
    if tile.row:
        seams += polyline([(window.x, own.y), (window.right, own.y)])
    guides = [Shape(path, None, pen) for path, pen in ((crosses, MARK), (seams, FOLD)) if path]
    if piece.line_work:  # no colour shows where it ends
        guides.append(Shape(rectangle(window), None, MARK))
    art = Group((piece.front, *guides), None, piece.outline.area)
    return Group((art,), (1, 0, 0, 1, -window.x, -window.y), rectangle(window))
