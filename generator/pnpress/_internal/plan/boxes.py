"""The boxes that a job prints besides those that it was asked for by name."""

from collections.abc import Sequence

from pnpress._internal.model.pack import Game
from pnpress._internal.model.settings import Settings
from pnpress._internal.plan.demands import Demand
from pnpress._internal.plan.kits import Kit


def further_boxes(
    demands: Sequence[Demand], game: Game, kit: Kit | None, settings: Settings
) -> list[Demand]:
    return []
