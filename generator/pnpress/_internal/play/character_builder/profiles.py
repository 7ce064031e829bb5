"""A member's choices applied to its archetype, whether or not it can afford them."""

from pnpress._internal.base.diagnostics import Text, quoted, suggest
from pnpress._internal.model.casts import Archetype, Member
from pnpress._internal.model.fields import fold, place_of
from pnpress._internal.model.formulas import show_number
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.records import Attack
from pnpress._internal.play.pricing import (
    Bill,
    Breach,
    add_to_number,
    attack_named,
    changed_stats,
    granted_attacks,
    rules_without,
    stat_numbers,
)

_LOOK = ("icon", "art", "focus", "zoom", "layout", "colour")
_FROM_ARCHETYPE = ("side", "rank", "star_quality", "base", "needs", *_LOOK)


def built_profile(member: Member, archetype: Archetype, game: Game) -> tuple[Profile, list[Breach]]:
    """The profile, and the choices that could not be applied, such as a stat that it lacks."""
    bill = Bill()
    profile = Profile.model_construct(
        **{name: getattr(archetype, name) for name in _FROM_ARCHETYPE},
        origin=member.place,
        name=member.name,
        role=archetype.name,
        archetype=member.archetype,
        stats=changed_stats(archetype, member.adds, bill),
        rules=(*rules_without(archetype, member.remove, game, bill), *member.rules),
    )
    attacks = _attacks(member, profile, archetype, game, bill)
    return profile.model_copy(update={"attacks": attacks}), bill.breaches


def _attacks(
    member: Member, profile: Profile, archetype: Archetype, game: Game, bill: Bill
) -> tuple[Attack, ...]:
    """Its free attacks and then its new ones, with their final values."""
    free = _free_attacks(profile, archetype, game)
    attacks = dict(free)
    for chosen in member.attacks:
        if fold(chosen.name) in attacks:
            bill.breach(chosen.place, f"it already has {quoted(chosen.name)}", "remove this one")
        elif attack := _new_attack(chosen, game, bill):
            attacks[fold(chosen.name)] = attack
    for name in member.improve:
        if fold(name) not in attacks or not archetype.improve:
            hint = f"its attacks are: {', '.join(attack.name for attack in attacks.values())}"
            bill.breach(name.place, f"it can't improve {quoted(name)}", hint)
    finished = []
    for key, attack in attacks.items():
        values = {fold(heading): value for heading, value in attack.values.items()}
        if archetype.improve:
            column = archetype.improve.column
            written = values.get(fold(column), "")
            if key not in free and (own := attack_named(attack.name, member.attacks)):
                _check_written_roll(own, column, own.value(column), archetype, bill)
            start = _starting_roll(written, archetype, is_free=key in free)
            values[fold(column)] = _improved_roll(start, attack, member)
        values |= _derived_values(attack, profile, game)
        finished.append(attack.model_copy(update={"values": values}))
    return tuple(finished)


def _free_attacks(profile: Profile, archetype: Archetype, game: Game) -> dict[str, Attack]:
    """The archetype's attacks and those that the profile's rules grant, by folded name."""
    granted = [attack for _, attack in granted_attacks(profile, game)]
    lost_with_their_rule = [
        attack
        for _, attack in granted_attacks(archetype, game)
        if not attack_named(attack.name, granted)
    ]
    attacks = {
        fold(attack.name): attack
        for attack in archetype.attacks
        if not attack_named(attack.name, lost_with_their_rule)
    }
    for attack in granted:
        attacks.setdefault(fold(attack.name), attack)
    return attacks


def _new_attack(chosen: Attack, game: Game, bill: Bill) -> Attack | None:
    """An attack as the member wrote it out, with what it leaves to the weapon of that name."""
    if chosen.values:
        return game.armoury.armed(chosen)
    if weapon := game.armoury.find(chosen.name):
        return game.armoury.armed(chosen.model_copy(update={"name": weapon.name}))
    hint = suggest(chosen.name, game.armoury.names(), "write the attack out, with its columns")
    bill.breach(chosen.place, f"{quoted(chosen.name)} is not a known weapon", hint)
    return None


def _check_written_roll(
    attack: Attack, column: str, written: str, archetype: Archetype, bill: Bill
) -> None:
    """A member that writes an attack out may not choose its roll to hit."""
    usual = archetype.new_attack.hit if archetype.new_attack else ""
    if written and usual and fold(written) != fold(usual):
        message = f"a new attack starts at {column} {usual}"
        hint = "leave that column out, and use improve"
        bill.breach(place_of(written, attack.place), message, hint)


def _starting_roll(written: str, archetype: Archetype, is_free: bool) -> str:
    """A free attack keeps its own roll to hit. A new one starts where the archetype says."""
    if is_free and written:
        return written
    if archetype.new_attack and archetype.new_attack.hit:
        return archetype.new_attack.hit
    return written


def _improved_roll(start: str, attack: Attack, member: Member) -> Text:
    """The roll to hit, lower by one for each step. It has the place of the improvement, if any."""
    steps, place = 0, attack.place
    for name, count in member.improve.items():
        if fold(name) == fold(attack.name):
            steps, place = count or 1, name.place  # a bare name counts 0, and means one step
    return Text(add_to_number(start, -steps), place)


def _derived_values(attack: Attack, profile: Profile, game: Game) -> dict[str, Text]:
    """The columns of an attack that the system's formulas work out from the profile's stats."""
    values = {}
    for derived in game.system.derived:
        if fold(derived.attack) == fold(attack.name):
            value = derived.formula.value(stat_numbers(profile))
            if value is not None:
                values[fold(derived.column)] = Text(show_number(value), attack.place)
    return values
