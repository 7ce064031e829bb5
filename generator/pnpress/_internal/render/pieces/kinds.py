"""The one table of piece kinds, in the order of their sheets."""

from pnpress._internal.render.pieces import card, standee, template, token

PIECE_KINDS = (
    card.CARD,
    token.TOKEN,
    standee.STANDEE,
    template.TEMPLATE,
)

FAMILIES = tuple(dict.fromkeys(kind.family for kind in PIECE_KINDS))
