"""Inline elements as shaped words."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.typeset.layout import attributes
from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.elements import INLINE, Spec, design_error
from pnpress._internal.typeset.layout.fragments import Flaw
from pnpress._internal.typeset.layout.styles import SMALLEST_DISPLAY_TYPE, Style
from pnpress._internal.typeset.text.shaping import SOFT_HYPHEN, Typeface, Word, is_right_to_left

_SPACES = re.compile(r"[\t\n\r\u2028\u2029\x85][ \t\n\r]*| [ \t\n\r]+")
_ICON = "\ufffc"  # stands for an icon among the text
_ICON_WIDTH = 1100  # in thousandths of the type size
_TAG_STYLES = {"b": {"font-weight": "bold"}, "i": {"font-style": "italic"}}
# Heights above the baseline, in type sizes.
_LINE_HEIGHTS = {"u": -0.13, "s": 0.29}
_RISES = {"sup": 0.33, "sub": -0.14}
_SCRIPT_SIZE = 0.72  # of a superscript or subscript, as a share of the text around it
_LEVEL_STEP = 1.1  # in type sizes: how much further in a nested list item stands


class Span(NamedTuple):
    """Text of one style, or an icon."""

    text: str
    style: Style
    source: int  # the number of its element
    link: str = ""
    icon: Spec | None = None


@dataclass(slots=True)
class Paragraph:
    """Text between two forced breaks."""

    gap: float = 0  # above it, in type sizes
    ruled: bool = False  # a line is drawn across that gap
    mark: str = ""  # of a list item
    level: int = 0  # how many lists that item is nested within
    spans: list[Span] = field(default_factory=list)


def paragraphs(element: Element, style: Style, context: Context) -> list[Paragraph]:
    """The inline content of a <p>, <td> or <text>."""
    key = element, style  # a viewBox that is tried at two sizes gives it two styles
    found: list[Paragraph] | None = context.tree.known.get(key)
    if found is None:
        found = context.tree.known[key] = [Paragraph()]
        _gather(element, style, "", found, context)
        while found and not found[-1].spans:
            found.pop()
    return found


def _gather(
    element: Element, style: Style, link: str, found: list[Paragraph], context: Context
) -> None:
    source = context.tree.number(element)
    _add(element.text, style, source, link, found[-1].spans)
    for child in element:
        spec = context.spec(child, style)
        if spec.tag == "icon":
            found[-1].spans.append(Span(_ICON, spec.style, context.tree.number(child), link, spec))
        elif spec.tag == "br":
            found.append(Paragraph(attributes.number(spec.get("gap", "0")), spec.flag("rule")))
        elif spec.tag == "item":
            found[-1].mark = spec.get("mark", "•")
            found[-1].level = _level(spec)
        elif spec.tag == "folio":
            _add(page_number(spec, context), spec.style, source, link, found[-1].spans)
        elif spec.tag == "cite":  # it prints only where what it cites has a page
            if spec.get("of") in (context.folios or {}):
                _gather(child, spec.style, link, found, context)
        elif spec.tag in INLINE:
            _gather(child, _inline_style(spec, context), spec.get("href", link), found, context)
        else:
            raise design_error(
                spec.origin, f"<{spec.tag}> can't stand in text", "move it out of the <p>"
            )
        _add(child.tail, style, source, link, found[-1].spans)


def _level(item: Spec) -> int:
    level = item.get("level", "").strip() or "0"
    if not re.fullmatch("[0-9]{1,2}", level):
        raise design_error(item.origin, f"{quoted(level)} is not a level", "use 0, 1, 2...")
    return int(level)


def page_number(folio: Spec, context: Context) -> str:
    """Of the anchor that a <folio> names; a dash until that is known."""
    return str((context.folios or {}).get(folio.get("of", ""), "–"))


def _inline_style(spec: Spec, context: Context) -> Style:
    style, implied = spec.style, _TAG_STYLES.get(spec.tag)
    if spec.tag in _LINE_HEIGHTS:
        return style.having(text_lines=(*style.text_lines, _LINE_HEIGHTS[spec.tag]))
    if spec.tag in _RISES:
        return style.having(rise=_RISES[spec.tag])
    if spec.tag == "a":
        implied = {"fill": style.link_fill or style.fill}
        if style.link_weight:
            implied |= _TAG_STYLES["b"]
    return context.spec(Element("span", implied), style).style if implied else style


def _add(text: str | None, style: Style, source: int, link: str, spans: list[Span]) -> None:
    """Add text to a paragraph's spans, with its white space collapsed."""
    if not text:
        return
    if "  " in text or not text.isprintable():
        text = _SPACES.sub(" ", text).replace("  ", " ")
    if not spans or spans[-1].text[-1] == " ":
        text = text.lstrip(" ")
    if text:
        spans.append(
            Span(text.upper() if style.text_transform == "uppercase" else text, style, source, link)
        )


class Shaped(NamedTuple):
    """A paragraph shaped at one scale. Each span is given with its size and its last word + 1."""

    words: list[Word]
    widths: list[float]
    spans: list[tuple[Span, float, int]]
    size: float
    cap: float
    gap: float  # above it
    ruled: bool
    mark: str
    inset: float  # of the mark
    indent: float  # of the text
    mixed: bool  # whether a span may change font midway
    can_shrink: bool
    flaws: list[Flaw]
    has_soft_hyphens: bool
    is_divided: bool = False  # whether some of its words are parts, made for its present lines


def _display_face(style: Style, size: float, paragraph: Paragraph, context: Context) -> Typeface:
    """A title is set in one face throughout: the display face only if that has every letter."""
    display = context.assets.typeface(style.font_family, True, False)
    whole = "".join(
        [s.text for s in paragraph.spans if s.style.font_family != "text" and not s.icon]
    ).replace(SOFT_HYPHEN, "")
    if size * style.zoom >= SMALLEST_DISPLAY_TYPE - 1e-6 and display.font.covers(whole):
        return display
    return context.assets.typeface("text", True, False)


def shape(paragraph: Paragraph, scale: float, context: Context, cut: bool = False) -> Shaped:
    """With `cut`, a line may end at a no-break space."""
    words: list[Word] = []
    widths: list[float] = []
    spans = []
    largest = cap = 0.0
    flaws: list[Flaw] = []
    mixed = can_shrink = has_soft_hyphens = False
    for span in paragraph.spans:
        text, style, source, _, icon = span
        if cut:  # text from a web page may have no other spaces
            text = text.replace("\xa0", " ")
        size = style.font_size if scale == 1 else round(style.font_size * scale, 2)
        if size > style.floor:
            can_shrink = True
        else:
            size = style.floor
        if style.font_family == "text":
            face = context.assets.typeface("text", style.font_weight, style.font_style)
        else:
            face = _display_face(style, size, paragraph, context)
        new = [Word("", face.font, (), _ICON_WIDTH)] if icon else face.words(text)
        mixed |= face.fell_back
        if face.unprintable:
            flaws += (_unprintable(c, source) for c in sorted(face.unprintable.intersection(text)))
        if SOFT_HYPHEN in text:
            has_soft_hyphens = True
        if size > largest:
            largest, cap = size, face.font.cap_height * (size / 1000)
        if style.rise:
            size *= _SCRIPT_SIZE
        unit, spacing = size / 1000, style.letter_spacing
        words += new
        if spacing:
            widths += [word.width * unit + spacing * len(word.glyphs) for word in new]
        else:
            widths += [word.width * unit for word in new]
        spans.append((span, size, len(words)))
    mark = paragraph.mark
    inset = largest * _LEVEL_STEP * paragraph.level
    indent = inset + (largest * (0.45 + 0.4 * len(mark)) if mark else 0)
    return Shaped(
        words,
        widths,
        spans,
        largest,
        cap,
        paragraph.gap * largest,
        paragraph.ruled,
        mark,
        inset,
        indent,
        mixed,
        can_shrink,
        flaws,
        has_soft_hyphens,
    )


def raised(style: Style, size: float) -> float:
    """How far above the baseline a span stands, given the size that it was shaped at."""
    return style.rise * size / _SCRIPT_SIZE


def _unprintable(character: str, source: int) -> Flaw:
    shown = f"◌{character}" if unicodedata.category(character) in ("Mn", "Me") else character
    named = f"{quoted(shown)} (U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    if is_right_to_left(character):
        message = "right-to-left text can't be set, and would print backwards"
        return Flaw(
            Problem("right-to-left", message, "put that text in a picture"), source, character
        )
    hint = "add a font that has it to the pack, under fonts: {fallback: [FILE]} or with --font"
    return Flaw(Problem("missing-glyph", f"no font has {named})", hint), source, character)
