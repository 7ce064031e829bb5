"""A player's file of what they already have."""

import re
from collections.abc import Iterator
from pathlib import Path

from pnpress._internal.base.diagnostics import Text, fault, file_place, nearest, quoted
from pnpress._internal.model.belongings import FORMULA_SIGNS, Belonging, kind_named
from pnpress._internal.model.fields import Map, field_name, field_names, items_of, place_of
from pnpress._internal.read.formats.trees import read_tree
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.rows import read_rows
from pnpress._internal.read.sources import is_tree, read_grids
from pnpress._internal.read.validation import validate

_SYNONYMS = {
    **dict.fromkeys(("qty", "quantity", "copies", "have", "owned"), "count"),
    "type": "kind",
    "title": "name",
    "text": "reminder",
}
_PAIR = re.compile(r"([^:]+):\s*(\d+)")


def read_belongings(path: Path, reading: Reading) -> list[Belonging]:
    """Those lines that can stand. The faults of the others are reported."""
    found = []
    with reading.attempt():
        for raw in _in_tree(path, reading) if is_tree(path, reading) else _in_grids(path, reading):
            belonging, faults, whole = validate(Belonging, raw, place_of(raw, file_place(path)))
            reading.diagnostics += faults
            if belonging and whole:
                found.append(belonging)
    return found


def _field(heading: str) -> str:
    return _SYNONYMS.get(field_name(heading), field_name(heading))


def _in_grids(path: Path, reading: Reading) -> Iterator[Map]:
    known = field_names(Belonging)
    for grid in read_grids(path, reading):
        table = read_rows(grid, lambda heading: _field(heading) in known, reading)
        if table.headings and "name" not in map(_field, table.headings):
            hint = "head its columns Kind, Name, Count and Reminder, as in a kit's own file"
            raise fault("missing-field", table.headings[0].place, "no column is headed Name", hint)
        # A near miss is left in, to be reported as an error: without its count, a line means all.
        own = [h for h in table.headings if _field(h) not in known and not nearest(h, known)]
        for heading in own:
            message = f"the column {quoted(heading)} is not read"
            hint = "keep your own copy of this file: the next kit's will not have it"
            reading.report("unread", heading.place, message, hint)
        for row in table.rows:
            if cells := {key: cell for key, cell in row.items() if key not in own}:
                yield _with_our_fields(Map(cells, row.place))


def _with_our_fields(raw: Map) -> Map:
    fields = Map(place=raw.place)
    for key, value in raw.items():
        is_guarded = isinstance(value, Text) and value[:1] == "'" and value[1:2] in FORMULA_SIGNS
        name = key if _field(key) in fields else Text(_field(key), place_of(key))
        fields[name] = Text(value[1:], value.place) if is_guarded else value
    return fields


def _in_tree(path: Path, reading: Reading) -> Iterator[object]:
    """A list of lines, or the names under each kind: `miniatures: {Zombie: 15}`."""
    for document in read_tree(path, reading):
        if not isinstance(document, Map) or "name" in map(_field, document):
            items = document if isinstance(document, list) else [document]
            yield from (_with_our_fields(i) if isinstance(i, Map) else i for i in items if i)
            continue
        for kind, listed in document.items():
            named = items_of(listed) or []
            for item in named if isinstance(named, list) else [named]:
                yield from _of_kind(kind, item)


def _of_kind(kind: str, item: object) -> Iterator[Map]:
    if isinstance(item, Text) and (pair := _PAIR.fullmatch(item)):  # YAML took it for one value
        item = Map({Text(pair[1], item.place): Text(pair[2], item.place)}, item.place)
    if not isinstance(item, Map):
        yield Map({"kind": kind, "name": item}, place_of(item, place_of(kind)))
    elif "name" in map(_field, item):
        yield Map({"kind": kind, **_with_our_fields(item)}, item.place)
    else:
        field = "reminder" if kind_named(kind) == "rule" else "count"
        for name, value in item.items():
            yield Map({"kind": kind, "name": name, field: value or None}, place_of(name))
