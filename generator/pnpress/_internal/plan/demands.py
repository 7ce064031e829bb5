"""Demands: what is wanted of each record, and how many."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.base.lengths import INCH
from pnpress._internal.model.fields import fold, place_of, plural, same_side
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.names import REFERENCE, plain_words
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Card, Record, Template
from pnpress._internal.model.tables import Table
from pnpress._internal.play.odds import Outcome, card_counts, outcomes

DRAW = "draw"  # the design of a card in a table's draw deck
_QUARTERED_FROM = 3.75 * INCH  # a larger circle fits neither A4 nor Letter

CircleForm = Literal["whole", "quarter"]


class Serial(NamedTuple):
    """A card's place among the different cards of its deck."""

    number: int
    total: int


@dataclass(frozen=True, slots=True)
class Demand:
    """Copies of a record in one design. Piece kinds turn demands into things to print."""

    record: Record
    name: str
    design: str  # the stem of its usual design
    copies: int  # for all tables together
    deck: str = ""
    given: Mapping[str, object] = field(default_factory=dict)  # more for its design
    tables: int = 1  # games played at once
    miniatures: int = 0  # on all the tables, if the record is a profile
    lacking: int | None = None  # of those, how many the player lacks, if they have said
    forms: tuple[CircleForm, ...] = ("whole", "quarter")  # of a circle too large for the paper
    serial: Serial | None = None  # of a card that the whole pack prints

    @property
    def piece(self) -> str:
        """The name of the piece kind that the record prints as."""
        return RECORD_KINDS[self.record.kind].piece


def is_a_large_circle(record: Record) -> bool:
    """Only such a template is printed in a demand's `forms`."""
    if not isinstance(record, Template):
        return False
    return record.shape == "circle" and record.reach > _QUARTERED_FROM


def deck_of(record: Record) -> str:
    return record.deck if isinstance(record, Card) and record.deck else plural(record.kind)


def is_called(deck: str, name: str) -> bool:
    """Whether a typed name is that deck's, in the singular or the plural: Ally, or Allies."""
    typed = fold(name).replace("y", "i")
    # In an edition, a flag may name it in either language.
    return any(same_side(fold(own).replace("y", "i"), typed) for own in (deck, str(deck)))


def demands_for(
    record: Record, copies: int, miniatures: int, game: Game, dealt: Collection[str]
) -> Iterator[Demand]:
    """`dealt` holds the keys of tables to print as draw decks, besides those that ask to be."""
    kind = RECORD_KINDS[record.kind]
    if kind.piece and (not isinstance(record, Table) or record.card):
        deck = deck_of(record)
        yield Demand(record, record.name, kind.design, copies, deck, miniatures=miniatures)
    if isinstance(record, Table) and record.dice and (record.deck_name or record.key in dealt):
        yield from _draw_deck(record, copies, game)


def _draw_deck(table: Table, sets: int, game: Game) -> Iterator[Demand]:
    """A card for each result, in the numbers that give the table's odds."""
    results = _distinct_outcomes(table, game)
    counts = card_counts([outcome.odds for outcome in results])
    deck = table.deck_name or table.name
    for outcome, count in zip(results, counts, strict=True):
        row = outcome.row
        words = outcome.cell or (row.name if row else "")
        title = Text(plain_words(words or (str(row.roll) if row else "–")), place_of(words))
        name = f"{deck}: {title}" + (f" ({plain_words(outcome.column)})" if outcome.column else "")
        named = REFERENCE.fullmatch(words)
        target = game.index.find(named[1]) if named else None
        given = {"outcome": outcome, "title": title, "target": target, "deck": deck}
        yield Demand(table, name, DRAW, count * sets, deck, given)


def _distinct_outcomes(table: Table, game: Game) -> list[Outcome]:
    """Cells of one column that say the same thing share a card."""
    results: dict[object, Outcome] = {}
    for outcome in outcomes(table, game.index):
        key = (outcome.column, fold(outcome.cell)) if outcome.cell else id(outcome.row)
        earlier = results.get(key)
        results[key] = earlier._replace(odds=earlier.odds + outcome.odds) if earlier else outcome
    return list(results.values())
