"""Characters are legal builds at the right price, and casts keep to a scenario's limits."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from pnpress._internal.base.diagnostics import Diagnostic, finding, nearest, quoted
from pnpress._internal.check.accept import HEADER
from pnpress._internal.model.casts import Archetype, Cast
from pnpress._internal.model.fields import fold, place_of
from pnpress._internal.model.formulas import number_in, show_number
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Figure, Gadget, Profile
from pnpress._internal.model.scenarios import Limit, Scenario
from pnpress._internal.play.pricing import price
from pnpress._internal.play.rosters import Roster, roster


def published_builds(game: Game) -> Iterator[Diagnostic]:
    for profile in game.sound(Profile):
        if not (archetype := game.index.get(Archetype, profile.archetype)):
            continue
        bill = price(profile, archetype, game)
        for breach in bill.breaches:
            message = f"{quoted(profile.name)}: {breach.message}"
            yield finding("illegal-build", breach.place, message, breach.hint, profile.key)
        if number_in(profile.cost) not in (None, bill.total):
            terms = " + ".join(show_number(charge.amount) for charge in bill.charges)
            total = show_number(bill.total)
            message = (
                f"{quoted(profile.name)} costs {profile.cost}, but adds up to {terms} = {total}"
            )
            hint = f"write {total}; if it is so as published, accept this finding with a reason"
            yield finding("build-cost", profile.cost.place, message, hint, profile.key)


def casts(game: Game) -> Iterator[Diagnostic]:
    priced = any(gadget.cost for gadget in game.all(Gadget))
    for cast in game.sound(Cast):
        worked = roster(cast, game)
        for hire in worked.hires:
            for breach in hire.bill.breaches:
                message = f"{quoted(hire.profile.name)}: {breach.message}"
                yield finding("illegal-build", breach.place, message, breach.hint, cast.key)
            for name, gadget in zip(hire.member.gadgets, hire.gadgets, strict=False):
                if priced and number_in(gadget.cost) is None:
                    message = f"{quoted(gadget.name)} has no price, so it can't be bought"
                    yield finding("illegal-build", name.place, message, "remove it", cast.key)
        for name in cast.scenarios:
            if scenario := game.index.get(Scenario, name):
                yield from limits(scenario, [worked])


def sides_and_ranks(game: Game) -> Iterator[Diagnostic]:
    """A limit applies by side and rank, so a slip in one would switch it off."""
    if not (given := [limit for scenario in game.all(Scenario) for limit in scenario.limits]):
        return
    figures = [record for record in game.records if isinstance(record, Figure)]
    cast_sides = [cast.side for cast in game.all(Cast)]
    known = {word for f in figures for word in (f.side, f.role, f.rank) if word} or {*cast_sides}
    for word in (
        *(w for limit in given for w in (limit.side, limit.of, *limit.exclude)),
        *cast_sides,
    ):
        matched = not word or any(_same_side(word, name) for name in known)
        if not matched and (meant := nearest(word, sorted(known))):
            message = f"no profile has the side or rank {quoted(word)}, so limits may not apply"
            yield finding(
                "near-miss", word.place, message, f"did you mean {quoted(meant)}?", HEADER
            )


def _same_side(one: str, other: str) -> bool:
    """`Hero` and `Heroes` are one side."""
    short, long = sorted((fold(one), fold(other)), key=len)
    return long in (short, f"{short}s", f"{short}es")


def limits(scenario: Scenario, rosters: Sequence[Roster]) -> Iterator[Diagnostic]:
    for worked in rosters:
        yield from _strange_side(scenario, worked)
    for limit in scenario.limits:
        for worked in rosters:
            if limit.side and not _same_side(limit.side, worked.side):
                continue
            yield from _cost_limit(scenario, limit, worked, rosters)
            for hire in worked.hires:
                ranks = hire.profile.rank, hire.profile.role
                if any(_same_side(rank, barred) for rank in ranks for barred in limit.exclude):
                    rank = hire.profile.rank or hire.profile.role
                    message = f"{quoted(scenario.name)} allows no {rank}, as {hire.profile.name} is"
                    hint = "remove this member, or choose another scenario"
                    yield finding("cast-limit", hire.member.place, message, hint, worked.cast.key)


def _strange_side(scenario: Scenario, worked: Roster) -> Iterator[Diagnostic]:
    """A side that neither the limits nor its own members know would escape the limits."""
    limited = [limit.side for limit in scenario.limits if limit.side]
    own = [hire.profile.side or hire.profile.role for hire in worked.hires]
    if any(_same_side(worked.side, side) for side in (*limited, *own)):
        return
    if meant := next((side for side in limited if any(_same_side(side, o) for o in own)), None):
        message = f"{quoted(scenario.name)} has no side {quoted(worked.side)} to check this against"
        place, hint = place_of(worked.side, worked.cast.place), f"write side: {meant}"
        yield finding("cast-limit", place, message, hint, worked.cast.key)


def _cost_limit(
    scenario: Scenario, limit: Limit, worked: Roster, rosters: Sequence[Roster]
) -> Iterator[Diagnostic]:
    caps = [] if limit.cost is None else [(Fraction(limit.cost), "")]
    if limit.share:
        rivals = [other.total for other in rosters if _same_side(other.side, limit.of)]
        # With no opposing cast at hand, the most that it could cost sets the bound.
        bounds = (other for other in scenario.limits if _same_side(other.side, limit.of))
        rivals = rivals or [Fraction(other.cost) for other in bounds if other.cost]
        if rivals:
            share = f" ({float(limit.share):.0%} of the {limit.of}’ {float(min(rivals)):g})"
            caps.append((limit.share * min(rivals), share))
    for cap, why in caps:
        if worked.total > cap:
            cast, over = worked.cast, float(worked.total - cap)
            message = (
                f"{quoted(cast.name)} costs {show_number(worked.total)}, "
                f"but {quoted(scenario.name)} allows {float(cap):g}{why}"
            )
            hint = f"drop members or gadgets worth {over:g}"
            yield finding("cast-limit", place_of(cast.name, cast.place), message, hint, cast.key)
