"""An army list as its file has it: forces of selections, with their profiles and rules.

The names are those of BSData's schema (github.com/BSData/schemas).
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Place, Text, fault, quoted
from pnpress._internal.model.fields import Map, fold, place_of
from pnpress._internal.read.armies.files import SAVE_AGAIN, TEXT
from pnpress._internal.read.armies.wording import UNKNOWN_SIGN, as_words, has_private_signs
from pnpress._internal.read.reading import Reading

Costs = dict[str, Fraction]  # by their type's name, and without those that are 0

_LARGEST_NUMBER = 1e8
_DECIMALS = 2
_UNNAMED = "Unnamed"


@dataclass(frozen=True)
class Entry:
    """A profile; or a rule, which has no type and one characteristic. Values are as written."""

    name: Text
    type: str
    values: tuple[tuple[str, Text], ...]  # under the name of each characteristic
    is_hidden: bool


@dataclass(frozen=True)
class Selection:
    """A unit, a model or an upgrade. A force is read as one too."""

    name: Text
    own_name: Text  # a player's name for it
    type: str
    number: int
    costs: Costs  # for all of its number, and without those of its parts
    categories: tuple[str, ...]
    role: str  # its primary category
    notes: Text
    entries: tuple[Entry, ...]
    parts: tuple["Selection", ...]

    def walk(self) -> Iterator["Selection"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def every_entry(self) -> Iterator[Entry]:
        return (entry for selection in self.walk() for entry in selection.entries)

    def total(self) -> Costs:
        total = added_up(each.costs for each in self.walk())
        return {name: value for name, value in total.items() if value}


@dataclass(frozen=True)
class Force:
    """A detachment, without those that are within it."""

    faction: str
    contents: Selection


@dataclass(frozen=True)
class ArmyList:
    """A whole roster."""

    name: Text
    game: Text
    costs: Costs
    limits: Costs
    notes: Text
    forces: tuple[Force, ...]


def added_up(all_costs: Iterable[Costs]) -> Costs:
    total: Costs = {}
    for costs in all_costs:
        for name, value in costs.items():
            total[name] = total.get(name, Fraction()) + value
    return total


def army_list(root: Map, reading: Reading) -> ArmyList:
    """Raises BuildError."""
    reader = _Reader()
    found = ArmyList(
        reader.words(root, "name"),
        reader.words(root, "gameSystemName"),
        reader.costs(root, "costs"),
        {name: most for name, most in reader.costs(root, "costLimits").items() if most > 0},
        reader.text(root, "customNotes"),
        tuple(reader.forces(root)),
    )
    if reader.private:
        message = f"signs that only their maker's font has are printed as {UNKNOWN_SIGN}"
        hint = "to reword them, make a pack of the list with 'pnpress import'"
        reading.report("unread", reader.private, message, hint)
    return found


def _children(node: Map, plural: str) -> list[Map]:
    """XML has `<rules><rule/></rules>` where JSON has a list."""
    given = node.get(plural) or []
    singular = "category" if plural == "categories" else plural.removesuffix("s")
    found: list[object] = []
    for item in given if isinstance(given, list) else [given]:
        inner = item.get(singular, item) if isinstance(item, Map) else item
        found += inner if isinstance(inner, list) else [inner]
    if wrong := [item for item in found if not isinstance(item, Map)]:
        message = f"{plural} should be a list, of which each has its fields"
        raise fault("bad-value", place_of(wrong[0], node.place), message, SAVE_AGAIN)
    return [item for item in found if isinstance(item, Map) and item]


def _without_colon(name: Text) -> Text:
    """Some names are written as the headings of lists."""
    return Text(name.rstrip(": ") or name, name.place)


class _Reader:
    """Notes the first place that has a sign which can't be printed."""

    def __init__(self) -> None:
        self.private: Place | None = None

    def text(self, node: Map, *keys: str) -> Text:
        """Under the first of `keys` that it has: an attribute, or an element's text."""
        value = next((node[key] for key in keys if node.get(key)), "")
        if isinstance(value, list):
            value = value[0]
        if isinstance(value, Map):
            return self.text(value, TEXT)
        text = Text(value if isinstance(value, str) else "", place_of(value, node.place))
        if len(text) > limits.TEXT_LENGTH:
            message = f"this text is over the limit of {limits.TEXT_LENGTH} characters"
            raise fault("limit", text.place, message, "shorten it")
        if not self.private and has_private_signs(text):
            self.private = text.place
        return text

    def words(self, node: Map, *keys: str, otherwise: str = "") -> Text:
        text = self.text(node, *keys)
        return Text(as_words(text) or otherwise, text.place)

    def number(self, node: Map, key: str, otherwise: int) -> Fraction:
        text = self.text(node, key)
        try:
            if abs(number := float(text or otherwise)) <= _LARGEST_NUMBER:
                return round(Fraction(number), _DECIMALS)
        except ValueError:
            pass
        message = f"the {key} {quoted(text)} is not a number up to {_LARGEST_NUMBER:,.0f}"
        raise fault("bad-value", text.place, message, SAVE_AGAIN)

    def flag(self, node: Map, key: str) -> bool:
        return fold(self.text(node, key)) in ("true", "1")

    def costs(self, node: Map, plural: str) -> Costs:
        costs = (
            (self.words(c, "name"), self.number(c, "value", 0)) for c in _children(node, plural)
        )
        return {str(name): value for name, value in costs if value}

    def forces(self, node: Map) -> Iterator[Force]:
        for force in _children(node, "forces"):
            yield Force(self.words(force, "catalogueName"), self.selection(force))
            yield from self.forces(force)

    def selection(self, node: Map) -> Selection:
        categories = [
            (_without_colon(self.words(c, "name")), c) for c in _children(node, "categories")
        ]
        # A force's categories, and BattleScribe 1's, may hold rules and selections of their own.
        holders = [node, *(category for _, category in categories)]
        return Selection(
            _without_colon(self.words(node, "name", otherwise=_UNNAMED)),
            self.words(node, "customName"),
            fold(self.text(node, "type")),
            int(self.number(node, "number", 1)),
            self.costs(node, "costs"),
            tuple(dict.fromkeys(name for name, _ in categories if name)),
            next((name for name, category in categories if self.flag(category, "primary")), ""),
            self.text(node, "customNotes"),
            tuple(entry for holder in holders for entry in self.entries(holder)),
            tuple(self.selection(s) for holder in holders for s in _children(holder, "selections")),
        )

    def entries(self, node: Map) -> Iterator[Entry]:
        """Older files call a profile's type, and hold its values, otherwise."""
        for profile in _children(node, "profiles"):
            seen: Counter[str] = Counter()
            values = []
            for each in _children(profile, "characteristics"):
                column = self.words(each, "name", otherwise="–")
                seen[fold(column)] += 1
                again = f" {seen[fold(column)]}" if seen[fold(column)] > 1 else ""
                values.append((f"{column}{again}", self.text(each, TEXT, "value")))
            kind = self.words(profile, "typeName", "profileTypeName", otherwise="Profile")
            yield self._entry(profile, str(kind), values)
        for rule in _children(node, "rules"):
            yield self._entry(rule, "", [("", self.text(rule, "description"))])

    def _entry(self, node: Map, kind: str, values: list[tuple[str, Text]]) -> Entry:
        name = self.words(node, "name", otherwise=kind or _UNNAMED)
        return Entry(name, kind, tuple(values), self.flag(node, "hidden"))
