"""`<first-fit>`: of its children, the first that fits."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnpress._internal.typeset.layout import drawing
from pnpress._internal.typeset.layout.bands import SLACK, height_of
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.elements import (
    BLOCKS,
    CANVASES,
    Spec,
    design_error,
    holds_continuing,
)
from pnpress._internal.typeset.layout.fragments import Band, Bands, Fragment, Region
from pnpress._internal.typeset.layout.stacks import Child, aligned, require_no_loose_text

_POSITIONED = ("x", "y", "transform", "clip-path")


class Choice(NamedTuple):
    """The child that prints, and its layout."""

    child: Child
    fragment: Fragment[Bands]


def first_fit(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    choice = choose(element, spec, region, context)
    return choice.fragment if choice else Fragment([])


def choose(element: Element, spec: Spec, region: Region, context: Context) -> Choice | None:
    """The last child is taken whether it fits or not: it alone may continue, or overflow."""
    require_no_loose_text(element)
    options = [(child, context.spec(child, spec.style)) for child in element]
    options = [option for option in options if not (region.lean and option[1].optional)]
    if not options:
        return None
    *others, last = options
    if not _only_the_last_will_do(element, spec, region, context):
        on_trial = region._replace(trial=True, give=0)
        for option in others:
            fragment = _laid_out(option, spec, on_trial, context)
            if _fits(option[1], fragment, region):
                return Choice(option, fragment)
    return Choice(last, _laid_out(last, spec, region, context))


def _only_the_last_will_do(element: Element, spec: Spec, region: Region, context: Context) -> bool:
    # One that grows first claims the least that it can do with, and chooses when it has its share.
    claiming = bool(spec.grow) and region.height is None
    return claiming or (bool(context.carried) and holds_continuing(element))


def _fits(own: Spec, fragment: Fragment[Bands], region: Region) -> bool:
    if fragment.overflows or own.length("width", region.width) > region.width + SLACK:
        return False
    return region.height is None or height_of(fragment.content) <= region.height + SLACK


def _laid_out(option: Child, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    """A child fills the region, but for a width or height of its own."""
    element, own = option
    is_block = own.tag in BLOCKS and not any(map(own.get, _POSITIONED))
    has_no_height = not is_block or (own.tag in CANVASES and not (own.get("height") or own.bounded))
    if region.height is None and has_no_height:
        if spec.grow or spec.get("min-height"):  # it is about to be given one
            return Fragment([])
        cause = f"<{own.tag}> can't be placed in a <first-fit> that has no height"
        raise design_error(own.origin, cause, 'give that a height, or grow="1"')
    if not is_block:
        drawn = drawing.place(element, own, region, context)
        return Fragment([Band(region.height or 0, drawn.content)], drawn.flaws, drawn.rest)
    if own.get("height"):
        region = region.inside(region.width, own.length("height", region.height or 0))
    return aligned(option, spec, region, context)
