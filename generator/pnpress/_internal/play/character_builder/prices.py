"""The price of a finished profile, and what is illegal about it, from its archetype."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from pnpress._internal.base.diagnostics import quoted
from pnpress._internal.model.casts import Archetype
from pnpress._internal.model.fields import Ref, fold, place_of
from pnpress._internal.model.formulas import cost_in, number_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.records import Attack, Rule
from pnpress._internal.play.pricing import Bill, attack_named, granted_attacks, rules_named


def price(profile: Profile, archetype: Archetype, game: Game) -> Bill:
    """Work out from their differences how `profile` was built on `archetype`."""
    bill = Bill()
    bill.charge("", archetype.name, cost_in(archetype.cost))
    _price_adds(profile, archetype, bill)
    _check_effects(profile, archetype, game, bill)
    _price_attacks(profile, archetype, game, bill)
    return bill


def _is_among(name: str, names: Iterable[str]) -> bool:
    return fold(name) in map(fold, names)


def _price_adds(profile: Profile, archetype: Archetype, bill: Bill) -> None:
    """Each point on a stat spends an add. Lowering another stat, a trade-off, earns adds."""
    adds = archetype.adds
    points_per_add = {fold(stat): points for stat, points in adds.trade.items()}
    spent = earned = 0
    place = profile.place  # of the last stat that differs
    for stat, printed in archetype.stats.items():
        before, after = number_in(printed), number_in(profile.stat(stat))
        if before is None or after is None or before == after:
            continue
        place = place_of(profile.stat(stat), place)
        if after < 0:
            bill.breach(place, f"its {stat} falls below 0", f"take at most {printed} off")
        if after > before:
            spent += int(after - before)
        else:
            earned += int(before - after) // max(1, points_per_add.get(fold(stat), 1))
    bought = spent - earned - adds.free
    if bought > 0:
        bill.charge("Extra adds", f"×{bought}", bought * adds.cost)
    if bought > adds.extra:
        allowed = f"{adds.free} free, {adds.extra} bought and {earned} from trade-offs"
        message = f"it spends {spent} adds, but may have only {allowed}"
        bill.breach(place, message, f"drop {bought - adds.extra}, or lower another stat")


@dataclass
class _EffectChanges:
    """How a profile's rules differ from its archetype's basic effects."""

    choice_missing: bool  # it must have one of the archetype's `choose`, and has none
    extras: list[tuple[Ref, Rule]] = field(default_factory=list)
    disadvantages: list[Ref] = field(default_factory=list)
    given_up: list[Rule] = field(default_factory=list)


def _check_effects(profile: Profile, archetype: Archetype, game: Game, bill: Bill) -> None:
    """Effects cost nothing, but are limited in kind and in number."""
    changes = _effect_changes(profile, archetype, game)
    _check_effect_lists(changes, archetype, bill)
    _check_repeated_effects(changes, archetype, bill)
    _check_required_effects(changes, profile, archetype, game, bill)
    _check_effect_counts(changes, archetype, bill)


def _effect_changes(profile: Profile, archetype: Archetype, game: Game) -> _EffectChanges:
    def with_parameter(ref: Ref) -> str:  # `Fly (6)` and `Fly (8)` are different effects
        return fold(ref).replace(" ", "")

    basic = {with_parameter(ref): rule for ref, rule in rules_named(archetype.rules, game)}
    choices = {rule.key for _, rule in rules_named(archetype.effects.choose, game)}
    changes = _EffectChanges(choice_missing=bool(choices))
    for ref, rule in rules_named(profile.rules, game):
        if with_parameter(ref) in basic:
            del basic[with_parameter(ref)]
        elif changes.choice_missing and rule.key in choices:
            changes.choice_missing = False
        elif _is_among(rule.group, archetype.effects.disadvantages_from):
            changes.disadvantages.append(ref)
        else:
            changes.extras.append((ref, rule))
    changes.given_up = list(basic.values())
    return changes


def _check_effect_lists(changes: _EffectChanges, archetype: Archetype, bill: Bill) -> None:
    groups = archetype.effects.groups
    for ref, rule in changes.extras:
        if rule.core and not rule.group:  # only the base rulebook knows its list
            bill.unverified.append(ref)
        elif not _is_among(rule.group, groups):
            hint = f"choose from: {', '.join(groups) or 'none'}"
            bill.breach(ref.place, f"{quoted(ref)} is not on its lists of effects", hint)


def _check_repeated_effects(changes: _EffectChanges, archetype: Archetype, bill: Bill) -> None:
    held = list(archetype.rules)
    for ref, _ in changes.extras:
        if _is_among(ref, held):
            bill.breach(ref.place, f"it already has {quoted(ref)}", "remove this one")
        held.append(ref)


def _check_required_effects(
    changes: _EffectChanges, profile: Profile, archetype: Archetype, game: Game, bill: Bill
) -> None:
    effects = archetype.effects
    must_keep = {rule.key for _, rule in rules_named(effects.keep, game)}
    for rule in changes.given_up:
        if rule.key in must_keep:
            bill.breach(profile.place, f"it can't give up {quoted(rule.title)}", "put it back")
    if changes.choice_missing:
        message = f"it needs {' or '.join(effects.choose)}"
        bill.breach(profile.place, message, "add one to its rules")


def _check_effect_counts(changes: _EffectChanges, archetype: Archetype, bill: Bill) -> None:
    """Each legal disadvantage, and each basic effect given up, earns one more extra effect."""
    effects, taken = archetype.effects, len(changes.disadvantages)
    if taken > effects.disadvantages:
        message = f"it has {taken} disadvantages, but may take {effects.disadvantages}"
        bill.breach(changes.disadvantages[-1].place, message, "remove one")
    allowed = effects.free + min(taken, effects.disadvantages) + len(changes.given_up)
    if len(changes.extras) > allowed:
        last, _ = changes.extras[-1]
        message = f"it has {len(changes.extras)} extra effects, but may take {allowed}"
        bill.breach(last.place, message, "remove one, or trade for it")


def _price_attacks(profile: Profile, archetype: Archetype, game: Game, bill: Bill) -> None:
    """The archetype's attacks, and those that a rule grants, are free until they are improved."""
    granted = (attack for _, attack in granted_attacks(profile, game))
    free = (*archetype.attacks, *granted)
    for attack in profile.attacks:
        original = attack_named(attack.name, free)
        if not original:
            _price_new_attack(attack, archetype, game, bill)
        _price_improvement(attack, original, archetype, bill)


def _price_new_attack(attack: Attack, archetype: Archetype, game: Game, bill: Bill) -> None:
    terms = archetype.new_attack
    bill.charge("New attack", attack.name, terms.cost if terms else 0)
    if not terms:
        bill.breach(attack.place, "it can't take new attacks", f"remove {quoted(attack.name)}")
        return
    if not terms.groups:  # any weapon will do
        return
    weapon = game.armoury.find(attack.name) or attack
    if not weapon.group:
        bill.unverified.append(attack.name)
    elif not _is_among(weapon.group, terms.groups):
        message = f"{quoted(attack.name)} is on the {weapon.group} list"
        bill.breach(attack.place, message, f"choose from: {', '.join(terms.groups)}")


def _price_improvement(
    attack: Attack, original: Attack | None, archetype: Archetype, bill: Bill
) -> None:
    """Charge for each step by which the roll to hit is lower than where it started."""
    terms = archetype.improve
    if not terms:
        return
    start = original.value(terms.column) if original else ""
    if not start and archetype.new_attack:
        start = archetype.new_attack.hit
    printed = attack.value(terms.column)
    before, after = number_in(start), number_in(printed)
    if before is None or after is None or after >= before:
        return
    bill.charge("Improved", f"{attack.name} {printed}", (before - after) * terms.cost)
    best = number_in(terms.best) or 1
    if after < best:
        limit = re.sub(r"\d+", str(best), start, count=1)
        message = f"{quoted(attack.name)} can't be improved past {limit}"
        bill.breach(place_of(printed, attack.place), message, "improve it less")
