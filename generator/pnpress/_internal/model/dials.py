"""Dials: a wheel of values that turns behind a window."""

from pnpress._internal.model.records import Counted


class Dial(Counted):
    # A counter in two parts, for wounds or rounds.
    kind = "dial"
