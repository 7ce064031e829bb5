"""A file on its own, as one deck or several."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Text, fault, file_place
from pnpress._internal.model.fields import Map
from pnpress._internal.read.cards import all_headings
from pnpress._internal.read.formats.grids import Grid
from pnpress._internal.read.language_columns import take_from_tree
from pnpress._internal.read.lone_cards import lone_cards
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.recognise.headings import is_card_heading
from pnpress._internal.read.recognise.sheets import card_sheets, has_doubtful_header
from pnpress._internal.read.recognise.wrappers import report_left_out, unwrap
from pnpress._internal.read.rows import HeadedRows, read_rows
from pnpress._internal.read.rpg_cards import are_rpg_cards, rpg_table


class Lone(NamedTuple):
    """Raw cards, their columns as `Game.columns` has them, and any title that the file gives."""

    cards: list[Map]
    columns: dict[str, Text]
    title: Text | None = None


def read_lone_sheets(path: Path, grids: Sequence[Grid], reading: Reading) -> Lone:
    """Among several sheets, --header-row is for those whose header is in doubt, if any is."""
    reading.account.sheets = {grid.sheet: grid.hidden for grid in grids}
    sheets = card_sheets(grids, reading)
    reading.account.printed_sheets = [grid.sheet for grid in sheets]
    number = reading.options.header_row
    unsure = [grid for grid in sheets if number is not None and has_doubtful_header(grid)]
    numbered = {grid.sheet: number for grid in unsure or sheets}
    tables = {
        grid.sheet: read_rows(
            grid, is_card_heading, reading, is_lone=True, header_row=numbered.get(grid.sheet)
        )
        for grid in sheets
    }
    return _decks(tables, path, reading)


def read_lone_tree(path: Path, documents: list[object], reading: Reading) -> Lone:
    take_from_tree(documents, reading)
    found = unwrap(documents, reading.options.rows)
    report_left_out(found.left_out, reading)
    tables = {deck: _table(records, reading) for deck, records in found.decks.items()}
    return _decks(tables, path, reading)._replace(title=found.title)


def _table(records: list[Map], reading: Reading) -> HeadedRows:
    """Records are whole as they are written, so none continues another."""
    if are_rpg_cards(records):
        table = rpg_table(records, reading)
    else:
        rows = _spelt_alike(records)
        table = HeadedRows(all_headings((), rows), rows)
    table.whole = True
    return table


def _spelt_alike(records: list[Map]) -> list[Map]:
    """`Name` in one record and `name` in the next are one column, unless one record has both."""
    first: dict[str, str] = {}

    def spelt(key: str, record: Map) -> str:
        usual = first.setdefault(key.casefold(), key)
        return key if usual in record else usual

    respelt = [Map({spelt(k, each): v for k, v in each.items()}, each.place) for each in records]
    return [new if len(new) == len(old) else old for new, old in zip(respelt, records, strict=True)]


def _decks(tables: Mapping[str, HeadedRows], path: Path, reading: Reading) -> Lone:
    """Where there are several, each names a deck, unless its cards name their own."""
    folders = list(filter(None, (reading.folder_of(path), reading.options.pictures)))
    tables = {name: table for name, table in tables.items() if table.rows}
    cards: list[Map] = []
    columns: dict[str, Text] = {}
    for name, table in tables.items():
        several = len(tables) > 1 and bool(name)
        deck = lone_cards(table, f"{path.name}, {name}" if several else path.name, folders, reading)
        for card in deck.cards if several else ():
            card.setdefault("deck", Text(name, card.place))
        cards += deck.cards
        columns |= {key: heading for key, heading in deck.columns.items() if key not in columns}
    if not cards:
        hint = "put headings such as name and text in one row, and a card in each row below"
        raise fault("bad-value", file_place(path), "this file holds no cards", hint)
    return Lone(cards, columns)
