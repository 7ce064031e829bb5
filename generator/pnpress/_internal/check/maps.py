"""What lies on a map is on the table, is of a kind that we draw, and keeps its distances."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from pnpress._internal.base.diagnostics import (
    Diagnostic,
    Place,
    Problem,
    Text,
    finding,
    quoted,
    suggest,
)
from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import INCH, Units, show_measure
from pnpress._internal.base.shapes import Shape, bounds_of, gap
from pnpress._internal.model.fields import fold
from pnpress._internal.model.grounds import Area, Ground, Spacing, TableMap
from pnpress._internal.model.maps import shapes_of, units_of
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Token
from pnpress._internal.read.terrain import vocabulary

SLACK = 0.01  # points
_MOST_TOO_NEAR = 50  # findings for one distance


class _Thing(NamedTuple):
    """A marker or an area that must keep its distance."""

    name: str
    place: Place
    shape: Shape


def table_map(table: TableMap, game: Game, subject: str) -> Iterator[Diagnostic]:
    yield from ground(table, game, subject)
    for spacing in table.distances:
        yield from _distance(spacing, table, game, subject)


def ground(table: Ground, game: Game, subject: str) -> Iterator[Diagnostic]:
    """The checks that a map and a diagram share."""
    units = game.header.units
    for marker in table.markers:
        if leaves_table(Box(*marker.at, 0, 0), table):
            yield off_table(marker.token, table, units).at(marker.place, subject)
    for area in table.areas:
        if area.around:  # a ring may run over the edge
            yield from _ring(area, table, game, subject)
        elif _is_off(area, table):
            yield off_table(area.name, table, units).at(area.place, subject)
    yield from _kinds(table, subject)


def _is_off(area: Area, table: Ground) -> bool:
    """A path may run along the edge or off it, so only its middle need be on the table."""
    if (area.edge or area.half) and 2 * area.inset > min(table.size):
        return True
    if (area.width or 0) > max(table.size):
        return True
    boxes = (bounds_of(s.spine) if s.is_path else s.bounds for s in shapes_of(area, table))
    return any(leaves_table(box, table) for box in boxes)


def leaves_table(box: Box, table: Ground) -> bool:
    return not Box(0, 0, *table.size).holds(box, SLACK)


def off_table(name: str, table: Ground, units: Units | None) -> Problem:
    size = " by ".join(show_measure(side, units_of(table, units)) for side in table.size)
    message = f"{quoted(name)} lies off the table, which is {size}"
    return Problem("off-table", message, "positions are centres, from the top left corner")


def terrain_kind(word: Text, subject: str) -> Iterator[Diagnostic]:
    known = vocabulary()
    if word and not known.kind_named(word):
        kinds = ", ".join(sorted(set(known.words.values())))
        message = f"there is no kind of terrain {quoted(word)}"
        hint = suggest(word, known.words, f"use {kinds}")
        yield finding("bad-value", word.place, message, hint, subject)


def _kinds(table: Ground, subject: str) -> Iterator[Diagnostic]:
    for word in (table.ground, *(area.kind for area in table.terrain)):
        yield from terrain_kind(word, subject)
    for zone in (zone for zone in table.zones if zone.kind):
        hint = "list it under terrain, or remove its kind"
        yield finding("bad-value", zone.kind.place, "a zone has no kind", hint, subject)


def _ring(area: Area, table: Ground, game: Game, subject: str) -> Iterator[Diagnostic]:
    """An area that lies `around` something has something to lie around."""
    if not area.around or shapes_of(area, table):
        return
    message = f"{quoted(area.name)} lies around {quoted(area.around)}, but none is placed"
    if game.index.get(Token, area.around):
        yield finding("piece-count", area.place, message, "add its markers to the map", subject)
    else:
        names = [m.token for m in table.markers] + [each.name for each in table.terrain]
        hint = suggest(area.around, names, "name one of the map's markers, or its terrain")
        yield finding("unknown-reference", area.around.place, message, hint, subject)


def _things_named(name: Text, table: Ground, game: Game) -> list[_Thing] | None:
    """A token's markers, which are measured from their centres, else the areas of that name."""
    token = game.index.get(Token, name)
    markers = [m for m in table.markers if token and game.index.get(Token, m.token) is token]
    areas = [area for area in table.areas if fold(area.name) == fold(name)]
    if markers or not areas:
        return [_Thing(m.token, m.place, Shape((m.at,))) for m in markers] if token else None
    return [_Thing(a.name, a.place, shape) for a in areas for shape in shapes_of(a, table)]


def _distance(spacing: Spacing, table: Ground, game: Game, subject: str) -> Iterator[Diagnostic]:
    names = [name for name in spacing.between if fold(name) != "edge"] or [spacing.between[0]]
    groups = []
    for name in names:
        if (things := _things_named(name, table, game)) is None:
            known = [*game.index.names(("token",)), *(area.name for area in table.areas)]
            hint = suggest(name, known, "name two tokens, zones or terrain, or one and edge")
            message = f"there is no token, zone or terrain {quoted(name)}"
            yield finding("unknown-reference", name.place, message, hint, subject)
            return
        groups.append(things)
    units = units_of(table, game.header.units)
    too_near = (each for each in _gaps(groups, spacing.min, table) if each[2] < spacing.min - SLACK)
    for _, (thing, other, length) in zip(range(_MOST_TOO_NEAR), too_near, strict=False):
        length = max(0, length)
        shown = f"{length / INCH:.3g}″" if units == "in" else show_measure(length, units)
        message = f"this {thing.name} is {shown} from {other}"
        hint = f"keep it at least {show_measure(spacing.min, units)} away"
        yield finding("min-distance", thing.place, message, hint, subject)


def _gaps(
    groups: list[list[_Thing]], least: float, table: Ground
) -> Iterator[tuple[_Thing, str, float]]:
    """How far each thing is from the edge, or from any other that may be within `least`."""
    first, second = groups[0], groups[-1]
    if len(groups) == 1:
        width, height = table.size
        for thing in first:
            box = thing.shape.bounds
            yield thing, "the edge", min(box.x, box.y, width - box.right, height - box.bottom)
        return
    boxes = {id(thing): thing.shape.bounds.grown(least / 2) for thing in (*first, *second)}
    for one, other in combinations(first, 2) if first == second else product(first, second):
        if boxes[id(one)].meets(boxes[id(other)]):
            yield other, f"the {one.name} on line {one.place.line}", gap(one.shape, other.shape)
