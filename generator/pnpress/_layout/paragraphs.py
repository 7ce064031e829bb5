"""Rich text: inline elements to shaped words, and words to lines."""

import math
import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnpress._diagnostics import quoted
from pnpress._layout import art, attributes
from pnpress._layout.context import Band, Context, Flaw
from pnpress._layout.elements import INLINE, DesignError, Spec
from pnpress._layout.styles import SMALLEST_DISPLAY_TYPE, Style
from pnpress._scene import Link, Node, Run
from pnpress._scene.geometry import Box
from pnpress._text.lines import break_lines
from pnpress._text.shaping import Typeface, Word, is_right_to_left, letters

SHRINK_STEP = 0.96
_SPACES = re.compile(r"[\t\n\r\u2028\u2029\x85][ \t\n\r]*| [ \t\n\r]+")
_LONG_WORD = 20  # letters; a longer one, such as an address, may be cut at the end of a line
ALIGN = {"left": 0, "start": 0, "centre": 0.5, "center": 0.5, "middle": 0.5, "right": 1, "end": 1}
_TAG_STYLES = {"b": {"font-weight": "bold"}, "i": {"font-style": "italic"}}


class Span(NamedTuple):
    text: str
    style: Style
    link: str = ""
    icon: Spec | None = None


@dataclass
class Paragraph:
    """Text between two forced breaks."""

    gap: float = 0  # above it, in type sizes
    mark: str = ""  # of a list item
    spans: list[Span] = field(default_factory=list)


def paragraphs(element: Element, style: Style, context: Context) -> list[Paragraph]:
    found = [Paragraph()]
    _gather(element, style, "", found, context)
    while found and not found[-1].spans:
        found.pop()
    return found


def _gather(
    element: Element, style: Style, link: str, found: list[Paragraph], context: Context
) -> None:
    _add(element.text, style, link, found[-1].spans)
    for child in element:
        spec = context.spec(child, style)
        if spec.tag == "icon":
            found[-1].spans.append(Span("\ufffc", spec.style, link, spec))
        elif spec.tag == "br":
            found.append(Paragraph(attributes.number(spec.get("gap", "0"))))
        elif spec.tag == "item":
            found[-1].mark = spec.get("mark", "•")
        elif spec.tag in INLINE:
            _gather(child, _inline_style(spec, context), spec.get("href", link), found, context)
        else:
            raise DesignError(
                spec.origin, f"<{spec.tag}> can't stand in text; move it out of the <p>"
            )
        _add(child.tail, style, link, found[-1].spans)


def _inline_style(spec: Spec, context: Context) -> Style:
    style, implied = spec.style, _TAG_STYLES.get(spec.tag)
    if spec.tag == "a":
        implied = {"fill": style.link_fill or style.fill}
        implied |= _TAG_STYLES["b"] if style.link_weight else {}
    return context.spec(Element("span", implied), style).style if implied else style


def _add(text: str | None, style: Style, link: str, spans: list[Span]) -> None:
    if not text:
        return
    if "  " in text or not text.isprintable():
        text = _SPACES.sub(" ", text).replace("  ", " ")
    if not spans or spans[-1].text[-1] == " ":
        text = text.lstrip(" ")
    if text:
        spans.append(
            Span(text.upper() if style.text_transform == "uppercase" else text, style, link)
        )


class _Set(NamedTuple):
    """A paragraph shaped at one scale. Each span is given with its size and its last word + 1."""

    words: list[Word]
    widths: list[float]
    spans: list[tuple[Span, float, int]]
    size: float
    cap: float


def _typeface(style: Style, size: float, whole: str, context: Context) -> Typeface:
    assets = context.assets
    if style.font_family == "text":
        return assets.typeface("text", style.font_weight, style.font_style)
    display = assets.typeface(style.font_family, True, False)
    if size * style.zoom >= SMALLEST_DISPLAY_TYPE - 1e-6 and display.font.covers(whole):
        return display
    return assets.typeface("text", True, False)


def _shaped(paragraph: Paragraph, scale: float, context: Context, cut: bool = False) -> _Set:
    words: list[Word] = []
    widths: list[float] = []
    spans = []
    largest = cap = 0.0
    whole = "".join(
        [s.text for s in paragraph.spans if s.style.font_family != "text" and not s.icon]
    )
    for span in paragraph.spans:
        style = span.style
        size = max(style.floor, round(style.font_size * scale, 2))
        context.can_shrink |= size > style.floor
        face = _typeface(style, size, whole, context)
        if span.icon:
            new = [Word("", face.font, (), 1100, icon=span.icon.get("name", ""))]
        else:
            new = face.words(span.text)
            if face.unprintable:
                context.flaws += map(_unprintable, sorted(face.unprintable.intersection(span.text)))
        if cut and any(len(chunk) > _LONG_WORD for chunk in span.text.split()):
            new = [part for w in new for part in (letters(w) if len(w.text) > 12 else [w])]
        unit, spacing = size / 1000, style.letter_spacing
        words += new
        if spacing:
            widths += [word.width * unit + spacing * len(word.glyphs) for word in new]
        else:
            widths += [word.width * unit for word in new]
        spans.append((span, size, len(words)))
        if size > largest:
            largest, cap = size, face.font.cap_height * unit
    return _Set(words, widths, spans, largest, cap)


def _unprintable(character: str) -> Flaw:
    named = f"{quoted(character)} (U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    if is_right_to_left(character):
        message = "right-to-left text can't be set, and would print backwards"
        return Flaw("right-to-left", "", message, "put that text in a picture")
    hint = "add a font that has it to the pack, under fonts: {fallback: [FILE]} or with --font"
    return Flaw("missing-glyph", character, f"no font has {named})", hint)


def extent(element: Element, style: Style, scale: float, context: Context) -> tuple[float, float]:
    """The least width that the text can wrap to, and its width unwrapped."""
    least = most = 0.0
    for paragraph in paragraphs(element, style, context):
        shaped = _shaped(paragraph, scale, context)
        indent = _indent(paragraph, shaped)
        least = max([least, *(indent + line[2] for line in break_lines(*shaped[:2], 0))])
        most = max([most, *(indent + line[2] for line in break_lines(*shaped[:2], math.inf))])
    return least, most


def _indent(paragraph: Paragraph, shaped: _Set) -> float:
    return shaped.size * (0.45 + 0.4 * len(paragraph.mark)) if paragraph.mark else 0


def set_text(
    element: Element, spec: Spec, width: float, scale: float, context: Context
) -> list[Band]:
    """Shrinks the text until it fits the width and `max-lines`."""
    found = paragraphs(element, spec.style, context)
    most_lines = 1 if spec.tag == "text" else spec.length("max-lines", 0, math.inf)
    flaws, could_shrink, cut = len(context.flaws), context.can_shrink, False
    while True:
        del context.flaws[flaws:]
        context.can_shrink = False
        sets = [_shaped(paragraph, scale, context, cut) for paragraph in found]
        measures = [width - _indent(p, s) for p, s in zip(found, sets, strict=True)]
        broken = [break_lines(s.words, s.widths, m) for s, m in zip(sets, measures, strict=True)]
        too_wide = any(w > m + 0.01 for b, m in zip(broken, measures, strict=True) for *_, w in b)
        if not too_wide and sum(map(len, broken)) <= most_lines:
            break
        if too_wide and not cut and (not context.can_shrink or most_lines == math.inf):
            cut = True
        elif context.can_shrink:
            scale *= SHRINK_STEP
        else:
            context.flaws.append(overflow(element, "is too long for its place"))
            break
    context.can_shrink |= could_shrink
    if spec.flag("balance"):
        broken = [_balanced(*each) for each in zip(sets, broken, measures, strict=True)]
    return _bands(list(zip(found, sets, broken, strict=True)), spec, width, scale, context)


def overflow(element: Element, how: str) -> Flaw:
    texts = ["".join(p.itertext()) for p in element.iter() if p.tag.endswith(("p", "td", "text"))]
    words = " ".join(max(texts, key=len, default="").split())
    hint = "shorten it, or set overflow: continue to carry long text to a second card"
    return Flaw("text-overflow", words, f"{quoted(words)} {how}, even at the smallest size", hint)


def _balanced(
    shaped: _Set, lines: list[tuple[int, int, float]], measure: float
) -> list[tuple[int, int, float]]:
    """As many lines, of more even length."""
    while 1 < len(lines) < 8:
        measure = max(line[2] for line in lines) - 0.1
        tighter = break_lines(shaped.words, shaped.widths, measure)
        if len(tighter) > len(lines) or any(line[2] > measure for line in tighter):
            break
        lines = tighter
    return lines


def _bands(
    texts: list[tuple[Paragraph, _Set, list[tuple[int, int, float]]]],
    spec: Spec,
    width: float,
    scale: float,
    context: Context,
) -> list[Band]:
    """A band for each line where the text may break between pages, else one for all."""
    style, bands = spec.style, list[Band]()
    nodes: list[Node] = []
    top = gap = 0.0
    align = ALIGN[style.text_anchor if spec.tag == "text" else style.align]
    for paragraph, shaped, lines in texts:
        size = shaped.size or max(style.floor, style.font_size * scale)
        gap += paragraph.gap * size if lines else 0.6 * size
        height, indent = size * style.line_height, _indent(paragraph, shaped)
        for count, (start, end, length) in enumerate(lines):
            top += 0 if context.page_height else gap
            baseline = 0 if spec.tag == "text" else top + (height + shaped.cap) / 2
            left = indent + (width - indent - length + style.letter_spacing) * align
            if paragraph.mark and not count:
                mark = _shaped(Paragraph(spans=[Span(paragraph.mark, style)]), scale, context)
                nodes += _line(mark, 0, len(mark.words), left - indent, baseline, context)
            nodes += _line(shaped, start, end, left, baseline, context)
            if context.page_height:  # neither the first line nor the last stands alone
                keep = len(lines) > 1 and count in (0, len(lines) - 2)
                bands.append(Band(height, tuple(nodes), gap, keep))
                nodes = []
            else:
                top += height
            gap = 0
    return bands if context.page_height or not top else [Band(top, tuple(nodes))]


def _line(shaped: _Set, start: int, end: int, x: float, y: float, context: Context) -> list[Node]:
    nodes: list[Node] = []
    words, widths = shaped.words, shaped.widths
    for span, size, stop in shaped.spans:
        if stop <= start:
            continue
        stop, left, style = min(stop, end), x, span.style
        while start < stop:
            font, run = words[start].font, start + 1
            while run < stop and words[run].font is font:
                run += 1
            if span.icon:
                box = Box(x + 0.05 * size, y - 0.83 * size, size, size)
                inks = span.icon.get("ground", ""), span.icon.get("accent", "")
                nodes += art.icon(words[start].icon, style, box, context, *inks)
            elif paint := style.filling:
                nodes.append(Run(x, y, size, paint, style.letter_spacing, tuple(words[start:run])))
            x += sum(widths[start:run])
            start = run
        if span.link and context.folios is not None:
            nodes.append(Link(Box(left, y - 0.85 * size, x - left, 1.1 * size), span.link))
        if start >= end:
            break
    return nodes
