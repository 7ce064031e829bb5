"""The room around pieces that are cut out one by one."""

from pnpress._internal.base.lengths import MM
from pnpress._internal.impose.items import Spacing
from pnpress._internal.model.settings import Settings
from pnpress._internal.render.pieces.outlines import Outline

AROUND_CURVES = Spacing(MM, 2 * MM)  # scissors wander, and need room to turn
_LEAST_GAP = 3 * MM


def apart(settings: Settings, outline: Outline) -> Spacing:
    """For pieces that share no cuts, or that may have a tile's key beside them."""
    return Spacing(settings.bleed, max(settings.gap, _LEAST_GAP))


def unless_asked(settings: Settings, usual: Spacing) -> Spacing:
    """`usual`, but for a bleed or a gap that was given."""
    given = settings.model_fields_set
    return Spacing(
        settings.bleed if "bleed" in given else usual.bleed,
        settings.gap if "gap" in given else usual.gap,
    )
