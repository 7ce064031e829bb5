"""What a character may do with its archetype, and how much of that it has done."""

from collections.abc import Iterator
from typing import TypedDict

from pnpress._internal.app.casts.offers import Offer, attack_words, offer
from pnpress._internal.model.casts import Archetype, Member
from pnpress._internal.model.fields import fold, original
from pnpress._internal.model.names import names_of, plain_words
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import PLACEHOLDER, Rule
from pnpress._internal.play import character_builder as builder
from pnpress._internal.play.pricing import Bill, add_to_number, rules_named
from pnpress._internal.play.rosters import RosterEntry


class Stat(TypedDict):
    """One that has a number to change."""

    value: str  # its key in the member's `adds`
    name: str
    start: str
    now: str
    trade: int  # the points off it that earn an add


class AddsUsed(TypedDict):
    """The archetype's terms for adds, and what the character has made of them."""

    spent: int
    free: int
    earned: int
    bought: int
    extra: int
    cost: int


class Letter(TypedDict):
    """A parameter of a rule."""

    letter: str
    is_number: bool
    choices: list[str]


class Effect(TypedDict):
    """A rule that may be taken."""

    value: str  # its title, which `pattern` follows in brackets once its letters are filled in
    name: str
    pattern: str
    letters: list[Letter]
    text: str
    standing: str


class EffectsUsed(TypedDict):
    """How many the character has, and may have."""

    extras: int
    allowed: int
    disadvantages: int
    most_disadvantages: int


class Improvable(TypedDict):
    """An attack that the character has."""

    value: str  # its key in the member's `improve`
    name: str
    roll: str
    text: str


class Character(TypedDict):
    """For casts/character.js."""

    stats: list[Stat]
    adds: AddsUsed
    basic: list[Offer]  # its archetype's effects, of which `remove` lists those given up
    taken: list[Offer]
    effects: list[Effect]
    used: EffectsUsed
    weapons: list[Offer] | None  # None if it can't take new attacks
    columns: list[str]  # of an attack that is written out
    attacks: list[Improvable]
    improve_cost: int | None  # None if it can't improve them


def character(entry: RosterEntry, game: Game) -> Character | None:
    member, profile = entry.member, entry.profile
    if not (archetype := game.index.get(Archetype, member.archetype)):
        return None
    terms, (spent, earned, bought, _) = (
        archetype.adds,
        builder.tally_adds(profile, archetype, Bill()),
    )
    extras, allowed, disadvantages = builder.tally_effects(profile, archetype, game)
    roll = archetype.improve.column if archetype.improve else ""
    return Character(
        stats=list(_stats(entry, archetype)),
        adds=AddsUsed(
            spent=spent,
            free=terms.free,
            earned=earned,
            bought=max(0, bought),
            extra=terms.extra,
            cost=terms.cost,
        ),
        basic=list(_basic_effects(member, archetype, game)),
        taken=[
            offer([ref], (), text=_words(rule)) for ref, rule in rules_named(member.rules, game)
        ],
        effects=list(_effects(archetype, game)),
        used=EffectsUsed(
            extras=extras,
            allowed=allowed,
            disadvantages=disadvantages,
            most_disadvantages=archetype.effects.disadvantages,
        ),
        weapons=_weapons(member, archetype, roll, game),
        columns=[original(name) for name in game.system.attack if fold(name) != fold(roll)],
        attacks=[
            Improvable(
                value=offer([attack.name], member.improve)["value"],
                name=attack.name,
                roll=f"{roll} {attack.value(roll)}".strip(),
                text=attack_words(attack, game, but=roll),
            )
            for attack in profile.attacks
        ],
        improve_cost=archetype.improve.cost if archetype.improve else None,
    )


def _stats(entry: RosterEntry, archetype: Archetype) -> Iterator[Stat]:
    for stat, start in archetype.stats.items():
        if add_to_number(start, 1) != start:
            yield Stat(
                value=offer([stat], entry.member.adds)["value"],
                name=stat,
                start=start,
                now=entry.profile.stat(stat),
                trade=builder.points_per_add(stat, archetype),
            )


def _words(rule: Rule) -> str:
    return plain_words(rule.reminder or rule.text)


def _basic_effects(member: Member, archetype: Archetype, game: Game) -> Iterator[Offer]:
    kept = [rule for _, rule in rules_named(archetype.effects.keep, game)]
    for ref, rule in rules_named(archetype.rules, game):
        note = "It can't be given up." if rule in kept else ""
        yield offer([ref, *names_of(rule)], member.remove, text=_words(rule), note=note)


def _effects(archetype: Archetype, game: Game) -> Iterator[Effect]:
    for rule in {rule.key: rule for rule in (*game.system.core_rules, *game.all(Rule))}.values():
        if standing := builder.standing(rule, archetype, game):
            yield Effect(
                value=rule.title,
                name=rule.name,
                pattern=rule.pattern,
                letters=[_letter(letter, rule) for letter in PLACEHOLDER.findall(rule.pattern)],
                text=_words(rule),
                standing=standing,
            )


def _letter(letter: str, rule: Rule) -> Letter:
    domain = rule.parameter.get(letter, rule.parameter.get("", "text"))
    choices = list(domain) if isinstance(domain, tuple) else []
    return Letter(letter=letter, is_number=domain == "number", choices=choices)


def _weapons(member: Member, archetype: Archetype, roll: str, game: Game) -> list[Offer] | None:
    if not (terms := archetype.new_attack):
        return None
    known = {
        fold(each.name): each for each in filter(None, map(game.armoury.find, game.armoury.names()))
    }
    taken = [attack.name for attack in member.attacks]
    return [
        offer([weapon.name], taken, str(terms.cost), attack_words(weapon, game, but=roll))
        for weapon in known.values()
        if builder.may_buy(weapon, terms)
    ]
