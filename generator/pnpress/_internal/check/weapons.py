"""Attacks name weapons that the armoury has, and upgrades replace weapons that are carried."""

from collections.abc import Iterator, Sequence

from pnpress._internal.base.diagnostics import Diagnostic, finding, nearest, quoted, suggest
from pnpress._internal.model.armoury import index_changed_by
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.fields import fold
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure, Profile
from pnpress._internal.model.records import Attack, Gadget, Record, Weapon

_MOST_SUGGESTIONS = 300  # each searches every name
_OTHERWISE = "add it to the weapons, or write the attack out with its columns"


def unknown_weapons(game: Game) -> Iterator[Diagnostic]:
    if not (known := game.armoury.names()):
        return
    has_own_armoury = any(game.all(Weapon))
    unknown = (
        (record, attack)
        for record in game.records
        for attack in _to_look_up(record, game)
        if not game.armoury.find(attack.name) and not game.may_be_unread(attack.name)
    )
    for count, (record, attack) in enumerate(unknown):
        names = known if count < _MOST_SUGGESTIONS else []
        place, name = attack.name.place, quoted(attack.name)
        if has_own_armoury and not (attack.values or attack.notes):
            hint = suggest(attack.name, names, _OTHERWISE)
            yield finding(
                "unknown-reference", place, f"there is no weapon {name}", hint, record.key
            )
        elif attack.is_bare:  # packs were released that list attacks by name only
            message = f"the system has no weapon {name}, so its columns print as dashes"
            hint = suggest(attack.name, names, _OTHERWISE)
            yield finding("unknown-weapon", place, message, hint, record.key)
        elif has_own_armoury and (meant := _meant(attack, names, game)):
            message = f"{name} is almost the weapon {quoted(meant)}, and lacks some of its columns"
            hint = f"did you mean {quoted(meant)}? If not, give every column, or '-'"
            yield finding("near-miss", place, message, hint, record.key)


def _meant(attack: Attack, names: Sequence[str], game: Game) -> str | None:
    """The weapon that an attack with only some columns may be meant to adjust."""
    weapon = game.armoury.find(nearest(attack.name, names) or "")
    return weapon.name if weapon and not all(map(attack.value, weapon.values)) else None


def _to_look_up(record: Record, game: Game) -> Iterator[Attack]:
    """A character's new attack is left to its archetype's terms."""
    if isinstance(record, Profile):
        yield from record.every_attack
        for upgrade in record.upgrades:
            yield from _not_held(upgrade.attacks, record)
    elif isinstance(record, Figure | Gadget):
        yield from record.attacks
    elif isinstance(record, Cast):
        for member in record.members:
            if profile := game.index.get(Profile, member.profile):
                yield from _not_held(member.attacks, profile)


def _not_held(chosen: Sequence[Attack], profile: Profile) -> list[Attack]:
    """The others change an attack that the profile has, which need be in no armoury."""
    return [attack for attack in chosen if index_changed_by(attack, profile.every_attack) is None]


def replaced_weapons(game: Game) -> Iterator[Diagnostic]:
    """Even if no cast takes the upgrade. It may replace what another upgrade gives."""
    for profile in game.sound(Profile):
        gained = (attack for upgrade in profile.upgrades for attack in upgrade.attacks)
        carried = [attack.name for attack in (*profile.every_attack, *gained)]
        for name in (name for upgrade in profile.upgrades for name in upgrade.replaces):
            if game.armoury.key(name) not in map(fold, carried):
                message = f"{quoted(profile.name)} has no {quoted(name)} to replace"
                hint = suggest(name, carried, f"it has: {', '.join(carried) or 'no attacks'}")
                yield finding("unknown-reference", name.place, message, hint, profile.key)
