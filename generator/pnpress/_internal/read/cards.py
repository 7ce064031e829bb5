"""The cards of a pack, where each row or record is read by its own headings."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import WITHHELD, Map, field_name, field_names
from pnpress._internal.model.pictures import CARD_SETTINGS, is_layout
from pnpress._internal.model.records import Card
from pnpress._internal.read.account import CardTable
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.recognise import cells
from pnpress._internal.read.recognise.card_settings import (
    card_settings,
    has_numbers,
    report_near_layouts,
    report_other_sizes,
)
from pnpress._internal.read.recognise.headings import USUAL_HEADINGS, plain_heading
from pnpress._internal.read.recognise.roles import chosen_here


def all_headings(header: Sequence[Text], rows: Sequence[Map]) -> list[Text]:
    """Those of the header row, if there is one, and any other key of a row.

    A new key goes just before the key that follows it in its row, or else last.
    """
    # A linked list, so that inserting is quick: each key's predecessor. None is both of its ends.
    before: dict[str | None, Text | None] = {None: None}
    for keys in dict.fromkeys([tuple(header), *map(tuple, rows)]):
        following = None
        for key in reversed(keys):
            if key not in before:
                before[key] = before[following]
                before[following] = _text(key)
            following = key
    from_last, heading = [], before[None]
    while heading is not None:
        from_last.append(heading)
        heading = before[heading]
    return from_last[::-1]


def pack_cards(rows: list[Map], headings: Sequence[Text], reading: Reading) -> list[Map]:
    """Cards from one file or sheet. The flags for a column apply if the file has it."""
    headings = all_headings(headings, rows)
    reading.card_headings += headings if rows else ()
    chosen = chosen_here(headings, reading.options.columns)
    hidden = list(filter(reading.options.hides, headings))
    barred = [*hidden, *filter(reading.options.labels, headings)]
    fields = [_pack_fields(row, chosen, barred) for row in rows]
    roles = {heading: role for own in fields for heading, role in own.items()}
    free = dict.fromkeys(h for h in headings if h not in roles and h not in barred)
    has_pictures = "art" in roles.values() or "extends" in roles.values()
    found = card_settings(rows, free, has_pictures, has_numbers(rows, free))
    settings = {heading: name for heading, name in found.items() if name not in chosen}
    if rows:
        name = Path(rows[0].place.source.name).name
        table = CardTable(name, headings, rows, settings | roles, is_of_a_pack=True)
        reading.account.tables.append(table)
    report_near_layouts(rows, reading)
    cards = [raw_card(row, settings | own, hidden) for row, own in zip(rows, fields, strict=True)]
    report_other_sizes(cards, reading)
    return cards


def _pack_fields(
    row: Map, chosen: Mapping[str, Text | None], barred: Collection[Text]
) -> dict[str, str]:
    """The field that each heading fills: by --column, by a field's own name, or by a usual role."""
    fields = {
        key: role
        for role, heading in chosen.items()
        for key in row
        if heading and key.casefold() == heading.casefold()
    }
    others = []
    for key in [key for key in row if key not in fields and key not in barred]:
        name = field_name(key)
        if name in field_names(Card) and name not in (*chosen, *CARD_SETTINGS):
            fields[key] = name
        else:
            others.append(key)
    by_words = {plain_heading(heading): heading for heading in reversed(others)}
    for role, names in USUAL_HEADINGS.items():
        heading = next((by_words[name] for name in names if name in by_words), None)
        if heading and role not in chosen and role not in fields.values():
            fields[heading] = role
    return with_pictured_back(row, fields)


def with_pictured_back(row: Map, fields: dict[str, str]) -> dict[str, str]:
    """A `back` that is just a picture's name means that picture."""
    for key, name in fields.items():
        is_picture = name == "back" and isinstance(row[key], str) and cells.is_picture(row[key])
        if is_picture and "back_art" not in fields.values():
            return fields | {key: "back_art"}
    return fields


def _text(key: str) -> Text:
    return key if isinstance(key, Text) else Text(key)


def _is_some_other_layout(field: str, value: object) -> bool:
    """A game may have layouts of its own beside ours, which print as any labelled value does."""
    return field == "layout" and not (isinstance(value, str) and is_layout(value))


def raw_card(row: Map, fields: Mapping[str, str], withheld: Collection[str]) -> Map:
    """Move a row's values to the fields that `fields` names, and the rest to labelled values."""
    card, labelled = Map(place=row.place), Map(place=row.place)
    for heading, value in row.items():
        if heading in fields and not _is_some_other_layout(fields[heading], value):
            card[fields[heading]] = value
        elif value is not None and heading in withheld:
            card.setdefault(WITHHELD, Map(place=row.place))[heading] = value
        elif value is not None:
            labelled[heading] = value
    if labelled:
        given = card.get("fields", {})
        card["fields"] = Map({**given, **labelled}, row.place) if isinstance(given, dict) else given
    return card
