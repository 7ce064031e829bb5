"""Blocks from top to bottom."""

from xml.etree.ElementTree import Element

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.typeset.layout.bands import height_of
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.elements import (
    BLOCKS,
    CANVASES,
    Spec,
    design_error,
    holds_continuing,
    require_height,
)
from pnpress._internal.typeset.layout.fragments import Band, Bands, Fragment, Region, made_of
from pnpress._internal.typeset.layout.styles import ALIGN
from pnpress._internal.typeset.scene import moved

Child = tuple[Element, Spec]


def children(element: Element, spec: Spec, region: Region, context: Context) -> list[Child]:
    """The blocks in a container, less the optional ones if the region is lean."""
    found = []
    for child in element:
        own = context.spec(child, spec.style)
        if own.tag not in BLOCKS:
            raise design_error(own.origin, f"<{own.tag}> has no size here", "put it in a <box>")
        if not (region.lean and own.optional):
            found.append((child, own))
    require_no_loose_text(element)
    return found


def require_no_loose_text(element: Element) -> None:
    for text in (element.text, *[child.tail for child in element]):
        if text and not text.isspace():
            cause = "this holds loose text, which would not print"
            raise Problem("template", cause, "put it in a <p>")


def aligned(child: Child, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    """A child at its own width, placed across the region as its container's `align` says."""
    element, own = child
    width = own.length("width", region.width, region.width)
    if width == region.width:
        fragment = context.block(element, own, region, context)
    else:
        fragment = context.block(element, own, region.inside(width, region.height), context)
    if not fragment.content:
        require_height(element, own)
    if shift := (region.width - width) * ALIGN[spec.style.align]:
        bands = [band._replace(nodes=moved(band.nodes, shift, 0)) for band in fragment.content]
        return fragment._replace(content=bands)
    return fragment


def stack(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    return stacked_blocks(children(element, spec, region, context), spec, region, context)


def stacked_blocks(
    blocks: list[Child], spec: Spec, region: Region, context: Context
) -> Fragment[Bands]:
    """Each block at its natural height; then, in a known height, some are given what is left."""
    gap, room = spec.length("gap"), region.height
    gaps = [own.length("before", 0, gap) * region.scale for _, own in blocks]
    natural = region.for_child(region.width)
    flexible = set() if room is None else _flexible(blocks, region)
    # What a canvas holds has no say in its height, so it is laid out only once that is known.
    waiting = {at: claim for at in flexible if (claim := _least_canvas(blocks[at][1]))}
    parts = [
        waiting.get(at) or aligned(block, spec, natural, context) for at, block in enumerate(blocks)
    ]
    can_shrink = any(part.can_shrink for part in parts)
    if room is not None and flexible:
        least = {at: height_of(parts[at].content) for at in sorted(flexible)}
        spare = room - height_of(_joined(parts, gaps, flexible))
        heights = _final_heights(blocks, least, spare, region)
        for at in least:
            if at in heights or at in waiting:
                final = region.for_child(region.width, heights.get(at))
                parts[at] = aligned(blocks[at], spec, final, context)
    return made_of(_joined(parts, gaps, flexible), parts)._replace(can_shrink=can_shrink)


def _flexible(blocks: list[Child], region: Region) -> set[int]:
    """The blocks that take up any difference between the room and what all of them need."""
    if (yielder := _yielder(blocks, region)) is not None:
        return {yielder}
    return {at for at, (_, own) in enumerate(blocks) if own.grow}


def _least_canvas(spec: Spec) -> Fragment[Bands] | None:
    """The room that a box, icon or picture claims by its `min-height`, left empty."""
    if spec.tag not in CANVASES or spec.get("height") or any(spec.padding):
        return None
    height = spec.length("min-height")
    return Fragment([Band(height, ())]) if height > 0 else None


def _final_heights(
    blocks: list[Child], least: dict[int, float], spare: float, region: Region
) -> dict[int, float]:
    """For those of the flexible blocks whose height changes. `spare` may be below 0."""
    if (yielder := _yielder(blocks, region)) is not None:
        return {yielder: max(0, least[yielder] + spare)}
    heights = {}
    weights = sum(blocks[at][1].grow for at in least)
    for at, natural in least.items():
        own = blocks[at][1]
        if own.grow > 0 and spare > 0 and weights > 0:
            share = natural + spare * own.grow / weights
            heights[at] = max(natural, min(share, own.length("max-height", 0, share)))
            spare, weights = spare - (heights[at] - natural), weights - own.grow
    return heights


def _yielder(blocks: list[Child], region: Region) -> int | None:
    """The block that takes whatever height the others leave, since it can run on."""
    if not region.yielding:
        return None
    return next((at for at, (block, _) in enumerate(blocks) if holds_continuing(block)), None)


def _joined(parts: list[Fragment[Bands]], gaps: list[float], spaced: set[int]) -> Bands:
    """All the bands, with the gap above each block. Empty blocks have none, unless `spaced`."""
    bands: Bands = []
    for at, (part, gap) in enumerate(zip(parts, gaps, strict=True)):
        if part.content:
            height, nodes, _, keep, header = part.content[0]
            bands.append(Band(height, nodes, gap, keep, header))
            bands += part.content[1:]
        elif at in spaced:
            bands.append(Band(0, (), gap))
    return bands
