"""From the names that a player typed to a planned kit."""

import os

from pnpress._internal.base.diagnostics import BuildError, UsageError, has_errors
from pnpress._internal.jobs.request import KitRequest, Request, existing_file
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.pack import ALL_UNREAD, Game, R
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.plan.kits import Kit, assemble_kit
from pnpress._internal.plan.matching import match_record
from pnpress._internal.read.cast_files import with_cast_file
from pnpress._internal.read.sources import SUFFIXES


def _named(name: str, model: type[R], game: Game) -> R:
    try:
        return match_record(name, model, game)
    except UsageError:
        if has_errors(game.diagnostics):  # it may be among what could not be read
            raise BuildError(game.diagnostics) from None
        raise


def kit_for(game: Game, request: Request, wanted: KitRequest) -> tuple[Game, Kit]:
    """The game, with any casts from the player's own files, and their kit."""
    scenarios, casts = wanted.scenarios, wanted.casts
    if not scenarios and not casts:
        if game.unread == ALL_UNREAD:  # its scenarios are not known
            raise BuildError(game.diagnostics)
        names = ", ".join(scenario.name for scenario in game.all(Scenario)) or "none"
        raise UsageError("name a scenario with --scenario", f"this pack has: {names}")
    chosen: list[Cast] = []
    for name in casts:
        # Path.is_file raises on over-long names.
        if name.lower().endswith(SUFFIXES) or os.path.isfile(name):  # noqa: PTH113
            game, found = with_cast_file(game, existing_file(name), request.read)
            chosen += found
        else:
            chosen.append(_named(name, Cast, game))
    played = {s.key: s for s in (_named(name, Scenario, game) for name in scenarios)}
    return game, assemble_kit(game, list(played.values()), chosen, wanted.options)
