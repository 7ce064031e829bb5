"""Text as shaped words, with kerning and font fallback. Each distinct word is shaped once."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, chain, groupby
from typing import NamedTuple

import uharfbuzz as hb

from pnpress._internal.typeset.text.fonts import Font

# Typed, it marks where a word may divide. At the end of a Word, it is the hyphen that prints.
SOFT_HYPHEN = "\u00ad"

_CJK = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_CLOSING = (
    "、。，．！？：；）】》」』〉〕…ー々ゝゞぁぃぅぇぉっゃゅょァィゥェォッャュョ,.!?:;)\\]”’ "
)
_OPENING = "（【《「『〈〔(\\[“‘"
# Where a line may break within a run of non-spaces.
# Its ranges are slow to compile, so `re` does that when it is first needed.
_BREAKS = (
    rf"(?<=[^\W\d_]{{3}}[-/–—])(?=[^\W\d_]{{2}})|(?<=\u200b)"
    rf"|(?:(?<=[{_CJK}])|(?<=.)(?=[{_CJK}]))(?<![{_OPENING}])(?=[^{_CLOSING}])"
)
_OPERATORS = ("+ ", "× ")  # a line never ends on one, as in "Str + 2"
# No line starts with these, or ends with those, even where a space is typed (UAX #14, rules 13
# to 15). But .45 is a number, and in German »Wort« the marks are the other way round.
_CLINGING = re.compile(r"[!?:;)\]}%]|[.,](?!\d)|[»›](?!\w)")
_OPEN_ENDED = re.compile(r"(?:[(\[{¿¡]|(?<![\w.,!?…])[«‹]) $")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_FEATURES = {"liga": False, "clig": False}  # ligatures spoil copied text


class Glyph(NamedTuple):
    """One shaped glyph, with its offset and the text that it stands for."""

    id: int
    advance: int
    x: int
    y: int
    text: str


@dataclass(eq=False, slots=True)  # not changed once in use, but freezing would slow every new word
class Word:
    """Glyphs of one font, with any space after them. Widths are in thousandths of the size."""

    text: str
    font: Font
    glyphs: tuple[Glyph, ...]
    width: float
    trailing: float = 0  # the share of the width that vanishes at the end of a line
    breaks: bool = False  # whether a line may end after it
    clings: bool = False  # whether, even so, no line may start with it
    soft: tuple[int, ...] = ()  # where in its text soft hyphens were typed


class Typeface(dict[str, tuple[Word, ...]]):
    """A font and its fallbacks. `unprintable` gathers the characters that it could not set."""

    def __init__(self, font: Font, fallbacks: Callable[[], Sequence[Font]]) -> None:
        super().__init__()
        self.font, self.fallbacks = font, fallbacks
        self.unprintable: set[str] = set()
        self.fell_back = False

    def words(self, text: str) -> list[Word]:
        """`text` has single spaces, and no newlines."""
        chunks = text.replace(" ", " \n").split("\n")
        return list(chain.from_iterable(map(self.__getitem__, chunks)))

    def __missing__(self, chunk: str) -> tuple[Word, ...]:
        if chunk.isascii() and chunk.strip(" .,").isalnum() and self.font.covers(chunk):
            return self.setdefault(chunk, (shaped(self.font, chunk, chunk[-1] == " "),))
        parts = re.split(_BREAKS, chunk)
        holds_on = chunk in _OPERATORS or _OPEN_ENDED.search(chunk)
        words = []
        for at, part in enumerate(parts, 1):
            runs = [(f, "".join(c)) for f, c in groupby(_INVISIBLE.sub("", part), self._font_for)]
            for count, (font, text) in enumerate(runs, 1):
                breaks = count == len(runs) and (at < len(parts) or text.endswith(" "))
                words.append(_typed(font, text, breaks and not (holds_on and at == len(parts))))
        if words and _CLINGING.match(chunk):
            words[0].clings = True
        return self.setdefault(chunk, tuple(words))

    def _font_for(self, character: str) -> Font:
        if is_right_to_left(character):
            self.unprintable.add(character)
        if self.font.covers(character) or character == SOFT_HYPHEN:
            return self.font
        for font in self.fallbacks():
            if font.covers(character):
                self.fell_back = True
                return font
        if unicodedata.category(character) != "Zs":  # the shaper makes up missing spaces
            self.unprintable.add(character)
        return self.font


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL", "RLO", "RLE", "RLI")


def _typed(font: Font, text: str, breaks: bool) -> Word:
    """Without its soft hyphens, but knowing where they were."""
    *syllables, _ = text.split(SOFT_HYPHEN)
    word = shaped(font, text.replace(SOFT_HYPHEN, ""), breaks)
    last = len(word.text.rstrip(" ")) - word.text.endswith(" ")
    word.soft = tuple(at for at in accumulate(map(len, syllables)) if at <= last)
    return word


def shaped(font: Font, text: str, breaks: bool = False) -> Word:
    typed, text = text, text.replace(SOFT_HYPHEN, "-")  # which is what PDF readers join lines at
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, text)])
    buffer.guess_segment_properties()
    buffer.direction, buffer.language = "ltr", "en"  # never the machine's locale
    hb.shape(font.shaper, buffer, _FEATURES)
    infos, unit = buffer.glyph_infos, font.unit
    starts = [info.cluster for info in infos]
    glyphs, width = [], 0
    for info, at, start, end in zip(
        infos, buffer.glyph_positions or (), starts, [*starts, len(text)][1:], strict=True
    ):
        glyphs.append(
            _glyph(info.codepoint, at.x_advance, at.x_offset, at.y_offset, text[start:end], unit)
        )
        width += glyphs[-1].advance
    trailing = glyphs[-1].advance / width if width and text[-1] == " " else 0
    return Word(typed, font, tuple(glyphs), width, trailing, breaks)


@lru_cache(65536)
def _glyph(number: int, advance: int, x: int, y: int, text: str, unit: float) -> Glyph:
    return Glyph(number, round(advance * unit), round(x * unit), round(y * unit), text)
