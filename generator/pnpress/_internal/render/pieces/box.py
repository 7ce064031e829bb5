"""The box piece kind."""

from pnpress._internal.render.pieces.items import PieceKind

BOX = PieceKind("box", family="box", items=lambda demand, setup: ())
