"""A rule's argument in another language: `3 to Fire` as `3 contre Feu`."""

import re
from collections.abc import Callable

from pnpress._internal.model.fields import fold, original
from pnpress._internal.model.records import PLACEHOLDER, split_pattern

_LONGEST = 200
_CHOICE = re.compile(r"[^,\s](?:[^,]*[^,\s])?")  # an argument may list several, with commas


def reworded_argument(argument: str, rule_name: str, word: Callable[[str], str]) -> str:
    """`rule_name` may be a translation, and `word` translates each value.

    An argument that does not follow the original's pattern is taken to follow the translation's.
    """
    wanted = split_pattern(rule_name)[1]
    for pattern in (split_pattern(original(rule_name))[1], wanted):
        if values := _values(argument, pattern):
            return _filled(wanted, values, word)
    return argument


def choices_in(argument: str, pattern: str) -> list[str]:
    """The words that an argument gives for the letters of a rule's pattern."""
    values = (value for letter, value in _values(argument, pattern).items() if value != letter)
    return [choice for value in values for choice in _CHOICE.findall(value)]


def _values(argument: str, pattern: str) -> dict[str, str]:
    """By their letters. Empty if the argument does not follow the pattern."""
    letters = PLACEHOLDER.findall(pattern)
    if fold(argument) == fold(pattern):
        return {letter: letter for letter in letters}
    shape = "(.+?)".join(map(re.escape, PLACEHOLDER.split(pattern)))
    match = re.fullmatch(shape, argument, re.IGNORECASE) if len(argument) < _LONGEST else None
    return dict(zip(letters, match.groups(), strict=True)) if match else {}


def _filled(pattern: str, values: dict[str, str], word: Callable[[str], str]) -> str:
    def value(letter: re.Match[str]) -> str:
        given = values.get(letter[0], letter[0])
        return given if given == letter[0] else _CHOICE.sub(lambda each: word(each[0]), given)

    return PLACEHOLDER.sub(value, pattern)
