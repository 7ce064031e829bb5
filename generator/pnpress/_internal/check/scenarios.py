"""A scenario's pieces agree in number, lie on the table and keep their distances."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product

from pnpress._internal.base.diagnostics import Diagnostic, Place, finding, quoted, suggest
from pnpress._internal.base.lengths import show_length
from pnpress._internal.model.fields import Prose, fold, texts_in
from pnpress._internal.model.maps import patches
from pnpress._internal.model.names import REFERENCE
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Token
from pnpress._internal.model.scenarios import Marker, Scenario, TableMap

Located = tuple[str, Place, str, str]
_SLACK = 0.01
_NUMBERS = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
]  # fmt: skip
_COUNTED = re.compile(
    rf"(?i)\b(?:the|all|place) (\d{{1,4}}|{'|'.join(_NUMBERS)}) (?={REFERENCE.pattern})"
)


def scenarios(game: Game) -> Iterator[Diagnostic]:
    for scenario in game.sound(Scenario):
        placed: dict[str, list[Marker]] = defaultdict(list)
        for marker in scenario.map.markers if scenario.map else ():
            if token := game.index.get(Token, marker.token):
                placed[token.key].append(marker)
        problems = [*_counts(scenario, placed, game)]
        if table := scenario.map:
            problems += [*_on_table(table), *_rings(table, game), *_distances(table, placed, game)]
        for problem in problems:
            yield finding(*problem, scenario.key)


def _counts(scenario: Scenario, placed: dict[str, list[Marker]], game: Game) -> Iterator[Located]:
    listed: dict[str, tuple[int, Place]] = {}
    for name, count in scenario.pieces.items():
        if not (record := game.index.find(name)):
            continue
        listed[record.key] = count or record.copies, name.place
        # One profile card serves any number of models.
        if count > record.copies and record.kind != "profile":
            message = f"this lists {count} of {quoted(name)}, but the pack supplies {record.copies}"
            yield "piece-count", name.place, message, f"give that {record.kind} copies: {count}"
    for key, markers in placed.items():
        count, place = listed.get(key, (0, markers[0].place))
        sample = any(marker.example for marker in markers)
        if len(markers) > count or (len(markers) < count and not sample):
            shown = quoted(markers[0].token)
            message = f"the map places {len(markers)} of {shown}, but pieces lists {count}"
            yield (
                "piece-count",
                place,
                message,
                "make them agree, or mark the markers example: true",
            )
    for spawning in scenario.spawning:
        if token := game.index.get(Token, spawning.at):
            count = listed.get(token.key, (0,))[0]
            if not count or spawning.rolls not in (None, count):
                rolls = f"{spawning.rolls} times" if spawning.rolls else "once"
                message = f"this rolls {rolls} for {quoted(token.name)}, but pieces lists {count}"
                yield "piece-count", spawning.place, message, "list one marker for each roll"
    for text in texts_in(scenario):
        for match in _COUNTED.finditer(text) if isinstance(text, Prose) else ():
            said = int(match[1]) if match[1].isdigit() else _NUMBERS.index(match[1].lower()) + 1
            token = game.index.get(Token, match[2])
            if token and token.key in listed and said > (count := listed[token.key][0]):
                message = (
                    f"the text speaks of {said} of {quoted(token.name)}, but pieces lists {count}"
                )
                yield "piece-count", text.place.find(match[0]), message, "make them agree"


def _on_table(table: TableMap) -> Iterator[Located]:
    width, height = table.size
    boxes = [(marker.token, marker.place, (*marker.at, 0.0, 0.0)) for marker in table.markers]
    areas = [area for area in (*table.zones, *table.terrain) if not area.around]
    for name, place, (x, y, w, h) in [
        *boxes,
        *((area.name, area.place, patch[:4]) for area in areas for patch in patches(area, table)),
    ]:
        if min(x, y, w, h, width - x - w, height - y - h) < -_SLACK:
            size = f"{show_length(width)} by {show_length(height)}"
            message = f"{quoted(name)} lies off the table, which is {size}"
            yield "off-table", place, message, "positions are centres, from the top left corner"


def _rings(table: TableMap, game: Game) -> Iterator[Located]:
    for area in (*table.zones, *table.terrain):
        if not area.around or patches(area, table):
            continue
        message = f"{quoted(area.name)} lies around {quoted(area.around)}, but none is placed"
        if game.index.get(Token, area.around):
            yield "piece-count", area.place, message, "add its markers to the map"
        else:
            names = [m.token for m in table.markers] + [each.name for each in table.terrain]
            hint = suggest(area.around, names, "name one of the map's markers, or its terrain")
            yield "unknown-reference", area.around.place, message, hint


def _distances(table: TableMap, placed: dict[str, list[Marker]], game: Game) -> Iterator[Located]:
    width, height = table.size
    for spacing in table.distances:
        names = [name for name in spacing.between if fold(name) != "edge"]
        tokens = [token for name in names if (token := game.index.get(Token, name))]
        if len(tokens) < len(names) or not names:
            wrong = next((n for n in names if not game.index.get(Token, n)), spacing.between[0])
            hint = suggest(wrong, game.index.names(("token",)), "name two tokens, or one and edge")
            yield "unknown-reference", wrong.place, f"there is no token {quoted(wrong)}", hint
            continue
        first, second = placed.get(tokens[0].key, []), placed.get(tokens[-1].key, [])
        if len(tokens) == 1:
            gaps = [(m, "the edge", min(*m.at, width - m.at[0], height - m.at[1])) for m in first]
        else:
            pairs = combinations(first, 2) if tokens[0] is tokens[1] else product(first, second)
            gaps = [
                (b, f"the {a.token} on line {a.place.line}", gap)
                for a, b in pairs
                if (gap := math.dist(a.at, b.at)) < spacing.min
            ]
        for marker, other, gap in gaps:
            if gap < spacing.min - _SLACK:
                message = f"this {marker.token} is {gap / 72:.3g}″ from {other}"
                hint = f"keep it at least {show_length(spacing.min)} away"
                yield "min-distance", marker.place, message, hint
