"""Any ordinary list of cards: finding the title, type, cost, text, picture and copies."""

import re
from collections.abc import Sequence
from pathlib import Path

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import Text, UsageError, quoted, suggest
from pnpress._internal.model.fields import Map, field_name, field_names, place_of
from pnpress._internal.model.records import Card
from pnpress._internal.read.files import find_file
from pnpress._internal.read.formats.grids import plain_heading
from pnpress._internal.read.reading import Reading

# The headings that fill each field, best first.
ROLES = {
    "name": "name, title, card name, card title, card, nom, titre, nombre, titulo, nome, titel",
    "type": "type, card type, kind, category, tipo, typ",
    "cost": "cost, price, mana cost, cout, coste, costo, custo, kosten",
    "text": "text, rules text, rule text, card text, rules, effect, effects, description, ability, "
    "body, texte, effet, effets, texto, descripcion, descricao, efecto, beschreibung",
    "art": "art, image, picture, artwork, illustration, imagen, imagem, bild",
    "copies": "copies, qty, quantity, count, quantite, cantidad, quantidade, anzahl",
    "flavour": "flavour, flavor, flavour text, flavor text",
    "deck": "deck",
    "back": "back, back text",
    "back_art": "back art, back image",
    "icon": "icon",
    "colour": "colour, color",
    "overflow": "overflow",
}
CARD_HEADINGS = {heading for headings in ROLES.values() for heading in headings.split(", ")}
_ROLE_NAMES = {"title": "name", "picture": "art", "image": "art"}
_SPOKEN = {"name": "title", "art": "picture"}


def loose_cards(
    rows: list[Map], headings: Sequence[Text], file: Path, reading: Reading
) -> tuple[list[Map], dict[str, Text]]:
    """Cards from a file on its own, and the column behind each field. Other columns print too."""
    headings = list(dict.fromkeys([*headings, *(_text(key) for row in rows for key in row)]))
    chosen = _chosen(headings, reading)
    roles = {role: heading for role, heading in chosen.items() if heading}
    for role, heading in _found([h for h in headings if h not in roles.values()]).items():
        if role not in chosen and _suits(role, heading, rows, file, reading):
            roles[role] = heading
    others = [heading for heading in headings if heading not in roles.values()]
    if "name" not in roles and others:
        wordy = (h for h in others if all(re.search(r"[^\W\d]", str(r.get(h, ""))) for r in rows))
        roles["name"] = next(wordy, others[0])
        others.remove(roles["name"])
    read = [
        f"{_SPOKEN.get(role, role)} from {quoted(roles[role])}" for role in ROLES if role in roles
    ]
    shown = f"; as labelled values: {', '.join(others)}" if others else ""
    reading.notes.append(f"{file.name}: {', '.join(read)}{shown}. Change this with --column.")
    fields: dict[str, str] = {heading: role for role, heading in roles.items()}
    return [_card(row, fields) for row in rows], roles | {h: h for h in others}


def pack_card(row: Map) -> Map:
    """A card of a pack, where headings that are field names mean those fields."""
    own = {key: field_name(key) for key in row if field_name(key) in field_names(Card)}
    found = _found([_text(key) for key in row if key not in own])
    extra = {heading: role for role, heading in found.items() if role not in own.values()}
    return _card(row, own | extra)


def _text(key: str) -> Text:
    return key if isinstance(key, Text) else Text(key)


def _card(row: Map, fields: dict[str, str]) -> Map:
    card, others = Map(place=row.place), Map(place=row.place)
    for heading, value in row.items():
        if heading in fields:
            card[fields[heading]] = value
        elif value is not None:
            others[heading] = _flattened(value)
    if others:
        given = card.get("fields", {})
        card["fields"] = Map({**given, **others}, row.place) if isinstance(given, dict) else given
    return card


def _flattened(value: object) -> object:
    if isinstance(value, dict):
        pairs = (f"{key}: {_flattened(item)}" for key, item in value.items() if item is not None)
        return Text(", ".join(pairs), place_of(value))
    if isinstance(value, list):
        if len(value) == 1 and isinstance(value[0], list):
            return value  # an unquoted [[reference]], which validation explains
        return Text(", ".join(map(str, map(_flattened, value))), place_of(next(iter(value), None)))
    return value


def _found(headings: Sequence[Text]) -> dict[str, Text]:
    plain = {plain_heading(heading): heading for heading in reversed(headings)}
    best = {
        role: next((plain[name] for name in names.split(", ") if name in plain), None)
        for role, names in ROLES.items()
    }
    return {role: heading for role, heading in best.items() if heading}


def _chosen(headings: Sequence[Text], reading: Reading) -> dict[str, Text | None]:
    chosen: dict[str, Text | None] = {}
    by_name = {heading.casefold(): heading for heading in headings}
    for spoken, wanted in reading.options.columns.items():
        role = _ROLE_NAMES.get(field_name(spoken), field_name(spoken))
        if role not in ROLES:
            roles = ", ".join(_SPOKEN.get(role, role) for role in ROLES)
            raise UsageError(f"--column can't set {quoted(spoken)}", f"it sets {roles}")
        if wanted and wanted.casefold() not in by_name:
            hint = suggest(wanted, headings, f"the columns are {', '.join(headings)}")
            raise UsageError(f"there is no column {quoted(wanted)}", hint)
        chosen[role] = by_name.get(wanted.casefold())
    return chosen


def _suits(role: str, heading: Text, rows: list[Map], file: Path, reading: Reading) -> bool:
    """Whether a column holds what its heading suggests. If not, it prints as a labelled value."""
    if role not in ("icon", "colour", "art", "back_art"):
        return True
    values = {str(row[heading]) for row in rows if row.get(heading)}
    if role in ("colour", "icon"):
        folders = (bundled.ICONS, file.parent / "icons")
        icons = {path.stem for folder in folders for path in folder.glob("*.svg")}
        fits = (
            icons.__contains__
            if role == "icon"
            else re.compile(r"#([0-9a-fA-F]{3}){1,2}").fullmatch
        )
        if strays := sorted(value for value in values if not fits(value)):
            what = "an icon's name" if role == "icon" else "written like #b3202a"
            reading.notes.append(
                f"{file.name}: {quoted(heading)} prints as text, "
                f"since {quoted(strays[0])} is not {what}."
            )
        return not strays
    plain = all(re.fullmatch(r"[\w ()-]+(/[\w ()-]+)*(\.\w+)?", value) for value in values)
    if (
        len(values) < 3
        or not plain
        or any(find_file(v, [file.parent], heading.place) for v in values)
    ):
        return True
    message = (
        f"none of the {len(values)} pictures in {quoted(heading)} is here, so their names print"
    )
    reading.report("unread", heading.place, message, f"put them beside {quoted(file.name)}")
    return False
