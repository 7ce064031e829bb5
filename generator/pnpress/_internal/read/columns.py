"""Spreadsheet rows as records: which field a heading fills, and rows that continue a record."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, cast, get_args, get_origin

from pnpress._internal.base.diagnostics import Place, Text, nearest
from pnpress._internal.model.casts import Cast, Member
from pnpress._internal.model.fields import (
    Map,
    Model,
    field_name,
    field_names,
    fold,
    items_of,
    paragraphs,
    place_of,
)
from pnpress._internal.model.pack import System
from pnpress._internal.model.pictures import CARD_SETTINGS, is_layout
from pnpress._internal.model.profiles import STANDEE_FIELDS, Figure, Profile
from pnpress._internal.model.records import Record, Weapon
from pnpress._internal.model.tables import Table
from pnpress._internal.read.field_paths import (
    EACH_ROW,
    MEMBER_SYNONYMS,
    FieldPath,
    annotation_at,
    field_path,
    model_at,
    reworded_path,
)
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.recognise.card_settings import card_settings, report_near_layouts
from pnpress._internal.read.recognise.continued import continues_record
from pnpress._internal.read.stat_lines import as_further_line

_NAME: FieldPath = ("name",)
_NO_ROW = -1  # it finds a numbered item, and none of those that each row gives

_SYNONYMS = {
    **dict.fromkeys(("qty", "quantity", "count"), "copies"),
    "title": "name",
    "image": "art",
    "description": "text",
    "flavor_text": "flavour",
}
# Where no system lists the stats, a stored pack may have one called Max or Form.
_STATS_WITHOUT_A_SYSTEM = frozenset(("min", "max", "form", "forms", "fields"))
_ROW_SYNONYMS = {"roll": "roll", "result": "name", "effect": "text", "then": "then"}


class _Slot(NamedTuple):
    """Where an item stands in a list: by the number in its heading, or else by its row."""

    number: int
    row: int
    part: int = 0  # among the items that one cell lists


class _Cell(NamedTuple):
    """One value of a row, and where it belongs."""

    heading: str
    path: FieldPath
    value: Text


class _Items(dict[_Slot, Any]):
    """A list in the making."""


def _path_of(model: type[Model], heading: Text, system: System) -> FieldPath:
    """Where in a record the cells under a heading belong."""
    path = _path_by_words(model, heading, system)
    if not system.stats or not (holder := model_at(model, path[:-1])):
        return path
    return *path[:-1], *_in_terms_of(system, holder, path[-1])


def _in_terms_of(system: System, holder: type[Model], word: str | int) -> FieldPath:
    """A word that is no field may be the system's own: `upgrade Move`, or Points for a cost."""
    fields = field_names(holder)
    if isinstance(word, int) or field_name(word) in fields:
        return (word,)
    if "stats" in fields and fold(word) in map(fold, system.stats):
        return "stats", word
    is_a_column = fold(word) in map(fold, system.attack)
    if "cost" in fields and fold(word) == fold(system.cost) and not is_a_column:
        return ("cost",)
    return (word,)


def _path_by_words(model: type[Model], heading: Text, system: System) -> FieldPath:
    name, has_stats = field_name(heading), issubclass(model, Figure)
    if has_stats and fold(heading) in map(fold, system.stats):
        return "stats", heading
    if model is Profile and (path := _profile_path(heading, system)):
        return path
    if model is Weapon and fold(heading) in map(fold, system.attack):
        return (heading,)
    if name in CARD_SETTINGS and (path := _own_column_path(model, heading, system)):
        return path
    if path := field_path(model, heading):
        return path
    # With no system, a column called Profile may be a stat, and one called Event a deck's titles.
    if issubclass(model, Record) and name == model.kind and (system.stats or model is Cast):
        return _NAME
    if model is Table and name in _ROW_SYNONYMS:
        return "rows", EACH_ROW, _ROW_SYNONYMS[name]
    if "attacks" in field_names(model) and fold(heading) in map(fold, system.attack):
        return "attacks", EACH_ROW, heading
    if (system.stats or not has_stats) and (path := reworded_path(model, heading)):
        return path
    if name in _SYNONYMS:
        return (_SYNONYMS[name],)
    if has_stats and _may_be_a_stat(heading, model, system):
        return "stats", heading
    return (heading,)


def _own_column_path(model: type[Model], heading: Text, system: System) -> FieldPath | None:
    """Where Focus, Zoom or Layout goes if it may be the game's own. Its cells may overrule this."""
    if "attacks" in field_names(model) and fold(heading) in map(fold, system.attack):
        return "attacks", EACH_ROW, heading
    if issubclass(model, Figure) and not system.stats:
        return "stats", heading
    return ("values", heading) if model is Weapon else None


def _picture_paths(
    model: type[Model], rows: Sequence[Map], paths: dict[str, FieldPath], system: System
) -> dict[str, FieldPath]:
    """For the columns that are about the picture, and that the system does not claim."""
    declared = set(map(fold, (*system.stats, *system.attack, *system.fields)))
    headings = [heading for heading in paths if fold(heading) not in declared]
    found = card_settings(rows, headings, ("art",) in paths.values(), has_stats=True)
    return {heading: (name,) for heading, name in found.items() if name in field_names(model)}


def _with_layout_as_a_stat(row: Map, paths: dict[str, FieldPath]) -> dict[str, FieldPath]:
    """The paths for one row of a sheet whose stats are not listed, if its Layout names none."""
    others = [key for key in row if paths[key] == ("layout",) and not is_layout(row[key])]
    return paths | {key: ("stats", key) for key in others} if others else paths


def _profile_path(heading: Text, system: System) -> FieldPath | None:
    """For the headings that a profile has and no other record does."""
    name = field_name(heading)
    is_free = name not in field_names(Profile) or name in (*CARD_SETTINGS, *STANDEE_FIELDS)
    if is_free and name in map(field_name, system.fields):
        return "fields", heading
    if not system.stats:
        path = field_path(Profile, heading)
        return ("stats", heading) if path and path[0] in _STATS_WITHOUT_A_SYSTEM else None
    return None


def _may_be_a_stat(heading: Text, model: type[Model], system: System) -> bool:
    """As a stat, an unknown column prints if there is no system, and is explained if there is."""
    if system.stats and not nearest(heading, system.stats):
        return False
    fields = field_names(model).difference(_STATS_WITHOUT_A_SYSTEM, CARD_SETTINGS, STANDEE_FIELDS)
    return not nearest(heading, fields)


def is_field(model: type[Model], heading: str) -> bool:
    """Whether a heading fills one of a model's fields, in a pack with no system."""
    return _path_of(model, Text(heading), System())[0] in field_names(model)


def known_headings(model: type[Model]) -> set[str]:
    """The headings by which a sheet's header row is recognised."""
    names = {*field_names(model), *_SYNONYMS}
    if model is Cast:
        names |= {"cast", "member", *field_names(Member), *MEMBER_SYNONYMS}
    return {name.replace("_", " ") for name in names}


def records_from(
    rows: Sequence[Map], model: type[Model], system: System, reading: Reading
) -> list[Map]:
    """A record for each row, or for several where the later ones continue it. Raises BuildError."""
    records: list[Map] = []
    headings = dict.fromkeys(heading for row in rows for heading in row)
    paths = {key: _path_of(model, Text(key, place_of(key)), system) for key in headings}
    paths |= _picture_paths(model, rows, paths, system)
    has_free_stats = issubclass(model, Figure) and not system.stats
    if has_free_stats:
        report_near_layouts(rows, reading)
    itemised = _itemised(model, paths)
    paths |= itemised
    so_far: dict[FieldPath, Text] = {}  # the last record's values that are in no list
    name_lists: dict[FieldPath, Text] = {}  # and its latest cell in each itemised column
    for number, row in enumerate(rows):
        own = _with_layout_as_a_stat(row, paths) if has_free_stats else paths
        if model is Profile and (line := as_further_line(row, paths, so_far, reading)):
            own, of_the_line = line
            so_far |= of_the_line
        listed = [key for key in row if is_in_a_list(model, own[key])]
        # Unknown fields don't count: they are reported.
        known = (key for key in row if key not in listed and own[key][0] in field_names(model))
        given = {own[key]: row[key] for key in known}
        name = given.pop(_NAME, None)
        may_continue = issubclass(model, Record) and records and listed
        if may_continue and continues_record(name, so_far.get(_NAME), given, so_far):
            row = _with_earlier_items(row, records[-1], listed, own)
        else:
            records.append(Map(place=row.place))
            so_far = {_NAME: name} if name else {}
            name_lists = {}
        so_far |= given
        row = _without_repeated_lists(row, own, itemised, name_lists)
        _put_row(records[-1], _cells(row, own, itemised), number)
    return [_finished(record) for record in records]


def record_from_cells(cells: Iterable[tuple[FieldPath, Text]], place: Place) -> Map:
    """One record, from values in any order. A field that an item has already starts the next."""
    record, item = Map(place=place), dict[FieldPath, int]()
    filled: set[tuple[FieldPath, int]] = set()
    for path, value in cells:
        list_path = path[: path.index(EACH_ROW)] if EACH_ROW in path else None
        if list_path and (path, item.setdefault(list_path, 0)) in filled:
            item[list_path] += 1
        number = item[list_path] if list_path else 0
        filled.add((path, number))
        _put(record, path, value, number)
    finished: Map = _finished(record)
    return finished


def _itemised(model: type[Model], paths: dict[str, FieldPath]) -> dict[str, FieldPath]:
    """Columns that list things by name, where other columns describe the items of that list.

    Their cells then give items too, as Weapons does beside Range. Each has the path of a name.
    """
    described = {
        path[:at] for path in paths.values() for at, step in enumerate(path) if step == EACH_ROW
    }
    return {
        heading: (*path, EACH_ROW, item.short)
        for heading, path in paths.items()
        if path in described and (item := model_at(model, path)) and item.short
    }


def _without_repeated_lists(
    row: Map, paths: dict[str, FieldPath], itemised: Collection[str], above: dict[FieldPath, Text]
) -> Map:
    """A list that comes again, as a merged cell does, adds nothing unless the row describes it."""
    others = [paths[heading] for heading in row if heading not in itemised]
    kept = Map(row, row.place)
    for heading in filter(row.__contains__, itemised):
        path = paths[heading]
        is_described = path not in others and any(other[:-1] == path[:-1] for other in others)
        if above.get(path) == row[heading] and not is_described and path.count(EACH_ROW) == 1:
            del kept[heading]
        above[path] = row[heading]
    return kept


def _cells(row: Map, paths: dict[str, FieldPath], itemised: Collection[str]) -> Iterator[_Cell]:
    """A row's values. Its other columns describe the last thing listed, unless they name one."""
    named = {paths[heading] for heading in row if heading not in itemised}
    for heading, value in row.items():
        path = paths[heading]
        if heading not in itemised:
            yield _Cell(heading, path, value)
            continue
        names = cast(list[Text], items_of(value))
        last = EACH_ROW - 1 if path in named else EACH_ROW
        for step, name in enumerate(names, last - len(names) + 1):
            yield _Cell(heading, (*path[:-2], step, path[-1]), name)


def is_in_a_list(model: type[Model], path: FieldPath) -> bool:
    """Whether a cell is part of an item that each row gives, or itself lists things."""
    if EACH_ROW in path or (model is Profile and path[0] in ("fields", "forms")):
        return True
    if any(isinstance(step, int) for step in path):  # a numbered item is one value of its record
        return False
    annotation = annotation_at(model, path)
    return get_origin(annotation) is dict or ... in get_args(annotation)  # a point is no list


def _with_earlier_items(
    row: Map, record: Map, listed: Iterable[str], paths: dict[str, FieldPath]
) -> Map:
    """A further row, in which a cell that lists things also has those that the record has."""
    row = Map({key: cell for key, cell in row.items() if paths[key] != _NAME}, row.place)
    for key in listed:
        earlier: Any = record
        for step in paths[key]:
            earlier = earlier.get(_key(step, _NO_ROW)) if isinstance(earlier, dict) else None
        if isinstance(earlier, Text):
            row[key] = (
                earlier if row[key] in earlier.split("\n") else paragraphs([earlier, row[key]])
            )
    return row


def _put_row(record: Map, cells: Iterable[_Cell], number: int) -> None:
    filled = set()
    for heading, path, value in cells:
        _put(record, (_again(heading),) if path in filled else path, value, number)
        filled.add(path)


def _again(key: object) -> str:
    """The key of a second value for one field. No field has it, so validation reports it."""
    return f"{key} (again)"


def _put(record: Map, path: FieldPath, value: Text, row: int) -> None:
    """Store a cell's value, making the mappings and lists on the way to it."""
    holder: Any = record
    for step, next_step in pairwise(path):
        key = _key(step, row)
        if isinstance(holder.get(key), str):
            holder[_again(key)] = holder.pop(key)
        empty = _Items() if isinstance(next_step, int) else Map(place=value.place)
        holder = holder.setdefault(key, empty)
    key = _key(path[-1], row)
    if isinstance(holder.get(key), dict):
        key = _again(key)
    holder[key] = value


def _key(step: str | int, row: int) -> str | _Slot:
    """Steps below EACH_ROW are the items that a cell lists before the row's own."""
    if isinstance(step, str):
        return step
    return _Slot(0, row, step) if step <= EACH_ROW else _Slot(step, 0)


def _finished(value: Any) -> Any:
    """The value with each list in the making turned into a list."""
    if isinstance(value, _Items):
        items = _with_blanks(value)
        return [_finished(items[slot]) for slot in sorted(items)]
    if isinstance(value, Map):
        return Map({key: _finished(item) for key, item in value.items()}, value.place)
    return value


def _with_blanks(items: _Items) -> _Items:
    """Numbered cells keep their places: `cell 3` stays third when `cell 2` is empty."""
    if not all(isinstance(item, str) and not slot.row for slot, item in items.items()):
        return items
    last = max(slot.number for slot in items)
    return _Items({_Slot(number, 0): Text() for number in range(1, last)} | items)
