"""What a member may buy or give up, each with its price and its words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypedDict

from pnpress._internal.check.casts import gadgets_for_sale
from pnpress._internal.check.quotas import upgrade_quota
from pnpress._internal.model.casts import Member
from pnpress._internal.model.fields import fold, original
from pnpress._internal.model.names import names_of, plain_words
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Profile, Upgrade
from pnpress._internal.model.records import Attack, Weapon
from pnpress._internal.play.rosters import Roster, RosterEntry, roster


class Offer(TypedDict):
    """One thing to tick."""

    value: str  # as the member has it, or else as the file should name it in any edition
    name: str
    cost: str
    text: str
    note: str


class Offers(TypedDict):
    """By the member's field that lists them."""

    upgrades: list[Offer]
    replaces: list[Offer]  # the weapons that it starts with, of which that field lists the lost
    attacks: list[Offer]
    gadgets: list[Offer]


def offer(
    names: Sequence[str], taken: Iterable[str], cost: str = "", text: str = "", note: str = ""
) -> Offer:
    """`names` are all that it goes by, and `taken` is what the member lists."""
    written = next((each for each in taken if fold(each) in map(fold, names)), names[0])
    return Offer(value=original(written), name=names[0], cost=cost, text=text, note=note)


def attack_words(attack: Attack, game: Game, but: str = "") -> str:
    """Its columns, other than `but`, and its rules."""
    columns = (name for name in game.system.attack or attack.values if fold(name) != fold(but))
    values = [f"{name} {attack.value(name)}" for name in columns if attack.value(name)]
    return ", ".join(filter(None, [*values, *attack.rules, plain_words(attack.notes)]))


def offers(entry: RosterEntry, worked: Roster, game: Game) -> Offers:
    member = entry.member
    gadgets = [
        offer(names_of(gadget), member.gadgets, gadget.cost, plain_words(gadget.text))
        for gadget in gadgets_for_sale(game)
    ]
    if not (profile := game.index.get(Profile, member.profile)):
        return Offers(upgrades=[], replaces=[], attacks=[], gadgets=gadgets)
    upgrades = [_upgrade(upgrade, member, worked, game) for upgrade in profile.upgrades]
    # A system's weapons have no prices: they are for characters, who pay their archetype's.
    weapons = list(_weapons(member, game))
    carried = list(_carried(member, worked, game)) if weapons else []
    return Offers(upgrades=upgrades, replaces=carried, attacks=weapons, gadgets=gadgets)


def _upgrade(upgrade: Upgrade, member: Member, worked: Roster, game: Game) -> Offer:
    changes = [
        *(f"{stat} {amount:+}" for stat, amount in upgrade.stats.items()),
        *(f"gains {name}" for name in (*upgrade.add, *(each.name for each in upgrade.attacks))),
        *(f"loses {name}" for name in (*upgrade.remove, *upgrade.replaces)),
    ]
    text = ". ".join(filter(None, [", ".join(changes), plain_words(upgrade.text)]))
    note = ""
    if upgrade.most is not None:
        taken, allowed = upgrade_quota(upgrade, worked, game)
        note = f"{taken} of {allowed} in this cast"
        if upgrade.per:
            note += f": {upgrade.most} for every {upgrade.per} models"
    return offer([upgrade.name], member.upgrades, upgrade.cost, text[:1].upper() + text[1:], note)


def _weapons(member: Member, game: Game) -> Iterator[Offer]:
    taken = [attack.name for attack in member.attacks]
    for weapon in game.all(Weapon):
        words = attack_words(weapon.as_attack(), game)
        yield offer(names_of(weapon), taken, weapon.cost, words)


def _carried(member: Member, worked: Roster, game: Game) -> Iterator[Offer]:
    """With its upgrades, but before its own swaps."""
    unswapped = member.model_copy(update={"attacks": (), "replaces": ()})
    [entry] = roster(worked.cast.model_copy(update={"members": (unswapped,)}), game).entries
    for attack in {fold(each.name): each for each in entry.profile.every_attack}.values():
        yield offer([attack.name], member.replaces, text=attack_words(attack, game))
