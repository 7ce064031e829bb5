"""Casts that a player types as the names of profiles: `6 Zombie`, `The Jock + Torch`."""

import re
from collections.abc import Iterable, Sequence

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Place, Source, Text, UsageError, quoted
from pnpress._internal.model.casts import Cast, Member
from pnpress._internal.model.fields import Ref, fold
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Profile, Upgrade
from pnpress._internal.model.records import Attack, Gadget, Weapon
from pnpress._internal.plan.belongings import spellings
from pnpress._internal.plan.matching import Ambiguous, match_all, match_record

_COUNTED = (
    re.compile(r"(?i)(?P<count>[0-9]{1,9})(?: ?[x×*] | ?[×*]| |x(?=[^a-z]))\s*(?P<name>.+)"),
    re.compile(r"(?i)(?P<name>.+?)(?: x| ?[×*:=]) ?(?P<count>[0-9]{1,9})"),
)
_NO_SIDE = "Cast"


def typed_casts(words: Sequence[str], game: Game) -> list[Cast]:
    """A cast for each side, in which a list with commas keeps to itself. Raises UsageError."""
    source = Source("--cast", list(words))
    groups: dict[tuple[int, str], list[Member]] = {}
    for line, word in enumerate(words, 1):
        parts = [word] if game.index.get(Profile, word) else re.split("[,;]", word)
        members = [
            _member(part.strip(), Place(source, line), game) for part in parts if part.strip()
        ]
        if not members:
            raise UsageError("--cast is empty", "name a cast, a file or some profiles")
        own_list = line if len(members) > 1 else 0
        for member in members:
            groups.setdefault((own_list, _side(member, game)), []).append(member)
    casts, sides = [], []
    for (_, side), members in groups.items():
        sides.append(side)
        name = side if sides.count(side) == 1 else f"{side} {sides.count(side)}"
        place = members[0].place
        casts.append(
            Cast.model_construct(origin=place, name=Text(name, place), members=_merged(members))
        )
    return casts


def _side(member: Member, game: Game) -> str:
    """A pack that has just two roles, and no sides, means those as its sides."""
    profile = game.index.get(Profile, member.profile)
    if not profile or profile.side:
        return profile.side if profile else _NO_SIDE
    roles = {fold(each.role) for each in game.all(Profile)}
    return profile.role if len(roles) == 2 and all(roles) else _NO_SIDE


def _merged(members: Iterable[Member]) -> tuple[Member, ...]:
    """A name that is typed twice is two models of one member."""
    alike: dict[object, Member] = {}
    for member in members:
        key = member.profile, member.upgrades, member.gadgets, *(a.name for a in member.attacks)
        earlier = alike.get(key)
        alike[key] = (
            earlier.model_copy(update={"count": earlier.count + member.count})
            if earlier
            else member
        )
    return tuple(alike.values())


def _member(typed: str, place: Place, game: Game) -> Member:
    head, *extras = [typed] if game.index.get(Profile, typed) else typed.split("+")
    name, count = _name_and_count(head.strip(), game)
    profile = _profile(name, game)
    choices: list[Upgrade | Gadget | Weapon] = [*profile.upgrades, *game.all(Gadget)]
    named = {fold(choice.name) for choice in choices}
    weapons = [weapon for weapon in game.all(Weapon) if fold(weapon.name) not in named]
    choices += weapons
    what = "upgrade, weapon or gadget" if weapons else "upgrade or gadget"
    offered = [(choice.name, choice) for choice in choices]
    taken = [match_all(extra.strip(), offered, what)[0] for extra in extras]
    return Member.model_construct(
        origin=place,
        profile=Ref.to(Text(profile.name, place), ("profile",)),
        count=count,
        upgrades=tuple(Text(each.name, place) for each in taken if isinstance(each, Upgrade)),
        attacks=tuple(
            Attack.model_construct(origin=place, name=Text(each.name, place))
            for each in taken
            if isinstance(each, Weapon)
        ),
        gadgets=tuple(
            Ref.to(Text(each.name, place), ("gadget",))
            for each in taken
            if isinstance(each, Gadget)
        ),
    )


def _name_and_count(typed: str, game: Game) -> tuple[str, int]:
    match = next(filter(None, (pattern.fullmatch(typed) for pattern in _COUNTED)), None)
    if not match or game.index.get(Profile, typed):
        return typed, 1
    if not 1 <= int(match["count"]) <= limits.COPIES:
        raise UsageError(f"{quoted(typed)} has too many or none", f"use 1 to {limits.COPIES}")
    return match["name"], int(match["count"])


def _profile(name: str, game: Game) -> Profile:
    """A plural will do. What is said of a wrong name is about the name as typed."""
    errors = []
    for spelling in (name, *spellings(name)[1:]):
        try:
            return match_record(spelling, Profile, game)
        except UsageError as error:
            errors.append(error)
    raise next((error for error in errors if isinstance(error, Ambiguous)), errors[0])
