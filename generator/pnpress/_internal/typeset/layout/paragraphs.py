"""Setting rich text in lines."""

import math
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.typeset.layout import art
from pnpress._internal.typeset.layout.columns import Extent
from pnpress._internal.typeset.layout.context import NO_SOURCE, Context
from pnpress._internal.typeset.layout.elements import MOST_REUSED, Spec
from pnpress._internal.typeset.layout.fragments import Band, Bands, Flaw, Fragment, Region
from pnpress._internal.typeset.layout.inline import (
    Paragraph,
    Shaped,
    Span,
    paragraphs,
    raised,
    shape,
)
from pnpress._internal.typeset.layout.lettering import CLEAR, add_lettering
from pnpress._internal.typeset.layout.overflow import overflow
from pnpress._internal.typeset.layout.styles import ALIGN, Style
from pnpress._internal.typeset.layout.wrapping import dictionary_of, is_heading, wrapped
from pnpress._internal.typeset.scene import Link, Node, Run, Shape
from pnpress._internal.typeset.text.dividing import Force
from pnpress._internal.typeset.text.hyphenation import has_dictionary
from pnpress._internal.typeset.text.lines import Line, break_lines

SHRINK_STEP = 0.96
_LABEL_LENGTH = 40  # longer text is unlikely to recur on another card
_MOST_BALANCED_LINES = 7
_HYPHENATED_BELOW = 0.6  # of its size: a heading shrinks so far to stay whole
# As shares of the type size.
_BLANK_LINE = 0.6
_LINE_WEIGHT = 0.06


class _Broken(NamedTuple):
    """Paragraphs in lines, at one scale."""

    texts: list[tuple[Shaped, list[Line]]]
    line_count: int
    too_wide: bool  # some word sticks out
    can_shrink: bool


def extent(element: Element, spec: Spec, scale: float, context: Context) -> Extent:
    """The least width that the text can wrap to, and its width unwrapped."""
    known, key = memory_for(element, spec, context), (content_of(element), spec, scale)
    found: Extent | None = known.get(key)
    if found is None:
        found = known[key] = _measure(element, spec.style, scale, context)
    return found


def memory_for(element: Element, spec: Spec, context: Context) -> dict[object, Any]:
    """Where results for this text are kept. A label recurs from card to card, and longer text
    recurs within one, in each try at its layout.
    """
    if len(element) or len(element.text or "") > _LABEL_LENGTH:
        return context.tree.known
    if len(spec.known) > MOST_REUSED:
        spec.known.clear()
    return spec.known


def content_of(element: Element) -> object:
    """Equal for two elements that are sure to hold the same text."""
    return element if len(element) else element.text


def _measure(element: Element, style: Style, scale: float, context: Context) -> Extent:
    least = most = 0.0
    for paragraph in paragraphs(element, style, context):
        shaped = shape(paragraph, scale, context)
        if shaped.words:
            narrowest = break_lines(shaped.words, shaped.widths, 0)
            [(_, _, unwrapped), *_] = break_lines(shaped.words, shaped.widths, math.inf)
            least = max(least, shaped.indent + max([length for _, _, length in narrowest]))
            most = max(most, shaped.indent + unwrapped)
    return least, most


def set_text(element: Element, spec: Spec, region: Region, context: Context) -> Fragment[Bands]:
    """The lines of a <p> or <td>, set only once on the same terms."""
    width, _, scale, page_height, _, _, _, give = region
    key = content_of(element), spec, width, scale, give, page_height > 0
    known, number = memory_for(element, spec, context), context.tree.number(element)
    found: tuple[int, Fragment[Bands]] | None = known.get(key)
    if found is None:
        fragment = set_at(element, spec, region, context, (0, 0))
        known[key] = number, fragment
        return fragment
    first_number, fragment = found
    return fragment if number == first_number else _with_source(fragment, number)


def _with_source(fragment: Fragment[Bands], source: int) -> Fragment[Bands]:
    """The same plain text, as set from another element."""
    bands = [
        Band(height, tuple([_sourced(node, source) for node in nodes]), gap, keep)
        for height, nodes, gap, keep, _ in fragment.content
    ]
    flaws = tuple([flaw._replace(source=source) for flaw in fragment.flaws])
    return Fragment(bands, flaws, (), fragment.can_shrink)


def _sourced(node: Node, source: int) -> Node:
    return Run(*node[:-1], source) if type(node) is Run else node


def set_at(
    element: Element, spec: Spec, region: Region, context: Context, origin: tuple[float, float]
) -> Fragment[Bands]:
    """Shrinks the text until it fits the width and `max-lines`."""
    found = paragraphs(element, spec.style, context)
    scale, least_scale = region.scale, region.scale * (1 - region.give)
    flaws: list[Flaw] = []
    force = Force.NONE
    while True:
        broken = _broken(found, spec, region.width, scale, force, context)
        if not broken.too_wide and broken.line_count <= spec.max_lines:
            break
        can_shrink = broken.can_shrink and scale * SHRINK_STEP >= least_scale
        if broken.too_wide and (harder := _harder(force, scale, can_shrink, spec, region, context)):
            force, scale = harder
        elif can_shrink:
            scale *= SHRINK_STEP
        else:
            flaws.append(overflow(element, "is too long for its place", context))
            break
    bands = _bands(broken, spec, origin, region, scale, flaws, context)
    return Fragment(bands, tuple(flaws), (), broken.can_shrink)


def _harder(
    force: Force, scale: float, can_shrink: bool, spec: Spec, region: Region, context: Context
) -> tuple[Force, float] | None:
    """The next force and scale to try on a word that is too wide; None to shrink it, or give up."""
    if region.give < 1:
        return None
    if force < Force.PUNCTUATION and (spec.max_lines == math.inf or not can_shrink):
        return Force.PUNCTUATION, scale
    heading = is_heading(spec)
    shrinks_first = heading and can_shrink and scale > region.scale * _HYPHENATED_BELOW
    may_hyphenate = force < Force.SYLLABLES and not shrinks_first
    if may_hyphenate and has_dictionary(dictionary_of(spec, force, context)):
        return Force.SYLLABLES, region.scale
    if force < Force.LONG_WORDS and not can_shrink:
        # Shrinking was in vain, so running text has its own size back.
        return Force.LONG_WORDS, scale if heading else region.scale
    if force < Force.ANY_WORD and not can_shrink and not region.trial:
        return Force.ANY_WORD, scale
    return None


def _broken(
    found: list[Paragraph], spec: Spec, width: float, scale: float, force: Force, context: Context
) -> _Broken:
    texts, count, too_wide, can_shrink = [], 0, False, False
    for paragraph in found:
        shaped = shape(paragraph, scale, context, bool(force))
        context.meter.count_steps(len(shaped.words))
        measure = width - shaped.indent
        shaped, lines = wrapped(shaped, measure, spec, force, context)
        for _, _, length in lines:
            too_wide |= length > measure + 0.01
        count += len(lines)
        can_shrink |= shaped.can_shrink
        texts.append((shaped, lines))
    return _Broken(texts, count, too_wide, can_shrink)


def _balanced(shaped: Shaped, lines: list[Line], hang: float) -> list[Line]:
    """As many lines, of more even length."""
    while 1 < len(lines) <= _MOST_BALANCED_LINES:
        measure = max(length for _, _, length in lines) - 0.1
        tighter = break_lines(shaped.words, shaped.widths, measure, hang)
        if len(tighter) > len(lines) or any(length > measure for _, _, length in tighter):
            break
        lines = tighter
    return lines


def _bands(
    broken: _Broken,
    spec: Spec,
    origin: tuple[float, float],
    region: Region,
    scale: float,
    flaws: list[Flaw],
    context: Context,
) -> Bands:
    """A band for each line where the text may break between pages, else one for all.

    What can't be printed is added to `flaws`.
    """
    style, (x, y), flowing = spec.style, origin, region.page_height
    bands: Bands = []
    nodes: list[Node] = []
    top = gap = 0.0
    on_baseline = spec.tag == "text"
    align = ALIGN[style.text_anchor if on_baseline else style.align]
    for shaped, lines in broken.texts:
        flaws += shaped.flaws
        if spec.balance and not shaped.is_divided:
            lines = _balanced(shaped, lines, spec.hang)
        gap += shaped.gap if lines else _BLANK_LINE * max(style.floor, style.font_size * scale)
        height, indent = shaped.size * style.line_height, shaped.indent
        drop = y if on_baseline else y + (height + shaped.cap) / 2
        for count, (start, end, length) in enumerate(lines):
            top += 0 if flowing else gap
            left = x + indent + (region.width - indent - length + style.letter_spacing) * align
            if shaped.ruled and not count and not on_baseline:
                above = y + top - shaped.gap / 2
                nodes.append(_rule(x, above, region.width, shaped.size / 2, style))
            if count:
                left += spec.hang
            elif shaped.mark:
                mark = shape(Paragraph(spans=[Span(shaped.mark, style, NO_SOURCE)]), scale, context)
                flaws += mark.flaws
                at = left - indent + shaped.inset
                _line(mark, 0, len(mark.words), at, top + drop, nodes, flaws, context)
            _line(shaped, start, end, left, top + drop, nodes, flaws, context)
            if flowing:  # neither the first line nor the last stands alone
                keep = len(lines) > 1 and count in (0, len(lines) - 2)
                bands.append(Band(height, tuple(nodes), gap, keep))
                nodes = []
            else:
                top += height
            gap = 0
    return bands if flowing or not top else [Band(top, tuple(nodes))]


def _rule(x: float, y: float, length: float, size: float, style: Style) -> Shape:
    """A level line, of a weight that suits type of that size."""
    weight = _LINE_WEIGHT * size
    return Shape(rectangle(Box(x, y - weight / 2, length, weight)), style.filling or CLEAR)


def _line(
    shaped: Shaped,
    start: int,
    end: int,
    x: float,
    y: float,
    nodes: list[Node],
    flaws: list[Flaw],
    context: Context,
) -> None:
    """Add the words from `start` to `end`, as a run for each span and font."""
    words, widths = shaped.words, shaped.widths
    first, margin = start, x
    for (_, style, source, link, icon), size, stop in shaped.spans:
        if stop <= start:
            continue
        stop, left = stop if stop < end else end, x
        while start < stop:
            font, run_end = words[start].font, start + 1 if shaped.mixed else stop
            while run_end < stop and words[run_end].font is font:
                run_end += 1
            width = sum(widths[start:run_end])
            if icon:
                box = Box(x + 0.05 * size, y - 0.83 * size, size, size)
                drawn = art.icon(icon, source, box, context)
                nodes += drawn.content
                flaws += drawn.flaws
            elif style.filling or style.is_lettered:
                own = tuple(words[start:run_end])
                baseline = y - raised(style, size) if style.rise else y
                paint = style.filling or CLEAR
                run = Run(x, baseline, size, paint, style.letter_spacing, own, width, source)
                if style.is_lettered:
                    length = sum(widths[first:end]) - widths[end - 1] * words[end - 1].trailing
                    line = Box(margin, y - shaped.cap, length, shaped.cap)
                    add_lettering(run, style, line, nodes, context.meter)
                else:
                    nodes.append(run)
            x += width
            start = run_end
        for height in style.text_lines:
            space = widths[end - 1] * words[end - 1].trailing if start >= end else 0
            level = y - raised(style, size) - height * size
            nodes.append(_rule(left, level, x - left - space, size, style))
        if link and context.folios is not None:
            nodes.append(Link(Box(left, y - 0.85 * size, x - left, 1.1 * size), link))
        if start >= end:
            break
