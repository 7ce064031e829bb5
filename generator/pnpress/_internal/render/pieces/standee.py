"""Standees: a fold-over figure for each miniature."""

from collections.abc import Iterator

from pnpress._internal.base.lengths import INCH
from pnpress._internal.model.settings import SAFE_ZONE
from pnpress._internal.plan.demands import Demand
from pnpress._internal.render.pieces.items import Face, PieceKind, PrintItem, Setup
from pnpress._internal.render.pieces.outlines import plain_outline

_OUTLINE = plain_outline("standee", (INCH, 4.5 * INCH))  # two faces and two feet


def _items(demand: Demand, setup: Setup) -> Iterator[PrintItem]:
    if setup.settings.standees and demand.miniatures:
        profile = demand.record
        front = Face("standee.svg.j2", {"profile": profile})
        name = f"{profile.name} (standee)"
        yield PrintItem(STANDEE, profile, name, _OUTLINE, demand.miniatures, front)


STANDEE = PieceKind(
    "standee",
    family="token",
    items=_items,
    safe_zone=SAFE_ZONE / 2,
    overflow_hint="shorten its name or its side",
)
