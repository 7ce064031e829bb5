"""How many models a scenario's tables will spawn, worked out exactly."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from pnpress._internal.model.dice import add_ways
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Profile, Token
from pnpress._internal.model.scenarios import Scenario, Spawning
from pnpress._internal.model.tables import Table
from pnpress._internal.play.odds import card_counts, outcomes

USUAL_ROUNDS = 6
_MOST_MODELS = 2000  # beyond this the exact sums take too long


class Forecast(NamedTuple):
    scenario: Scenario
    profile: Profile
    rolls: int  # each round
    rounds: int
    mean: Fraction | None  # None where there is no exact figure
    most: int | None  # the 95th percentile


def _rolls(spawning: Spawning, scenario: Scenario, game: Game) -> int:
    token = game.index.get(Token, spawning.at)
    listed = (
        n or token.copies
        for k, n in scenario.pieces.items()
        if token and game.index.find(k) is token
    )
    return spawning.rolls or next(listed, 1)


def _reached(table: Table, game: Game, found: dict[str, Table]) -> dict[str, Table]:
    found[table.key] = table
    for row in table.rows:
        if (onward := game.index.get(Table, row.then)) and onward.key not in found:
            _reached(onward, game, found)
    return found


def _one_roll(
    table: Table, profile: Profile, game: Game, known: dict[str, dict[int, Fraction] | None]
) -> dict[int, Fraction] | None:
    """The odds of each number of models. None where rolls can lead on without bound."""
    if table.key in known:
        return known[table.key]
    known[table.key] = None
    odds: dict[int, Fraction] = {}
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
    rounds = rounds or scenario.rounds or USUAL_ROUNDS
    rolls: Counter[str] = Counter()
    tables: dict[str, Table] = {}
    for spawning in scenario.spawning:
        if table := game.index.get(Table, spawning.table):
            rolls[table.key] += _rolls(spawning, scenario, game)
            _reached(table, game, tables)
    names = (name for table in tables.values() for row in table.rows for name in row.spawns)
    profiles = {p.key: p for name in names if (p := game.index.get(Profile, name))}
    for profile in profiles.values():
        each = [(_one_roll(tables[key], profile, game, {}), n * rounds) for key, n in rolls.items()]
        known = [(odds, count) for odds, count in each if odds]
        mean = most = None
        if len(known) == len(each):
            mean = sum((n * k * p for odds, n in known for k, p in odds.items()), Fraction())
            if sum(max(odds) * count for odds, count in known) <= _MOST_MODELS:
                most = _percentile(known)
        yield Forecast(scenario, profile, rolls.total(), rounds, mean, most)


def _percentile(rolls: list[tuple[dict[int, Fraction], int]]) -> int:
    ways = {0: 1}
    for odds, count in rolls:
        once = dict(zip(odds, card_counts(list(odds.values())), strict=True))
        for _ in range(count):
            ways = add_ways(ways, once)
    totals, everything = sorted(ways), sum(ways.values())
    running = accumulate(ways[total] for total in totals)
    return next(
        t for t, so_far in zip(totals, running, strict=True) if so_far * 20 >= everything * 19
    )
