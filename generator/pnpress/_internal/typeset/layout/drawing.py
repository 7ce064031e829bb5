"""Freely placed elements: SVG's own, and blocks that are given a position."""

import math
from xml.etree.ElementTree import Element

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.base.geometry import IDENTITY, Box, Path, transformed
from pnpress._internal.typeset.layout import paragraphs, shapes
from pnpress._internal.typeset.layout.bands import stacked
from pnpress._internal.typeset.layout.blocks import Blocks
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.elements import (
    BLOCKS,
    SHAPES,
    DesignError,
    Spec,
    require_empty,
    zoomed,
)
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.scene import Group, Node, Scene, moved

_REUSED = (*SHAPES, "text")
_LABEL_LENGTH = 40
_MOST_LABELS = 200


def lay_out(root: Element, width: float, height: float, context: Context) -> Scene:
    """An `<svg>` as a scene of the given size. Its units are points, unless it has a viewBox."""
    spec = context.spec(root, context.style)
    try:
        if spec.tag != "svg":
            raise Problem(
                "template", f"this design starts with <{spec.tag}>", "start it with <svg>"
            )
        return Scene(width, height, _viewport(root, spec, Box(0, 0, width, height), context))
    except Problem as problem:
        raise DesignError(spec.origin, problem) from None


def draw(
    parent: Element, style: Style, width: float, height: float, context: Context
) -> tuple[Node, ...]:
    nodes: list[Node] = []
    loose = parent.text
    for element in parent:
        spec = context.spec(element, style)
        try:
            # A shape, or a label that recurs, is laid out once for all the cards that have it.
            key = width, height, element.text
            if len(element) or (drawn := spec.drawn.get(key)) is None:
                flaws = len(context.flaws)
                drawn = _element(element, spec, width, height, context)
                brief = len(element.text or "") < _LABEL_LENGTH and len(spec.drawn) < _MOST_LABELS
                if (
                    brief
                    and spec.tag in _REUSED
                    and not len(element)
                    and len(context.flaws) == flaws
                ):
                    spec.drawn[key] = drawn
            if spec.matrix or spec.clip:
                drawn = (Group(drawn, spec.matrix, _clip(spec.clip, width, height, context)),)
        except Problem as problem:
            raise DesignError(spec.origin, problem) from None
        nodes += drawn
        if element.tail and not element.tail.isspace():
            loose = element.tail
    if loose and not loose.isspace():
        raise Problem(
            "template", f"{quoted(loose)} is loose text, which would not print", "put it in a <p>"
        )
    return tuple(nodes)


def _element(
    element: Element, spec: Spec, width: float, height: float, context: Context
) -> tuple[Node, ...]:
    tag = spec.tag
    if tag in SHAPES:
        require_empty(element, spec)
        return shapes.shape(spec, width, height)
    if tag == "g":
        return draw(element, spec.style, width, height, context)
    if tag in ("clipPath", "defs"):
        for clip in element.iterfind("{*}clipPath") if tag == "defs" else [element]:
            context.clips[clip.get("id", "")] = clip, spec.style
        return ()
    if tag in ("title", "desc"):
        return ()
    x, y = spec.length("x", width), spec.length("y", height)
    if tag == "text":
        return _text(element, spec, x, y, width, context)
    box = Box(
        x, y, spec.length("width", width, width - x), spec.length("height", height, height - y)
    )
    if tag == "svg":
        return _viewport(element, spec, box, context)
    if tag not in BLOCKS:
        raise Problem("template", f"<{tag}> can't stand here", "see docs/templates.md")
    page_height, context.page_height = context.page_height, 0
    bands = Blocks(context, draw).block(element, spec, box.width, 1, box.height)
    context.page_height = page_height
    return stacked(bands, x, y)


def _text(
    element: Element, spec: Spec, x: float, y: float, width: float, context: Context
) -> tuple[Node, ...]:
    """One line on a baseline. It may use the room up to the edges, unless it has a max-width."""
    anchor = paragraphs.ALIGN[spec.style.text_anchor]
    room = (width - x, 2 * min(x, width - x), x)[int(anchor * 2)]
    room = spec.length("max-width", width, room if room > 0 else width)
    page_height, context.page_height = context.page_height, 0
    bands = paragraphs.set_text(element, spec, room, 1, context, (x - room * anchor, y))
    context.page_height = page_height
    return bands[0].nodes if bands else ()


def _viewport(element: Element, spec: Spec, box: Box, context: Context) -> tuple[Node, ...]:
    """Unlike SVG's, it does not clip: art runs on into the bleed."""
    if not spec.get("viewBox"):
        return moved(draw(element, spec.style, box.width, box.height, context), box.x, box.y)
    if min(box.width, box.height) <= 0:
        return ()
    view = shapes.view_box(spec.given["viewBox"])
    matrix = shapes.fitting(view, box, spec.get("preserveAspectRatio", ""))
    style = zoomed(spec.style, math.sqrt(matrix[0] * matrix[3]))
    nodes = draw(element, style, view.width, view.height, context)
    return nodes if matrix == IDENTITY else (Group(nodes, matrix),)


def _clip(name: str | None, width: float, height: float, context: Context) -> Path | None:
    if not name:
        return None
    if name not in context.clips:
        raise Problem(
            "template", f"there is no clipPath {quoted(name)}", "define it before it is used"
        )
    element, style = context.clips[name]
    specs = [context.spec(child, style) for child in element]
    paths = (transformed(shapes.outline(s, width, height), s.matrix or IDENTITY) for s in specs)
    return tuple(segment for path in paths for segment in path) or (("M", (0, 0)), ("Z", ()))
