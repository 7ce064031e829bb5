"""Blocks from top to bottom."""

from xml.etree.ElementTree import Element

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.typeset.layout.bands import height_of
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.elements import (
    BLOCKS,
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
    parts = [aligned(block, spec, natural, context) for block in blocks]
    can_shrink = any(part.can_shrink for part in parts)

    def give_height(at: int, height: float) -> None:
        parts[at] = aligned(blocks[at], spec, region.for_child(region.width, height), context)

    if room is not None and (yielder := _yielder(blocks, region)) is not None:
        spare = room - height_of(_joined(parts, gaps, {yielder}))
        give_height(yielder, max(0, height_of(parts[yielder].content) + spare))
    elif room is not None and (weights := sum([own.grow for _, own in blocks])) > 0:
        growers = {at for at, (_, own) in enumerate(blocks) if own.grow}
        spare = room - height_of(_joined(parts, gaps, growers))
        for at in sorted(growers):
            own, least = blocks[at][1], height_of(parts[at].content)
            if own.grow > 0 and spare > 0:
                share = least + spare * own.grow / weights
                height = max(least, min(share, own.length("max-height", 0, share)))
                spare, weights = spare - (height - least), weights - own.grow
                give_height(at, height)
        return made_of(_joined(parts, gaps, growers), parts)._replace(can_shrink=can_shrink)
    return made_of(_joined(parts, gaps, set()), parts)._replace(can_shrink=can_shrink)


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
