"""A paragraph in lines, and the terms on which its words are hyphenated."""

import math
from itertools import accumulate

from pnpress._internal.typeset.layout.context import Context
from pnpress._internal.typeset.layout.elements import Spec
from pnpress._internal.typeset.layout.inline import Shaped
from pnpress._internal.typeset.layout.styles import ALIGN
from pnpress._internal.typeset.text.dividing import Force, Part, Terms, divided_lines
from pnpress._internal.typeset.text.hyphenation import has_long_words
from pnpress._internal.typeset.text.lines import Line, break_lines

# How far short a line must end for a hyphen to mend it: in type sizes, and as a share of the line.
_BOOK_GAP = 2.4, 0.08
_CARD_GAP = 4.0, 0.25
_STEPS_A_DIVIDED_LINE = 20


def is_heading(spec: Spec) -> bool:
    """Whether it would sooner shrink than be hyphenated."""
    style = spec.style
    is_title = style.font_family != "text" or style.font_weight or spec.balance
    return is_title or spec.max_lines < math.inf


def dictionary_of(spec: Spec, force: Force, context: Context) -> str:
    """The language to hyphenate by. Even `manual` takes its help over a cut made at random."""
    is_manual = spec.style.hyphens == "manual" and force < Force.LONG_WORDS
    return "" if is_manual else context.assets.language


def wrapped(
    shaped: Shaped, measure: float, spec: Spec, force: Force, context: Context
) -> tuple[Shaped, list[Line]]:
    """Its lines. Where words are divided, it comes back with their parts in their place."""
    lines = break_lines(shaped.words, shaped.widths, measure, spec.hang)
    if not (force or shaped.has_soft_hyphens or (len(lines) > 1 and context.assets.language)):
        return shaped, lines
    language = dictionary_of(spec, force, context)
    gap = _gap_to_mend(shaped, measure, spec, language)
    sticks_out = force and any(length > measure for _, _, length in lines)
    is_ragged = any(measure - length > gap for _, _, length in lines[:-1])
    if not (sticks_out or is_ragged or shaped.has_soft_hyphens):
        return shaped, lines
    parts, lines = divided_lines(_parts(shaped), measure, spec.hang, Terms(language, force, gap))
    context.meter.count_steps(len(parts) + len(lines) * _STEPS_A_DIVIDED_LINE)
    return _made_of(shaped, parts), lines


def _gap_to_mend(shaped: Shaped, measure: float, spec: Spec, language: str) -> float:
    style = spec.style
    if not language or style.hyphens == "manual" or is_heading(spec) or ALIGN[style.align]:
        return math.inf
    if style.hyphens != "auto" and not has_long_words(language):
        return math.inf
    if all(span.style.font_weight or span.style.font_family != "text" for span, *_ in shaped.spans):
        return math.inf  # a heading in all but name
    ems, share = _BOOK_GAP if style.hyphens == "auto" else _CARD_GAP
    return max(ems * shaped.size, share * measure)


def _parts(shaped: Shaped) -> list[Part]:
    parts: list[Part] = []
    for number, (span, size, stop) in enumerate(shaped.spans):
        unit, spacing = size / 1000, span.style.letter_spacing
        words = shaped.words[len(parts) : stop]
        parts += [Part(word, unit, spacing, number, word.text) for word in words]
    return parts


def _made_of(shaped: Shaped, parts: list[Part]) -> Shaped:
    counts = [0] * len(shaped.spans)
    for part in parts:
        counts[part.span] += 1
    stops = zip(shaped.spans, accumulate(counts), strict=True)
    return shaped._replace(
        words=[part.word for part in parts],
        widths=[part.width for part in parts],
        spans=[(span, size, stop) for (span, size, _), stop in stops],
        is_divided=any(part.word.text != part.whole for part in parts),
    )
