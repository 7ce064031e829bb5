"""A scenario's pieces agree in number, lie on the table and keep their distances."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic, Place, Problem, finding, quoted, suggest
from pnpress._internal.base.lengths import INCH, Units, show_measure
from pnpress._internal.model.fields import Prose, fold, texts_in
from pnpress._internal.model.maps import Patch, patches
from pnpress._internal.model.names import REFERENCE
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Token
from pnpress._internal.model.scenarios import Marker, Scenario, Spacing, TableMap

_SLACK = 0.01  # points
_NUMBERS = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
]  # fmt: skip
_COUNTED = re.compile(
    rf"(?i)\b(?:the|all|place) (\d{{1,4}}|{'|'.join(_NUMBERS)}) (?={REFERENCE.pattern})"
)

_Placed = dict[str, list[Marker]]  # a map's markers, by the key of their token


class _Listed(NamedTuple):
    """How many of a piece a scenario's `pieces` asks for, and where it says so."""

    number: int
    place: Place


class _Gap(NamedTuple):
    """How far a marker is from something, which `other` puts in words."""

    marker: Marker
    other: str
    length: float


def scenarios(game: Game) -> Iterator[Diagnostic]:
    for scenario in game.sound(Scenario):
        listed, placed = _listed(scenario, game), _placed(scenario, game)
        yield from _supply(scenario, game)
        yield from _marker_counts(listed, placed, scenario.key)
        yield from _spawning_counts(scenario, listed, game)
        yield from _counts_in_text(scenario, listed, game)
        if table := scenario.map:
            yield from _on_table(table, game.header.units, scenario.key)
            yield from _rings(table, game, scenario.key)
            for spacing in table.distances:
                yield from _distance(spacing, table, placed, game, scenario.key)


def _listed(scenario: Scenario, game: Game) -> dict[str, _Listed]:
    """By record key. A piece that is listed without a number counts as all its copies."""
    return {
        record.key: _Listed(count or record.copies, name.place)
        for name, count in scenario.pieces.items()
        if (record := game.index.find(name))
    }


def _placed(scenario: Scenario, game: Game) -> _Placed:
    placed: _Placed = {}
    if scenario.map:
        for marker in scenario.map.markers:
            if token := game.index.get(Token, marker.token):
                placed.setdefault(token.key, []).append(marker)
    return placed


def _supply(scenario: Scenario, game: Game) -> Iterator[Diagnostic]:
    """The pack prints as many of each piece as the scenario lists."""
    for name, count in scenario.pieces.items():
        record = game.index.find(name)
        # One profile card serves any number of models.
        if record and count > record.copies and record.kind != "profile":
            message = f"this lists {count} of {quoted(name)}, but the pack supplies {record.copies}"
            hint = f"give that {record.kind} copies: {count}"
            yield finding("piece-count", name.place, message, hint, scenario.key)


def _marker_counts(
    listed: dict[str, _Listed], placed: _Placed, subject: str
) -> Iterator[Diagnostic]:
    """The map places as many of a token as are listed, or fewer if they are examples."""
    for key, markers in placed.items():
        count, place = listed.get(key, _Listed(0, markers[0].place))
        examples = any(marker.example for marker in markers)
        if len(markers) > count or (len(markers) < count and not examples):
            shown = quoted(markers[0].token)
            message = f"the map places {len(markers)} of {shown}, but pieces lists {count}"
            hint = "make them agree, or mark the markers example: true"
            yield finding("piece-count", place, message, hint, subject)


def _spawning_counts(
    scenario: Scenario, listed: dict[str, _Listed], game: Game
) -> Iterator[Diagnostic]:
    for spawning in scenario.spawning:
        if not (token := game.index.get(Token, spawning.at)):
            continue
        count = listed[token.key].number if token.key in listed else 0
        if not count or spawning.rolls not in (None, count):
            rolls = f"{spawning.rolls} times" if spawning.rolls else "once"
            message = f"this rolls {rolls} for {quoted(token.name)}, but pieces lists {count}"
            hint = "list one marker for each roll"
            yield finding("piece-count", spawning.place, message, hint, scenario.key)


def _counts_in_text(
    scenario: Scenario, listed: dict[str, _Listed], game: Game
) -> Iterator[Diagnostic]:
    """Words like `place six [[Lamp]]` ask for no more than are listed."""
    for text in texts_in(scenario):
        if not isinstance(text, Prose):
            continue
        for match in _COUNTED.finditer(text):
            token = game.index.get(Token, match[2])
            if not token or token.key not in listed:
                continue
            said = int(match[1]) if match[1].isdigit() else _NUMBERS.index(match[1].lower()) + 1
            count = listed[token.key].number
            if said > count:
                message = (
                    f"the text speaks of {said} of {quoted(token.name)}, but pieces lists {count}"
                )
                place = text.place.find(match[0])
                yield finding("piece-count", place, message, "make them agree", scenario.key)


def _on_table(table: TableMap, units: Units | None, subject: str) -> Iterator[Diagnostic]:
    for marker in table.markers:
        if _leaves_table(Patch(*marker.at, 0, 0), table):
            yield _off_table(marker.token, table, units).at(marker.place, subject)
    for area in (*table.zones, *table.terrain):
        if area.around:  # a ring may run over the edge
            continue
        for patch in patches(area, table):
            if _leaves_table(patch, table):
                yield _off_table(area.name, table, units).at(area.place, subject)


def _leaves_table(patch: Patch, table: TableMap) -> bool:
    (width, height), (x, y, w, h, _) = table.size, patch
    return min(x, y, w, h, width - x - w, height - y - h) < -_SLACK


def _off_table(name: str, table: TableMap, units: Units | None) -> Problem:
    size = " by ".join(show_measure(side, units) for side in table.size)
    message = f"{quoted(name)} lies off the table, which is {size}"
    return Problem("off-table", message, "positions are centres, from the top left corner")


def _rings(table: TableMap, game: Game, subject: str) -> Iterator[Diagnostic]:
    """An area that lies `around` something has something to lie around."""
    for area in (*table.zones, *table.terrain):
        if not area.around or patches(area, table):
            continue
        message = f"{quoted(area.name)} lies around {quoted(area.around)}, but none is placed"
        if game.index.get(Token, area.around):
            yield finding("piece-count", area.place, message, "add its markers to the map", subject)
        else:
            names = [m.token for m in table.markers] + [each.name for each in table.terrain]
            hint = suggest(area.around, names, "name one of the map's markers, or its terrain")
            yield finding("unknown-reference", area.around.place, message, hint, subject)


def _distance(
    spacing: Spacing, table: TableMap, placed: _Placed, game: Game, subject: str
) -> Iterator[Diagnostic]:
    """The markers of two tokens keep apart, or those of one keep away from the edge."""
    names = [name for name in spacing.between if fold(name) != "edge"]
    tokens = [token for name in names if (token := game.index.get(Token, name))]
    if len(tokens) < len(names) or not names:
        wrong = next((n for n in names if not game.index.get(Token, n)), spacing.between[0])
        message = f"there is no token {quoted(wrong)}"
        hint = suggest(wrong, game.index.names(("token",)), "name two tokens, or one and edge")
        yield finding("unknown-reference", wrong.place, message, hint, subject)
        return
    first, second = placed.get(tokens[0].key, []), placed.get(tokens[-1].key, [])
    if len(tokens) == 1:
        gaps = _gaps_to_edge(first, table)
    elif tokens[0] is tokens[1]:
        gaps = _gaps_under(spacing.min, combinations(first, 2))
    else:
        gaps = _gaps_under(spacing.min, product(first, second))
    units = game.header.units
    for marker, other, length in gaps:
        if length < spacing.min - _SLACK:
            shown = show_measure(length, units) if units else f"{length / INCH:.3g}″"
            message = f"this {marker.token} is {shown} from {other}"
            hint = f"keep it at least {show_measure(spacing.min, units)} away"
            yield finding("min-distance", marker.place, message, hint, subject)


def _gaps_to_edge(markers: list[Marker], table: TableMap) -> Iterator[_Gap]:
    width, height = table.size
    for marker in markers:
        x, y = marker.at
        yield _Gap(marker, "the edge", min(x, y, width - x, height - y))


def _gaps_under(least: float, pairs: Iterable[tuple[Marker, Marker]]) -> Iterator[_Gap]:
    for one, other in pairs:
        if (length := math.dist(one.at, other.at)) < least:
            yield _Gap(other, f"the {one.token} on line {one.place.line}", length)
