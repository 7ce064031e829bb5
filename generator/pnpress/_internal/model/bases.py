"""The base of a miniature, from the words in which a profile gives it."""

import re
from contextlib import suppress
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.lengths import Size, parse_length, parse_pair
from pnpress._internal.model.fields import fold

_ROUND = ("round", "circle", "circular", "diameter", "dia", "ø", "⌀", "rund", "rond", "redonda")
_OVAL = ("oval", "ellipse", "ovale", "ovalada")
_SQUARE = ("square", "sq", "quadratisch", "carré", "cuadrada")
_OBLONG = ("rectangle", "rectangular", "rect", "oblong", "rechteckig", "rectangulaire")
_IDLE = ("base", "socle", "peana")
_WORD = re.compile(
    rf"(?<![^\W\d])({'|'.join((*_ROUND, *_OVAL, *_SQUARE, *_OBLONG, *_IDLE))})(?![^\W\d])\.?"
)


class Base(NamedTuple):
    """What a miniature covers of the table."""

    size: Size
    is_round: bool  # or oval; otherwise it has corners


def read_base(words: str) -> Base | None:
    """`32mm`, `25 mm square` or `60x35mm oval`. None if the words give no size, or no one shape.

    Where they name no shape, two equal lengths are a square, and any other base is round or oval.
    """
    folded = fold(words)
    named = set(_WORD.findall(folded))
    lengths = _WORD.sub(" ", folded).strip(" ,:;()")
    is_round = not named.isdisjoint((*_ROUND, *_OVAL))
    has_corners = not named.isdisjoint((*_SQUARE, *_OBLONG))
    size = None
    if named.isdisjoint((*_OVAL, *_OBLONG)):  # those need two lengths
        with suppress(Problem):
            size = parse_length(lengths), parse_length(lengths)
    if not size:  # this comes second, since it would take 28,5mm for two
        with suppress(Problem):
            size = parse_pair(lengths)
            has_corners |= not is_round and size[0] == size[1]
    if not size or min(size) <= 0 or (is_round and has_corners):
        return None
    return Base(size, not has_corners)
