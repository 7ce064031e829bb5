"""The one table of record kinds. Every list of kinds, in any stage, derives from it."""

from dataclasses import dataclass

from pnpress._internal.model.boards import Board
from pnpress._internal.model.boxes import Box
from pnpress._internal.model.casts import Archetype, Cast
from pnpress._internal.model.diagrams import Diagram
from pnpress._internal.model.dials import Dial
from pnpress._internal.model.fields import plural
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.records import (
    Card,
    Event,
    Gadget,
    Record,
    Rule,
    Ruling,
    Template,
    Token,
    Weapon,
)
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.model.tables import Table


@dataclass(frozen=True)
class RecordKind:
    """A kind of record: how it is read, where the booklet has it, and what piece it prints as."""

    model: type[Record]
    chapter: str  # the title of its usual chapter, which neighbours in the table may share
    design: str = ""  # the stem of its piece's usual design
    piece: str = ""  # the name of its piece kind; empty if only the booklet prints it
    in_scenarios: bool = True  # whether a scenario's `pieces` may name its piece

    @property
    def name(self) -> str:
        return self.model.kind

    @property
    def plural(self) -> str:
        """The name of its file, folder or sheet in a pack."""
        return plural(self.name)


# In the order in which they are read and printed.
_TABLE = (
    RecordKind(Rule, "Rules"),
    RecordKind(Weapon, "Armoury"),
    RecordKind(Archetype, "Archetypes and casts"),
    RecordKind(Cast, "Archetypes and casts"),
    RecordKind(Profile, "Profiles", design="profile", piece="card"),
    RecordKind(Event, "Cards", design="event", piece="card"),
    RecordKind(Gadget, "Cards", design="gadget", piece="card"),
    RecordKind(Card, "Cards", design="card", piece="card"),
    RecordKind(Table, "Tables", design="table", piece="card", in_scenarios=False),
    RecordKind(Scenario, "Scenarios"),
    RecordKind(Token, "Tokens and templates", design="token", piece="token"),
    RecordKind(Template, "Tokens and templates", design="template", piece="template"),
    RecordKind(Board, "Boards, dials and boxes", design="board", piece="board"),
    RecordKind(Dial, "Boards, dials and boxes", design="dial", piece="dial"),
    RecordKind(Box, "Boards, dials and boxes", design="box", piece="box"),
    RecordKind(Diagram, "Diagrams"),
    RecordKind(Ruling, "House rulings"),
)

RECORD_KINDS = {kind.name: kind for kind in _TABLE}
MODELS = {kind.plural: kind.model for kind in _TABLE}
SCENARIO_PIECES = tuple(kind.name for kind in _TABLE if kind.piece and kind.in_scenarios)

BOOKLET = "booklet"
# What --only chooses among.
SECTIONS = (*dict.fromkeys(plural(kind.piece) for kind in _TABLE if kind.piece), BOOKLET)
