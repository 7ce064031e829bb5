"""Boards, mats and room tiles."""

from pnpress._internal.model.records import Counted


class Board(Counted):
    # Ground to play on.
    kind = "board"
