"""Characters built on an archetype, as in 7TV. Nothing outside this package knows how.

`profiles` applies a member's choices to its archetype. `prices` works back from any finished
profile, so a player's character and a published one are priced by the same code.
"""

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.casts import Archetype, Member
from pnpress._internal.model.formulas import show_number
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Profile
from pnpress._internal.play.character_builder.prices import (
    may_buy,
    points_per_add,
    price,
    standing,
    tally_adds,
    tally_effects,
)
from pnpress._internal.play.character_builder.profiles import built_profile
from pnpress._internal.play.pricing import Bill

__all__ = [
    "build_character",
    "may_buy",
    "points_per_add",
    "price_of",
    "standing",
    "tally_adds",
    "tally_effects",
]


def build_character(member: Member, game: Game) -> tuple[Profile, Bill] | None:
    """The profile that a member's choices make, and its bill. None if it names no archetype."""
    archetype = game.index.get(Archetype, member.archetype)
    if not archetype:
        return None
    profile, impossible_choices = built_profile(member, archetype, game)
    bill = price(profile, archetype, game)
    bill.breaches += impossible_choices
    cost = Text(show_number(bill.total), member.place)
    return profile.model_copy(update={"cost": cost}), bill


def price_of(profile: Profile, game: Game) -> Bill | None:
    """What a published profile should cost. None if it names no archetype."""
    archetype = game.index.get(Archetype, profile.archetype)
    return price(profile, archetype, game) if archetype else None
