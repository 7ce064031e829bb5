"""The room around pieces that are cut out one by one."""

from pnpress._internal.base.lengths import MM
from pnpress._internal.impose.items import Spacing
from pnpress._internal.model.settings import Settings

AROUND_CURVES = Spacing(MM, 2 * MM)  # scissors wander, and need room to turn


def unless_asked(settings: Settings, usual: Spacing) -> Spacing:
    """`usual`, but for a bleed or a gap that was given."""
    given = settings.model_fields_set
    return Spacing(
        settings.bleed if "bleed" in given else usual.bleed,
        settings.gap if "gap" in given else usual.gap,
    )
