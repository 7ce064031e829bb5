"""Which decks a box holds, and the boxes that a job prints besides those that it names."""

from collections.abc import Iterable, Iterator, Sequence

from pnpress._internal.base.diagnostics import (
    Diagnostic,
    Text,
    UsageError,
    finding,
    quoted,
    suggest,
)
from pnpress._internal.model.boxes import Box
from pnpress._internal.model.fields import fold, plural
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Card
from pnpress._internal.model.settings import Settings
from pnpress._internal.model.tables import Table
from pnpress._internal.plan.demands import Demand, deck_of, is_called
from pnpress._internal.plan.kits import Kit

_CARD = "card"  # the piece kind that boxes hold
_MOST_DECKS = 200  # that each get a box for the asking
_MOST_LISTED = 8  # decks, in a hint
# The deck of each kind of record that names none of its own.
USUAL_DECKS = tuple(kind.plural for kind in RECORD_KINDS.values() if kind.piece == _CARD)


class Decks:
    """The decks of a pack, and which of them a job prints. A deck's key is its folded name."""

    def __init__(self, game: Game, printed: Iterable[str]) -> None:
        self._game = game
        self.printed = {fold(deck): deck for deck in printed}
        self._stocked = dict(self.printed)  # those that have cards, in this job or the whole pack
        self._keys = {key: key for key in (*USUAL_DECKS, *self.printed)}  # by any of their names
        for record in game.records:
            if RECORD_KINDS[record.kind].piece != _CARD:
                continue
            decks = [deck_of(record)] if not isinstance(record, Table) or record.card else []
            if isinstance(record, Table) and record.dice and record.deck_name:
                decks.append(record.deck_name)
                for name in (record.name, record.deck or ""):
                    self._keys.setdefault(fold(name), fold(record.deck_name))
            self._keys |= {fold(deck): fold(deck) for deck in decks}
            if record.copies:
                self._stocked |= {fold(deck): deck for deck in decks}

    def _key(self, name: str) -> str | None:
        """Of the deck with just that name, or else with its singular or plural."""
        alike = (key for known, key in self._keys.items() if is_called(known, name))
        return self._keys.get(fold(name)) or next(alike, None)

    def held_by(self, box: Box) -> set[str]:
        """The keys of the printed decks that go in it."""
        named = {self._key(name) for name in box.holds}
        return {key for key in self.printed if key in named or not box.holds}

    def unknown_in(self, box: Box) -> list[Text]:
        return [name for name in box.holds if not self._key(name)]

    def faults_of(self, box: Box) -> Iterator[Diagnostic]:
        """Each deck that it names and that the pack lacks, or has no cards of."""
        if not (box.holds or self._stocked or self._game.unread):
            message = f"the box {quoted(box.name)} is empty, as the pack has no cards"
            yield finding("bad-value", box.place, message, "add some, or remove it", box.key)
        for name in box.holds:
            if (key := self._key(name)) in self._stocked or self._game.may_be_unread(name):
                continue
            if key:
                message = f"the deck {quoted(name)} has no cards, so no box can be sized for it"
                hint = f"give it some cards, or {self._choices()}"
                yield finding("bad-value", name.place, message, hint, box.key)
            else:
                message = f"no deck is called {quoted(name)}"
                yield finding("unknown-reference", name.place, message, self._hint(name), box.key)

    def _hint(self, name: str) -> str:
        if self._game.index.get(Table, name):
            return "give that table dice and deck: true, to print it as a draw deck"
        return suggest(name, self._stocked.values(), self._choices())

    def _choices(self) -> str:
        names = list(map(quoted, self._stocked.values()))[:_MOST_LISTED]
        return f"name a deck such as {', '.join(names)}" if names else "remove the box"


def further_boxes(
    demands: Sequence[Demand], game: Game, kit: Kit | None, settings: Settings
) -> list[Demand]:
    """The pack's boxes for a kit's cards; and if asked, one for each deck that has none.

    A lean kit saves paper, so it has only the boxes that it refers to, unless it is asked.
    """
    boxes = [box for box in game.all(Box) if box.copies]
    if not (settings.boxes or (kit and boxes)):
        return []
    decks = Decks(game, (demand.deck for demand in demands if demand.piece == _CARD))
    further = []
    if kit and (settings.boxes or not kit.is_lean):
        listed = {demand.record.key for demand in demands}
        # One with a misspelt deck is kept, so that the slip is reported.
        wanted = (box for box in boxes if decks.held_by(box) or decks.unknown_in(box))
        further += [box for box in wanted if box.key not in listed]
    if settings.boxes:
        if len(decks.printed) > _MOST_DECKS:
            cause = f"boxes for {len(decks.printed)} decks are over the limit of {_MOST_DECKS}"
            raise UsageError(cause, "check what the deck column holds, or leave out --boxes")
        boxed = {key for box in boxes for key in decks.held_by(box)}
        further += [_box_for(deck, game) for key, deck in decks.printed.items() if key not in boxed]
    tables, design = kit.tables if kit else 1, RECORD_KINDS[Box.kind].design
    return [Demand(box, box.name, design, box.copies * tables, tables=tables) for box in further]


def _box_for(deck: str, game: Game) -> Box:
    """It stands where the pack does, since nobody wrote it."""
    place = game.header.place
    name = game.header.title if deck == plural(Card.kind) else deck_title(deck, game)
    holds = (deck if isinstance(deck, Text) else Text(deck, place),)
    shown = name if isinstance(name, Text) else Text(name, place)
    return Box.model_construct(name=shown, holds=holds, origin=place)


def deck_title(deck: str, game: Game) -> str:
    """A deck's name as it prints. Those of the usual decks are labels."""
    if deck not in USUAL_DECKS:
        return deck
    own = (label for key, label in game.header.labels.items() if fold(key) == deck)
    return next(own, deck.capitalize())
