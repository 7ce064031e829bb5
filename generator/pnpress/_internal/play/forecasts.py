"""How many models a scenario's tables will spawn, worked out exactly."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from pnpress._internal.model.dice import add_ways
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.records import Token
from pnpress._internal.model.scenarios import Scenario, Spawning
from pnpress._internal.model.tables import Table
from pnpress._internal.play.odds import card_counts, outcomes

USUAL_ROUNDS = 6
_MOST_MODELS = 2000  # beyond this the exact sums take too long

_Odds = dict[int, Fraction]  # of each number of models


class Forecast(NamedTuple):
    """How many models of one profile a scenario spawns in a whole game."""

    scenario: Scenario
    profile: Profile
    rolls: int  # each round
    rounds: int
    mean: Fraction | None  # None where there is no exact figure
    most: int | None  # the 95th percentile


class _Rolls(NamedTuple):
    """The rolls on one table in a whole game."""

    odds: _Odds  # of one roll
    times: int


def _rolls_each_round(spawning: Spawning, scenario: Scenario, game: Game) -> int:
    """As many as it says, or else one for each of its markers."""
    if spawning.rolls:
        return spawning.rolls
    if token := game.index.get(Token, spawning.at):
        for name, count in scenario.pieces.items():
            if game.index.find(name) is token:
                return count or token.copies
    return 1


def _reached(table: Table, game: Game, found: dict[str, Table]) -> dict[str, Table]:
    """Add to `found` a table, and every table that its rows lead on to."""
    found[table.key] = table
    for row in table.rows:
        if (onward := game.index.get(Table, row.then)) and onward.key not in found:
            _reached(onward, game, found)
    return found


def _one_roll(
    table: Table, profile: Profile, game: Game, known: dict[str, _Odds | None]
) -> _Odds | None:
    """The odds of each number of models. None where rolls can lead on without bound."""
    if table.key in known:
        return known[table.key]
    known[table.key] = None  # what a row gets that leads back here
    odds: _Odds = {}
    for row, _, _, share in outcomes(table, game.index):
        spawns = row.spawns.items() if row else ()
        count = sum(n or 1 for name, n in spawns if game.index.find(name) is profile)
        onward = game.index.get(Table, row.then) if row else None
        if onward is table and not count:  # a plain re-roll only rescales the other results
            continue
        further = _one_roll(onward, profile, game, known) if onward else {0: Fraction(1)}
        if further is None:
            return None
        for more, chance in further.items():
            odds[count + more] = odds.get(count + more, Fraction()) + share * chance
    total = sum(odds.values())
    known[table.key] = {count: share / total for count, share in odds.items()} or None
    return known[table.key]


def forecasts(scenario: Scenario, rounds: int | None, game: Game) -> Iterator[Forecast]:
    """One for each profile that the scenario's tables can spawn."""
    rounds = rounds or scenario.rounds or USUAL_ROUNDS
    rolls: Counter[str] = Counter()
    tables: dict[str, Table] = {}
    for spawning in scenario.spawning:
        if table := game.index.get(Table, spawning.table):
            rolls[table.key] += _rolls_each_round(spawning, scenario, game)
            _reached(table, game, tables)
    names = (name for table in tables.values() for row in table.rows for name in row.spawns)
    profiles = {p.key: p for name in names if (p := game.index.get(Profile, name))}
    for profile in profiles.values():
        exact = [
            _Rolls(odds, count * rounds)
            for key, count in rolls.items()
            if (odds := _one_roll(tables[key], profile, game, {}))
        ]
        mean = most = None
        if len(exact) == len(rolls):
            mean, most = _mean(exact), _percentile(exact)
        yield Forecast(scenario, profile, rolls.total(), rounds, mean, most)


def _mean(rolls: list[_Rolls]) -> Fraction:
    terms = (times * models * share for odds, times in rolls for models, share in odds.items())
    return sum(terms, Fraction())


def _percentile(rolls: list[_Rolls]) -> int | None:
    """The number of models that is enough in 19 games of 20."""
    if sum(max(odds) * times for odds, times in rolls) > _MOST_MODELS:
        return None
    ways = {0: 1}
    for odds, times in rolls:
        once = dict(zip(odds, card_counts(list(odds.values())), strict=True))
        for _ in range(times):
            ways = add_ways(ways, once)
    totals, everything = sorted(ways), sum(ways.values())
    running = accumulate(ways[total] for total in totals)
    return next(
        t for t, so_far in zip(totals, running, strict=True) if so_far * 20 >= everything * 19
    )
