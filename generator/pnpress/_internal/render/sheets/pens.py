"""The lines that are drawn on sheets."""

from pnpress._internal.typeset.scene import Paint, Stroke

REGISTRATION = Paint("#000000")
MARK = Stroke(Paint("#000000"), 0.3)
CUT = Stroke(Paint("#8c8c8c"), 0.25)  # shows on dark frames and on white
FOLD = Stroke(Paint("#000000"), 0.4, (5, 2, 1, 2))
