"""Where in a record the cells under a heading belong: `attack 2 range`, or `map terrain at`."""

import re
from typing import Any, get_args, get_origin

from pydantic.fields import FieldInfo

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.casts import Member
from pnpress._internal.model.fields import Model, field_name, field_names, model_in
from pnpress._internal.model.pictures import Pictured
from pnpress._internal.model.profiles import Upgrade

# The way from a record to one of its values: names of fields, and positions in lists.
FieldPath = tuple[str | int, ...]
EACH_ROW = -1  # a list that takes an item from each row

MEMBER_SYNONYMS = {
    **dict.fromkeys(("qty", "quantity", "copies"), "count"),
    **dict.fromkeys(("unit", "model", "figure"), "profile"),
    **dict.fromkeys(("weapon", "weapons"), "attacks"),
    **dict.fromkeys(("image", "picture", "photo"), "art"),
}
_INNER_SYNONYMS: dict[type[Model], dict[str, str]] = {
    Member: MEMBER_SYNONYMS,
    Upgrade: {"rules": "add"},
}
_OTHER_WORDS = {
    "attacks": re.compile(r"(?i)weapons?(?![a-z])"),
    "upgrades": re.compile(r"(?i)options?(?![a-z])"),
    "rules": re.compile(r"(?i)special[ _-]rules?$"),
}


def field_path(model: type[Model], heading: Text) -> FieldPath | None:
    """The path of a heading that is, or starts with, the name of one of the model's fields."""
    every = {field.alias or name: field for name, field in model.model_fields.items()}
    fields = {name: field for name, field in every.items() if name in field_names(model)}
    if (name := field_name(heading)) in fields:
        return _whole_field_path(name, fields[name])
    paths = (_nested_path(name, field, heading) for name, field in fields.items())
    return next(filter(None, paths), None)


def inner_path(model: type[Model], heading: Text) -> FieldPath | None:
    """As `field_path`, within something that a record holds."""
    if synonym := _INNER_SYNONYMS.get(model, {}).get(field_name(heading)):
        return (synonym,)
    return field_path(model, heading) or reworded_path(model, heading)


def reworded_path(model: type[Model], heading: Text) -> FieldPath | None:
    """`weapon range` as if it said `attack range`, and `option cost` as `upgrade cost`."""
    for name, word in _OTHER_WORDS.items():
        if match := word.match(heading):
            return field_path(model, Text(name + heading[match.end() :], heading.place))
    return None


def model_at(model: type[Model], path: FieldPath) -> type[Model] | None:
    """What a record holds at the end of a path, alone or in a list. None if that is no model."""
    holder: type[Model] | None = model
    for step in (step for step in path if isinstance(step, str)):
        field = holder.model_fields.get(step) if holder else None
        holder = model_in(field.annotation) if field else None
    return holder


def annotation_at(model: type[Model], path: FieldPath) -> Any:
    """The type of the field at the end of a path. None if it leads to no field."""
    holder = model_at(model, path[:-1])
    field = holder.model_fields.get(str(path[-1])) if holder else None
    return field.annotation if field else None


def _whole_field_path(name: str, field: FieldInfo) -> FieldPath:
    """A cell holds the whole field where it can: `attacks` lists several by name."""
    inner = model_in(field.annotation)
    if inner and not _is_list(field):
        return (name, inner.short) if inner.short else (name,)
    # A list with no plural, like `terrain`, takes an item from each row as `attack` does.
    if inner and not (inner.short and name.endswith("s")):
        return name, EACH_ROW, _leading_field(inner)
    return (name,)


def _nested_path(name: str, field: FieldInfo, heading: Text) -> FieldPath | None:
    """`attack 2 range` or `attacks.2.range` as ("attacks", 2, "range")."""
    stem = name.removesuffix("s").replace("_", "[ _-]").replace("colour", "colou?r")
    match = re.fullmatch(rf"(?i){stem}s?(?:[ ._-]*(\d{{1,3}}))?(?:[ ._:-]+(.+))?", heading)
    if not match:
        return None
    number, rest = match[1], Text(match[2] or "", heading.place)
    inner, is_list = model_in(field.annotation), _is_list(field)
    if get_origin(field.annotation) is dict and rest and not number:
        return name, rest
    start: FieldPath = (name, int(number or EACH_ROW)) if is_list else (name,)
    if inner and rest:
        return *start, *(inner_path(inner, rest) or [rest])
    if is_list and not rest:
        return (*start, _leading_field(inner)) if inner else start
    return None


def _is_list(field: FieldInfo) -> bool:
    """Whether it is a tuple, or may be one."""
    kinds = [field.annotation]
    while kinds and get_origin(kinds[0]) is not tuple:
        kinds = [] if get_origin(kinds[0]) is dict else list(get_args(kinds[0]))
    return bool(kinds)


def _leading_field(model: type[Model]) -> str:
    """The field that an item's own heading fills: a zone's name, or a marker's token."""
    return model.short or ("name" if "name" in model.model_fields else fields_in_order(model)[0])


def fields_in_order(model: type[Model]) -> list[str]:
    """Those that a row of cells fills in turn. A picture needs a heading of its own."""
    wanted = field_names(model) - field_names(Pictured)
    return [name for name in model.model_fields if name in wanted]
