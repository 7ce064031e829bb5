"""Standees: a fold-over figure for each miniature."""

from collections.abc import Iterator

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.base.lengths import INCH
from pnpress._internal.model.settings import SAFE_ZONE
from pnpress._internal.plan.demands import Demand
from pnpress._internal.render.labels import translated
from pnpress._internal.render.pieces.items import Face, PieceKind, PrintItem, Setup
from pnpress._internal.render.pieces.outlines import plain_outline

_OUTLINE = plain_outline("standee", (INCH, 4.5 * INCH))  # two faces and two feet


def _items(demand: Demand, setup: Setup) -> Iterator[PrintItem]:
    profile = demand.record
    name = f"{profile.name} ({translated('standee', setup.game)})"
    if demand.lacking is not None:
        for number in range(1, demand.lacking + 1):
            # The number joins the name, so that any design prints it.
            shown = Text(f"{profile.name} {number}", profile.name.place)
            front = Face("standee.svg.j2", {"profile": profile.model_copy(update={"name": shown})})
            yield PrintItem(STANDEE, profile, name, _OUTLINE, 1, front, number=number)
    elif setup.settings.standees and demand.miniatures:
        front = Face("standee.svg.j2", {"profile": profile})
        yield PrintItem(STANDEE, profile, name, _OUTLINE, demand.miniatures, front)


STANDEE = PieceKind(
    "standee",
    family="token",
    items=_items,
    safe_zone=SAFE_ZONE / 2,
    overflow_hint="shorten its name or its side",
)
