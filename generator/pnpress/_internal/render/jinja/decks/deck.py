"""What designs may ask about a card's deck. Each deck is studied once, when first asked about."""

from collections.abc import Mapping
from functools import cached_property

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.model.cells import one_line
from pnpress._internal.model.fields import fold
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Card
from pnpress._internal.render.jinja.decks.arranging import Arranger
from pnpress._internal.render.jinja.decks.colouring import (
    distinct_colours,
    named_colours,
    sorting_column,
)
from pnpress._internal.render.jinja.decks.measures import ems
from pnpress._internal.render.jinja.decks.nesting import Block
from pnpress._internal.render.jinja.decks.treatments import Treatments

_MOST_SPACES = 8  # that are kept for one deck


class Deck:
    """The cards that share a `deck`."""

    def __init__(self, cards: list[Card], game: Game, theme: Mapping[str, str]) -> None:
        self.cards = cards
        self.columns = Treatments(cards, game.columns.values())
        self.coloured = named_colours(self.columns.values, theme)
        is_sorted = self.coloured or any(card.type or card.deck for card in cards)
        if not is_sorted and (heading := sorting_column(self.columns.values, len(cards))):
            words = map(one_line, self.columns.values[heading])
            self.coloured = heading, distinct_colours(words, theme)
        titles = (card.name for card in cards if not card.untitled)
        self.facts: Block = {
            "longest_title": str(max(titles, key=ems, default="")),
            "longest_type": str(max((card.type or card.deck for card in cards), key=ems)),
            "longest_cost": str(max((card.cost for card in cards), key=ems)),
            "has_numbers": any(card.number for card in cards) or bool(self.columns.serial),
            "has_art": any(card.art for card in cards),
        }
        self._arrangers: dict[tuple[float, float, bool], Arranger] = {}

    def arranger(self, width: float, height: float, full_art: bool) -> Arranger:
        """Full-art cards are arranged apart, so that their text takes no room from the others."""
        key = width, height, full_art
        if key not in self._arrangers:
            if len(self._arrangers) >= _MOST_SPACES:
                cause = f"a deck is arranged in more spaces than the limit of {_MOST_SPACES}"
                raise Problem("limit", cause, "give every card the same width and height")
            cards = [card for card in self.cards if card.is_full_art == full_art]
            self._arrangers[key] = Arranger(cards, self.columns, width, height)
        return self._arrangers[key]


class Decks:
    """All the decks of a game. `theme` gives its colours by name."""

    def __init__(self, game: Game, theme: Mapping[str, str]) -> None:
        self._game, self._theme = game, theme

    @cached_property
    def _decks(self) -> dict[str, Deck]:
        cards: dict[str, list[Card]] = {}
        for card in self._game.all(Card):
            cards.setdefault(card.deck, []).append(card)
        return {name: Deck(own, self._game, self._theme) for name, own in cards.items()}

    @cached_property
    def _colours(self) -> dict[str, str]:
        sorts = (card.type or card.deck for card in self._game.all(Card))
        return distinct_colours(sorts, self._theme)

    def _deck(self, card: Card) -> Deck:
        if not isinstance(card, Card):
            raise TypeError("only a card has a deck of columns")
        return self._decks[card.deck]

    def deck_of(self, card: Card) -> Block:
        return self._deck(card).facts

    def colour(self, card: Card) -> str:
        """From a column of colours, or else its type's or its deck's. Empty if it has none."""
        if coloured := self._deck(card).coloured:
            heading, colours = coloured
            if heading in card.fields and (word := fold(one_line(card.fields[heading]))) in colours:
                return colours[word]
        if fold(card.type) not in self._theme and (own := self._theme.get(fold(card.deck))):
            return own
        return self._colours.get(fold(card.type or card.deck), "")

    def arranged(
        self, card: Card, width: float, height: float, least: float = 0, most: float = 0
    ) -> Block:
        deck = self._deck(card)
        arranger = deck.arranger(max(1, width), max(1, height), card.is_full_art)
        found = arranger.arranged(card, least, most)
        serial = deck.columns.serial
        value = serial and one_line(card.fields.get(serial.heading, ()))
        found["serial"] = {"label": serial.label, "value": value} if serial and value else None
        return found
