"""A cast worked out: each member as a finished profile, with its price."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from pnpress._internal.base.diagnostics import Text, quoted, suggest
from pnpress._internal.model.casts import Archetype, Cast, Member
from pnpress._internal.model.fields import Ref, fold, place_of
from pnpress._internal.model.formulas import number_in, show_number
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Attack, Figure, Gadget, Profile
from pnpress._internal.play.pricing import Bill, attack_named, granted_attacks, price, rules_named


@dataclass(frozen=True)
class Hire:
    member: Member
    profile: Profile
    gadgets: tuple[Gadget, ...]
    bill: Bill

    @property
    def total(self) -> Fraction:
        return self.bill.total * self.member.count


@dataclass(frozen=True)
class Roster:
    cast: Cast
    hires: tuple[Hire, ...]

    @property
    def total(self) -> Fraction:
        return sum((hire.total for hire in self.hires), Fraction())

    @property
    def side(self) -> str:
        return self.cast.side or next((h.profile.side or h.profile.role for h in self.hires), "")


def roster(cast: Cast, game: Game) -> Roster:
    """Members that name nothing are left out: the reference check reports them."""
    hires = []
    for member in cast.members:
        if profile := game.index.get(Profile, member.profile):
            profile, bill = _upgraded(member, profile, game)
        elif archetype := game.index.get(Archetype, member.archetype):
            profile, bill = _built(member, archetype, game)
        else:
            continue
        given = {key: getattr(member, key) for key in ("name", "icon", "art", "text", "flavour")}
        changes: dict[str, Any] = {key: value for key, value in given.items() if value}
        if len(bill.charges) > 1 or member.archetype:
            changes["cost"] = Text(show_number(bill.total), member.place)
        gadgets = tuple(filter(None, (game.index.get(Gadget, name) for name in member.gadgets)))
        for gadget in gadgets:
            bill.charge("", gadget.name, number_in(gadget.cost))
        hires.append(Hire(member, profile.model_copy(update=changes), gadgets, bill))
    return Roster(cast, tuple(hires))


def _upgraded(member: Member, profile: Profile, game: Game) -> tuple[Profile, Bill]:
    bill = Bill()
    bill.charge("", profile.name, number_in(profile.cost))
    offered = {fold(upgrade.name): upgrade for upgrade in profile.upgrades}
    taken = []
    for name in member.upgrades:
        if not (upgrade := offered.pop(fold(name), None)):
            hint = suggest(name, (u.name for u in offered.values()), "take each listed one once")
            bill.breach(name.place, f"it has no upgrade {quoted(name)} to take", hint)
            continue
        taken.append(upgrade.name)
        bill.charge("", upgrade.name, number_in(upgrade.cost))
        stats = _shifted(profile, upgrade.stats, bill)
        rules = (*_without(profile.rules, upgrade.remove, game, bill), *upgrade.add)
        profile = profile.model_copy(update={"stats": stats, "rules": rules})
    if taken:
        name = Text(f"{profile.name} ({', '.join(taken)})", member.place)
        profile = profile.model_copy(update={"name": name, "upgrades": (), "aka": ()})
    return profile, bill


def _built(member: Member, archetype: Archetype, game: Game) -> tuple[Profile, Bill]:
    slips = Bill()
    shared = ("side", "rank", "star_quality", "icon", "art", "colour", "base", "needs")
    profile = Profile.model_construct(
        **{name: getattr(archetype, name) for name in shared},
        origin=member.place,
        name=member.name,
        role=archetype.name,
        archetype=member.archetype,
        stats=_shifted(archetype, member.adds, slips),
        rules=(*_without(archetype.rules, member.remove, game, slips), *member.rules),
    )
    attacks = _attacks(member, profile, archetype, game, slips)
    profile = profile.model_copy(update={"attacks": attacks})
    bill = price(profile, archetype, game)
    bill.breaches += slips.breaches
    return profile, bill


def _shift(value: str, by: int) -> str:
    return re.sub(r"-?\d{1,9}", lambda match: str(int(match[0]) + by), value, count=1)


def _shifted(figure: Figure, changes: dict[Text, int], bill: Bill) -> dict[Text, Text]:
    stats = dict(figure.stats)
    keys = {fold(key): key for key in stats}
    for stat, by in changes.items():
        if key := keys.get(fold(stat)):
            stats[key] = Text(_shift(stats[key], by), stat.place)
        else:
            hint = suggest(stat, stats, f"use {', '.join(stats)}")
            bill.breach(stat.place, f"it has no stat {quoted(stat)}", hint)
    return stats


def _without(rules: tuple[Ref, ...], removed: tuple[Ref, ...], game: Game, bill: Bill) -> list[Ref]:
    kept = list(rules)
    for name, rule in rules_named(removed, game):
        held = [ref for ref, other in rules_named(kept, game) if other is rule]
        if held:
            kept.remove(held[0])
        else:
            hint = f"it has: {', '.join(rules) or 'none'}"
            bill.breach(name.place, f"it has no {quoted(name)} to give up", hint)
    return kept


def _attacks(
    member: Member, profile: Profile, archetype: Archetype, game: Game, bill: Bill
) -> tuple[Attack, ...]:
    granted = [attack for _, attack in granted_attacks(profile, game)]
    removed = [a for _, a in granted_attacks(archetype, game) if not attack_named(a.name, granted)]
    basic = [attack for attack in archetype.attacks if not attack_named(attack.name, removed)]
    attacks = {fold(attack.name): attack for attack in basic}
    for attack in granted:
        attacks.setdefault(fold(attack.name), attack)
    for attack in member.attacks:
        if fold(attack.name) in attacks:
            bill.breach(attack.place, f"it already has {quoted(attack.name)}", "remove this one")
        elif attack.values:
            attacks[fold(attack.name)] = attack
        elif weapon := attack_named(attack.name, game.system.weapons):
            attacks[fold(attack.name)] = weapon.model_copy(update={"origin": attack.place})
        else:
            known = (weapon.name for weapon in game.system.weapons)
            hint = suggest(attack.name, known, "write the attack out, with its columns")
            bill.breach(attack.place, f"{quoted(attack.name)} is not a known weapon", hint)
    steps = {}
    for name, count in member.improve.items():
        steps[fold(name)] = (count or 1, name.place)
        if fold(name) not in attacks or not archetype.improve:
            hint = f"its attacks are: {', '.join(a.name for a in attacks.values())}"
            bill.breach(name.place, f"it can't improve {quoted(name)}", hint)
    numbers = {fold(stat): number_in(value) for stat, value in profile.stats.items()}
    finished = []
    for key, attack in attacks.items():
        values = {fold(column): value for column, value in attack.values.items()}
        if archetype.improve:
            column = fold(archetype.improve.column)
            usual = archetype.new_attack.hit if archetype.new_attack else ""
            own = values.get(column, "") if attack_named(key, basic + granted) else ""
            written = values.get(column, "") if attack in member.attacks else ""
            if written and usual and fold(written) != fold(usual):
                message = f"a new attack starts at {archetype.improve.column} {usual}"
                bill.breach(
                    place_of(written, attack.place),
                    message,
                    "leave that column out, and use improve",
                )
            count, place = steps.get(key, (0, attack.place))
            values[column] = Text(_shift(own or usual or values.get(column, ""), -count), place)
        for derived in game.system.derived:
            if (
                fold(derived.attack) == key
                and (value := derived.formula.value(numbers)) is not None
            ):
                values[fold(derived.column)] = Text(show_number(value), attack.place)
        finished.append(attack.model_copy(update={"values": values}))
    return tuple(finished)
