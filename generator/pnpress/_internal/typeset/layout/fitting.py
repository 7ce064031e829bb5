"""Making content fit a height: shrink it, leave out what is optional, or continue it."""

from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element

from pnpress._internal.typeset.layout.bands import SLACK, height_of, take
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.elements import Spec, holds_continuing
from pnpress._internal.typeset.layout.fragments import Band, Bands, Fragment, Region
from pnpress._internal.typeset.layout.overflow import overflow
from pnpress._internal.typeset.layout.paragraphs import SHRINK_STEP

Content = Callable[[Element, Spec, Region, Context], Fragment[Bands]]

_DROP_OPTIONAL_BELOW = 0.9  # optional parts go before text shrinks further than this
_CONTINUED_SCALE = 0.85
_FAR_TOO_TALL = 1.3  # times the room
_SMALLEST = 0.25  # a scale at which any text has stopped at its least size
_CONTINUE = "shorten it, or set overflow: continue to carry long text to a second card"
_ARROW = {"align": "right", "font-size": "9", "line-height": "0.7", "padding": "0 3"}


def fitted(
    content: Content, element: Element, spec: Spec, region: Region, context: Context
) -> Fragment[Bands]:
    """Try `content` on ever harder terms until it fits the region's height."""
    room, start = region.height or 0, region.scale
    if spec.continues and context.carried:
        return _next_part(context.carried, element, spec, region, context)
    if region.page_height or context.carried:
        region = region._replace(page_height=0, yielding=region.yielding or bool(context.carried))
    may_continue = context.may_continue and not region.trial
    may_try_smallest = may_continue and spec.continues and region.give == 1
    while True:
        fragment = content(element, spec, region, context)
        if height_of(fragment.content) <= room + SLACK:
            return fragment
        smaller = region.scale * SHRINK_STEP
        can_shrink = fragment.can_shrink and smaller >= start * (1 - region.give)
        if may_try_smallest and can_shrink and height_of(fragment.content) > room * _FAR_TOO_TALL:
            # If even the smallest type does not fit, the sizes between need no try.
            smallest = content(element, spec, region._replace(scale=_SMALLEST), context)
            can_shrink = height_of(smallest.content) <= room + SLACK
            may_try_smallest = not can_shrink  # some size fits, so step down to it
        squeezed = not can_shrink or region.scale < start * _DROP_OPTIONAL_BELOW
        may_drop = squeezed and region.give > 0 and not region.lean
        if may_drop and element.find(".//*[@optional]") is not None:
            region = region._replace(lean=True, scale=start)
        elif can_shrink:
            region = region._replace(scale=smaller)
        elif may_continue and spec.continues:
            flowing = region._replace(height=None, scale=start * _CONTINUED_SCALE, page_height=room)
            whole = content(element, spec, flowing, context)
            first = _next_part(whole.content, element, spec, region, context)
            return first._replace(flaws=whole.flaws + first.flaws)
        elif may_continue and not region.yielding and holds_continuing(element):
            region = region._replace(yielding=True, scale=start)
        else:
            could_continue = not context.may_continue and holds_continuing(element)
            hint = _CONTINUE if could_continue else "shorten it, or make the piece larger"
            return fragment.with_flaw(overflow(element, "does not fit", context, hint))


def _next_part(
    bands: Sequence[Band], element: Element, spec: Spec, region: Region, context: Context
) -> Fragment[Bands]:
    """What fits on this card, and an arrow if more is to come."""
    room = region.height or 0
    taken, end = take(bands, 0, room, must=True)
    if end < len(bands):
        arrow = Element("p", _ARROW)
        arrow.text = "→"
        arrow_spec = context.spec(arrow, spec.style)
        mark = context.block(arrow, arrow_spec, Region(region.width), context).content
        taken, end = take(bands, 0, room - height_of(mark), must=True)
        if height_of(taken + mark) <= room + SLACK:
            taken += mark
    part = Fragment(taken, (), bands[end:])
    if height_of(taken) > room + SLACK:
        how = "has a part that does not fit"
        return part.with_flaw(overflow(element, how, context))
    return part
