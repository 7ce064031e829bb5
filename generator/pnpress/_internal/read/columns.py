"""Spreadsheet rows as records: which field a heading fills, and rows that continue a record."""

import re
from collections.abc import Iterable
from typing import Any, get_origin

from pnpress._internal.base.diagnostics import Text, nearest
from pnpress._internal.model.fields import (
    Map,
    Model,
    field_name,
    field_names,
    fold,
    model_in,
    place_of,
)
from pnpress._internal.model.pack import System
from pnpress._internal.model.records import Figure
from pnpress._internal.model.tables import Table

Path = tuple[str | int, ...]
_EACH_ROW = -1  # a list that takes an item from each row

_SYNONYMS = {
    **dict.fromkeys(("qty", "quantity", "count"), "copies"),
    "title": "name",
    "image": "art",
    "description": "text",
    "flavor_text": "flavour",
}
_ROW_SYNONYMS = {"roll": "roll", "result": "name", "effect": "text", "then": "then"}


class _Items(dict[tuple[int, int], Any]):
    """A list in the making, by position."""


def _nested_path(model: type[Model], heading: Text) -> Path | None:
    """`attack 2 range` or `attacks.2.range` as ("attacks", 2, "range")."""
    if (name := field_name(heading)) in field_names(model):
        field = model.model_fields.get(name)
        listed = field and get_origin(field.annotation) is tuple
        inner = model_in(field.annotation) if field and listed else None
        # A list with no plural, like `victory`, takes an item from each row as `attack` does.
        if inner and inner.short and not name.endswith("s"):
            return name, _EACH_ROW, inner.short
        return (name,)
    for name, field in model.model_fields.items():
        stem = name.removesuffix("s").replace("_", "[ _-]")
        match = re.fullmatch(rf"(?i){stem}s?(?:[ ._-]*(\d{{1,3}}))?(?:[ ._:-]+(.+))?", heading)
        if not match:
            continue
        rest = Text(match[2] or "", heading.place)
        inner, origin = model_in(field.annotation), get_origin(field.annotation)
        if origin is dict and rest and not match[1]:
            return name, rest
        start: Path = (name, int(match[1] or _EACH_ROW)) if origin is tuple else (name,)
        if inner and rest:
            return *start, *(_nested_path(inner, rest) or [rest])
        if origin is tuple and not rest:
            return (*start, inner.short or "name") if inner else start
    return None


def path_of(model: type[Model], heading: Text, system: System) -> Path:
    name = field_name(heading)
    if issubclass(model, Figure) and fold(heading) in map(fold, system.stats):
        return "stats", heading
    if path := _nested_path(model, heading):
        return path
    if model is Table and name in _ROW_SYNONYMS:
        return "rows", _EACH_ROW, _ROW_SYNONYMS[name]
    if "attacks" in field_names(model) and fold(heading) in map(fold, system.attack):
        return "attacks", _EACH_ROW, heading
    # As a stat, a stray column prints if there is no system, and is explained if there is.
    is_stat = not system.stats or nearest(heading, system.stats)
    if (
        issubclass(model, Figure)
        and name not in _SYNONYMS
        and is_stat
        and not nearest(heading, field_names(model))
    ):
        return "stats", heading
    return (_SYNONYMS.get(name, heading),)


def known_headings(model: type[Model]) -> set[str]:
    return {name.replace("_", " ") for name in (*field_names(model), *_SYNONYMS)}


def records_from(rows: Iterable[Map], model: type[Model], system: System) -> list[Map]:
    """A row that only adds to the lists of the record above it continues that record."""
    records: list[Map] = []
    paths: dict[str, Path] = {}
    fixed: dict[Path, str] = {}
    for number, row in enumerate(rows):
        for heading in row.keys() - paths.keys():
            paths[heading] = path_of(model, Text(heading, place_of(heading)), system)
        own = {paths[key]: value for key, value in row.items() if _EACH_ROW not in paths[key]}
        known = (path for path in own if path[0] in field_names(model))  # others are reported
        repeats = all(fixed.get(path, own[path]) == own[path] for path in known)
        if not (records and repeats and len(own) < len(row)):
            records.append(Map(place=row.place))
            fixed = {}
        fixed |= own
        taken = set()
        for heading, value in row.items():
            path = paths[heading]
            # A second column for the same field keeps its heading, and is reported as unknown.
            _put(records[-1], (f"{heading} (again)",) if path in taken else path, value, number)
            taken.add(path)
    return [_finished(record) for record in records]


def _put(record: Map, path: Path, value: Text, row: int) -> None:
    holder: Any = record
    for at, step in enumerate(path):
        key = (max(step, 0), row if step == _EACH_ROW else 0) if isinstance(step, int) else step
        if at + 1 == len(path):
            if isinstance(holder.get(key), dict):
                key = f"{key} (again)"
            holder[key] = value
        else:
            if isinstance(holder.get(key), str):
                holder[f"{key} (again)"] = holder.pop(key)
            fresh = _Items() if isinstance(path[at + 1], int) else Map(place=value.place)
            holder = holder.setdefault(key, fresh)


def _finished(value: Any) -> Any:
    if isinstance(value, _Items):
        if all(isinstance(item, str) and not key[1] for key, item in value.items()):
            last = max(position for position, _ in value)  # numbered cells keep their places
            value = _Items({(position, 0): Text() for position in range(1, last)} | value)
        return [_finished(value[key]) for key in sorted(value)]
    if isinstance(value, Map):
        return Map({key: _finished(item) for key, item in value.items()}, value.place)
    return value
