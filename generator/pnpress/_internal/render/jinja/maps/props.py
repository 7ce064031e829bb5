"""What a diagram adds to its ground: bases, tokens, templates and lines, as they are drawn."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Polygon
from pnpress._internal.base.lengths import show_measure
from pnpress._internal.base.shapes import angle_of, length_of, scaled, stepped
from pnpress._internal.model.diagrams import LaidTemplate, LaidToken, Line, Miniature
from pnpress._internal.model.fields import Model
from pnpress._internal.model.maps import shown_roughly
from pnpress._internal.model.records import Record, Token
from pnpress._internal.model.staging import Staging
from pnpress._internal.render.jinja.maps.patches import Patch, patch_of, path_of
from pnpress._internal.render.jinja.maps.scales import Scale

M = TypeVar("M", bound=Model)
T = TypeVar("T")


@dataclass(frozen=True)
class Prop:
    """A figure's base, a token or a template."""

    given: Miniature | LaidToken | LaidTemplate
    record: Record | None  # its profile, token or template
    patch: Patch
    words: str
    angle: float | None = None  # that it faces, clockwise from east
    rings: list[float] = field(default_factory=list)


@dataclass(frozen=True)
class Span:
    """A line, or a part of one that is measured on its own."""

    given: Line
    kind: str  # a line's kind; or lit or unlit
    points: Polygon
    line: str  # path data
    ends: list[tuple[float, float, float]]  # each with the angle that points out of the line
    ties: str  # path data, from where it is measured to where an offset has it drawn
    words: str


def props_of(staging: Staging, scale: Scale) -> tuple[list[Prop], list[Prop], list[Prop]]:
    """Its templates, tokens and figures."""

    def template(given: LaidTemplate) -> Prop | None:
        if not (laid := staging.template(given)):
            return None
        words = laid.template.name if given.label is None else given.label
        rings = [ring * scale.factor for ring in laid.template.rings]
        return Prop(given, laid.template, patch_of(laid.shape, scale.factor), words, rings=rings)

    def token(given: LaidToken) -> Prop:
        patch = patch_of(staging.token(given), scale.factor)
        words = given.name if given.label is None else given.label
        return Prop(given, staging.index.get(Token, given.token), patch, words)

    def figure(given: Miniature) -> Prop:
        patch = patch_of(staging.base(given), scale.factor)
        words = given.name if given.label is None else given.label
        return Prop(given, staging.profile(given), patch, words, staging.facing(given))

    diagram = staging.diagram
    return (
        list(_sound(diagram.templates, template)),
        list(_sound(diagram.markers, token)),
        list(_sound(diagram.figures, figure)),
    )


def _sound(parts: Sequence[M], worked_out: Callable[[M], T | None]) -> Iterator[T]:
    for part in parts:
        with suppress(Problem):  # the check reports it
            if result := worked_out(part):
                yield result


def spans_of(staging: Staging, scale: Scale) -> list[Span]:
    each_lines = _sound(staging.diagram.lines, lambda line: _spans(line, staging, scale))
    return [span for spans in each_lines for span in spans]


def _spans(line: Line, staging: Staging, scale: Scale) -> list[Span]:
    """In the dark, a line of sight gives the length of each lit and unlit stretch."""
    points = staging.line(line)
    length, unlit = length_of(points), staging.unlit(points)
    lengths = {"length": length, "unlit": unlit, "lit": length - unlit}
    shown = {name: shown_roughly(value, scale.units) for name, value in lengths.items()}
    for name, stated in (("length", line.length), ("unlit", line.unlit)):
        if stated is not None:
            shown[name] = show_measure(stated, scale.units)
    stretches = staging.stretches(points) if line.kind in ("sight", "blocked") else []
    words: str = "{length}" if line.label is None else line.label
    if len(stretches) < 2:
        stretches = []
    elif line.label is None:
        words = ""
    for name, value in shown.items():
        words = words.replace(f"{{{name}}}", value)
    parts = [
        (("lit" if is_lit else "unlit"), part, shown_roughly(length_of(part), scale.units))
        for part, is_lit in stretches
    ]
    whole, offset = (line.kind, points, words), staging.offset(line)
    return [_span(line, *part, offset, scale.factor) for part in [whole, *parts]]


def _span(
    line: Line, kind: str, measured: Polygon, words: str, offset: float, factor: float
) -> Span:
    measured = scaled(measured, factor)
    left = angle_of(measured[0], measured[-1]) - 90
    points = tuple(stepped(point, left, offset * factor) for point in measured)
    ends = [(*points[at], angle_of(points[next_], points[at])) for at, next_ in ((0, 1), (-1, -2))]
    ties = "".join(path_of((measured[at], points[at])) for at in (0, -1)) if offset else ""
    return Span(line, kind, points, path_of(points), ends, ties, words)
