"""The board piece kind."""

from pnpress._internal.render.pieces.items import PieceKind

BOARD = PieceKind("board", family="board", items=lambda demand, setup: ())
