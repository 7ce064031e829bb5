"""A cast as the builder edits it: its file's own fields, with each short form written out.

Nothing here validates. So a cast with a faulty field still opens whole, and keeps that field.
"""

from pathlib import Path
from typing import Any, NamedTuple

from pnpress._internal.base.diagnostics import (
    BuildError,
    Diagnostic,
    Place,
    Problem,
    fault,
    file_place,
    has_errors,
    quoted,
)
from pnpress._internal.jobs.importing import as_yaml
from pnpress._internal.model.casts import Cast, Member
from pnpress._internal.model.fields import (
    Map,
    Model,
    field_name,
    field_names,
    items_of,
    original,
    pairs_of,
    place_of,
)
from pnpress._internal.model.records import Attack
from pnpress._internal.read.cast_files import WRAPPERS, is_a_cast
from pnpress._internal.read.decoding import as_text, unfenced
from pnpress._internal.read.formats.trees import parse_tree
from pnpress._internal.read.reading import Reading

Fields = dict[str, Any]  # any that an author wrote, as text, lists and further fields

_LISTS = ("upgrades", "gadgets", "rules", "remove", "attacks", "replaces")
_PAIRS = ("adds", "improve")
_TEXTS = ("name", "side", "profile", "archetype", "count", "art")
# These tie a game's own cast to its place in the booklet, and to the scenarios it was made for.
_NOT_COPIED = ("aka", "number", "extends", "scenarios")


class Document(NamedTuple):
    """A cast's fields, and where in its file each member stands."""

    cast: Fields
    starts: list[tuple[Place, int | None]]  # of each member by position, and each other field

    def member_at(self, found: Diagnostic) -> int | None:
        """The position of the member that a finding in this file is about, if it is about one."""
        earlier = [
            (place.line, place.column, member)
            for place, member in self.starts
            if (place.line, place.column) <= (found.line, found.column)
        ]
        return max(earlier, key=lambda start: start[:2])[2] if earlier else None


def parse_document(data: bytes, file: Path) -> Document:
    """Raises BuildError if saving what was read could lose something that the file says."""
    reading = Reading()
    trees = parse_tree(unfenced(as_text(data, file, reading)), file, reading)
    if has_errors(reading.diagnostics):
        raise BuildError(reading.diagnostics)
    raw = _only_cast(trees, file)
    cast = {"name": file.stem} | _named_fields(raw, Cast)
    members = _listed(cast.get("members", []))
    cast["members"] = [_member(each) for each in members]
    starts: list[tuple[Place, int | None]] = [(place_of(key, raw.place), None) for key in raw]
    starts[:0] = [(place_of(each), at) for at, each in enumerate(members)]
    return Document(_plain(cast), starts)


def document_bytes(cast: Fields, file: Path) -> bytes:
    """In the one form that reading it and writing it again gives. Raises BuildError."""
    read = parse_document(as_yaml(_plain(cast)), file).cast
    members = [each["profile"] if each.keys() == {"profile"} else each for each in read["members"]]
    return as_yaml(read | {"members": members})


def copied(cast: Cast) -> Fields:
    """The fields of one of a game's own casts."""
    return {name: value for name, value in _plain(cast).items() if name not in _NOT_COPIED}


def _only_cast(trees: list[Any], file: Path) -> Map:
    """A file may hold it under a wrapper, in a list, or as just a list of its members."""
    items: list[Any] = []
    for tree in trees:
        if isinstance(tree, Map) and len(tree) == 1 and field_name(next(iter(tree))) in WRAPPERS:
            tree = next(iter(tree.values())) or []
        items += tree if isinstance(tree, list) else [tree]
    casts = [item for item in items if isinstance(item, Map) and is_a_cast(item)]
    if not casts:
        return Map({"members": items}, file_place(file))
    if len(items) > 1:
        cause = "this file holds more than one cast, and the builder opens one at a time"
        raise fault("bad-value", place_of(items[1]), cause, "give each cast a file of its own")
    return casts[0]


def _named_fields(raw: Map, model: type[Model]) -> Fields:
    """With `Back Art` as `back_art`. A key that is no field stays as it is."""
    fields: Fields = {}
    for key, value in raw.items():
        name = field_name(key) if field_name(key) in field_names(model) else str(key)
        if name in fields:
            raise fault("bad-value", place_of(key), f"{quoted(key)} is given twice", "keep one")
        if name in _TEXTS and not isinstance(value, str | None):
            cause = f"{name} should be text, but it reads as a list or as fields"
            raise fault("bad-value", place_of(key), cause, "put it in quotes")
        if value is not None:
            fields[name] = value
    return fields


def _listed(value: object) -> list[Any]:
    items = items_of(value)
    return items if isinstance(items, list) else [items]


def _member(raw: object) -> Fields:
    if isinstance(raw, str):
        return {"profile": str(raw)}
    if not isinstance(raw, Map):
        place = place_of(next(iter(_listed(raw)), None))
        hint = "give a profile's name, or fields such as profile and count"
        raise fault("bad-value", place, "this member is a list", hint)
    member = _named_fields(raw, Member)
    member |= {name: _listed(member[name]) for name in _LISTS if name in member}
    try:
        member |= {name: pairs_of(member[name]) for name in _PAIRS if name in member}
    except Problem as problem:
        raise BuildError([problem.at(raw.place)]) from None
    if "attacks" in member:
        member["attacks"] = [_attack(each) for each in member["attacks"]]
    return member


def _attack(raw: object) -> object:
    """A weapon's name, or an attack that is written out."""
    if not isinstance(raw, Map):
        return raw
    fields = _named_fields(raw, Attack)
    return fields["name"] if fields.keys() == {"name"} else fields


def _plain(value: object) -> Any:
    """As text, lists and fields alone. A translation gives way to its original."""
    if isinstance(value, Model):
        given = value.model_fields_set & field_names(type(value))
        value = {name: each for name, each in value if name in given}
    if isinstance(value, dict):
        return {_plain(key): _plain(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(original(value) if isinstance(value, str) else value)
