"""Tuck boxes."""

from pnpress._internal.model.records import Record


class Box(Record):
    # A box for the cards of some decks.
    kind = "box"
