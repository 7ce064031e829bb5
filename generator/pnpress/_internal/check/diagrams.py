"""A diagram's names mean something, its bases fit, and its lines are as long as it says."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import TypeVar

from pnpress._internal.base.diagnostics import Diagnostic, Problem
from pnpress._internal.base.lengths import INCH, MM, Units, show_measure
from pnpress._internal.base.shapes import Shape, bounds_of, gap, length_of
from pnpress._internal.check.maps import ground, leaves_table, off_table
from pnpress._internal.model.diagrams import Diagram, LaidTemplate, Line, Miniature
from pnpress._internal.model.fields import Model
from pnpress._internal.model.maps import shown_roughly, units_of
from pnpress._internal.model.pack import Game
from pnpress._internal.model.staging import Staging

M = TypeVar("M", bound=Model)

_TOLERANCE = INCH / 20  # of a stated length
_MOST_OVERLAP = MM  # of bases that are meant to touch


def diagrams(game: Game) -> Iterator[Diagnostic]:
    for diagram in game.sound(Diagram):
        staging, units = Staging(diagram, game.index), units_of(diagram, game.header.units)
        yield from ground(diagram, game, diagram.key)
        faults = list(_each(diagram.figures, _figure, staging, units))
        yield from faults
        if not faults:  # the rest is measured from the figures
            yield from _overlaps(staging)
            yield from _each(diagram.templates, _template, staging, units)
            yield from _each(diagram.lines, _line, staging, units)


def _each(
    parts: Sequence[M], check: Callable[[M, Staging, Units], None], staging: Staging, units: Units
) -> Iterator[Diagnostic]:
    for part in parts:
        try:
            check(part, staging, units)
        except Problem as problem:
            yield problem.at(part.place, staging.diagram.key)


def _figure(figure: Miniature, staging: Staging, units: Units) -> None:
    staging.facing(figure)
    if leaves_table(staging.base(figure).bounds, staging.diagram):
        raise off_table(figure.name or figure.profile or "a figure", staging.diagram, units)


def _overlaps(staging: Staging) -> Iterator[Diagnostic]:
    standing = [(each, staging.base(each)) for each in staging.diagram.figures if not each.ghost]
    for (one, base), (other, others) in combinations(standing, 2):
        if base.bounds.meets(others.bounds) and _overlap(base, others):
            message = f"this base overlaps the one on line {one.place.line}"
            problem = Problem("min-distance", message, "move it, or mark one of them ghost: true")
            yield problem.at(other.place, staging.diagram.key)
            return


def _overlap(one: Shape, other: Shape) -> bool:
    if not (one.is_closed and other.is_closed):
        return gap(one, other) < -_MOST_OVERLAP
    depths = [*map(one.distance, other.spine), *map(other.distance, one.spine)]
    return min(depths) < -_MOST_OVERLAP


def _template(template: LaidTemplate, staging: Staging, units: Units) -> None:
    """It may overhang, but it starts on the table."""
    laid = staging.template(template)
    if laid and leaves_table(bounds_of([laid.origin]), staging.diagram):
        raise off_table(template.template, staging.diagram, units)


def _line(line: Line, staging: Staging, units: Units) -> None:
    points = staging.line(line)
    if leaves_table(bounds_of(points), staging.diagram):
        raise off_table("this line", staging.diagram, units)
    length, hint = length_of(points), "move one of its ends, or correct the length"
    shown = shown_roughly(length, units)
    claims = (
        ("", line.length, abs(length - (line.length or 0))),
        ("within ", line.within, length - (line.within or 0)),
        ("beyond ", line.beyond, (line.beyond or 0) - length + 2 * _TOLERANCE),
    )
    for word, stated, error in claims:
        if stated is not None and error > _TOLERANCE:
            message = f"this line is {shown} long, not {word}{show_measure(stated, units)}"
            raise Problem("derived-value", message, hint)
    if line.unlit is not None and abs((unlit := staging.unlit(points)) - line.unlit) > _TOLERANCE:
        stated_unlit = show_measure(line.unlit, units)
        message = f"{shown_roughly(unlit, units)} of this line is unlit, not {stated_unlit}"
        hint = "move a light" if staging.diagram.dark else "give the diagram dark: true"
        raise Problem("derived-value", message, f"{hint}, or correct the length")
