"""A cast has as many of each profile, and of each upgrade, as their `min` and `max` allow."""

from collections.abc import Iterator
from itertools import accumulate

from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted
from pnpress._internal.model.casts import Member
from pnpress._internal.model.fields import fold, place_of, same_side
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Profile, Upgrade
from pnpress._internal.play.pricing import Breach
from pnpress._internal.play.rosters import Roster

_Members = list[tuple[Member, Profile]]  # each with its profile as published


def quotas(worked: Roster, game: Game) -> Iterator[Diagnostic]:
    members = _published(worked, game)
    breaches = [*_too_many(members), *_upgraded_too_often(members)]
    if len(worked.entries) == len(worked.cast.members):  # or the missing one may be misspelt
        breaches += _too_few(worked, members, game)
    for breach in breaches:
        message = f"{quoted(worked.cast.name)} has {breach.message}"
        yield finding("cast-limit", breach.place, message, breach.hint, worked.cast.key)


def models_of(profile: Profile, worked: Roster, game: Game) -> int:
    """How many count towards its `min` and `max`."""
    return sum(member.count for member, other in _published(worked, game) if other is profile)


def upgrade_quota(upgrade: Upgrade, worked: Roster, game: Game) -> tuple[int, int]:
    """How many models have an upgrade that is limited, and how many may."""
    name = fold(upgrade.name)
    offered = [member for member, _ in _limited_upgrades(_published(worked, game))[name]]
    taken = sum(member.count for member in offered if name in map(fold, member.upgrades))
    return taken, upgrade.allowed(sum(member.count for member in offered))


def _published(worked: Roster, game: Game) -> _Members:
    return [
        (member, profile)
        for member in worked.cast.members
        if (profile := game.index.get(Profile, member.profile))
    ]


def _too_many(members: _Members) -> Iterator[Breach]:
    for profile in {p.key: p for _, p in members if p.max is not None}.values():
        own = [member for member, other in members if other is profile]
        total, most = sum(member.count for member in own), profile.max or 0
        if total > most:
            count = f"{total} of {quoted(profile.name)}, but may have only {most}"
            yield Breach(_first_past(most, own).place, count, f"drop {total - most}")


def _too_few(worked: Roster, members: _Members, game: Game) -> Iterator[Breach]:
    """A profile of another side is not required."""
    for profile in game.all(Profile):
        if not profile.min:
            continue
        total = sum(member.count for member, other in members if other is profile)
        is_for_it = total or not profile.side or same_side(profile.side, worked.side)
        if is_for_it and total < profile.min:
            count = f"{total or 'none'} of {quoted(profile.name)}, but needs {profile.min}"
            hint = f"add {profile.min - total}"
            if not (total or profile.side):
                hint += "; or, if it is only for some casts, give it and them a side"
            yield Breach(place_of(worked.cast.name, worked.cast.place), count, hint)


def _limited_upgrades(members: _Members) -> dict[str, list[tuple[Member, Upgrade]]]:
    """Profiles that limit an upgrade of one name share that limit."""
    offers: dict[str, list[tuple[Member, Upgrade]]] = {}
    for member, profile in members:
        for upgrade in profile.upgrades:
            if upgrade.most is not None:
                offers.setdefault(fold(upgrade.name), []).append((member, upgrade))
    return offers


def _upgraded_too_often(members: _Members) -> Iterator[Breach]:
    for name, offered in _limited_upgrades(members).items():
        taken = [(member, each) for member, each in offered if name in map(fold, member.upgrades)]
        if not taken:
            continue
        models = sum(member.count for member, _ in offered)
        upgrade = min((each for _, each in taken), key=lambda each: each.allowed(models))
        total, most = sum(member.count for member, _ in taken), upgrade.allowed(models)
        if total > most:
            count = f"{total} with {quoted(upgrade.name)}, but may have {most or 'none'}"
            if upgrade.per:
                count += f": {upgrade.most} for every {upgrade.per} of the {models} that could"
            member = _first_past(most, [member for member, _ in taken])
            yield Breach(member.place, count, f"take it away from {total - most}")


def _first_past(most: int, members: list[Member]) -> Member:
    """The member at which the count goes over."""
    so_far = accumulate(member.count for member in members)
    return next(member for member, total in zip(members, so_far, strict=True) if total > most)
