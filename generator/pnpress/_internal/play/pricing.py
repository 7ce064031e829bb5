"""The price of a character built on an archetype, and what is illegal about it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from pnpress._internal.base.diagnostics import Place, quoted
from pnpress._internal.model.casts import Archetype
from pnpress._internal.model.fields import Ref, fold, place_of
from pnpress._internal.model.formulas import number_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Attack, Figure, Rule, look_up


@dataclass(frozen=True)
class Charge:
    """One term of a sum: a label to translate, what it is for, and the amount."""

    label: str
    what: str
    amount: Fraction


@dataclass(frozen=True)
class Breach:
    place: Place
    message: str
    hint: str


@dataclass
class Bill:
    charges: list[Charge] = field(default_factory=list)
    breaches: list[Breach] = field(default_factory=list)
    unverified: list[str] = field(default_factory=list)  # rules and attacks whose list is not known

    @property
    def total(self) -> Fraction:
        return sum((charge.amount for charge in self.charges), Fraction())

    def charge(self, label: str, what: str, amount: Fraction | int | None) -> None:
        self.charges.append(Charge(label, what, Fraction(amount or 0)))

    def breach(self, place: Place, message: str, hint: str) -> None:
        self.breaches.append(Breach(place, message, hint))


def price(figure: Figure, archetype: Archetype, game: Game) -> Bill:
    """Work out from their differences how `figure` was built on `archetype`."""
    bill = Bill()
    bill.charge("", archetype.name, number_in(archetype.cost))
    _price_adds(figure, archetype, bill)
    _check_effects(figure, archetype, game, bill)
    for attack in figure.attacks:
        _price_attack(attack, figure, archetype, game, bill)
    return bill


def _price_adds(figure: Figure, archetype: Archetype, bill: Bill) -> None:
    rules = archetype.adds
    trades = {fold(stat): drop for stat, drop in rules.trade.items()}
    spent = earned = 0
    place = figure.place
    for stat, printed in archetype.stats.items():
        before, after = number_in(printed), number_in(figure.stat(stat))
        if before is None or after is None or before == after:
            continue
        place = place_of(figure.stat(stat), place)
        if after < 0:
            bill.breach(place, f"its {stat} falls below 0", f"take at most {printed} off")
        if after > before:
            spent += int(after - before)
        else:
            earned += int(before - after) // max(1, trades.get(fold(stat), 1))
    bought = spent - earned - rules.free
    if bought > 0:
        bill.charge("Extra adds", f"×{bought}", bought * rules.cost)
    if bought > rules.extra:
        allowed = f"{rules.free} free, {rules.extra} bought and {earned} from trade-offs"
        message = f"it spends {spent} adds, but may have only {allowed}"
        bill.breach(place, message, f"drop {bought - rules.extra}, or lower another stat")


def rules_named(refs: Iterable[Ref], game: Game) -> list[tuple[Ref, Rule]]:
    return [(ref, rule) for ref in refs if (rule := game.index.get(Rule, ref))]


def _check_effects(figure: Figure, archetype: Archetype, game: Game, bill: Bill) -> None:
    effects = archetype.effects
    basic = {fold(ref).replace(" ", ""): rule for ref, rule in rules_named(archetype.rules, game)}
    choices = {rule.key for _, rule in rules_named(effects.choose, game)}
    chosen = not choices
    extras: list[Ref] = []
    drawbacks: list[Ref] = []
    for ref, rule in rules_named(figure.rules, game):
        if basic.pop(fold(ref).replace(" ", ""), None):
            continue
        if not chosen and rule.key in choices:
            chosen = True
        elif fold(rule.group) in map(fold, effects.disadvantages_from):
            drawbacks.append(ref)
        else:
            extras.append(ref)
            if rule.core and not rule.group:
                bill.unverified.append(ref)
            elif fold(rule.group) not in map(fold, effects.groups):
                hint = f"choose from: {', '.join(effects.groups) or 'none'}"
                bill.breach(ref.place, f"{quoted(ref)} is not on its lists of effects", hint)
    for at, ref in enumerate(extras):
        if fold(ref) in map(fold, (*extras[:at], *archetype.rules)):
            bill.breach(ref.place, f"it already has {quoted(ref)}", "remove this one")
    kept = {rule.key for _, rule in rules_named(effects.keep, game)}
    for rule in basic.values():
        if rule.key in kept:
            bill.breach(figure.place, f"it can't give up {quoted(rule.title)}", "put it back")
    if not chosen:
        bill.breach(figure.place, f"it needs {' or '.join(effects.choose)}", "add one to its rules")
    if len(drawbacks) > effects.disadvantages:
        message = f"it has {len(drawbacks)} disadvantages, but may take {effects.disadvantages}"
        bill.breach(drawbacks[-1].place, message, "remove one")
    allowed = effects.free + min(len(drawbacks), effects.disadvantages) + len(basic)
    if len(extras) > allowed:
        message = f"it has {len(extras)} extra effects, but may take {allowed}"
        bill.breach(extras[-1].place, message, "remove one, or trade for it")


def granted_attacks(figure: Figure, game: Game) -> list[tuple[Ref, Attack]]:
    refs = [*figure.rules, *filter(None, [figure.star_quality])]
    return [(ref, attack) for ref, rule in rules_named(refs, game) for attack in rule.grants]


def attack_named(name: str, attacks: Iterable[Attack]) -> Attack | None:
    return next((attack for attack in attacks if fold(attack.name) == fold(name)), None)


def _price_attack(
    attack: Attack, figure: Figure, archetype: Archetype, game: Game, bill: Bill
) -> None:
    new, improve = archetype.new_attack, archetype.improve
    granted = (attack for _, attack in granted_attacks(figure, game))
    free = attack_named(attack.name, (*archetype.attacks, *granted))
    if not free:
        weapon = attack_named(attack.name, game.system.weapons) or attack
        if not new:
            bill.breach(attack.place, "it can't take new attacks", f"remove {quoted(attack.name)}")
        elif weapon.group and new.groups and fold(weapon.group) not in map(fold, new.groups):
            message = f"{quoted(attack.name)} is on the {weapon.group} list"
            bill.breach(attack.place, message, f"choose from: {', '.join(new.groups)}")
        elif new.groups and not weapon.group:
            bill.unverified.append(attack.name)
        bill.charge("New attack", attack.name, new.cost if new else 0)
    if not improve:
        return
    usual = (free.value(improve.column) if free else "") or (new.hit if new else "")
    printed = look_up(attack.values, improve.column)
    before, after = number_in(usual), number_in(printed)
    if before is None or after is None or after >= before:
        return
    bill.charge("Improved", f"{attack.name} {printed}", (before - after) * improve.cost)
    best = number_in(improve.best) or 1
    if after < best:
        limit = re.sub(r"\d+", str(best), usual, count=1)
        message = f"{quoted(attack.name)} can't be improved past {limit}"
        bill.breach(place_of(printed, attack.place), message, "improve it less")
