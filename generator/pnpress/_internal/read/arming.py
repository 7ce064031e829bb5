"""Records with the weapons that they name filled in, so that designs see whole attacks."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.armoury import Armoury, index_changed_by
from pnpress._internal.model.fields import Model
from pnpress._internal.model.formulas import cost_in, show_number
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure, Profile, Upgrade
from pnpress._internal.model.records import Attack, Gadget, Record, Rule

M = TypeVar("M", bound=Model)


def with_weapons(game: Game) -> Game:
    """What an upgrade or a cast chooses stays as written, since it may change a held attack."""
    if not game.armoury.names():
        return game
    return replace(game, records=tuple(_armed(record, game.armoury) for record in game.records))


def _armed(record: Record, armoury: Armoury) -> Record:
    if isinstance(record, Rule):
        return _with_attacks(record, "grants", map(armoury.armed, record.grants))
    if not isinstance(record, Figure | Gadget):
        return record
    record = _with_attacks(record, "attacks", map(armoury.armed, record.attacks))
    if not isinstance(record, Profile):
        return record
    forms = [_with_attacks(f, "attacks", map(armoury.armed, f.attacks)) for f in record.forms]
    upgrades = [_offered(upgrade, record, armoury) for upgrade in record.upgrades]
    return record.model_copy(update={"forms": tuple(forms), "upgrades": tuple(upgrades)})


def _with_attacks(holder: M, field: str, attacks: Iterable[Attack]) -> M:
    return holder.model_copy(update={field: tuple(attacks)})


def _offered(upgrade: Upgrade, profile: Profile, armoury: Armoury) -> Upgrade:
    """One that has no cost of its own costs what its new weapons do."""
    upgrade = _with_attacks(upgrade, "attacks", map(armoury.linked, upgrade.attacks))
    new = (each for each in upgrade.attacks if index_changed_by(each, profile.every_attack) is None)
    total = sum((cost_in(armoury.cost(each.name)) or Fraction() for each in new), Fraction())
    if upgrade.cost or not total:
        return upgrade
    return upgrade.model_copy(update={"cost": Text(show_number(total), upgrade.place)})
