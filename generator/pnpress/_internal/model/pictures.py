"""A picture, how it is framed, and the layout and size that a card may ask for."""

import re
from collections.abc import Callable
from typing import Annotated

from pydantic import PlainValidator

from pnpress._internal.base.diagnostics import Problem, Text, nearest, quoted
from pnpress._internal.base.framing import parse_focus, parse_zoom
from pnpress._internal.model.fields import NO_WORDS, PAIR, SCALAR, Model, Words, place_of, scalar
from pnpress._internal.model.formats import parse_card_size

FRAMING = ("focus", "zoom")
# Fields whose names a game may also use for stats of its own.
CARD_SETTINGS = (*FRAMING, "layout", "card_size")

STANDARD, FULL_ART = LAYOUTS = ("standard", "full-art")  # as --card-layout has them

_FULL_ART = "fullart"
_USUAL_LAYOUTS = ("standard", "normal", "regular", "usual", "default", "framed")


def as_written(value: object) -> Text:
    """A setting on one line, whether it is a cell or a list."""
    if isinstance(value, list | tuple) and value:
        return Text(", ".join(map(scalar, value)), place_of(value[0]))
    return Text(scalar(value), place_of(value))


def _checked(check: Callable[[str], object]) -> PlainValidator:
    """A validator that keeps the author's words, which stored designs may print or compare."""

    def validated(value: object) -> Text:
        if text := as_written(value):
            check(text)
        return text

    return PlainValidator(validated)


def _letters(layout: str) -> str:
    return re.sub(r"[\W_]+", "", layout.casefold())


def is_full_art(layout: str) -> bool:
    return _letters(layout) == _FULL_ART


def is_layout(words: str) -> bool:
    return _letters(words) in (_FULL_ART, *_USUAL_LAYOUTS)


def is_nearly_full_art(words: str) -> bool:
    letters = _letters(words)
    is_near = letters.startswith("full") or nearest(letters, [_FULL_ART]) is not None
    return is_near and not is_full_art(words)


def _layout(value: object) -> str:
    """The usual layout asks for nothing, so it is no Text, whose use would be looked for."""
    if (words := as_written(value)) and not is_layout(words):
        raise Problem("bad-value", f"{quoted(words)} is not a layout", "use full art or standard")
    return words if is_full_art(words) else str(words)


def parse_layout(words: str) -> str:
    """One of LAYOUTS."""
    return FULL_ART if is_full_art(_layout(words)) else STANDARD


class Pictured(Model):
    # Anything that may have a picture. base/framing.py reads its focus and its zoom.
    art: Words = NO_WORDS
    focus: Annotated[Text, _checked(parse_focus), PAIR] = NO_WORDS
    zoom: Annotated[Text, _checked(parse_zoom), SCALAR] = NO_WORDS


class CardSized(Model):
    # A record whose card may have a size of its own.
    card_size: Annotated[Text, _checked(parse_card_size), SCALAR] = NO_WORDS


class LaidOut(Model):
    # A record whose card or token has a choice of layouts.
    layout: Annotated[str, PlainValidator(_layout), SCALAR] = ""

    @property
    def is_full_art(self) -> bool:
        return is_full_art(self.layout)
