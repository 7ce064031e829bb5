"""Flags that are kept in a file, as the app saves them and --choices reads them."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import PositiveInt, TypeAdapter, ValidationError

from pnpress._internal.base.diagnostics import (
    BuildError,
    Problem,
    fault,
    file_place,
    quoted,
    suggest,
)
from pnpress._internal.model.fields import field_name, field_names
from pnpress._internal.model.settings import Settings
from pnpress._internal.read.decoding import read_text
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.sources import SUFFIXES
from pnpress._internal.read.validation import cause_and_hint

Choices = dict[str, Any]  # by the name of their flag, with underscores

_Names = str | list[str]
_VERSION = "choices"  # the key that holds the version of this format
# What each may hold, besides the print settings.
_TYPES: dict[str, Any] = {
    **dict.fromkeys(("theme", "encoding", "hidden", "rows", "language"), str),
    **dict.fromkeys(("template", "pictures", "have"), str),
    **dict.fromkeys(("sheet", "hide", "labelled", "font", "deck", "scenario", "cast"), _Names),
    **dict.fromkeys(("header_row", "tables", "rounds"), int),
    **dict.fromkeys(("full", "whole_circles"), bool),
    "column": dict[str, str] | _Names,
    _VERSION: PositiveInt,
}
_PATHS = ("template", "pictures", "have", "font")


def read_choices(file: Path) -> Choices:
    """As they are written. Raises BuildError."""
    return parse_choices(read_text(file, Reading()), file)


def parse_choices(text: str, file: Path) -> Choices:
    choices: Choices = {}
    for key, value in _pairs_in(text, file):
        place = file_place(file, text.count("\n", 0, max(0, text.find(f'"{key}"'))) + 1)
        name = field_name(key.lstrip("-"))
        try:
            if name in choices:
                raise Problem("bad-value", f"{quoted(key)} is given twice", "remove one")
            if value is not None:
                _check(name, value)
                choices[name] = value
        except Problem as problem:
            raise BuildError([problem.at(place)]) from None
    choices.pop(_VERSION, None)
    return choices


def _pairs_in(text: str, file: Path) -> list[tuple[str, object]]:
    """With any key that stands twice."""
    objects: list[list[tuple[str, object]]] = []  # the outermost ends last

    def noted(pairs: list[tuple[str, object]]) -> dict[str, object]:
        objects.append(pairs)
        return dict(pairs)

    try:
        written = json.loads(text, object_pairs_hook=noted)
    except (ValueError, RecursionError) as error:
        place = file_place(file, getattr(error, "lineno", 1))
        cause = f"this is not JSON ({getattr(error, 'msg', 'it is too deep or too long')})"
        raise fault("syntax", place, cause, "mend it, or delete it to start afresh") from None
    if not isinstance(written, dict):
        hint = 'write it like {"paper": "letter"}'
        raise fault("bad-value", file_place(file), "this holds no choices", hint)
    return objects[-1]


def _check(name: str, value: object) -> None:
    """Raises Problem."""
    is_a_setting = name in field_names(Settings)
    if not is_a_setting and name not in _TYPES:
        hint = suggest(name, [*field_names(Settings), *_TYPES], "use a flag's name, such as paper")
        raise Problem("unknown-field", f"there is no choice {quoted(name)}", hint)
    try:
        if is_a_setting:
            Settings.model_validate({name: value})
        else:
            TypeAdapter(_TYPES[name]).validate_python(value, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        if is_a_setting:
            raise Problem("bad-value", *cause_and_hint(first)) from None
        hint = first["msg"].replace("Input", "it")
        raise Problem("bad-value", f"{name} can't be {quoted(value)}", hint) from None
    if name == _VERSION and value != 1:
        raise Problem("bad-value", "a later pnpress wrote this file", "update yours")


def choices_text(choices: Mapping[str, object]) -> str:
    return json.dumps({_VERSION: 1, **choices}, indent=2, ensure_ascii=False) + "\n"


def as_options(choices: Choices, folder: Path) -> Choices:
    """With the files that they name found from the folder of their own."""

    def found(name: str, word: str) -> str:
        is_a_path = name in _PATHS or (name == "cast" and word.lower().endswith(SUFFIXES))
        return str(folder / word) if is_a_path else word

    options = dict(choices)
    for name in options.keys() & {*_PATHS, "cast"}:
        value = options[name]
        is_one = isinstance(value, str)
        options[name] = found(name, value) if is_one else [found(name, word) for word in value]
    return options
