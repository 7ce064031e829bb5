"""The types of record fields. A validator raises Problem."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain
from typing import Annotated, Any, ClassVar, Self, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from pnpress._internal.base import lengths, limits
from pnpress._internal.base.diagnostics import NOWHERE, Place, Problem, Text, quoted
from pnpress._internal.model import dice, formulas

T = TypeVar("T")
S = TypeVar("S", bound=str)

ANY_PIECE = "piece"  # in a reference, stands for each kind that a scenario may list as a piece
EMPTY_SLUG = "piece"  # for a name that has no Latin letter or digit
# The key of a card's withheld columns. Only this very object is, so that no author can write it.
WITHHELD = Text("withheld")
BLOCKS = Text("blocks")  # likewise, of what a chapter's Markdown holds

_NOT_IN_A_SLUG = re.compile(r"[^a-z0-9]+")
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows keeps these names


class Map(dict[str, Any]):
    """A mapping from a user's file."""

    __slots__ = ("place",)

    def __init__(self, items: Any = (), place: Place = NOWHERE) -> None:
        super().__init__(items)
        self.place = place


class Translatable(Text):
    """Text that, in an edition, may be a translation, and then has its `original`.

    A translation prints its own words, but `fold` and `slug` take its original's. So whatever is
    found, matched or coloured by name comes out the same in every language.
    """

    __slots__ = ("original",)
    original: Text


def original(text: S) -> S:
    """The text that this one translates; or else itself."""
    return getattr(text, "original", text)


def standing_for(source: str, words: str) -> Translatable:
    """`words` as a translation of `source`, and of its type: prose, a reference or plain words."""
    source, place = original(source), place_of(words, place_of(source))
    text: Translatable
    if isinstance(source, Ref):
        text = Ref.to(Text(words, place), source.kinds, source.passing)
    else:
        text = Prose(words, place) if isinstance(source, Prose) else Translatable(words, place)
    text.original = source if isinstance(source, Text) else Text(source, place)
    return text


def key_in(mapping: Mapping[Any, Any], key: object) -> object:
    """The key that a mapping has for `key`, where one may be a translation of the other."""
    if not isinstance(key, str) or key in mapping:
        return key
    return next((own for own in mapping if original(own) == original(key)), key)


class Prose(Translatable):
    """Text with markup and references."""

    __slots__ = ()


class Emphasised(Text):
    """A cell's plain words. Where they print as prose, `marked` adds their bold and italics."""

    __slots__ = ("marked",)
    marked: str

    @classmethod
    def of(cls, words: str, marked: str, place: Place) -> Self:
        text = cls(words, place)
        text.marked = marked
        return text


class StandIn(Text):
    """The name of a card that has no title. It names files and findings, and does not print."""

    __slots__ = ()


class Ref(Translatable):
    """The name of another record. A `passing` one only points at it, and puts nothing in play."""

    __slots__ = ("kinds", "passing")
    kinds: tuple[str, ...]
    passing: bool

    @classmethod
    def to(cls, name: str, kinds: tuple[str, ...], passing: bool = False) -> Self:
        ref = cls(name.removeprefix("[[").removesuffix("]]"), place_of(name))
        ref.kinds, ref.passing = kinds, passing
        if (source := original(name)) is not name:
            ref.original = cls.to(source, kinds, passing)
        return ref


def place_of(value: object, otherwise: Place = NOWHERE) -> Place:
    """Where a value was written, if it knows."""
    place = getattr(value, "place", NOWHERE)
    return otherwise if place is NOWHERE else place


def fold(name: str) -> str:
    """A name as it is compared: without regard to case, spacing or the style of apostrophe."""
    if isinstance(name, Translatable):
        name = original(name)
    if not name.isascii():
        name = unicodedata.normalize("NFC", name).replace("’", "'").replace("…", "...")
    return " ".join(name.casefold().split())


def alphabetical(name: str) -> str:
    """What a name is sorted by: the words that print, without case or accents."""
    letters = unicodedata.normalize("NFKD", fold(str(name)))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def same_side(one: str, other: str) -> bool:
    """`Hero` and `Heroes` are one side."""
    short, long = sorted((fold(one), fold(other)), key=len)
    return long in (short, f"{short}s", f"{short}es")


def plural(kind: str) -> str:
    """Of the name of a kind of record or piece."""
    return f"{kind}es" if kind.endswith("x") else f"{kind}s"


def slug(name: str) -> str:
    """A file name that is safe on every system."""
    words = original(name).casefold()
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    stem = _NOT_IN_A_SLUG.sub("-", plain.replace("'", "")).strip("-")[:60].strip("-")
    if _DEVICE.fullmatch(stem):
        return f"{stem}-"
    return stem or EMPTY_SLUG


SPELLINGS = {"color": "colour", "colors": "colours", "flavor": "flavour"}


def field_name(key: str) -> str:
    """The field that a key or heading names: `Back Art` and `back-art` are `back_art`."""
    return _field_name(original(key))


@cache
def _field_name(key: str) -> str:
    name = re.sub(r"[\s_-]+", "_", fold(key))
    return SPELLINGS.get(name, name)


def scalar(value: object) -> str:
    """A single value as text."""
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return str(value)
    raise Problem(
        "bad-value",
        "this should be text, but it reads as a list or as fields",
        'if it is text, quote it, like "[[Lamp]] glows"',
    )


def prose(text: str) -> Prose:
    return Prose(text.marked if isinstance(text, Emphasised) else text, place_of(text))


def paragraphs(texts: Sequence[Text]) -> Text:
    """Several cells as one text."""
    return texts[0] if len(texts) == 1 else Text("\n".join(map(prose, texts)), texts[0].place)


def _words(value: object) -> Text:
    """Text that prints as it is, with no markup."""
    text = scalar(value)
    if "[[" in text and "]]" in text:
        raise Problem(
            "bad-value", f"{quoted(text)} can't hold a [[reference]]", "move it to the text"
        )
    return text if type(text) is Text else Text(text, place_of(text))


def _name(value: object) -> Text:
    """Words on one line, and at least one of them."""
    if isinstance(value, StandIn):
        return value
    words = _words(value)
    name = " ".join(re.sub(r"(?i)%n|<br ?/?>", " ", words).split())
    if not name:
        raise Problem("bad-value", "the name is empty", "give it one")
    return words if name == words else Text(name, words.place)


def _whole(low: int, high: int) -> Callable[[object], int]:
    """A parser of whole numbers from `low` to `high`."""

    def parse(value: object) -> int:
        match = re.fullmatch(r"([-+]?[0-9]{1,30})(?:[.,]00?)?", scalar(value).strip())
        if not match:
            raise Problem(
                "bad-value", f"{quoted(value)} is not a whole number", "write plain digits, like 3"
            )
        if not low <= int(match[1]) <= high:
            raise Problem(
                "bad-value", f"{quoted(value)} is outside the limit", f"use {low} to {high}"
            )
        return int(match[1])

    return parse


_YES = ("true", "yes", "y", "x", "1")
_NO = ("false", "no", "n", "0", "")


def _flag(value: object) -> bool:
    word = fold(scalar(value))
    if word not in (*_YES, *_NO):
        raise Problem(
            "bad-value", f"{quoted(value)} is neither true nor false", "write one of those"
        )
    return word in _YES


def _distance(value: object) -> float:
    points = lengths.parse_length(scalar(value))
    if points < 0:
        raise Problem("bad-value", f"{quoted(value)} is negative", "give a length of 0 or more")
    return points


def _length(value: object) -> float:
    points = lengths.parse_length(scalar(value))
    if points < lengths.MM:
        raise Problem("bad-value", f"{quoted(value)} is too small", "give a length of 1mm or more")
    return points


def parse_point(value: object) -> lengths.Size:
    if not isinstance(value, list | tuple):
        return lengths.parse_pair(scalar(value))
    if len(value) != 2:
        raise Problem("bad-value", f"this holds {len(value)} lengths", "give two, like [9in, 6in]")
    return lengths.parse_length(scalar(value[0])), lengths.parse_length(scalar(value[1]))


def _extent(value: object) -> lengths.Size:
    """A width and a height. One length stands for both."""
    if isinstance(value, str) and not re.search(r"[x×;]|\D,|, ", value.lower()):
        return _length(value), _length(value)
    size = parse_point(value)
    if min(size) < lengths.MM:
        raise Problem("bad-value", "this size is too small", "each side needs 1mm or more")
    return size


def items_of(value: object) -> object:
    """Let one value stand for a list, and let a cell hold several, parted by commas or lines."""
    if isinstance(value, dict):
        return [value]
    if not isinstance(value, str):
        return value
    place = place_of(value)
    parts = (part.strip() for part in re.findall(r"(?:\([^()]*\)|[^,;\n])+", value))
    return [Text(part, place) for part in parts if part]


def pairs_of(value: object) -> object:
    """Let `Vent: 2, Lamp` or a list of names stand for a mapping. A bare name maps to 0."""
    if isinstance(value, dict):
        return value
    items, pairs = items_of(value), Map()
    for item in items if isinstance(items, list) else [items]:
        if isinstance(item, dict):
            pairs.update(item)
        elif match := re.fullmatch(r"(.+?): *([-+]?\d.*)", scalar(item)):
            pairs[Text(match[1], place_of(item))] = Text(match[2], place_of(item))
        else:
            pairs[scalar(item)] = "0"
    return pairs


def parsed(parse: Callable[[str], object]) -> PlainValidator:
    """A validator from a function that reads text."""
    return PlainValidator(lambda value: parse(scalar(value)))


def _reference(*kinds: str, passing: bool = False) -> PlainValidator:
    """A validator for the name of a record of one of `kinds`, or of any if none is given."""
    return parsed(lambda name: Ref.to(name, kinds, passing))


SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})
PAIR = WithJsonSchema({"type": ["string", "number", "array"]})
PAIRS = WithJsonSchema({"type": ["object", "array", "string", "number", "boolean"]})
YES_OR_NO = WithJsonSchema({"enum": [True, False, 1, 0, *_YES, *_NO]})
ANY_CASE = BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)

Words = Annotated[Text, PlainValidator(_words), SCALAR]
Name = Annotated[Text, PlainValidator(_name), SCALAR]
Rich = Annotated[Prose, parsed(prose), SCALAR]
Flag = Annotated[bool, PlainValidator(_flag), YES_OR_NO]
Count = Annotated[int, PlainValidator(_whole(0, limits.COPIES)), SCALAR]
Few = Annotated[int, PlainValidator(_whole(0, 100)), SCALAR]
Change = Annotated[int, PlainValidator(_whole(-1000, 1000)), SCALAR]
Dpi = Annotated[int, PlainValidator(_whole(30, 1200)), SCALAR]
Length = Annotated[float, PlainValidator(_length), SCALAR]
Distance = Annotated[float, PlainValidator(_distance), SCALAR]
Point = Annotated[lengths.Size, PlainValidator(parse_point), PAIR]
Extent = Annotated[lengths.Size, PlainValidator(_extent), PAIR]
DiceField = Annotated[dice.Dice, parsed(dice.parse_dice), SCALAR]
RollField = Annotated[dice.Roll, parsed(dice.parse_roll), SCALAR]
FormulaField = Annotated[formulas.Formula, parsed(formulas.parse_formula), SCALAR]
Many = Annotated[tuple[T, ...], BeforeValidator(items_of)]
Counts = Annotated[dict[T, Count], BeforeValidator(pairs_of), PAIRS]
Changes = Annotated[dict[Words, Change], BeforeValidator(pairs_of), PAIRS]

RuleRef = Annotated[Ref, _reference("rule"), SCALAR]
ProfileRef = Annotated[Ref, _reference("profile"), SCALAR]
GadgetRef = Annotated[Ref, _reference("gadget"), SCALAR]
TableRef = Annotated[Ref, _reference("table"), SCALAR]
TokenRef = Annotated[Ref, _reference("token"), SCALAR]
PieceRef = Annotated[Ref, _reference(ANY_PIECE), SCALAR]
AnyRef = Annotated[Ref, _reference(), SCALAR]
# A mention names a record without putting it in play, so a kit does not follow it.
RuleMention = Annotated[Ref, _reference("rule", passing=True), SCALAR]
ArchetypeMention = Annotated[Ref, _reference("archetype", passing=True), SCALAR]
ScenarioMention = Annotated[Ref, _reference("scenario", passing=True), SCALAR]
Mention = Annotated[Ref, _reference(passing=True), SCALAR]

NO_WORDS = Text()
NO_PROSE = Prose()


class Model(BaseModel):
    """Frozen fields, whose names may be written in any case, with spaces or hyphens."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    short: ClassVar[str] = ""  # the field that a bare string fills
    rest: ClassVar[str] = ""  # the mapping that takes fields of the author's own
    origin: SkipJsonSchema[Any] = NOWHERE

    @property
    def place(self) -> Place:
        place: Place = self.origin
        return place

    @model_validator(mode="before")
    @classmethod
    def _gather(cls, data: Any) -> Any:
        """Give each key its field's name, and note where the record was written."""
        if isinstance(data, str) and cls.short:
            return {cls.short: data, "origin": place_of(data)}
        if not isinstance(data, dict):
            return data
        known = field_names(cls)
        gathered: dict[str, Any] = {}
        own = {}
        for key, value in data.items():
            name = field_name(str(key))
            if value is None:
                continue
            if name in gathered:
                raise Problem("bad-value", f"{quoted(key)} is given twice", "keep one")
            if name in known or key is WITHHELD or key is BLOCKS:
                gathered[name] = value
            elif cls.rest:
                own[key] = value
            else:
                gathered[f"{key} "] = value  # never a field's name, so it is reported
        if own:
            given = gathered.get(cls.rest, {})
            gathered[cls.rest] = {**given, **own} if isinstance(given, dict) else given
        gathered["origin"] = place_of(data)
        return gathered


@cache
def field_names(model: type[Model]) -> frozenset[str]:
    """The names that an author may write."""
    names = (field.alias or name for name, field in model.model_fields.items())
    return frozenset(names) - {"origin", WITHHELD, BLOCKS}


def model_in(annotation: Any) -> type[Model] | None:
    """The model that a field holds, alone or in a list."""
    if isinstance(annotation, type) and issubclass(annotation, Model):
        return annotation
    return next(filter(None, map(model_in, get_args(annotation))), None)


def texts_in(value: object) -> list[Text]:
    """Every string that an author wrote within a model."""
    found: list[Text] = []
    _collect(value, found)
    return found


def _collect(value: object, found: list[Text]) -> None:
    parts: Iterable[object] = ()
    if isinstance(value, dict):
        parts = chain.from_iterable(value.items())
    elif type(value) is tuple:
        parts = value
    elif isinstance(value, Model):
        parts = filter(None, value.__dict__.values())
    for part in parts:
        if isinstance(part, Text):
            found.append(part)
        elif type(part) is not Place and type(part) is not int:
            _collect(part, found)
