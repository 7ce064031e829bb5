"""Setting rich text in lines."""

import math
from xml.etree.ElementTree import Element

from pnpress._internal.base.diagnostics import quoted
from pnpress._internal.base.geometry import Box
from pnpress._internal.typeset.layout import art
from pnpress._internal.typeset.layout.context import Band, Context, Flaw
from pnpress._internal.typeset.layout.elements import Spec
from pnpress._internal.typeset.layout.inline import Paragraph, Shaped, Span, paragraphs, shape
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.scene import Link, Node, Run
from pnpress._internal.typeset.text.lines import Line, break_lines

_CONTINUE = "shorten it, or set overflow: continue to carry long text to a second card"
SHRINK_STEP = 0.96
ALIGN = {"left": 0, "start": 0, "centre": 0.5, "center": 0.5, "middle": 0.5, "right": 1, "end": 1}


def extent(element: Element, style: Style, scale: float, context: Context) -> tuple[float, float]:
    """The least width that the text can wrap to, and its width unwrapped."""
    least = most = 0.0
    for paragraph in paragraphs(element, style, context):
        shaped = shape(paragraph, scale, context)
        if shaped.words:
            narrowest = break_lines(shaped.words, shaped.widths, 0)
            least = max(least, shaped.indent + max([line[2] for line in narrowest]))
            most = max(
                most, shaped.indent + break_lines(shaped.words, shaped.widths, math.inf)[0][2]
            )
    return least, most


def set_text(
    element: Element,
    spec: Spec,
    width: float,
    scale: float,
    context: Context,
    origin: tuple[float, float] = (0, 0),
) -> list[Band]:
    """Shrinks the text until it fits the width and `max-lines`."""
    found = paragraphs(element, spec.style, context)
    flaws, could_shrink, cut = len(context.flaws), context.can_shrink, False
    while True:
        context.can_shrink = False
        texts, count, too_wide = [], 0, False
        for paragraph in found:
            shaped = shape(paragraph, scale, context, cut)
            measure = width - shaped.indent
            lines = break_lines(shaped.words, shaped.widths, measure, spec.hang)
            for line in lines:
                too_wide |= line[2] > measure + 0.01
            count += len(lines)
            texts.append((shaped, _balanced(shaped, lines, spec.hang) if spec.balance else lines))
        if not too_wide and count <= spec.max_lines:
            break
        if too_wide and not cut and (not context.can_shrink or spec.max_lines == math.inf):
            cut = True
        elif context.can_shrink:
            scale *= SHRINK_STEP
        else:
            context.flaws.append(overflow(element, "is too long for its place", "shorten it"))
            break
        del context.flaws[flaws:]
    context.can_shrink |= could_shrink
    return _bands(texts, spec, (*origin, width), scale, context)


def overflow(element: Element, how: str, hint: str = _CONTINUE) -> Flaw:
    texts = ["".join(p.itertext()) for p in element.iter() if p.tag.endswith(("p", "td", "text"))]
    words = " ".join(max(texts, key=len, default="").split())
    return Flaw("text-overflow", words, f"{quoted(words)} {how}, even at the smallest size", hint)


def _balanced(shaped: Shaped, lines: list[Line], hang: float) -> list[Line]:
    """As many lines, of more even length."""
    while 1 < len(lines) < 8:
        measure = max(line[2] for line in lines) - 0.1
        tighter = break_lines(shaped.words, shaped.widths, measure, hang)
        if len(tighter) > len(lines) or any(line[2] > measure for line in tighter):
            break
        lines = tighter
    return lines


def _bands(
    texts: list[tuple[Shaped, list[Line]]],
    spec: Spec,
    frame: tuple[float, float, float],
    scale: float,
    context: Context,
) -> list[Band]:
    """A band for each line where the text may break between pages, else one for all."""
    style, (x, y, width), flowing = spec.style, frame, context.page_height
    bands: list[Band] = []
    nodes: list[Node] = []
    top = gap = 0.0
    on_baseline = spec.tag == "text"
    align = ALIGN[style.text_anchor if on_baseline else style.align]
    for shaped, lines in texts:
        gap += shaped.gap if lines else 0.6 * max(style.floor, style.font_size * scale)
        height, indent = shaped.size * style.line_height, shaped.indent
        drop = y if on_baseline else y + (height + shaped.cap) / 2
        for count, (start, end, length) in enumerate(lines):
            top += 0 if flowing else gap
            left = x + indent + (width - indent - length + style.letter_spacing) * align
            if count:
                left += spec.hang
            elif indent:
                mark = shape(Paragraph(spans=[Span(shaped.mark, style)]), scale, context)
                _line(mark, 0, len(mark.words), left - indent, top + drop, nodes, context)
            _line(shaped, start, end, left, top + drop, nodes, context)
            if flowing:  # neither the first line nor the last stands alone
                bands.append(
                    Band(height, tuple(nodes), gap, len(lines) > 1 and count in (0, len(lines) - 2))
                )
                nodes = []
            else:
                top += height
            gap = 0
    return bands if flowing or not top else [Band(top, tuple(nodes))]


def _line(
    shaped: Shaped, start: int, end: int, x: float, y: float, nodes: list[Node], context: Context
) -> None:
    words, widths = shaped.words, shaped.widths
    for (_, style, link, icon), size, stop in shaped.spans:
        if stop <= start:
            continue
        stop, left = stop if stop < end else end, x
        while start < stop:
            font, run = words[start].font, start + 1 if shaped.mixed else stop
            while run < stop and words[run].font is font:
                run += 1
            width = sum(widths[start:run])
            if icon:
                box = Box(x + 0.05 * size, y - 0.83 * size, size, size)
                inks = icon.get("ground", ""), icon.get("accent", "")
                nodes += art.icon(words[start].icon, style, box, context, *inks)
            elif paint := style.filling:
                own = tuple(words[start:run])
                nodes.append(Run(x, y, size, paint, style.letter_spacing, own, width))
            x += width
            start = run
        if link and context.folios is not None:
            nodes.append(Link(Box(left, y - 0.85 * size, x - left, 1.1 * size), link))
        if start >= end:
            break
