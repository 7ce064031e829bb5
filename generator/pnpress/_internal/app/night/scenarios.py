"""The scenarios that a game offers."""

from typing import TypedDict

from pnpress._internal.app.night.picks import name_of
from pnpress._internal.model.names import plain_words
from pnpress._internal.model.pack import Game
from pnpress._internal.model.scenarios import Limit, Scenario


class ShownLimit(TypedDict):
    """What one side may bring. `side` is empty if it holds for all."""

    side: str
    terms: str


class ShownScenario(TypedDict):
    """One scenario to choose."""

    id: str  # the name that chooses it
    name: str
    synopsis: str
    limits: list[ShownLimit]
    has_map: bool


def shown_scenarios(game: Game) -> list[ShownScenario]:
    return [
        ShownScenario(
            id=name_of(scenario),
            name=plain_words(scenario.name),
            synopsis=plain_words(scenario.synopsis),
            limits=[_shown_limit(limit, game) for limit in scenario.limits],
            has_map=bool(scenario.map),
        )
        for scenario in game.all(Scenario)
    ]


def _shown_limit(limit: Limit, game: Game) -> ShownLimit:
    terms = []
    if limit.cost is not None:
        terms.append(f"{limit.cost} {game.system.cost}".strip())
    if limit.share:
        terms.append(f"{float(limit.share):.0%} of the cost of the {limit.of}")
    terms += [f"no {rank}" for rank in limit.exclude]
    return ShownLimit(side=limit.side, terms=", ".join(terms))
