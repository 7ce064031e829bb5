"""What a cast costs, how that stands with the night's limits, and what is wrong with it."""

from collections.abc import Iterator
from typing import TypedDict

from pnpress._internal.app.casts.characters import Character, character
from pnpress._internal.app.casts.night import InPlay
from pnpress._internal.app.casts.offers import Offers, offers
from pnpress._internal.app.core.findings import Shown, shown
from pnpress._internal.base.diagnostics import Diagnostic, file_place, finding, in_order, quoted
from pnpress._internal.check import check_game
from pnpress._internal.check.accept import apply_acceptances
from pnpress._internal.check.casts import allowances, applies_to
from pnpress._internal.check.quotas import models_of
from pnpress._internal.model.fields import fold
from pnpress._internal.model.formulas import show_number
from pnpress._internal.model.profiles import Profile
from pnpress._internal.play.rosters import Roster, RosterEntry


class Allowed(TypedDict):
    """The most that the cast may cost in one scenario."""

    scenario: str
    most: float
    why: str


class Quota(TypedDict):
    """How many of a profile the cast has, and may have."""

    models: int
    least: int
    most: int | None


class Priced(TypedDict):
    """A member that names something which the game has."""

    name: str  # on its card
    figure: str  # the name of its profile or archetype
    each: str
    total: str
    bill: list[tuple[str, str]]  # for one model: what, and how much
    unverified: list[str]
    quota: Quota | None
    offers: Offers
    character: Character | None


class WorkedMember(TypedDict):
    """One row of the list."""

    priced: Priced | None
    findings: list[Shown]


class Worked(TypedDict):
    """A cast as the engine sees it, for casts/session.js."""

    revision: str
    total: float | None  # None while its members can't be read
    side: str
    scenarios: list[str]
    limits: list[Allowed]  # the tightest first
    is_alone: bool
    members: list[WorkedMember]
    findings: list[Shown]  # about no one member


def worked_out(play: InPlay, taken_names: set[str]) -> Worked:
    roster, members = play.roster, play.document.cast["members"]
    by_member: dict[int | None, list[Diagnostic]] = {}
    for found in _findings(play, taken_names):
        position = play.document.member_at(found) if found.file == str(play.file) else None
        by_member.setdefault(position, []).append(found)

    def member(position: int) -> WorkedMember:
        entry = play.entry(position)
        priced = _priced(entry, roster, play) if entry and roster else None
        return WorkedMember(priced=priced, findings=shown(by_member.get(position, [])))

    return Worked(
        revision=play.revision,
        total=float(roster.total) if roster else None,
        side=roster.side if roster else "",
        scenarios=[scenario.name for scenario in play.kit.scenarios],
        limits=sorted(_limits(roster, play), key=lambda each: each["most"]) if roster else [],
        is_alone=play.is_alone,
        members=[member(position) for position in range(len(members))],
        findings=shown(by_member.get(None, [])),
    )


def _findings(play: InPlay, taken_names: set[str]) -> Iterator[Diagnostic]:
    name = play.document.cast["name"]
    if fold(name) in taken_names:
        cause = f"another cast is called {quoted(name)}, and one would replace the other"
        yield finding("duplicate-name", file_place(play.file), cause, "give this one a new name")
    if play.document.cast["members"]:  # until then, the builder asks for the first
        found = apply_acceptances(play.game, [*check_game(play.game), *play.kit.findings()])
        yield from filter(play.is_about_it, in_order(found))


def _limits(roster: Roster, play: InPlay) -> Iterator[Allowed]:
    for scenario in play.kit.scenarios:
        for limit in scenario.limits:
            if applies_to(limit, roster):
                for most, why in allowances(scenario, limit, play.kit.rosters):
                    yield Allowed(scenario=scenario.name, most=float(most), why=why)


def _priced(entry: RosterEntry, roster: Roster, play: InPlay) -> Priced:
    game, quota = play.game, None
    profile = game.index.get(Profile, entry.member.profile)
    if profile and (profile.min or profile.max is not None):
        quota = Quota(models=models_of(profile, roster, game), least=profile.min, most=profile.max)
    return Priced(
        name=entry.profile.name,
        figure=profile.name if profile else entry.profile.role,
        each=show_number(entry.bill.total),
        total=show_number(entry.total),
        bill=[
            (": ".join(filter(None, (charge.label, charge.what))), show_number(charge.amount))
            for charge in entry.bill.charges
        ],
        unverified=entry.bill.unverified,
        quota=quota,
        offers=offers(entry, roster, game),
        character=character(entry, game),
    )
