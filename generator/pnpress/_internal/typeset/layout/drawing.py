"""Freely placed elements: SVG's own, and blocks that are given a position."""

import math
from itertools import chain
from xml.etree.ElementTree import Element

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.base.geometry import IDENTITY, Box, Path, transformed
from pnpress._internal.typeset.layout import paragraphs, shapes
from pnpress._internal.typeset.layout.bands import stacked
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.elements import (
    BLOCKS,
    GRADIENTS,
    MOST_REUSED,
    SHAPES,
    DesignError,
    Spec,
    require_empty,
    zoomed,
)
from pnpress._internal.typeset.layout.fragments import Fragment, Nodes, Region, made_of
from pnpress._internal.typeset.layout.styles import ALIGN, Style
from pnpress._internal.typeset.scene import Group, Node, moved

_UNDRAWN = ("clipPath", "defs", "title", "desc", *GRADIENTS)
_ABSOLUTE = ("path", "polygon", "polyline")  # shapes that take no percentages


def draw(
    parent: Element, style: Style, width: float, height: float, trial: bool, context: Context
) -> Fragment[Nodes]:
    """The children of `parent`, each placed in the same space, later ones on top."""
    region = Region(width, height, 1, 0, False, False, trial)
    nodes: list[Node] = []
    parts = []
    loose = parent.text
    for element in parent:
        part = place(element, context.spec(element, style), region, context)
        nodes += part.content
        if part.flaws or part.rest:
            parts.append(part)
        if element.tail and not element.tail.isspace():
            loose = element.tail
    if loose and not loose.isspace():
        cause = f"{quoted(loose)} is loose text, which would not print"
        raise Problem("template", cause, "put it in a <p>")
    return made_of(tuple(nodes), parts)


def place(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Nodes]:
    """One element, where its attributes put it within the region."""
    try:
        context.meter.count_element()
        if spec.tag in SHAPES:
            fragment = _shape(element, spec, region, context)
        elif spec.tag == "text":
            fragment = _text(element, spec, region, context)
        else:
            fragment = _element(element, spec, region, context)
        if not (spec.matrix or spec.clip):
            return fragment
        group = Group(fragment.content, spec.matrix, _clip(element, spec, region, context))
        return Fragment((group,), fragment.flaws, fragment.rest)
    except Problem as problem:
        raise DesignError(spec.origin, problem) from None


def _shape(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Nodes]:
    """Worked out once for all the cards that have it."""
    if len(element) or element.text:
        require_empty(element, spec)
    fits_anywhere = spec.tag in _ABSOLUTE and not spec.style.has_gradient
    space = () if fits_anywhere else (region.width, region.height)
    fragment: Fragment[Nodes] | None = spec.known.get(space)
    if fragment is None:
        if len(spec.known) > MOST_REUSED:
            spec.known.clear()
        path = _outline(spec, region, context)
        drawn = shapes.shape(spec, path, Box(0, 0, region.width, region.height or 0))
        fragment = spec.known[space] = Fragment(drawn)
    return fragment


def _outline(spec: Spec, region: Region, context: Context) -> Path:
    data = spec.get("d") or spec.get("points") or ""
    context.meter.require_room(len(data) // 2)  # a segment can be as short as h1
    path = shapes.outline(spec, region.width, region.height or 0)
    context.meter.count_path(path)
    return path


def _element(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Nodes]:
    tag, width, height = spec.tag, region.width, region.height or 0
    if tag == "g":
        return draw(element, spec.style, width, height, region.trial, context)
    if tag in _UNDRAWN:
        return Fragment(())
    x, y = spec.length("x", width), spec.length("y", height)
    across, down = spec.length("width", width, width - x), spec.length("height", height, height - y)
    if tag == "svg":
        return viewport(element, spec, Box(x, y, across, down), region.trial, context)
    if tag not in BLOCKS:
        raise Problem("template", f"<{tag}> can't stand here", "see docs/templates.md")
    bands, flaws, rest, _ = context.block(element, spec, region.inside(across, down), context)
    return Fragment(stacked(bands, x, y), flaws, rest)


def _text(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Nodes]:
    """Most cards have the same labels in the same places."""
    known = paragraphs.memory_for(element, spec, context)
    key = paragraphs.content_of(element), spec, context.tree.number(element), region
    fragment: Fragment[Nodes] | None = known.get(key)
    if fragment is None:
        fragment = known[key] = _line(element, spec, region, context)
    return fragment


def _line(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Nodes]:
    """A <text>, on its baseline. It may use the room up to the edges, unless it has a max-width."""
    x, y = spec.length("x", region.width), spec.length("y", region.height or 0)
    width, anchor = region.width, spec.style.text_anchor
    room = {"start": width - x, "middle": 2 * min(x, width - x), "end": x}[anchor]
    room = spec.length("max-width", width, room if room > 0 else width)
    give = spec.give if region.trial and spec.give is not None else region.give
    line, origin = Region(room, None, region.scale, give=give), (x - room * ALIGN[anchor], y)
    bands, flaws, _, _ = paragraphs.set_at(element, spec, line, context, origin)
    return Fragment(bands[0].nodes if bands else (), flaws)


def viewport(
    element: Element, spec: Spec, box: Box, trial: bool, context: Context
) -> Fragment[Nodes]:
    """An <svg>. Unlike SVG's, it does not clip: art runs on into the bleed."""
    if not spec.get("viewBox"):
        drawn = draw(element, spec.style, box.width, box.height, trial, context)
        return Fragment(moved(drawn.content, box.x, box.y), drawn.flaws, drawn.rest)
    if min(box.width, box.height) <= 0:
        return Fragment(())
    view = shapes.view_box(spec.given["viewBox"])
    matrix = shapes.fitting(view, box, spec.get("preserveAspectRatio", ""))
    style = zoomed(spec.style, math.sqrt(matrix[0] * matrix[3]))
    drawn = draw(element, style, view.width, view.height, trial, context)
    return drawn if matrix == IDENTITY else drawn._replace(content=(Group(drawn.content, matrix),))


def _clip(element: Element, spec: Spec, region: Region, context: Context) -> Path | None:
    if not spec.clip:
        return None
    outlines = []
    for child in context.tree.defined("clipPath", spec.clip, element):
        context.meter.count_element()
        own = context.spec(child, spec.style)
        outline = _outline(own, region, context)
        context.meter.count_steps(len(outline))
        # Even the identity makes every number a float, as in the digests of stored manifests.
        outlines.append(transformed(outline, own.matrix or IDENTITY))
        context.meter.count_path(outlines[-1])
    path = tuple(chain.from_iterable(outlines))
    return path or (("M", (0, 0)), ("Z", ()))  # an empty clip hides everything
