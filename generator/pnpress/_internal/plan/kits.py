"""A kit: the scenarios and casts of one evening, and the pieces that they need."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.check.casts import limits
from pnpress._internal.model.casts import Archetype, Cast
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Card, Figure, Profile, Ruling
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.model.settings import Settings
from pnpress._internal.plan.needs import Need, merged, needs_of
from pnpress._internal.plan.orders import PRINTED, Order, deck_of, orders_for, standee
from pnpress._internal.play.forecasts import Forecast, forecasts
from pnpress._internal.play.pricing import rules_named
from pnpress._internal.play.rosters import Hire, Roster, roster


@dataclass(frozen=True)
class Kit:
    scenarios: Sequence[Scenario]
    rosters: Sequence[Roster]
    tables: int
    needs: list[Need]  # in the pack's order
    forecasts: list[Forecast]
    rulings: list[Ruling]

    @property
    def hires(self) -> list[Hire]:
        return [hire for worked in self.rosters for hire in worked.hires]

    def breaches(self) -> list[Diagnostic]:
        return [found for scenario in self.scenarios for found in limits(scenario, self.rosters)]


def plan_kit(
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
    kinds = [model.kind for model in MODELS.values()]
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
    looks: dict[str, list[object]] = {}

    def apart(hire: Hire) -> Hire:
        profile = hire.profile
        published = game.index.get(Profile, profile.name)
        namesake = [_look(published)] if published and published.key == profile.key else []
        seen = looks.setdefault(profile.key, namesake)
        if _look(profile) not in seen:
            seen.append(_look(profile))
        if not (count := seen.index(_look(profile))):
            return hire
        return replace(
            hire, profile=profile.model_copy(update={"name": f"{profile.name} {count + 1}"})
        )

    return [replace(worked, hires=tuple(map(apart, worked.hires))) for worked in rosters]


def _look(profile: Profile) -> object:
    return (
        profile.stats,
        profile.rules,
        [(attack.name, attack.values) for attack in profile.attacks],
    )


def kit_orders(kit: Kit, game: Game, settings: Settings, decks: Collection[str]) -> list[Order]:
    orders: list[Order] = []
    for need in kit.needs:
        record = need.record
        if isinstance(record, Archetype):  # some rule puts a plain one in play
            record = Profile.model_construct(
                **{name: getattr(record, name) for name in Figure.model_fields}
            )
        if isinstance(record, Profile):  # one card serves all its models
            orders += orders_for(record, max(1, record.copies), game, decks)
            if settings.standees:
                likely = [f.most or 0 for f in kit.forecasts if f.profile.key == record.key]
                hired = need.count if need.counted or not likely else 0
                orders.append(standee(record, hired + max(likely, default=0)))
        elif isinstance(record, Card) and record.each and kit.hires:
            orders += _dealt(record, kit.hires, game)
        elif isinstance(record, PRINTED):
            orders += orders_for(record, need.count, game, decks)
    return [replace(o, copies=o.copies * kit.tables, tables=kit.tables) for o in orders if o.copies]


def _dealt(card: Card, hires: Sequence[Hire], game: Game) -> Iterator[Order]:
    """A card under the name of each figure or group that qualifies."""
    wanted = {rule.key for _, rule in rules_named(card.having, game)}
    figures = []
    for hire in hires:
        profile = hire.profile
        held = [*profile.rules, *filter(None, [profile.star_quality])]
        if not wanted or wanted & {rule.key for _, rule in rules_named(held, game)}:
            together = hire.member.together or profile.together
            figures += [profile] * (1 if together else hire.member.count)
    for at, profile in enumerate(figures):
        namesakes = [n for n, other in enumerate(figures) if other.name == profile.name]
        name = profile.name + (f" {namesakes.index(at) + 1}" if len(namesakes) > 1 else "")
        given = {"figure": profile, "figure_name": name}
        yield Order(card, f"{card.name}: {name}", "card", card.per, deck_of(card), given)
