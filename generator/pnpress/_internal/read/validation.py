"""Located values to models, with each fault put in the author's terms."""

from collections.abc import Collection
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from pnpress._internal.base.diagnostics import (
    Diagnostic,
    Place,
    Problem,
    finding,
    quoted,
    suggest,
)
from pnpress._internal.model.fields import Map, Model, field_name, field_names, model_in, place_of
from pnpress._internal.model.profiles import Profile

M = TypeVar("M", bound=Model)


class Validated(NamedTuple, Generic[M]):
    """What could be made of one raw record."""

    model: M | None
    faults: list[Diagnostic]
    whole: bool  # no field was left out


def validate(
    model: type[M], raw: Any, place: Place, explained: Collection[str] = ()
) -> Validated[M]:
    """Faulty fields are left out where the rest can stand, so that later stages still check it.

    Values in `explained` have been reported already.
    """
    try:
        return Validated(model.model_validate(raw), [], whole=True)
    except ValidationError as error:
        errors = error.errors()
    faults = [
        _explain(model, raw, place, error)
        for error in errors
        if not _is_explained(error["input"], explained)
    ]
    return Validated(_without_faulty_fields(model, raw, errors), faults, whole=False)


def _is_explained(given: object, explained: Collection[str]) -> bool:
    if isinstance(given, list):
        return any(str(item) in explained for item in given)
    return isinstance(given, str) and given in explained


def _without_faulty_fields(model: type[M], raw: Any, errors: list[ErrorDetails]) -> M | None:
    if not isinstance(raw, Map):
        return None
    faulty = {field_name(str(error["loc"][0])) for error in errors if error["loc"]}
    rest = {key: value for key, value in raw.items() if field_name(key) not in faulty}
    try:
        return model.model_validate(Map(rest, raw.place))
    except ValidationError:
        return None


def _locate(raw: Any, path: tuple[str | int, ...], place: Place) -> tuple[Place, Place]:
    """The places of the value at `path` and of its key, or the nearest that are known."""
    key_place = place = place_of(raw, place)
    for step in path:
        if isinstance(raw, dict):
            key = next((k for k in raw if field_name(k) == field_name(str(step))), None)
            if key is None:
                continue
            raw, key_place = raw[key], place_of(key, place)
            if key_place.source.cells and not isinstance(raw, str):
                key_place = place
            place = key_place
        elif isinstance(raw, list) and isinstance(step, int) and step < len(raw):
            raw = raw[step]
        place = place_of(raw, place)
    return place, key_place


def _model_at(model: type[Model], path: tuple[str | int, ...]) -> type[Model]:
    """The innermost model on the way to the value at `path`."""
    for step in path:
        if field := model.model_fields.get(str(step)):
            model = model_in(field.annotation) or model
    return model


def cause_and_hint(error: ErrorDetails) -> tuple[str, str]:
    """One of pydantic's errors in our own words."""
    given = error["input"]
    match error["type"]:
        case "value_error" if isinstance(error["ctx"]["error"], Problem):
            return error["ctx"]["error"].cause, error["ctx"]["error"].hint
        case "literal_error":
            return f"{quoted(given)} is not one of the choices", f"use {error['ctx']['expected']}"
        case "model_type" | "dict_type":
            return "this should be fields with values", "write each as 'field: value'"
    return error["msg"].lower(), "see docs/pack-format.md"


def _explain(model: type[Model], raw: Any, place: Place, error: ErrorDetails) -> Diagnostic:
    path = error["loc"]
    place, key_place = _locate(raw, path, place)
    name = next((str(step).strip() for step in reversed(path) if isinstance(step, str)), "")
    if error["type"] == "extra_forbidden":
        known = sorted(field_names(_model_at(model, path[:-1])))
        hint = suggest(name, known, f"the fields here are {', '.join(known)}")
        if model is Profile and len(path) == 1 and not hint.startswith("did you"):
            hint = f"to print it on the card, list it under the system's fields; otherwise {hint}"
        return finding("unknown-field", key_place, f"{quoted(name)} is not a field here", hint)
    if error["type"] == "missing":
        return finding("missing-field", place, f"this has no {name}", f"give it {quoted(name)}")
    cause, hint = cause_and_hint(error)
    return finding("bad-value", place, f"{name}: {cause}" if name else cause, hint)
