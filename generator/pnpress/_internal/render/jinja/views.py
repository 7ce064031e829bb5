"""Views: what a design may see of a record, or of anything else that is not a plain value.

These names are part of the public contract, whatever the things behind them are called.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from pnpress._internal.base.diagnostics import Place, Problem, Text
from pnpress._internal.model.cells import one_line
from pnpress._internal.model.fields import NO_PROSE, NO_WORDS, Model, Prose, Ref, field_name
from pnpress._internal.model.pack import Game
from pnpress._internal.model.pictures import Pictured
from pnpress._internal.model.records import Card
from pnpress._internal.plan.chapters import Chapter, Part
from pnpress._internal.plan.checklists import Checklist, Step
from pnpress._internal.plan.kits import Arrival, Kit, PackedLine
from pnpress._internal.plan.needs import Need
from pnpress._internal.plan.references import Entry, Reference
from pnpress._internal.play.pricing import Bill, Charge
from pnpress._internal.play.rosters import Roster, RosterEntry
from pnpress._internal.render.jinja import map_views
from pnpress._internal.render.jinja.framed import FramedArt

MISSING = object()
_PLAIN = frozenset((str, Text, Prose, Ref, int, float, bool, type(None), dict))  # the usual ones


def _names(same: str, **renamed: str) -> dict[str, str]:
    return {name: name for name in same.split()} | renamed


# For each class: a name in designs, and the attribute that it shows.
_SEEN: dict[type, dict[str, str]] = {
    Kit: _names(
        "scenarios rosters tables needs forecasts rulings arrivals left_out checklists",
        hires="entries",
    ),
    Arrival: _names("profile count is_spawned because"),
    Checklist: _names("pieces steps sections"),
    Step: _names("source text pieces is_idle"),
    Reference: _names("phases entries rulings"),
    Entry: _names("record bearers overrides is_replaced rulings"),
    Roster: _names("cast total side", hires="entries"),
    RosterEntry: _names("member profile gadgets bill total"),
    Bill: _names("charges total unverified"),
    Charge: _names("label what amount"),
    Need: _names("record count counted because in_deck"),
    PackedLine: _names("kind name copies need had"),
    Chapter: _names("title text parts blocks art"),
    Part: _names("kind group records"),
    **{kind: _names(names) for kind, names in map_views.SEEN.items()},
}
# What a record shows besides the fields of the pack format, if it has them.
_WORKED_OUT = _names(
    "kind key title core pattern reach breadth sweep deck_name across_dice across_table stat value "
    "most is_full_art"
)
# The reader decides which columns fill these, and frames rely on what they hold.
_ROLES = frozenset(
    _names("name type cost text art copies flavour deck back back_art icon colour overflow fields")
)


class FieldRead(NamedTuple):
    """A design's look at one field, or at a card's column, of what was written at `holder`."""

    holder: Place
    name: str


class View:
    """One thing, as a design sees it. Nothing else of it can be reached."""

    __slots__ = ("_names", "_seen", "subject")

    def __init__(self, subject: Any, names: Mapping[str, str]) -> None:
        self.subject, self._names = subject, names
        self._seen: dict[str, tuple[Any, FieldRead | None]] = {}

    def get(self, name: str) -> tuple[Any, FieldRead | None]:
        """The value, or MISSING, and the field that it comes from."""
        if name not in self._seen:
            self._seen[name] = self._look_up(name)
        return self._seen[name]

    def _look_up(self, name: str) -> tuple[Any, FieldRead | None]:
        subject = self.subject
        if name not in self._names:
            return MISSING, None
        read = FieldRead(subject.origin, name) if isinstance(subject, Model) else None
        if name == "fields" and isinstance(subject, Card):
            return {heading: one_line(cell) for heading, cell in subject.fields.items()}, read
        if name == "art" and isinstance(subject, Pictured) and (subject.focus or subject.zoom):
            return FramedArt.of(subject), read
        return view(getattr(subject, self._names[name])), read

    def lacks(self, name: str) -> str:
        """What to say of a name that it does not have."""
        kind = getattr(self.subject, "kind", "")
        return f"{f'a {kind}' if kind else 'this'} has no field '{name}'"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and bool(self.subject == other.subject)

    def __hash__(self) -> int:
        return hash((type(self.subject), getattr(self.subject, "origin", None)))

    def __repr__(self) -> str:
        cause = "this prints a whole record, or a list of them"
        raise Problem("template", cause, "print one of its fields, such as its name")


class Columns(NamedTuple):
    """The columns of a pack's cards, by their names in designs: `Hit Points` is `hit_points`."""

    labelled: frozenset[str]  # those that print as labelled values
    roles: Mapping[str, str]  # the others, with the field that each fills

    @classmethod
    def of(cls, game: Game) -> "Columns":
        headings = {heading for card in game.all(Card) for heading in card.fields | card.withheld}
        roles = {}
        for field, heading in game.columns.items():
            if isinstance(field, Text):  # a heading stands for itself, even if no cell is filled
                headings.add(heading)
            else:
                roles[field_name(heading)] = field
        return cls(frozenset(map(field_name, headings)), roles)


class CardView(View):
    """A card in its own design, where the author's columns come before our names."""

    __slots__ = ("_columns",)

    def __init__(self, card: Card, columns: Columns) -> None:
        super().__init__(card, _names_of(Card))
        self._columns = columns

    def _look_up(self, name: str) -> tuple[Any, FieldRead | None]:
        if name == "name" and self.subject.untitled:
            return NO_WORDS, None
        if name == "fields":
            labelled, read = super()._look_up(name)
            return CardFields(labelled, self), read
        if name not in _ROLES:
            column = field_name(name)
            if column in self._columns.roles:
                return super()._look_up(self._columns.roles[column])
            if column in self._columns.labelled:
                return _cell(self.subject, column)
        return super()._look_up(name)

    def gives(self, heading: str) -> bool:
        """Whether a column has a role, or is withheld from this card."""
        return field_name(heading) in self._columns.roles or heading in self.subject.withheld

    def lacks(self, name: str) -> str:
        return f"no card has a column '{name}'"


class CardFields(dict[str, Any]):
    """`card.fields`: the labelled values. A stored design may ask it for any column by name."""

    def __init__(self, labelled: Mapping[str, Any], card: CardView) -> None:
        super().__init__(labelled)
        self._card = card

    def holder_of(self, heading: object) -> CardView | None:
        """The card, if the column has a role or is withheld, and so is not listed here."""
        is_elsewhere = isinstance(heading, str) and heading not in self
        return self._card if is_elsewhere and self._card.gives(str(heading)) else None


def _cell(card: Card, column: str) -> tuple[Text, FieldRead]:
    own = (card.fields | card.withheld).items()
    cells = (value for heading, value in own if field_name(heading) == column)
    return one_line(next(cells, NO_PROSE)), FieldRead(card.place, f"fields.{column}")


@cache
def _names_of(kind: type) -> Mapping[str, str]:
    """Empty for a plain value, which a design may have as it is."""
    if not issubclass(kind, Model):
        return _SEEN.get(kind, {})
    fields = {name: name for name in kind.model_fields if name != "origin"}
    return fields | {name: name for name in _WORKED_OUT if hasattr(kind, name)}


def view(value: Any) -> Any:
    """A value as a design may have it: views in place of all that is not plain."""
    kind: type = type(value)
    if kind in _PLAIN:
        return value
    if kind is tuple or kind is list:
        return kind(map(view, value))
    if isinstance(value, tuple):  # one with names, such as a Reminder
        return kind(*map(view, value))
    names = _names_of(kind)
    return View(value, names) if names else value


def subject_of(value: Any) -> Any:
    """What lies behind a view, or behind a list of them, for one of our functions."""
    if type(value) is tuple or type(value) is list:
        return [subject_of(item) for item in value]
    return value.subject if isinstance(value, View) else value
