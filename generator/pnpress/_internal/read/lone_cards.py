"""The rows of a lone file as cards, with a note of how each column was read."""

import textwrap
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Text, quoted
from pnpress._internal.model.cells import first_text
from pnpress._internal.model.fields import Map, StandIn, paragraphs, place_of
from pnpress._internal.model.names import plain_words
from pnpress._internal.model.pictures import CARD_SETTINGS, FRAMING
from pnpress._internal.read.account import CardTable
from pnpress._internal.read.cards import raw_card, with_pictured_back
from pnpress._internal.read.omissions import runs
from pnpress._internal.read.reading import Reading, ReadOptions
from pnpress._internal.read.recognise import cells
from pnpress._internal.read.recognise.card_settings import report_near_layouts, report_other_sizes
from pnpress._internal.read.recognise.continued import join_rows, may_be_joined
from pnpress._internal.read.recognise.headings import claims
from pnpress._internal.read.recognise.roles import (
    PARAGRAPH_ROLES,
    ROLES,
    WORD_FOR_ROLE,
    Column,
    Roles,
    chosen_here,
    columns_of,
    find_roles,
    why_withheld,
)
from pnpress._internal.read.rows import HeadedRows, merge_paragraphs

_FILLED_DOWN = ("0", "FALSE")  # what a formula or a tick box shows in a row that is not in use
# Roles that don't print, so that --hide leaves them alone.
_SETTINGS = ("copies", "overflow", "card_size")
_STAND_IN_LETTERS = 40


class Deck(NamedTuple):
    """One sheet's cards, and its columns as `Game.columns` has them."""

    cards: list[Map]
    columns: dict[str, Text]


def lone_cards(table: HeadedRows, name: str, folders: Sequence[Path], reading: Reading) -> Deck:
    """`name` is the file's or sheet's, for notes; pictures may lie in `folders`."""
    reading.card_headings += table.headings
    columns = columns_of(table.headings, table.rows, folders)
    roles = _roles(columns, table, reading.options)
    withheld = _withheld([c for c in columns if c.heading not in roles.values()], table, reading)
    merge_paragraphs(table, [roles.get(role) for role in PARAGRAPH_ROLES])
    printed = [h for h in table.headings if h not in withheld]
    rows = _rows_in_use(table.rows, printed, roles, reading)
    options = replace(reading.options, rows="separate") if table.whole else reading.options
    fields: dict[str, str] = {heading: role for role, heading in roles.items()}
    read = CardTable(name, table.headings, table.rows, fields, folders)
    reading.account.tables.append(read)
    reading.account.may_join_rows |= not table.whole and may_be_joined(rows, roles)
    joined = join_rows(rows, printed, roles, options)
    roles = {role: heading for role, heading in roles.items() if heading not in joined.listed}
    placed = {*roles.values(), *joined.listed}
    labelled = [heading for heading in printed if heading not in placed]
    description = _describe(roles, labelled, joined.listed)
    read.listed = joined.listed
    read.note = f"{name}: {description}. Change this with --column or --hide."
    reading.notes.append(read.note)
    order: dict[str, int] = {heading: at for at, heading in enumerate(table.headings)}
    cards = [_card(row, roles, order, withheld) for row in joined.rows]
    _note_no_copies(cards, name, reading)
    _report_idle_framing(cards, reading)
    report_near_layouts(rows, reading)
    report_other_sizes(cards, reading)
    gone = {*roles.values(), *joined.listed[1:]}
    return Deck(cards, roles | {h: h for h in table.headings if h not in gone})


def _roles(columns: Sequence[Column], table: HeadedRows, options: ReadOptions) -> Roles:
    """As --column says, or else as the file's format fixes them, or else as they are recognised."""
    hidden = list(filter(options.hides, table.headings))
    labelled = list(filter(options.labels, table.headings))
    barred = [*labelled, *(heading for heading in hidden if not may_be_a_setting(heading))]
    shown = [column for column in columns if column.heading not in barred]
    chosen = chosen_here(table.headings, options.columns)
    taken = (*chosen.values(), *hidden, *labelled)
    fixed = {role: heading for role, heading in table.roles.items() if heading not in taken}
    return find_roles(shown, fixed | chosen, table.spare, table.has_header)


def may_be_a_setting(heading: str) -> bool:
    """Whether a column of that name keeps its role though --hide names it."""
    return bool(claims(heading).keys() & _SETTINGS)


def _withheld(columns: Sequence[Column], table: HeadedRows, reading: Reading) -> set[Text]:
    """Which of the columns with no role don't print: the hidden, and those not meant to.

    The reasons for the latter are kept, for when it is known that no design prints them.
    """
    hidden = {c.heading for c in columns if reading.options.hides(c.heading)}
    shown = [
        c for c in columns if c.heading not in hidden and not reading.options.labels(c.heading)
    ]
    reasons = {c.heading: table.spare.get(c.heading) or why_withheld(c) for c in shown}
    given = {heading: reason for heading, reason in reasons.items() if reason}
    reading.withheld = given | reading.withheld
    return {*hidden, *given}


def _rows_in_use(
    rows: Sequence[Map], printed: Collection[Text], roles: Roles, reading: Reading
) -> list[Map]:
    """Without those that would be blank cards, which are reported."""
    settings = {roles.get(role) for role in (*_SETTINGS, "deck", "colour", *CARD_SETTINGS)}
    content = {heading for heading in printed if heading not in settings}
    title = roles.get("name")

    def is_in_use(row: Map) -> bool:
        values = (value for heading, value in row.items() if heading in content and value)
        return bool(row.get(title or "")) or any(value not in _FILLED_DOWN for value in values)

    used: list[Map] = []
    unused: list[Map] = []
    for row in rows:
        (used if is_in_use(row) else unused).append(row)
    if unused:
        lines = runs({row.place.line for row in unused})
        message = f"there is nothing to print on a card in row {lines}, so none is made"
        reading.report("unread", unused[0].place, message, "give it a title or text, or delete it")
    return used


def _describe(roles: Roles, labelled: Sequence[Text], listed: Sequence[Text]) -> str:
    read = [
        f"{WORD_FOR_ROLE.get(role, role)} from {quoted(roles[role])}"
        for role in ROLES
        if role in roles
    ]
    parts = [", ".join(read if "name" in roles else ["no titles", *read])]
    if labelled:
        parts.append(f"as labelled values: {', '.join(labelled)}")
    if listed:
        parts.append(f"from each row of a card (see --rows): {', '.join(listed)}")
    return "; ".join(parts)


def _card(row: Map, roles: Roles, order: Mapping[str, int], withheld: Collection[Text]) -> Map:
    ordered = Map(sorted(row.items(), key=lambda cell: order[cell[0]]), row.place)
    fields: dict[str, str] = {heading: role for role, heading in roles.items() if heading in row}
    card = raw_card(ordered, with_pictured_back(row, fields), withheld)
    for role in roles.keys() & card.keys():
        value = card[role]
        if not value:
            del card[role]
        elif isinstance(value, list) and all(isinstance(item, Text) for item in value):
            card[role] = _one_text(role, value)
        elif role == "copies" and isinstance(value, Text):
            card[role] = Text(cells.count_in(value) or value, value.place)
    if "name" not in card:
        card["name"] = _stand_in(card)
    return card


def _one_text(role: str, items: Sequence[Text]) -> Text:
    return paragraphs(items) if role in PARAGRAPH_ROLES else Text(", ".join(items), items[0].place)


def _stand_in(card: Map) -> StandIn:
    """What to call a card with no title: its first words, or its picture's name."""
    words = plain_words(first_text([card.get(field) for field in ("text", "fields", "flavour")]))
    picture = first_text([card.get("front_art"), card.get("art")]).replace("\\", "/")
    if not words or "front_art" in card:
        words = PurePosixPath(picture).stem
    short = textwrap.shorten(words, _STAND_IN_LETTERS, placeholder="") or words[:_STAND_IN_LETTERS]
    return StandIn(short or f"Card {card.place.line}", card.place)


def _report_idle_framing(cards: Sequence[Map], reading: Reading) -> None:
    """One finding for each column, at its first cell that has no picture to frame."""
    for role in FRAMING:
        if idle := [card for card in cards if role in card and "art" not in card]:
            which = quoted(idle[0]["name"]) + (f" or {len(idle) - 1} more" if idle[1:] else "")
            message = f"the {role} has no effect on {which}, since there is no picture to frame"
            place = place_of(idle[0][role], idle[0].place)
            reading.report("unread", place, message, "name a picture, or empty this cell")


def _note_no_copies(cards: Sequence[Map], name: str, reading: Reading) -> None:
    if none := [quoted(card["name"]) for card in cards if card.get("copies") == "0"]:
        reading.notes.append(f"{name}: not printed, since they have 0 copies: {', '.join(none)}.")
