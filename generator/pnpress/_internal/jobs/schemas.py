"""JSON Schemas of the pack format, for editors.

Pydantic describes each model as it is once read. The reader takes much more: any spelling of a key
or a choice, one value for a list, a name for a record. All that is added here, and the
usual spellings stay in `properties` and `enum`, which is where editors find their suggestions.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from pnpress._internal.base import bundled
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.fields import SPELLINGS, Model
from pnpress._internal.model.formats import CARD_SIZES, PAPERS
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.pack import Header
from pnpress._internal.model.records import Card
from pnpress._internal.model.settings import Settings
from pnpress._internal.render.labels import shipped_labels
from pnpress._internal.write.folder import writing
from pnpress._internal.write.manifest import Manifest

Schema = dict[str, Any]

_EMPTY: Schema = {"type": "null"}
_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_NAMED_VALUE = r"\[\[\s*="  # which may stand in any field
_A_SIZE = r"^\s*[0-9.]"


def write_schemas(out: Path) -> Path:
    models: dict[str, type[Model]] = {"pack": Header, **MODELS}
    labels = "".join(f"  {json.dumps(label)}: {json.dumps(label)}\n" for label in shipped_labels())
    with writing(out / "schemas") as output:
        for name, model in models.items():
            schema = file_schema(name, model)
            output.write(f"{name}.schema.json", json.dumps(schema, indent=1).encode())
        output.write(
            "labels.yaml", f"# Copy into pack.yaml, and translate.\nlabels:\n{labels}".encode()
        )
        output.finish(Manifest())
    return output.folder


def file_schema(name: str, model: type[Model]) -> Schema:
    """A file holds one record or a list of them, and either may stand under the file's name."""
    own = model.model_json_schema(schema_generator=_WithoutDefaults)
    given = own.pop("$defs", {}) | {"record": own}
    definitions = {key: _model_schema(key, node) for key, node in given.items()}
    record = _reference("record")
    content = _one_or_list(record, record)
    if model is Cast:  # a player's file may list just the members
        content = {"anyOf": [content, {"type": "array", "items": _reference("Member")}]}
    is_wrapped = {
        "type": "object",
        "minProperties": 1,
        "maxProperties": 1,
        "propertyNames": {"pattern": _whole([_any_case(name)])},
    }
    definitions["content"] = content if model is Header else _or_empty(content)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"pnpress {own['title']}",
        "$defs": definitions,
        "if": is_wrapped,
        "then": {"additionalProperties": _reference("content")},
        "else": _reference("content"),
    }


class _WithoutDefaults(GenerateJsonSchema):
    """Our defaults are values as read, such as lengths in points, and not as they are written."""

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> Schema:
        return self.generate_inner(schema["schema"])


def _model_schema(key: str, node: Schema) -> Schema:
    """`key` is where it stands in `$defs`."""
    model = next(each for each in _models(Model) if each.__name__ == node["title"])
    # A card may have no title, and a cast may take its file's.
    required = () if model in (Card, Cast) else node.get("required", ())
    fields = {name: _field(model, name, field) for name, field in node["properties"].items()}
    schema: Schema = {
        "title": node["title"],
        "type": ["object", *_SCALAR["type"]] if model.short else "object",
        "properties": {
            name: field if name in required else _or_empty(field) for name, field in fields.items()
        },
        "patternProperties": {
            _key(name): _reference(f"{key}/properties/{name}") for name in fields
        },
        "additionalProperties": False,
    }
    if model.rest:
        schema["additionalProperties"] = _or_empty(
            _widened(node["properties"][model.rest]["additionalProperties"])
        )
    if required:
        schema["allOf"] = [_requiring(name, may_inherit="extends" in fields) for name in required]
    return schema


def _models(base: type[Model]) -> Iterator[type[Model]]:
    for model in base.__subclasses__():
        yield from (model, *_models(model))


def _field(model: type[Model], name: str, node: Schema) -> Schema:
    """Some choices are not in the model, but in what is bundled or in a table of sizes."""
    if model is Header and name == "system":
        return {"anyOf": [_widened(node), _choice(bundled.system_ids())]}
    if model is Header and name == "theme":
        return _choice(bundled.theme_names())
    if model is Settings and name in ("paper", "card_size"):
        named = _choice(list(PAPERS if name == "paper" else CARD_SIZES))
        return {"anyOf": [named, _matching(_A_SIZE)]}
    return _widened(node)


def _widened(node: Schema | bool) -> Schema:
    """What the reader takes for a value that pydantic describes as `node`."""
    match node:
        case {"$ref": target}:
            return {"$ref": target}
        case {"allOf": [only]}:
            return _widened(only)
        case {"anyOf": options}:
            return {"anyOf": list(map(_widened, options))}
        case {"enum": choices}:
            return _choice(choices)
        case {"const": choice}:
            return _choice([choice])
        case {"type": "array", "items": item}:
            return _many(item)
        case {"type": "object", "additionalProperties": value}:
            return {"type": "object", "additionalProperties": _or_empty(_widened(value))}
        case {"type": kinds}:
            return {"type": kinds}
    return {}


def _many(item: Schema) -> Schema:
    """A list, or one item, or a text that parts several with commas."""
    one = _widened(item)
    several = _matching(r"^\s*$")  # none at all
    if "enum" in item:
        choice = "|".join(map(_any_case, item["enum"]))
        several = _matching(rf"^[\s,;]*(?:(?:{choice})[ \t]*(?:[,;\n][\s,;]*|$))*$")
    return _one_or_list({"anyOf": [one, several]}, one if "$ref" in one else _or_empty(one))


def _one_or_list(one: Schema, item: Schema) -> Schema:
    """Not `anyOf`, under which an editor can't tell which of the two a slip was meant for."""
    return {"if": {"type": "array"}, "then": {"items": item}, "else": one}


def _or_empty(schema: Schema) -> Schema:
    return {"if": _EMPTY, "else": schema} if schema else schema


def _choice(choices: Sequence[Any]) -> Schema:
    words = [choice for choice in choices if isinstance(choice, str)]
    respelt = _matching(f"{_whole(map(_any_case, words))}|{_NAMED_VALUE}")
    return {"anyOf": [{"enum": list(choices)}, respelt]}


def _requiring(name: str, may_inherit: bool) -> Schema:
    """Under any spelling. It ends in `required`, for which editors have a plain message."""
    keys = [name, "extends"] if may_inherit and name != "name" else [name]
    is_absent = {"propertyNames": {"not": {"pattern": "|".join(map(_key, keys))}}}
    return {"if": is_absent, "then": {"required": [name]}}


def _key(name: str) -> str:
    """A pattern for the keys that `field_name` takes for `name`."""
    spellings = [name, *(other for other, usual in SPELLINGS.items() if usual == name)]
    return _whole(r"[\s_-]+".join(map(_any_case, each.split("_"))) for each in spellings)


def _any_case(word: str) -> str:
    """JSON Schema's patterns have no flags."""
    return re.sub("[a-z]", lambda letter: f"[{letter[0].upper()}{letter[0]}]", word)


def _whole(patterns: Iterable[str]) -> str:
    return rf"^\s*(?:{'|'.join(patterns)})\s*$"


def _matching(pattern: str) -> Schema:
    return {"type": "string", "pattern": pattern}


def _reference(key: str) -> Schema:
    return {"$ref": f"#/$defs/{key}"}
