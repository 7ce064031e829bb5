"""What a cell, or a column of them, looks like."""

import re
from collections.abc import Callable, Sequence

_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?[%+]?")
_SCIENTIFIC = re.compile(r"[-+]?\d+([.,]\d+)?[eE][-+]\d+")
_COUNT = re.compile(r"(?i)[x×]? ?(\d+([.,]\d+)?) ?[x×]?")
_DICE = re.compile(r"(?i)\b\d*[dw]\d+")
_LETTER = re.compile(r"[^\W\d_]")
_ID = re.compile(r"[A-Za-z]{0,6}[-#. ]?\d+\w{0,3}|[\w.]*_[\w.-]+|[a-z\d]+(-[a-z\d]+)+|\w+-\d+")
_PICTURE = re.compile(r"(?i)[^\n]+\.(png|jpe?g|webp|svg|gif|bmp|tiff?)")
_OTHER_FILE = re.compile(r"(?i)[^\n]+\.(html?|css|j2|psd|pdf)|https?://\S+")
_HEX_COLOUR = re.compile(r"#([0-9a-fA-F]{3}){1,2}")
_FULL_STOP = re.compile(r"([.?!…。？！][\"'”’»)]*)$")
_WORDS_IN_A_TITLE = 6  # at most, as a rule
_WORDS_IN_A_SENTENCE = 3  # at least; `No.` and `Unique?` are headings
_LETTERS_IN_A_TITLE = 45  # for scripts with no spaces
_DISTINCT = 0.6  # of a column's titles


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def count_in(cell: str) -> str:
    """The number in `3`, `3x` or `x3`. Empty if the cell is none of those."""
    match = _COUNT.fullmatch(cell)
    return match[1] if match else ""


def has_letters(cell: str) -> bool:
    return bool(_LETTER.search(cell))


def has_a_word(cell: str) -> bool:
    """More than a number, or dice such as `2D6`."""
    return has_letters(_DICE.sub("", cell))


def is_picture(cell: str) -> bool:
    return bool(_PICTURE.fullmatch(cell))


def is_file(cell: str) -> bool:
    return is_picture(cell) or bool(_OTHER_FILE.fullmatch(cell))


def is_hex_colour(cell: str) -> bool:
    return bool(_HEX_COLOUR.fullmatch(cell))


def is_sentence(cell: str) -> bool:
    words = len(cell.split())
    if words > _WORDS_IN_A_TITLE or len(cell) > _LETTERS_IN_A_TITLE:
        return True
    return words >= _WORDS_IN_A_SENTENCE and bool(_FULL_STOP.search(cell))


def is_prose(cell: str) -> bool:
    """A sentence, however short."""
    return is_sentence(cell) or bool(_FULL_STOP.search(cell))


def is_data(cell: str) -> bool:
    """Something that a heading seldom is."""
    return is_number(cell) or is_sentence(cell) or is_file(cell)


def mostly(test: Callable[[str], object], column: Sequence[str]) -> bool:
    return 2 * sum(1 for cell in column if test(cell)) > len(column)


def are_words(column: Sequence[str]) -> bool:
    return mostly(_is_words, column)


def _is_words(cell: str) -> bool:
    """Not a number, an id or a file."""
    is_a_code = _SCIENTIFIC.fullmatch(cell) or _ID.fullmatch(cell)
    return has_letters(cell) and not is_a_code and not is_file(cell)


def are_distinct(column: Sequence[str]) -> bool:
    return len(set(column)) >= _DISTINCT * len(column)


def are_titles(column: Sequence[str]) -> bool:
    return are_words(column) and are_distinct(column) and not mostly(is_prose, column)
