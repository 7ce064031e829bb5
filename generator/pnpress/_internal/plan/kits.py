"""A kit: the scenarios and casts of one game night, and the pieces that they need."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.check.casts import limits
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Profile, Ruling
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.plan.needs import Need, merged, needs_of
from pnpress._internal.play.forecasts import Forecast, forecasts
from pnpress._internal.play.rosters import Roster, RosterEntry, roster


@dataclass(frozen=True)
class Kit:
    """What some scenarios and casts bring into play."""

    scenarios: Sequence[Scenario]
    rosters: Sequence[Roster]
    tables: int
    needs: list[Need]  # in the pack's order
    forecasts: list[Forecast]
    rulings: list[Ruling]

    @property
    def entries(self) -> list[RosterEntry]:
        return [entry for worked in self.rosters for entry in worked.entries]

    def breaches(self) -> list[Diagnostic]:
        """Of the scenarios' limits, by the casts that play them."""
        return [found for scenario in self.scenarios for found in limits(scenario, self.rosters)]


@dataclass(frozen=True)
class PackedLine:
    """One line of a packing list."""

    kind: str  # the family of its pieces
    name: str
    copies: int
    need: Need


def assemble_kit(
    game: Game,
    scenarios: Sequence[Scenario],
    casts: Sequence[Cast],
    tables: int,
    rounds: int | None,
) -> Kit:
    rosters = _named_apart([roster(cast, game) for cast in casts], game)
    needs = merged(
        [needs_of(s, rosters, game) for s in scenarios] or [needs_of(None, rosters, game)]
    )
    kinds = list(RECORD_KINDS)
    position = {record.key: at for at, record in enumerate(game.records)}
    ordered = sorted(
        needs.values(), key=lambda n: (kinds.index(n.record.kind), position.get(n.record.key, -1))
    )
    in_play = {*needs, *(record.key for record in (*scenarios, *casts))}
    rulings = [
        ruling
        for ruling in game.all(Ruling)
        if any(r.key in in_play for r in filter(None, map(game.index.find, ruling.about)))
    ]
    spawned = [found for scenario in scenarios for found in forecasts(scenario, rounds, game)]
    return Kit(scenarios, rosters, tables, ordered, spawned, rulings)


def _named_apart(rosters: list[Roster], game: Game) -> list[Roster]:
    """Different characters that share a name each need a card, so the later ones are numbered."""
    variants: dict[str, list[object]] = {}

    def apart(entry: RosterEntry) -> RosterEntry:
        profile = entry.profile
        published = game.index.get(Profile, profile.name)
        namesake = (
            [_numbers_and_rules(published)] if published and published.key == profile.key else []
        )
        seen = variants.setdefault(profile.key, namesake)
        if _numbers_and_rules(profile) not in seen:
            seen.append(_numbers_and_rules(profile))
        if not (count := seen.index(_numbers_and_rules(profile))):
            return entry
        return replace(
            entry, profile=profile.model_copy(update={"name": f"{profile.name} {count + 1}"})
        )

    return [replace(worked, entries=tuple(map(apart, worked.entries))) for worked in rosters]


def _numbers_and_rules(profile: Profile) -> object:
    """What makes two profiles different in play."""
    return (
        profile.stats,
        profile.rules,
        [(attack.name, attack.values) for attack in profile.attacks],
    )
