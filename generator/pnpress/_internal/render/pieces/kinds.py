"""The one table of piece kinds, in the order of their sheets."""

from pnpress._internal.render.pieces import board, box, card, dial, standee, template, token

PIECE_KINDS = (
    card.CARD,
    token.TOKEN,
    standee.STANDEE,
    template.TEMPLATE,
    board.BOARD,
    dial.DIAL,
    box.BOX,
)

FAMILIES = tuple(dict.fromkeys(kind.family for kind in PIECE_KINDS))
