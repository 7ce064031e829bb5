"""Characters are legal builds at the right price, and casts keep to a scenario's limits."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic, Text, finding, nearest, quoted
from pnpress._internal.check.accept import HEADER
from pnpress._internal.check.quotas import quotas
from pnpress._internal.model.casts import Archetype, Cast, Member
from pnpress._internal.model.fields import place_of, same_side
from pnpress._internal.model.formulas import cost_in, show_number
from pnpress._internal.model.pack import Game
from pnpress._internal.model.pictures import FRAMING
from pnpress._internal.model.profiles import Figure, Profile
from pnpress._internal.model.records import Gadget
from pnpress._internal.model.scenarios import Limit, Scenario
from pnpress._internal.play.character_builder import price_of
from pnpress._internal.play.pricing import Bill, add_to_number
from pnpress._internal.play.rosters import Roster, roster


class Allowance(NamedTuple):
    """The most that a cast may cost in one scenario."""

    most: Fraction
    why: str = ""  # of a share: what it is a share of


def published_builds(game: Game) -> Iterator[Diagnostic]:
    """A profile that names its archetype is a legal build, and costs what it says."""
    for profile in game.sound(Profile):
        if not (bill := price_of(profile, game)):
            continue
        yield from _breaches(profile, bill, profile.key)
        if cost_in(profile.cost) not in (None, bill.total):
            terms = " + ".join(show_number(charge.amount) for charge in bill.charges)
            total = show_number(bill.total)
            message = (
                f"{quoted(profile.name)} costs {profile.cost}, but adds up to {terms} = {total}"
            )
            hint = f"write {total}; if it is so as published, accept this finding with a reason"
            yield finding("build-cost", profile.cost.place, message, hint, profile.key)


def _breaches(profile: Profile, bill: Bill, subject: str) -> Iterator[Diagnostic]:
    for breach in bill.breaches:
        message = f"{quoted(profile.name)}: {breach.message}"
        yield finding("illegal-build", breach.place, message, breach.hint, subject)


def casts(game: Game) -> Iterator[Diagnostic]:
    """Each member is legal, and the cast keeps to its profiles' limits and its scenarios'."""
    for_sale = {gadget.key for gadget in gadgets_for_sale(game)}
    for cast in game.sound(Cast):
        worked = roster(cast, game)
        for entry in worked.entries:
            published = game.index.get(Profile, entry.member.profile)
            if not published or published.key not in game.damaged:  # or it may have lost upgrades
                yield from _breaches(entry.profile, entry.bill, cast.key)
            for cost in entry.bill.uncounted:
                message = f"the cost {quoted(cost)} is not one number, so casts count it as 0"
                hint = "give one number, and say the rest in the text"
                yield finding("unread", cost.place, message, hint, cast.key)
            for name, gadget in zip(entry.member.gadgets, entry.gadgets, strict=False):
                if gadget.key not in for_sale:
                    message = f"{quoted(gadget.name)} has no price, so it can't be bought"
                    yield finding("illegal-build", name.place, message, "remove it", cast.key)
        yield from quotas(worked, game)
        for name in cast.scenarios:
            if scenario := game.index.get(Scenario, name):
                yield from limits(scenario, [worked])


def gadgets_for_sale(game: Game) -> list[Gadget]:
    """Where gadgets have prices, one without can't be bought."""
    gadgets = list(game.all(Gadget))
    have_prices = any(gadget.cost for gadget in gadgets)
    return [gadget for gadget in gadgets if not have_prices or cost_in(gadget.cost) is not None]


def idle_changes(game: Game) -> Iterator[Diagnostic]:
    """An upgrade or an add needs a number, or dice, to change, and a focus needs a picture."""
    for profile in game.sound(Profile):
        for upgrade in profile.upgrades:
            yield from _idle(upgrade.stats, profile, upgrade.name, profile.key)
    for cast in game.sound(Cast):
        for member in cast.members:
            if archetype := game.index.get(Archetype, member.archetype):
                yield from _idle(member.adds, archetype, member.name or "", cast.key)
            yield from _idle_framing(member, cast, game)


def _idle_framing(member: Member, cast: Cast, game: Game) -> Iterator[Diagnostic]:
    figure = game.index.get(Profile, member.profile) or game.index.get(Archetype, member.archetype)
    for name in FRAMING:
        if (value := getattr(member, name)) and figure and not (member.art or figure.art):
            message = f"this {name} has no effect, since the member has no picture"
            yield finding("unread", value.place, message, "give it art, or remove this", cast.key)


def _idle(
    changes: dict[Text, int], figure: Figure, name: str, subject: str
) -> Iterator[Diagnostic]:
    for stat, amount in changes.items():
        printed = figure.stat(stat)
        if amount and printed and add_to_number(printed, amount) == printed:
            message = (
                f"{quoted(name)} has {amount:+} {stat}, which does nothing: "
                f"the {stat} of {quoted(figure.name)} is {quoted(printed)}"
            )
            hint = "give that stat a number, or remove this change and say in words what it does"
            yield finding("unread", stat.place, message, hint, subject)


def sides_and_ranks(game: Game) -> Iterator[Diagnostic]:
    """A limit applies by side and rank, so a slip in one would switch it off."""
    if not (given := [limit for scenario in game.all(Scenario) for limit in scenario.limits]):
        return
    figures = [record for record in game.records if isinstance(record, Figure)]
    cast_sides = [cast.side for cast in game.all(Cast)]
    known = {word for f in figures for word in (f.side, f.role, f.rank) if word} or {*cast_sides}
    in_limits = [word for limit in given for word in (limit.side, limit.of, *limit.exclude)]
    for word in (*in_limits, *cast_sides):
        if not word or any(same_side(word, name) for name in known):
            continue
        if meant := nearest(word, sorted(known)):
            message = f"no profile has the side or rank {quoted(word)}, so limits may not apply"
            hint = f"did you mean {quoted(meant)}?"
            yield finding("near-miss", word.place, message, hint, HEADER)


def limits(scenario: Scenario, rosters: Sequence[Roster]) -> Iterator[Diagnostic]:
    """Casts that play a scenario against each other keep to its limits."""
    for worked in rosters:
        yield from _unknown_side(scenario, worked)
    for limit in scenario.limits:
        for worked in rosters:
            if applies_to(limit, worked):
                for allowance in allowances(scenario, limit, rosters):
                    yield from _over_cost(scenario, worked, allowance)
                yield from _excluded_ranks(scenario, limit, worked)


def applies_to(limit: Limit, worked: Roster) -> bool:
    return not limit.side or same_side(limit.side, worked.side)


def excludes(limit: Limit, figure: Figure) -> bool:
    ranks = figure.rank, figure.role
    return any(same_side(rank, barred) for rank in ranks for barred in limit.exclude)


def _excluded_ranks(scenario: Scenario, limit: Limit, worked: Roster) -> Iterator[Diagnostic]:
    for entry in worked.entries:
        if excludes(limit, entry.profile):
            rank = entry.profile.rank or entry.profile.role
            message = f"{quoted(scenario.name)} allows no {rank}, as {entry.profile.name} is"
            hint = "remove this member, or choose another scenario"
            yield finding("cast-limit", entry.member.place, message, hint, worked.cast.key)


def _unknown_side(scenario: Scenario, worked: Roster) -> Iterator[Diagnostic]:
    """A side that neither the limits nor its own members know would escape the limits."""
    limited = [limit.side for limit in scenario.limits if limit.side]
    own = [entry.profile.side or entry.profile.role for entry in worked.entries]
    if any(same_side(worked.side, side) for side in (*limited, *own)):
        return
    if meant := next((side for side in limited if any(same_side(side, o) for o in own)), None):
        message = f"{quoted(scenario.name)} has no side {quoted(worked.side)} to check this against"
        place, hint = place_of(worked.side, worked.cast.place), f"write side: {meant}"
        yield finding("cast-limit", place, message, hint, worked.cast.key)


def allowances(scenario: Scenario, limit: Limit, rosters: Sequence[Roster]) -> Iterator[Allowance]:
    """A limit may be a fixed cost, a share of what the other side costs, or both."""
    if limit.cost is not None:
        yield Allowance(Fraction(limit.cost))
    if limit.share and (rival := _side_cost(limit.of, scenario, rosters)) is not None:
        why = f"{float(limit.share):.0%} of the {limit.of}’ {float(rival):g}"
        yield Allowance(limit.share * rival, why)


def _side_cost(side: str, scenario: Scenario, rosters: Sequence[Roster]) -> Fraction | None:
    """What a side's cheapest cast costs. With none at hand, the most that one could cost."""
    if totals := [other.total for other in rosters if same_side(other.side, side)]:
        return min(totals)
    its_limits = (limit for limit in scenario.limits if same_side(limit.side, side))
    return min((Fraction(limit.cost) for limit in its_limits if limit.cost), default=None)


def _over_cost(scenario: Scenario, worked: Roster, allowance: Allowance) -> Iterator[Diagnostic]:
    most, why = allowance.most, allowance.why and f" ({allowance.why})"
    if worked.total > most:
        cast = worked.cast
        message = (
            f"{quoted(cast.name)} costs {show_number(worked.total)}, "
            f"but {quoted(scenario.name)} allows {float(most):g}{why}"
        )
        hint = f"drop members or gadgets worth {float(worked.total - most):g}"
        yield finding("cast-limit", place_of(cast.name, cast.place), message, hint, cast.key)
