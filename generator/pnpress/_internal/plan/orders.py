"""What to print of each record, and how many."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pnpress._internal.model.fields import fold
from pnpress._internal.model.names import REFERENCE, plain_words
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Card, Event, Gadget, Profile, Record, Template, Token
from pnpress._internal.model.settings import Settings
from pnpress._internal.model.tables import Table
from pnpress._internal.play.odds import card_counts, outcomes

PRINTED = (Profile, Event, Gadget, Card, Table, Token, Template)


@dataclass(frozen=True, slots=True)
class Order:
    record: Record
    name: str
    design: str  # the stem of its usual design
    copies: int
    deck: str = ""
    given: Mapping[str, Any] = field(default_factory=dict)  # more for its design
    tables: int = 1

    @property
    def section(self) -> str:
        if self.design in ("token", "standee"):
            return "tokens"
        return "templates" if self.design == "template" else "cards"


def deck_of(record: Record) -> str:
    return record.deck if isinstance(record, Card) and record.deck else f"{record.kind}s"


def orders_for(record: Record, copies: int, game: Game, decks: Collection[str]) -> Iterator[Order]:
    """`decks` holds the keys of tables to print as draw decks, besides those that ask to be."""
    if not isinstance(record, Table):
        yield Order(record, record.name, record.kind, copies, deck_of(record))
        return
    if record.card:
        yield Order(record, record.name, "table", copies, deck_of(record))
    if record.dice and (record.deck_name or record.key in decks):
        yield from _draw_deck(record, copies, game)


def _draw_deck(table: Table, sets: int, game: Game) -> Iterator[Order]:
    """A card for each result, in the numbers that give the table's odds."""
    results: dict[object, Any] = {}
    for outcome in outcomes(table, game.index):
        key = (outcome.column, fold(outcome.cell)) if outcome.cell else id(outcome.row)
        earlier = results.get(key)
        results[key] = earlier._replace(odds=earlier.odds + outcome.odds) if earlier else outcome
    counts = card_counts([outcome.odds for outcome in results.values()])
    deck = table.deck_name or table.name
    for outcome, count in zip(results.values(), counts, strict=True):
        row = outcome.row
        words = outcome.cell or (row.name if row else "")
        named = REFERENCE.fullmatch(words)
        title = plain_words(words or (str(row.roll) if row else "–"))
        name = f"{deck}: {title}" + (f" ({plain_words(outcome.column)})" if outcome.column else "")
        target = game.index.find(named[1]) if named else None
        given = {"outcome": outcome, "title": title, "target": target, "deck": deck}
        yield Order(table, name, "draw", count * sets, deck, given)


def standee(profile: Profile, copies: int) -> Order:
    return Order(profile, f"{profile.name} (standee)", "standee", copies)


def whole_pack(game: Game, settings: Settings, decks: Collection[str]) -> list[Order]:
    printed = [record for record in game.records if isinstance(record, PRINTED) and record.copies]
    orders = [order for r in printed for order in orders_for(r, r.copies, game, decks)]
    if settings.standees:
        orders += [standee(r, r.copies) for r in printed if isinstance(r, Profile)]
    return orders
