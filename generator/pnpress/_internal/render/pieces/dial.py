"""The dial piece kind."""

from pnpress._internal.render.pieces.items import PieceKind

DIAL = PieceKind("dial", family="dial", items=lambda demand, setup: ())
