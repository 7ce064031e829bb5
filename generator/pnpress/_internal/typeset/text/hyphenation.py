"""Where a word may be divided between two lines."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

LEAST_LETTERS = 3  # on each side of a hyphen

_LETTERS = re.compile(rf"[^\W\d_]{{{2 * LEAST_LETTERS},}}")
# Not within a number, such as 1,000 or 2.5, nor between the slashes that start an address.
_AFTER_PUNCTUATION = re.compile(r"(?<=.[/\\_=&?#@+-])(?=\w)|(?<=.[.,:;])(?=[^\W\d])")
_SHORT_WORD = 20  # letters
_DICTIONARY_NAMES = {"no": "nb", "en": "en-US"}
# Languages that join words into one, and so need hyphens even in a few lines.
_LONG_WORDED = frozenset(["af", "da", "de", "et", "hu", "is", "nb", "nl", "nn", "no", "sv"])


def has_long_words(language: str) -> bool:
    return language.partition("-")[0] in _LONG_WORDED


def capitalises_nouns(language: str) -> bool:
    """Elsewhere a capital may mark a name, which is better kept whole."""
    return language.partition("-")[0] == "de"


def has_dictionary(language: str) -> bool:
    return bool(language) and _patterns(language) is not None


@cache
def _patterns(language: str) -> Callable[[str], Sequence[Any]] | None:
    """Loaded on first need: German takes most of a second."""
    import pyphen

    name = pyphen.language_fallback(_DICTIONARY_NAMES.get(language, language))
    if name is None:
        return None
    dictionary = pyphen.Pyphen(lang=name, left=LEAST_LETTERS, right=LEAST_LETTERS)
    positions: Callable[[str], Sequence[Any]] = dictionary.positions
    return positions


def between_syllables(text: str, language: str) -> Iterator[int]:
    """By the language's dictionary. An address has no syllables: a hyphen would change it."""
    if not language or _AFTER_PUNCTUATION.search(text):
        return
    for word in _LETTERS.finditer(text):
        # Lower case is longer for a Turkish İ, which would shift every point.
        if len(word[0].lower()) == len(word[0]) and (patterns := _patterns(language)):
            # A point with `data` respells the word, as in Hungarian, so that it can't be found.
            yield from (word.start() + at for at in patterns(word[0]) if not at.data)


def after_punctuation(text: str) -> list[int]:
    """In a web address, or in a list that is typed without spaces. These take no hyphen."""
    return [point.start() for point in _AFTER_PUNCTUATION.finditer(text)]


def anywhere(text: str) -> list[int]:
    """The last resort. It leaves no accent without its letter, and no stop to start a line."""
    end = len(text.rstrip(" .,:;!?)]»”’"))
    is_cut_short = end == len(text)  # the word may run on in another style
    return [
        at
        for at in range(1, end + is_cut_short)
        if at == end or unicodedata.category(text[at])[0] != "M"
    ]


def is_short(word: str) -> bool:
    return len(word.strip()) <= _SHORT_WORD


def leaves_enough(word: str, at: int) -> bool:
    """Whether a point has enough letters on each side of it to be read across."""
    around = word[max(0, at - LEAST_LETTERS) : at + LEAST_LETTERS]
    return len(around) == 2 * LEAST_LETTERS and around.isalpha()


def takes_hyphen(before: str, after: str) -> bool:
    """Not in a row of symbols, nor in a script such as Thai or Korean, which has none."""
    return all(
        unicodedata.category(character) in ("Lu", "Ll", "Lt", "Lm", "Nd", "Mn")
        and not "\u0e00" <= character <= "\u0eff"
        for character in (before, after)
    )
