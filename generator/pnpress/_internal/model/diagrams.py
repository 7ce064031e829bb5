"""Diagrams: a few figures on a piece of table, to show how a rule works."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.model.fields import (
    ANY_CASE,
    NO_WORDS,
    SCALAR,
    Distance,
    Extent,
    Flag,
    Length,
    Many,
    Map,
    Mention,
    Ref,
    Words,
    field_name,
    parsed,
    place_of,
)
from pnpress._internal.model.grounds import Ground, Marker, Respelt, check_outline
from pnpress._internal.model.positions import Aim, Degrees, Points, Position, Shift, Spot
from pnpress._internal.model.records import Record

MOST_OF_EACH = 100  # figures, markers, templates or lines

_FigureMention = Annotated[
    Ref, parsed(lambda name: Ref.to(name, ("profile", "archetype"), passing=True)), SCALAR
]
_TemplateMention = Annotated[
    Ref, parsed(lambda name: Ref.to(name, ("template",), passing=True)), SCALAR
]


class Miniature(Respelt):
    # A figure's base. A `ghost` shows where it was, and a `removed` one is crossed out.
    other_words: ClassVar[dict[str, str]] = {"size": "base", "faces": "facing", "turn": "facing"}
    name: Words = NO_WORDS
    profile: _FigureMention | None = None
    at: Position | None = None
    base: Extent | None = None
    shape: Annotated[Literal["round", "oval", "square", "rectangle"], ANY_CASE] | None = None
    points: Points | None = None
    side: Words = NO_WORDS
    colour: Words = NO_WORDS
    icon: Words = NO_WORDS
    letter: Words = NO_WORDS
    label: Words | None = None
    facing: Aim | None = None
    ghost: Flag = False
    removed: Flag = False

    @model_validator(mode="after")
    def _has_one_base(self) -> Self:
        has_outline = self.points is not None
        if has_outline == bool(self.at) or (has_outline and (self.base or self.shape)):
            hint = "give at, with any base and shape; or only the points of its outline"
            raise Problem("bad-value", "this figure needs one place and one base", hint)
        if self.points is not None:
            check_outline(self.points, "this base")
        if len(self.letter) > 2:
            raise Problem("bad-value", "a base has room for two letters", "use label for words")
        return self


class LaidToken(Marker, Respelt):
    # A token at its true size.
    name: Words = NO_WORDS
    label: Words | None = None
    turn: Degrees = 0
    removed: Flag = False

    @model_validator(mode="before")
    @classmethod
    def _named_for_its_token(cls, data: Any) -> Any:
        """A column headed Marker fills its name, where a map's marker takes that for its token."""
        given = {field_name(str(key)): key for key in data} if isinstance(data, dict) else {}
        if "token" in given or "name" not in given:
            return data
        return Map({**data, "token": data[given["name"]]}, place_of(data))


class LaidTemplate(Respelt):
    # One of the pack's measuring templates. In the dark it is `lit`, unless that is false.
    other_words: ClassVar[dict[str, str]] = dict.fromkeys(
        ("towards", "to", "aim", "facing"), "toward"
    ) | {"from": "at", "on": "at"}
    template: _TemplateMention
    at: Spot
    toward: Aim | None = None
    lit: Flag = True
    label: Words | None = None


class Line(Respelt):
    # From edge to edge. Whichever lengths are given are checked against it.
    other_words: ClassVar[dict[str, str]] = {"type": "kind", "distance": "length"}
    start: Spot = Field(alias="from")
    to: Spot
    via: Points | None = None
    kind: Annotated[Literal["measure", "move", "sight", "blocked"], ANY_CASE] = "measure"
    label: Words | None = None
    colour: Words = NO_WORDS
    offset: Shift = 0
    length: Distance | None = None
    within: Length | None = None
    beyond: Length | None = None
    unlit: Distance | None = None

    @model_validator(mode="after")
    def _only_straight_lines_stand_off(self) -> Self:
        if self.offset and self.via:
            raise Problem("bad-value", "a line with bends can't have an offset", "keep one of them")
        return self


class Diagram(Record, Ground):
    # A picture of the rules that it is `about`. Its text is its caption.
    kind = "diagram"
    about: Many[Mention] = ()
    dark: Flag = False
    markers: Annotated[Many[LaidToken], Field(max_length=MOST_OF_EACH)] = ()
    figures: Annotated[Many[Miniature], Field(max_length=MOST_OF_EACH)] = ()
    templates: Annotated[Many[LaidTemplate], Field(max_length=MOST_OF_EACH)] = ()
    lines: Annotated[Many[Line], Field(max_length=MOST_OF_EACH)] = ()
