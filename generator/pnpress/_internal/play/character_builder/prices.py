"""The price of a finished profile, and what is illegal about it, from its archetype."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pnpress._internal.base.diagnostics import Place, quoted
from pnpress._internal.model.casts import Archetype, NewAttack
from pnpress._internal.model.fields import Ref, fold, place_of
from pnpress._internal.model.formulas import cost_in, number_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.records import Attack, Rule
from pnpress._internal.play.pricing import Bill, attack_named, granted_attacks, rules_named

# How a rule may be taken: as the one that is required, as an extra effect, as an extra effect
# whose list only the base rulebook knows, or as a disadvantage.
Standing = Literal["choice", "effect", "unverified", "disadvantage"]


class AddsTally(NamedTuple):
    """The adds that a profile spends, and where they come from."""

    spent: int
    earned: int  # by trade-offs
    bought: int  # below 0 while some that cost nothing are left
    place: Place  # of the last stat that differs


class EffectsTally(NamedTuple):
    """The effects that a profile has beyond its archetype's, and how many it may have."""

    extras: int
    allowed: int
    disadvantages: int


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


def points_per_add(stat: str, archetype: Archetype) -> int:
    """How far a stat must be lowered to earn an add."""
    trades = {fold(name): points for name, points in archetype.adds.trade.items()}
    return max(1, trades.get(fold(stat), 1))


def tally_adds(profile: Profile, archetype: Archetype, bill: Bill) -> AddsTally:
    """Each point on a stat spends an add. Lowering another stat, a trade-off, earns adds."""
    spent = earned = 0
    place = profile.place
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
            earned += int(before - after) // points_per_add(stat, archetype)
    return AddsTally(spent, earned, spent - earned - archetype.adds.free, place)


def _price_adds(profile: Profile, archetype: Archetype, bill: Bill) -> None:
    adds = archetype.adds
    spent, earned, bought, place = tally_adds(profile, archetype, bill)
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


def standing(rule: Rule, archetype: Archetype, game: Game) -> Standing | None:
    """None if a character of that archetype can't take it."""
    if any(rule is choice for _, choice in rules_named(archetype.effects.choose, game)):
        return "choice"
    if _is_among(rule.group, archetype.effects.disadvantages_from):
        return "disadvantage"
    return _as_an_extra(rule, archetype)


def _as_an_extra(rule: Rule, archetype: Archetype) -> Standing | None:
    if rule.core and not rule.group:
        return "unverified"
    return "effect" if _is_among(rule.group, archetype.effects.groups) else None


def _check_effect_lists(changes: _EffectChanges, archetype: Archetype, bill: Bill) -> None:
    groups = archetype.effects.groups
    for ref, rule in changes.extras:
        if (taken_as := _as_an_extra(rule, archetype)) == "unverified":
            bill.unverified.append(ref)
        elif not taken_as:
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


def tally_effects(profile: Profile, archetype: Archetype, game: Game) -> EffectsTally:
    return _tally(_effect_changes(profile, archetype, game), archetype)


def _tally(changes: _EffectChanges, archetype: Archetype) -> EffectsTally:
    """Each legal disadvantage, and each basic effect given up, earns one more extra effect."""
    effects, taken = archetype.effects, len(changes.disadvantages)
    allowed = effects.free + min(taken, effects.disadvantages) + len(changes.given_up)
    return EffectsTally(len(changes.extras), allowed, taken)


def _check_effect_counts(changes: _EffectChanges, archetype: Archetype, bill: Bill) -> None:
    effects, (_, allowed, taken) = archetype.effects, _tally(changes, archetype)
    if taken > effects.disadvantages:
        message = f"it has {taken} disadvantages, but may take {effects.disadvantages}"
        bill.breach(changes.disadvantages[-1].place, message, "remove one")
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
    elif not may_buy(weapon, terms):
        message = f"{quoted(attack.name)} is on the {weapon.group} list"
        bill.breach(attack.place, message, f"choose from: {', '.join(terms.groups)}")


def may_buy(weapon: Attack, terms: NewAttack) -> bool:
    """One whose list is not known is allowed."""
    return not terms.groups or not weapon.group or _is_among(weapon.group, terms.groups)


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
