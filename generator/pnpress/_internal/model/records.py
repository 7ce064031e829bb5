"""Rules, weapons, and the records that print as cards, tokens and templates.

Here and in the other modules of models, a comment says what a model is for. Pydantic would copy a
docstring into the files that `pnpress schema` writes.
"""

import re
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator
from pydantic.json_schema import SkipJsonSchema

from pnpress._internal.base.diagnostics import Problem, Text, quoted
from pnpress._internal.base.lengths import INCH, MM
from pnpress._internal.model.cells import CellField
from pnpress._internal.model.edges import OUTLINE, Outlined
from pnpress._internal.model.fields import (
    ANY_CASE,
    NO_PROSE,
    NO_WORDS,
    AnyRef,
    Count,
    Counts,
    Extent,
    Few,
    Flag,
    Length,
    Many,
    Mention,
    Model,
    Name,
    Rich,
    RuleMention,
    RuleRef,
    StandIn,
    Words,
    fold,
    items_of,
    original,
    scalar,
    standing_for,
)
from pnpress._internal.model.pictures import CardSized, LaidOut, Pictured
from pnpress._internal.model.positions import Degrees

PLACEHOLDER = re.compile(r"\b[XYZ]\b")
BRACKETED = re.compile(r"([^()]*[^()\s])\s*\((.*)\)")
_Overflow = Literal["error", "continue"]
Overflow = Annotated[_Overflow, ANY_CASE]
OVERFLOWS: tuple[str, ...] = get_args(_Overflow)


class Acceptance(Model):
    # An author's word that one finding is true of the game as published.
    code: Words
    reason: Name
    match: Words = NO_WORDS


class Record(Pictured):
    # What every named thing in a pack has.
    kind: ClassVar[str]
    # Whether a name that it shares means the other kind. A board is often named for its scenario,
    # and one in a bundled pack must not make a name ambiguous in a stored pack that extends it.
    gives_way: ClassVar[bool] = False
    name: Name
    aka: Many[Name] = ()
    text: Rich = NO_PROSE
    flavour: Rich = NO_PROSE
    group: Words = NO_WORDS
    number: Words = NO_WORDS
    icon: Words = NO_WORDS
    colour: Words = NO_WORDS
    copies: Count = 1
    needs: Counts[AnyRef] = Field(default_factory=dict)
    mentions: Many[Mention] = ()
    extends: Words = NO_WORDS
    design: Words = NO_WORDS
    overflow: Overflow | None = None
    accept: Many[Acceptance] = ()

    @property
    def title(self) -> str:
        """The name that references use."""
        return self.name

    @property
    def key(self) -> str:
        """What tells it from every other record."""
        return f"{self.kind}:{fold(self.title)}"


class Conditional(Record):
    # A record that a lean kit leaves out unless something in `only_with` is in play.
    only_with: Many[Words] = ()


class Counted(Conditional):
    # A piece of which a lean kit has one for each figure that fits something in `for_each`.
    for_each: Many[Words] = ()


class Attack(Model):
    # A line of a figure's attacks, or a weapon. `values` holds the system's columns.
    short = "name"
    rest = "values"
    name: Name
    rules: Many[RuleRef] = ()
    notes: Rich = NO_PROSE
    group: Words = NO_WORDS
    values: dict[Words, Words] = Field(default_factory=dict)

    def value(self, column: str) -> Text:
        return look_up(self.values, column)

    @property
    def is_bare(self) -> bool:
        """Whether it is only a name."""
        return not (self.values or self.rules or self.notes)


class Weapon(Record):
    # An attack that is defined once, for others to name. `values` holds the system's columns.
    kind = "weapon"
    rest = "values"
    cost: Words = NO_WORDS
    rules: Many[RuleRef] = ()
    notes: Rich = NO_PROSE
    values: dict[Words, Words] = Field(default_factory=dict)

    def value(self, column: str) -> Text:
        return look_up(self.values, column)

    def as_attack(self) -> Attack:
        return Attack.model_construct(**{name: getattr(self, name) for name in Attack.model_fields})


def look_up(values: dict[Text, Text], name: str) -> Text:
    """The value under a name, however either is capitalised. Empty if there is none."""
    wanted = fold(name)
    return next((value for key, value in values.items() if fold(key) == wanted), NO_WORDS)


# The values that a rule's parameter may take.
Domain = Literal["number", "text"] | tuple[str, ...]


def _domain(value: object) -> Domain:
    if isinstance(value, str) and fold(value) in ("number", "text"):
        return "number" if fold(value) == "number" else "text"
    items = items_of(value)
    if isinstance(value, str) and "," not in value:
        raise Problem(
            "bad-value", f"{quoted(value)} is no kind of parameter", "use number, text or a [list]"
        )
    return tuple(map(scalar, items if isinstance(items, list) else [items]))


def _domains(value: object) -> dict[str, Domain]:
    """By letter. A single domain, under the empty key, holds for every letter."""
    if isinstance(value, dict):
        return {key.upper(): _domain(item) for key, item in value.items()}
    return {"": _domain(value)}


class Rule(Conditional):
    # A special rule. A name like `Blast (X)` takes a parameter.
    kind = "rule"
    core: ClassVar[bool] = False
    parameter: Annotated[dict[str, Domain], PlainValidator(_domains), WithJsonSchema({})] = Field(
        default_factory=dict
    )
    optional: Flag = False
    reminder: Rich = NO_PROSE
    grants: Many[Attack] = ()
    standalone: Flag = False
    phase: Many[Words] = ()
    setup: Rich = NO_PROSE
    print_on: Annotated[Literal["card", "reference"], ANY_CASE] = "card"

    @property
    def pattern(self) -> str:
        """What its name holds in brackets, if that is a parameter: `X`, or `X to Y`."""
        return split_pattern(self.name)[1]

    @property
    def title(self) -> str:
        return split_pattern(self.name)[0]

    @model_validator(mode="after")
    def _parameters_are_named(self) -> Self:
        letters = PLACEHOLDER.findall(self.pattern)
        if self.parameter and not letters:
            raise Problem("bad-value", "its name shows no parameter", f"call it '{self.name} (X)'")
        if len(letters) > len(set(letters)):
            raise Problem("bad-value", "its name repeats a parameter", "use X, Y and Z once each")
        if unknown := self.parameter.keys() - {"", *letters}:
            message = f"its name has no parameter {quoted(min(unknown))}"
            raise Problem("bad-value", message, "use X, Y and Z")
        return self


def split_pattern(name: str) -> tuple[str, str]:
    """`Blast (X)` as its title and its pattern. Other brackets are part of the title."""
    title, pattern = _split_pattern(name)
    if pattern and (source := original(name)) is not name:  # a key is the same in every edition
        return standing_for(_split_pattern(source)[0], title), pattern
    return title, pattern


def _split_pattern(name: str) -> tuple[str, str]:
    if name.endswith(")") and (match := BRACKETED.fullmatch(name)):
        if match[2] in ("x", "n", "N"):
            return match[1], "X"
        if PLACEHOLDER.search(match[2]):
            return match[1], match[2]
    return name, ""


class CoreRule(Rule):
    """A name that the base rulebook defines."""

    short = "name"
    core = True


class Event(CardSized, LaidOut, Counted):
    # A card of the event deck.
    kind = "event"
    side: Words = NO_WORDS
    timing: Rich = NO_PROSE
    setup: Rich = NO_PROSE


class Gadget(CardSized, LaidOut, Counted):
    # Equipment that a member of a cast may carry.
    kind = "gadget"
    cost: Words = NO_WORDS
    attacks: Many[Attack] = ()
    setup: Rich = NO_PROSE


class Card(CardSized, LaidOut, Record):
    # A card of any other kind. `fields` holds the author's own columns.
    kind = "card"
    rest = "fields"
    type: Rich = NO_PROSE
    cost: Rich = NO_PROSE
    deck: Words = NO_WORDS
    back: Rich = NO_PROSE
    back_art: Words = NO_WORDS
    front_art: Words = NO_WORDS
    each: Annotated[Literal["figure"], ANY_CASE] | None = None
    per: Few = 1
    having: Many[RuleMention] = Field(default=(), alias="with")
    fields: dict[Words, CellField] = Field(default_factory=dict)  # each a `Cell`
    # Columns that only a design that names them prints. The reader decides which they are.
    withheld: SkipJsonSchema[dict[Words, CellField]] = Field(default_factory=dict)

    @property
    def untitled(self) -> bool:
        return isinstance(self.name, StandIn)


class TokenBack(Pictured):
    # The other side of a token.
    short = "label"
    label: Words = NO_WORDS
    icon: Words = NO_WORDS
    colour: Words = NO_WORDS


_TokenShape = Literal["circle", "square", "hex", "rectangle", "triangle", "outline"]


class Token(Outlined, LaidOut, Counted):
    # A marker or counter to cut out.
    kind = "token"
    shape: Annotated[_TokenShape, ANY_CASE] = "circle"
    size: Extent = (25 * MM, 25 * MM)
    label: Words | None = None
    numbered: Flag = False
    back: TokenBack | None = None

    @model_validator(mode="after")
    def _size_suits_the_shape(self) -> Self:
        self.require_to_suit(self.shape, self.size)
        return self


_WIDEST = {"teardrop": 1, "cone": 2}  # in multiples of its length
_WIDEST_ARC, _USUAL_ARC = 330, 90  # degrees
_TemplateShape = Literal["circle", "teardrop", "cone", "ruler", "triangle", "arc", "outline"]


class Template(Outlined, Counted):
    """A measuring template."""

    kind = "template"
    shape: Annotated[_TemplateShape, ANY_CASE] = "circle"
    radius: Length | None = None
    diameter: Length | None = None
    rings: Many[Length] = ()
    length: Length | None = None
    width: Length | None = None
    angle: Degrees | None = None

    @property
    def reach(self) -> float:
        """From its origin to its far edge; from the centre of an arc to its middle line."""
        return self.radius or (self.diameter or 0) / 2 or self.length or 0

    @property
    def breadth(self) -> float:
        if self.shape == "circle":
            return 2 * self.reach
        usual = {"ruler": INCH, "arc": min(INCH, self.reach / 2)}
        return self.width or usual.get(self.shape, self.reach * 3 / 8)

    @property
    def sweep(self) -> float:
        """The degrees that an arc turns through."""
        return _USUAL_ARC if self.angle is None else self.angle

    @model_validator(mode="after")
    def _lengths_suit_the_shape(self) -> Self:
        self.require_to_suit(self.shape)
        if self.shape == "arc":
            self._require_an_arc()
        elif self.angle is not None:
            raise Problem("bad-value", "only an arc has an angle", "remove it, or write shape: arc")
        elif self.shape == "circle":
            self._require_a_circle()
        else:
            self._require_a_length()
        return self

    def _require_a_circle(self) -> None:
        if bool(self.radius) == bool(self.diameter) or self.length or self.width:
            raise Problem(
                "bad-value", "a circle takes one length", "give its radius or its diameter"
            )
        if any(ring >= self.reach for ring in self.rings):
            raise Problem("bad-value", "a ring lies outside the circle", "give radii below its own")

    def _require_an_arc(self) -> None:
        if bool(self.radius) == bool(self.diameter) or self.length or self.rings:
            hint = "give the radius of its middle line, its angle and its width"
            raise Problem("bad-value", "an arc takes a radius, and no length or rings", hint)
        if not 1 <= self.sweep <= _WIDEST_ARC:
            hint = f"give an angle from 1 to {_WIDEST_ARC}, or use a circle"
            raise Problem("bad-value", "this arc can't turn so far, or so little", hint)
        if self.breadth >= 2 * self.reach:
            raise Problem("bad-value", "this arc is too wide for its radius", "make it narrower")

    def _require_a_length(self) -> None:
        is_sized = self.length or self.shape == OUTLINE  # whose file may have a size
        if not is_sized or self.radius or self.diameter or self.rings:
            which = "an outline" if self.shape == OUTLINE else f"a {self.shape}"
            raise Problem(
                "bad-value", f"{which} has no radius or rings", "give its length and width"
            )
        if self.shape in _WIDEST and self.breadth >= self.reach * _WIDEST[self.shape]:
            raise Problem(
                "bad-value", f"this {self.shape} is too wide for its length", "make it narrower"
            )


class Ruling(Record):
    # How the pack's author settles something that the published rules leave unclear.
    kind = "ruling"
    about: Many[Mention] = ()
    unclear: Rich
    ruling: Rich
    reminder: Rich = NO_PROSE
    print_on: Annotated[Literal["reference", "card", "booklet"], ANY_CASE] = "reference"
