"""A scenario's pieces agree in number, and its map and the diagrams are sound."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic, Place, finding, quoted
from pnpress._internal.check.diagrams import diagrams
from pnpress._internal.check.maps import table_map, terrain_kind
from pnpress._internal.model.boards import Board
from pnpress._internal.model.fields import Prose, texts_in
from pnpress._internal.model.grounds import Marker
from pnpress._internal.model.names import REFERENCE
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Token
from pnpress._internal.model.scenarios import Scenario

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


def scenarios(game: Game) -> Iterator[Diagnostic]:
    for scenario in game.sound(Scenario):
        listed, placed = _listed(scenario, game), _placed(scenario, game)
        yield from _supply(scenario, game)
        yield from _marker_counts(listed, placed, scenario.key)
        yield from _spawning_counts(scenario, listed, game)
        yield from _counts_in_text(scenario, listed, game)
        if scenario.map:
            yield from table_map(scenario.map, game, scenario.key)
    yield from diagrams(game)
    for board in game.all(Board):
        yield from terrain_kind(board.ground, board.key)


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
