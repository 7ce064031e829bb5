"""Bills, and the look-ups and changes that any way of pricing a figure needs."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from pnpress._internal.base.diagnostics import Place, Text, quoted, suggest
from pnpress._internal.model.fields import Ref, fold
from pnpress._internal.model.formulas import cost_in, number_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure
from pnpress._internal.model.records import Attack, Rule

_DICE = r"[-+]?(?<![^\W\d])\d{0,6}[dDW](?:\d{1,6}|%)"  # W6 is the German D6
_BONUS = r" ?[-+–−] ?\d{1,9}(?![\ddDW])"
_DICE_OR_NUMBER = re.compile(rf"(?P<dice>{_DICE})(?P<bonus>{_BONUS})?|(?P<number>[-+]?\d{{1,9}})")


@dataclass(frozen=True)
class Charge:
    """One term of a sum: a label to translate, what it is for, and the amount."""

    label: str
    what: str
    amount: Fraction


@dataclass(frozen=True)
class Breach:
    """A choice that the rules forbid. The check adds the name of the figure or the cast."""

    place: Place
    message: str
    hint: str


@dataclass
class Bill:
    """What one figure costs, term by term, and what is illegal about it."""

    charges: list[Charge] = field(default_factory=list)
    breaches: list[Breach] = field(default_factory=list)
    unverified: list[str] = field(default_factory=list)  # rules and attacks whose list is not known
    uncounted: list[Text] = field(default_factory=list)  # costs with figures, such as 5/10

    @property
    def total(self) -> Fraction:
        return sum((charge.amount for charge in self.charges), Fraction())

    def charge(self, label: str, what: str, amount: Fraction | int | None) -> None:
        self.charges.append(Charge(label, what, Fraction(amount or 0)))

    def buy(self, what: str, cost: Text) -> None:
        """Charge a cost as its author wrote it."""
        if cost_in(cost) is None and any(map(str.isdigit, cost)):
            self.uncounted.append(cost)
        self.charge("", what, cost_in(cost))

    def breach(self, place: Place, message: str, hint: str) -> None:
        self.breaches.append(Breach(place, message, hint))


def rules_named(refs: Iterable[Ref], game: Game) -> list[tuple[Ref, Rule]]:
    """Each reference with its rule. Those that name none are left out."""
    return [(ref, rule) for ref in refs if (rule := game.index.get(Rule, ref))]


def granted_attacks(figure: Figure, game: Game) -> list[tuple[Ref, Attack]]:
    """The attacks that a figure's rules give it, each with the reference to that rule."""
    refs = list(figure.rules)
    if figure.star_quality:
        refs.append(figure.star_quality)
    return [(ref, attack) for ref, rule in rules_named(refs, game) for attack in rule.grants]


def attack_named(name: str, attacks: Iterable[Attack]) -> Attack | None:
    return next((attack for attack in attacks if fold(attack.name) == fold(name)), None)


def stat_numbers(figure: Figure) -> dict[str, Fraction | None]:
    """A figure's stats as a formula takes them."""
    return {fold(stat): number_in(value) for stat, value in figure.stats.items()}


def add_to_number(printed: str, amount: int) -> str:
    """Change the first number of a printed value, and keep the rest: `5+` and -1 give `4+`.

    Dice keep their number and sides: `2D6` and 1 give `2D6+1`.
    """

    def changed(match: re.Match[str]) -> str:
        written = match["bonus"] or match["number"] or "0"
        total = int(re.sub("[–−]", "-", written).replace(" ", "")) + amount
        if match["dice"]:
            return f"{match['dice']}{total:+}" if total else match["dice"]
        return f"{total:+}" if written.startswith("+") else str(total)

    return _DICE_OR_NUMBER.sub(changed, printed, count=1)


def changed_stats(figure: Figure, changes: dict[Text, int], bill: Bill) -> dict[Text, Text]:
    """A figure's stats with `changes` added. To change one that it lacks is a breach."""
    stats = dict(figure.stats)
    keys = {fold(key): key for key in stats}
    for stat, amount in changes.items():
        if key := keys.get(fold(stat)):
            stats[key] = Text(add_to_number(stats[key], amount), stat.place)
        else:
            hint = suggest(stat, stats, f"use {', '.join(stats)}")
            bill.breach(stat.place, f"it has no stat {quoted(stat)}", hint)
    return stats


def rules_without(figure: Figure, removed: Iterable[Ref], game: Game, bill: Bill) -> list[Ref]:
    """A figure's rules, less those `removed`. To remove one that it lacks is a breach."""
    kept = list(figure.rules)
    for name, rule in rules_named(removed, game):
        held = [ref for ref, other in rules_named(kept, game) if other is rule]
        if held:
            kept.remove(held[0])
        else:
            hint = f"it has: {', '.join(figure.rules) or 'none'}"
            bill.breach(name.place, f"it has no {quoted(name)} to give up", hint)
    return kept
