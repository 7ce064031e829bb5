"""Line breaking that may divide words. It is slower than `break_lines`, and seldom needed."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from pnpress._internal.typeset.text import hyphenation
from pnpress._internal.typeset.text.lines import SLACK, Line
from pnpress._internal.typeset.text.shaping import SOFT_HYPHEN, Word, shaped

_MOST_IN_A_ROW = 2  # lines that end in a hyphen of our choosing
_LONGEST_PART = 80  # letters. A word is shaped again at each cut, so a vast one is cut up first

_shaped = lru_cache(4096)(shaped)


class Force(IntEnum):
    """Where a word that is wider than a whole line may be divided. Each allows those before it."""

    NONE = 0
    PUNCTUATION = 1
    SYLLABLES = 2
    LONG_WORDS = 3  # anywhere in one
    ANY_WORD = 4


class Terms(NamedTuple):
    """When words are divided, besides at their soft hyphens."""

    language: str = ""
    force: Force = Force.NONE
    gap: float = math.inf  # a hyphen is worth having where a line would end further short


class Part(NamedTuple):
    """A word, or part of one, at its size."""

    word: Word
    unit: float  # points for a thousandth of the type size
    spacing: float  # after each letter
    span: int  # which of its paragraph's
    whole: str  # the text of the word that it is part of

    @property
    def width(self) -> float:
        return self.word.width * self.unit + self.spacing * len(self.word.glyphs)

    @property
    def ink(self) -> float:
        """Its width at the end of a line."""
        return self.width * (1 - self.word.trailing)


def divided_lines(
    words: Sequence[Part], measure: float, hang: float, terms: Terms
) -> tuple[list[Part], list[Line]]:
    """The words as they were divided, and the lines that they make."""
    pending = [part for word in words for part in _manageable(word, terms)][::-1]
    parts: list[Part] = []
    lines: list[Line] = []
    in_a_row = 0
    while pending:
        gap = terms.gap if in_a_row < _MOST_IN_A_ROW else math.inf
        inset = hang if lines else 0
        line = _next_line(pending, measure - inset, measure - hang, terms._replace(gap=gap))
        lines.append((len(parts), len(parts) + len(line), inset + _length(line)))
        parts += line
        in_a_row = in_a_row + 1 if line[-1].word.text.endswith((SOFT_HYPHEN, "-")) else 0
    return parts, lines


def _manageable(part: Part, terms: Terms) -> Iterator[Part]:
    word = part.word
    if len(word.text) <= _LONGEST_PART or not (terms.force or word.soft):
        yield part
        return
    for start in range(0, len(word.text), _LONGEST_PART):
        yield part._replace(word=_slice(word, start, start + _LONGEST_PART))


def _slice(word: Word, start: int, end: int) -> Word:
    """It keeps the breaks that the whole word has there."""
    piece = _shaped(word.font, word.text[start:end])
    soft = word.soft[bisect_right(word.soft, start) : bisect_right(word.soft, end)]
    breaks, clings = word.breaks and end >= len(word.text), word.clings and not start
    shifted = tuple(at - start for at in soft)
    return Word(
        piece.text, piece.font, piece.glyphs, piece.width, piece.trailing, breaks, clings, shifted
    )


def _length(line: Sequence[Part]) -> float:
    return math.fsum([part.width for part in line[:-1]]) + line[-1].ink if line else 0


def _ends_word(part: Part, following: Part) -> bool:
    return part.word.breaks and not following.word.clings


def _next_line(pending: list[Part], room: float, later_room: float, terms: Terms) -> list[Part]:
    """Take a line from the end of `pending`, which holds the rest of a paragraph, backwards."""
    line: list[Part] = []
    whole_words, used = 0, 0.0  # the parts up to the last place where the line may end
    while pending and used + pending[-1].ink <= room + SLACK:
        line.append(pending.pop())
        used += line[-1].width
        if not pending or _ends_word(line[-1], pending[-1]):
            whole_words = len(line)
    pending += reversed(line[whole_words:])
    del line[whole_words:]
    if not pending:
        return line
    word, is_too_wide = _next_word(pending, later_room if line else room)
    left = room - math.fsum([part.width for part in line])
    for points in _ways(word, is_too_wide, line, room, len(word) == len(pending), terms):
        if division := _division(word, points, left):
            head, tail = division
            pending[-len(word) :] = reversed(tail)
            return line + head
    if not line:  # it sticks out
        line.append(pending.pop())
        while pending and not _ends_word(line[-1], pending[-1]):
            line.append(pending.pop())
    return line


def _next_word(pending: list[Part], room: float) -> tuple[list[Part], bool]:
    """The parts up to the next break, or until they are wider than `room`; and whether they are."""
    word: list[Part] = []
    used = 0.0
    for part in reversed(pending):
        if word and _ends_word(word[-1], part):
            break
        word.append(part)
        if used + part.ink > room + SLACK:
            return word, True
        used += part.width
    return word, False


class _Point(NamedTuple):
    """A place at which a word may be divided."""

    part: int
    letter: int
    hyphen: bool


def _ways(
    word: list[Part], is_too_wide: bool, line: list[Part], room: float, is_last: bool, terms: Terms
) -> Iterator[list[_Point]]:
    """Sets of points for the word that follows `line`, from the best to the worst."""
    force = terms.force if is_too_wide else Force.NONE
    good = [_Point(at, to, True) for at, part in enumerate(word) for to in part.word.soft]
    is_marked = bool(good)  # its author has said where it divides
    if force >= Force.PUNCTUATION:
        for at, part in enumerate(word):
            good += (_Point(at, to, False) for to in hyphenation.after_punctuation(part.word.text))
    yield good
    mends = bool(line) and not (is_last or is_marked) and _mends_line(word, line, room, terms)
    if mends or (force >= Force.SYLLABLES and not (line and is_marked)):
        syllables = [
            _Point(at, to, True)
            for at, part in enumerate(word)
            for to in _syllables(part, terms.language)
        ]
        good += syllables
        yield syllables
    if force >= Force.LONG_WORDS and not (line and good):  # else the next line may do better
        yield list(_last_resorts(word, force))


def _syllables(part: Part, language: str) -> list[int]:
    """Those of the whole word, where this is what an earlier line left of it."""
    text = part.word.text
    whole = part.whole if len(part.whole) <= _LONGEST_PART and part.whole.endswith(text) else text
    gone = len(whole) - len(text)
    points = (at - gone for at in hyphenation.between_syllables(whole, language))
    return [at for at in points if at >= hyphenation.LEAST_LETTERS]


def _mends_line(word: list[Part], line: list[Part], room: float, terms: Terms) -> bool:
    """Whether a good book would hyphenate this word, though it would fit on the next line."""
    if room - _length(line) <= terms.gap or not line[-1].word.text.endswith(" "):
        return False
    text = "".join([part.word.text for part in word])
    if "-" in text or text.endswith("/") or text.isupper():
        return False
    return text.islower() or hyphenation.capitalises_nouns(terms.language)


def _last_resorts(word: list[Part], force: Force) -> Iterator[_Point]:
    is_short = hyphenation.is_short("".join([part.whole for part in word]))
    for at, part in enumerate(word):
        text = part.word.text
        if text.endswith(" ") and at < len(word) - 1:  # as in a row of spaced dots, which all cling
            yield _Point(at, len(text), False)
        for to in hyphenation.anywhere(text):
            if is_short and not (force == Force.ANY_WORD and hyphenation.leaves_enough(text, to)):
                continue
            if to < len(text):
                yield _Point(at, to, hyphenation.takes_hyphen(text[to - 1], text[to]))
            elif at < len(word) - 1:
                following = word[at + 1].word.text[:1] or " "  # an icon has no text
                yield _Point(at, to, hyphenation.takes_hyphen(text[-1], following))
        if not text and not is_short and at < len(word) - 1:
            yield _Point(at, 0, False)


def _division(
    word: list[Part], points: list[_Point], room: float
) -> tuple[list[Part], list[Part]] | None:
    """At the last of the points that leaves a head which fits."""
    starts = [0.0, *accumulate(part.width for part in word)]
    for at, letter, hyphen in sorted(points, reverse=True):
        part, before = word[at], word[:at]
        if starts[at] + _estimate(part, letter) > room + part.unit * 100:  # kerning gains no more
            continue
        font, text = part.word.font, part.word.text
        mark = SOFT_HYPHEN if hyphen and font.covers("-") else ""
        head = part._replace(word=_shaped(font, text[:letter] + mark, True)) if text else part
        if starts[at] + head.ink <= room + SLACK and (letter or before or not text):
            rest = (
                [part._replace(word=_slice(part.word, letter, len(text)))] if text[letter:] else []
            )
            return [*before, head], [*rest, *word[at + 1 :]]
    return None


def _estimate(part: Part, letters: int) -> float:
    """The width of its first letters, so that a head that can't fit is not shaped."""
    width = 0.0
    for glyph in part.word.glyphs:
        letters -= len(glyph.text)
        if letters < 0 or glyph.text == " ":
            break
        width += glyph.advance * part.unit + part.spacing
    return width
