"""The layout that is given for all cards."""

from dataclasses import replace

from pnpress._internal.model.cells import one_line
from pnpress._internal.model.fields import field_name
from pnpress._internal.model.pack import Game
from pnpress._internal.model.pictures import STANDARD, CardSized, LaidOut, is_layout
from pnpress._internal.model.records import Card, Record


def with_card_layout(game: Game, layout: str) -> Game:
    """With that layout on each card that does not give its own."""
    if layout == STANDARD:
        return game
    records = tuple(
        record.model_copy(update={"layout": layout}) if _takes_it(record) else record
        for record in game.records
    )
    return replace(game, records=records)


def _takes_it(record: Record) -> bool:
    """A token has layouts too, but is no card; and a finished front has nothing to lay out."""
    if isinstance(record, Card) and (record.front_art or _prints_a_layout(record)):
        return False
    return isinstance(record, LaidOut) and isinstance(record, CardSized) and not record.layout


def _prints_a_layout(card: Card) -> bool:
    """A Layout column in which no cell says full art is a labelled value, but still has its say."""
    cells = (cell for heading, cell in card.fields.items() if field_name(heading) == "layout")
    return any(is_layout(one_line(cell)) for cell in cells)
