"""`pnpress schema`: its schemas take what the reader takes, and refuse what it refuses."""

import json
import random

import jsonschema
import pytest
import yaml

import pnpress
from pnpress._internal.model.fields import Model, field_name, field_names, model_in
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.pack import Header
from support import HEADER, PACKS, ROOT, run, write

SHAPE_FAULTS = {"unknown-field", "missing-field", "bad-value"}


@pytest.fixture(scope="module")
def schemas(tmp_path_factory):
    out = tmp_path_factory.mktemp("schemas")
    done = run("schema", "--out", out)
    assert (done.returncode, done.stderr) == (0, "")
    files = out.glob("schemas/*.schema.json")
    return {file.name.partition(".")[0]: json.loads(file.read_bytes()) for file in files}


def complaints(schema, text):
    found = jsonschema.Draft202012Validator(schema).iter_errors(yaml.safe_load(text))
    return [error.message for error in found]


def files_of(pack):
    for file in sorted((ROOT / "content" / pack).rglob("*.yaml")):
        yield file, file.stem if file.parent.name == pack else file.parent.name


def respelt(value, model, chance):
    """With other spellings of its keys and choices, and single values for lists of one."""
    if isinstance(value, list):
        return [respelt(item, model, chance) for item in value]
    if not isinstance(value, dict) or not model:
        return value
    result = {}
    for key, item in value.items():
        name = field_name(key)
        if name not in field_names(model):
            result[key] = item
            continue
        [field] = (f for own, f in model.model_fields.items() if (f.alias or own) == name)
        item = respelt(item, model_in(field.annotation), chance)
        if isinstance(item, list) and len(item) == 1 and "," not in str(item[0]):
            item = item[0]
        if "Literal" in str(field.annotation) and isinstance(item, str):
            item = item.title()
        key = name.replace("colour", "color").replace("_", chance.choice(" -_"))
        result[chance.choice([str.title, str.upper, str.lower])(key)] = item
    return result


def test_there_is_a_valid_schema_for_each_file(schemas):
    assert schemas.keys() == {"pack", *MODELS}
    for schema in schemas.values():
        jsonschema.Draft202012Validator.check_schema(schema)


@pytest.mark.parametrize("pack", PACKS)
def test_the_bundled_packs_validate_however_they_are_spelt(schemas, tmp_path, pack):
    chance = random.Random(pack)
    for file, kind in files_of(pack):
        text = file.read_text("utf-8")
        assert complaints(schemas[kind], text) == [], file
        model: type[Model] = MODELS.get(kind, Header)
        other = respelt(yaml.load(text, yaml.BaseLoader), model, chance)
        copy = json.dumps({kind.title(): other} if chance.random() < 0.5 else other)
        assert complaints(schemas[kind], copy) == [], file
        write(tmp_path, {file.relative_to(ROOT / "content").with_suffix(".json"): copy})
    copy, original = pnpress.load(tmp_path / pack), pnpress.load(pack)
    assert not [found for found in copy._game.diagnostics if found.code in SHAPE_FAULTS]
    assert all(copy.names(kind) == original.names(kind) for kind in MODELS)


TAKEN = [
    ("tokens", "- {name: A, color: red, shape: Hex, Flavor: Hm, numbered: Yes, back: Spent}"),
    ("tokens", "Tokens:\n- {NAME: 7, size: [2in, 1in], shape: rectangle, icon: , aka: B}"),
    ("tokens", "tokens:"),
    ("tokens", "# none yet"),
    ("tokens", "{name: A, numbered: x, back: 2, needs: 'A: 2', shape: '[[=form]]'}"),
    ("cards", "- {title: Axe, qty: 2, Back Text: Hm, Weapons: [{name: Bow, range: 12}]}"),
    ("cards", "cards: {name: Axe, each: Figure, Stats: {Str: 3}, Keywords: [a, b], with: Slow}"),
    ("profiles", "- {name: A, Star Quality: B, attacks: Bite, rules: 'C, D', stats: {Mov: 6}}"),
    ("profiles", "- {name: A, attacks: [{name: B, range: 6, hit: }, C], upgrades: {name: U}}"),
    ("profiles", "- {name: A, upgrades: [{name: U, stats: 'Mov: +1'}, {name: V, stats: [Str]}]}"),
    ("rules", "- {name: A (X), parameter: number, accept: {code: unused, reason: So}}"),
    ("tables", "- {name: A, rows: {name: B}, modifiers: -1}\n- {name: C, extends: A, deck: true}"),
    ("casts", "- {name: A, members: [B, {Profile: C, count: 2}]}"),
    (
        "scenarios",
        "{name: A, victory: Win, pieces: [B, {C: 2}], map: {size: 3ft, zones: "
        "[{name: Z, edge: 'North, south', depth: 6in}, {name: Y, corner: North-West, size: 6in}],"
        " distances: {between: 'B, edge', min: 1in}}}",
    ),
    ("pack", "Format: 1\nPrint: {card size: Tarot, paper: 200x280mm, format: 'PDF, svg'}"),
    ("pack", "pack: {format: 1, system: 7TV, theme: Gothic, colors: {accent: red}, print: }"),
    ("pack", "format: 1\nsystem: {core-rules: [A, {name: B}], stats: 'Mov, Str', decks: }"),
    ("pack", "format: 1\nprint: {back-offset: '1mm,0mm', only: Cards}\nfonts: {bold italic: }"),
]
REFUSED = [
    ("events", "- {name: A, txet: x}"),
    ("events", "Events: [{name: A, txet: x}]"),
    ("events", "- {text: No name}"),
    ("events", "- {name: , text: No name}"),
    ("events", "- Just words"),
    ("events", "- {name: A, Text: {a: b}}"),
    ("tokens", "- {name: A, shape: hexagonal}"),
    ("tokens", "- {name: A, Shape: Star}"),
    ("tokens", "- {name: A, numbered: perhaps}"),
    ("tokens", "- {name: A, back: {lable: B}}"),
    ("cards", "cards: [{name: A, each: player}]"),
    ("tables", "- {name: A}"),
    ("tables", "- {name: A, rows: words}"),
    ("casts", "- {name: A, members: [{profile: B, cuont: 2}]}"),
    ("scenarios", "{name: A, map: {size: 3ft, zones: {name: Z, edge: 'north, up', depth: 6in}}}"),
    ("pack", "title: No format"),
    ("pack", "format: 1\nprint: {card size: huge}"),
    ("pack", "format: 1\nprint: {format: [pdf, doc]}"),
    ("pack", "format: 1\nprint: {cardsize: tarot}"),
]


def shape_faults(folder, kind, text):
    write(folder, {"pack.yaml": f"{HEADER}values: {{form: hex}}", f"{kind}.yaml": text})
    return SHAPE_FAULTS & {found.code for found in pnpress.load(folder)._game.diagnostics}


@pytest.mark.parametrize(("kind", "text"), TAKEN)
def test_what_the_reader_takes_is_valid(schemas, tmp_path, kind, text):
    assert not shape_faults(tmp_path, kind, text)
    assert complaints(schemas[kind], text) == []


@pytest.mark.parametrize(("kind", "text"), REFUSED)
def test_what_the_reader_refuses_is_invalid(schemas, tmp_path, kind, text):
    assert shape_faults(tmp_path, kind, text)
    assert complaints(schemas[kind], text)


def test_editors_are_offered_each_field_and_choice_once(schemas):
    for kind, model in MODELS.items():
        assert schemas[kind]["$defs"]["record"]["properties"].keys() <= field_names(model)
    token = schemas["tokens"]["$defs"]["record"]["properties"]
    assert token.keys() == field_names(MODELS["tokens"])
    assert '"enum": ["circle", "square", "hex", "rectangle", "triangle", "outline"]' in json.dumps(
        token["shape"]
    )


def test_a_slip_is_named(schemas):
    [unknown] = complaints(schemas["events"], "- {name: A, txet: x}")
    assert unknown.startswith("'txet'")
    assert complaints(schemas["events"], "- {text: x}") == ["'name' is a required property"]
