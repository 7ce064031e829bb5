"""A cast worked out: each member as a finished profile, with its price."""

from dataclasses import dataclass
from fractions import Fraction

from pnpress._internal.base.diagnostics import Text, quoted, suggest
from pnpress._internal.model.casts import Cast, Member
from pnpress._internal.model.fields import Prose, fold
from pnpress._internal.model.formulas import show_number
from pnpress._internal.model.pack import Game
from pnpress._internal.model.pictures import CARD_SETTINGS, FRAMING
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.records import Gadget
from pnpress._internal.play.character_builder import build_character
from pnpress._internal.play.pricing import (
    Bill,
    changed_stats,
    rules_without,
)
from pnpress._internal.play.wargear import changed_but_gone, rearmed

# A member's replace its profile's.
_OWN_FIELDS = ("name", "icon", "art", "back_art", "text", "flavour", *CARD_SETTINGS)


@dataclass(frozen=True)
class RosterEntry:
    """A member of a cast, with its finished profile and the bill for one model."""

    member: Member
    profile: Profile
    gadgets: tuple[Gadget, ...]
    bill: Bill

    @property
    def total(self) -> Fraction:
        return self.bill.total * self.member.count


@dataclass(frozen=True)
class Roster:
    """A cast whose members have been priced."""

    cast: Cast
    entries: tuple[RosterEntry, ...]

    @property
    def total(self) -> Fraction:
        return sum((entry.total for entry in self.entries), Fraction())

    @property
    def side(self) -> str:
        """The cast's own, or else that of its first member."""
        return self.cast.side or next((h.profile.side or h.profile.role for h in self.entries), "")


def roster(cast: Cast, game: Game) -> Roster:
    """Members that name nothing are left out: the reference check reports them."""
    priced = (_priced(member, game) for member in cast.members)
    return Roster(cast, tuple(filter(None, priced)))


def _priced(member: Member, game: Game) -> RosterEntry | None:
    found = _upgraded(member, game) or build_character(member, game)
    if not found:
        return None
    profile, bill = found
    own = {name: value for name in _OWN_FIELDS if (value := getattr(member, name))}
    if member.art:  # the profile's framing and its back are of another picture
        own |= {name: getattr(member, name) for name in (*FRAMING, "back_art")}
    if bought := _upgrade_texts(member, game):
        own["text"] = _joined([*bought, member.text or profile.text])
    gadgets = tuple(filter(None, (game.index.get(Gadget, name) for name in member.gadgets)))
    for gadget in gadgets:  # on the bill, but not in the profile's cost: each has its own card
        bill.buy(gadget.name, gadget.cost)
    return RosterEntry(member, profile.model_copy(update=own), gadgets, bill)


def _upgrade_texts(member: Member, game: Game) -> list[Prose]:
    """What the upgrades that it takes say, since its card no longer offers them."""
    profile, taken = game.index.get(Profile, member.profile), set(map(fold, member.upgrades))
    return [
        Prose(f"**{upgrade.name}:** {upgrade.text}", upgrade.text.place)
        for upgrade in (profile.upgrades if profile else ())
        if upgrade.text and fold(upgrade.name) in taken
    ]


def _joined(texts: list[Prose]) -> Prose:
    return Prose("\n".join(filter(None, texts)), texts[0].place)


def _upgraded(member: Member, game: Game) -> tuple[Profile, Bill] | None:
    """The profile that a member names, with its upgrades and weapons. None if it names none."""
    profile = game.index.get(Profile, member.profile)
    if not profile:
        return None
    published, bill = profile, Bill()
    bill.buy(profile.name, profile.cost)
    offered = {fold(upgrade.name): upgrade for upgrade in profile.upgrades}
    taken: list[str] = []
    for name in member.upgrades:
        if not (upgrade := offered.pop(fold(name), None)):
            hint = suggest(name, (u.name for u in offered.values()), "take each listed one once")
            bill.breach(name.place, f"it has no upgrade {quoted(name)} to take", hint)
            continue
        taken.append(upgrade.name)
        bill.buy(upgrade.name, upgrade.cost)
        stats = changed_stats(profile, upgrade.stats, bill)
        rules = (*rules_without(profile, upgrade.remove, game, bill), *upgrade.add)
        profile = profile.model_copy(update={"stats": stats, "rules": rules})
        lost = [Text(weapon, name.place) for weapon in upgrade.replaces]  # the cast is at fault
        for weapon in changed_but_gone(upgrade, published, profile):
            message = f"it has no {quoted(weapon)} left for {quoted(name)} to change"
            bill.breach(name.place, message, "take only one of those upgrades")
        profile, _ = rearmed(profile, upgrade.attacks, lost, game.armoury, bill)
    profile, bought = rearmed(profile, member.attacks, member.replaces, game.armoury, bill)
    for attack in bought:
        bill.buy(str(attack.name), game.armoury.cost(attack.name))
    taken += [attack.name for attack in member.attacks]
    if not member.attacks:
        taken += [f"−{name}" for name in member.replaces]
    if taken:
        name = Text(f"{profile.name} ({', '.join(taken)})", member.place)
        cost = Text(show_number(bill.total), member.place)
        profile = profile.model_copy(update={"name": name, "cost": cost, "aka": ()})
    return profile.as_chosen(), bill
