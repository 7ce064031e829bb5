"""Tuck boxes."""

from pnpress._internal.model.fields import Flag, Length, Many, Words
from pnpress._internal.model.records import Record


class Box(Record):
    # A box for the cards of some decks, or of all if it names none.
    kind = "box"
    gives_way = True
    holds: Many[Words] = ()
    sleeved: Flag | None = None  # if it does not say, the print settings do
    depth: Length | None = None  # of its stack of cards, as measured
