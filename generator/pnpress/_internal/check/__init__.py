"""Checks on a game's data. Each yields findings, and none knows any game's names."""

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.check import (
    blocks,
    casts,
    derived,
    editions,
    kits,
    names,
    prose,
    references,
    scenarios,
    tables,
    weapons,
)
from pnpress._internal.model.pack import Game

_CHECKS = (
    names.duplicate_names,
    names.duplicate_numbers,
    names.columns,
    names.outline,
    references.references,
    weapons.unknown_weapons,
    weapons.replaced_weapons,
    prose.unmarked_prose,
    blocks.record_texts,
    blocks.placements,
    blocks.raw_markup,
    tables.tables,
    derived.derived_values,
    scenarios.scenarios,
    casts.published_builds,
    casts.casts,
    casts.idle_changes,
    casts.sides_and_ranks,
    kits.conditions,
    kits.phases,
    kits.rulings,
)


def check_game(game: Game) -> list[Diagnostic]:
    return editions.in_any_language(_check_all, game)


def _check_all(game: Game) -> list[Diagnostic]:
    return [*game.diagnostics, *(found for check in _CHECKS for found in check(game))]
