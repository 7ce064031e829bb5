"""Every field that is filled in prints, or is reported."""

import copy
import json
from itertools import count
from typing import get_args, get_origin

import pytest

import pnpress
from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import Prose, model_in
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.pack import Header
from support import THEMES, codes, contents, found, pack, text_of, write

ATTACK = {"name": "Claw"}
AREA = {"name": "Wood", "at": "9in, 9in", "radius": "2in"}
# The least that each kind needs, with one of each of its parts.
LEAST = {
    "pack": {"format": "1", "system": {"core_rules": ["Luck"]}, "chapters": [{"title": "One"}]},
    "rules": {"standalone": True},
    "weapons": {},
    "archetypes": {"attacks": [ATTACK], "new_attack": {}, "improve": {"column": "Hit"}},
    "casts": {"members": [{"profile": "Walker"}]},
    "profiles": {"attacks": [ATTACK], "upgrades": [{"name": "Fast"}], "forms": [{}]},
    "events": {},
    "gadgets": {"attacks": [ATTACK]},
    "cards": {},
    "tables": {"rows": [{"text": "Rain"}]},
    "scenarios": {
        "victory": [{"condition": "Win"}],
        "limits": [{"cost": 9}],
        "map": {"size": "36in", "zones": [AREA], "terrain": [AREA]},
    },
    "tokens": {"size": "2in", "back": {}},
    "templates": {"radius": "3in"},
    "boards": {"size": "6in"},
    "dials": {"values": "1 to 3"},
    "boxes": {},
    "rulings": {"unclear": "Huh.", "ruling": "So."},
    "diagrams": {
        "size": "24in x 12in",
        "figures": [{"at": "3in, 3in"}],
        "lines": [{"from": "6in, 9in", "to": "20in, 9in"}],
    },
}
FILES = ("icon", "art", "back_art", "front_art", "design", "illustrations")
# These name something else, and other checks and tests cover them.
NAMING = {
    *("format", "theme", "extends", "aka", "include", "across", "around", "of", "upgrades"),
    *("icons", "colours", "labels", "values", "stats", "attack", "hits", "decks", "colour"),
    *("deck", "adds", "improve", "only_with", "for_each", "phase", "overrides"),
    *("replaces", "focus", "zoom", "language", "ground", "facing", "from", "to"),
    *("card_size", "outline", "holds"),
}
# Only a kit prints these, and the tests of kits find them there.
IN_KITS = {"Rule.setup", "Event.setup", "Gadget.setup", "Ruling.reminder", "Member.section"}
# A profile's fields must be the system's, and test_armoury.py finds those in print.
DECLARED = {"System.fields", "Profile.fields"}
# For building characters, where they choose a list and print nothing.
SORTING = {"Attack.group", "Effects.disadvantages_from"}
# These choose how a thing is drawn, and the tests of maps and diagrams see that they do.
DRAWN = {"Area.kind", "Miniature.letter", "Miniature.side"}
# A label replaces it, and the tests of diagrams find it in print without one.
LABELLED = {"Miniature.name"}


def holds_text(annotation):
    return annotation in (Text, Prose) or any(map(holds_text, get_args(annotation)))


def slots(model, raw, path=""):
    """Each text field of a record and of its parts: where it goes, its name and its type."""
    for name, field in model.model_fields.items():
        key, inner = field.alias or name, model_in(field.annotation)
        if inner and key in raw:
            for part in raw[key] if isinstance(raw[key], list) else [raw[key]]:
                yield from slots(inner, part, f"{path}{key}.") if isinstance(part, dict) else ()
        elif (
            not inner
            and holds_text(field.annotation)
            and f"{model.__name__}.{name}" not in SORTING | IN_KITS | DECLARED | DRAWN | LABELLED
        ):
            yield raw, key, f"{path}{key}", get_origin(field.annotation)


def with_record(folder, kind, raw, theme):
    files = {"pack.json": {"format": "1"}, "profiles/walker.json": {"name": "Walker", "cost": 5}}
    files["pack.json" if kind == "pack" else f"{kind}/marked.json"] = raw
    files["pack.json"]["theme"] = theme
    return write(folder, {name: json.dumps(data, indent=1) for name, data in files.items()}).parent


def fresh(kind):
    raw = json.loads(json.dumps(LEAST[kind]))
    return (Header, raw) if kind == "pack" else (MODELS[kind], {"name": "Marked", **raw})


def is_reported(marker, findings):
    return any(marker in found._excerpt for found in findings if found.code != "unused")


def test_every_kind_is_tried():
    assert LEAST.keys() == {"pack", *MODELS}


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("kind", LEAST)
def test_a_marker_in_each_text_field(tmp_path, kind, theme):
    (model, raw), numbers, markers = fresh(kind), count(10), {}
    for holder, key, path, container in list(slots(model, raw)):
        if key not in NAMING and key not in FILES:
            markers[path] = marker = f"zq{next(numbers)}"
            holder[key] = {"Own": marker} if container is dict else marker
    result = pnpress.build(
        with_record(tmp_path / "pack", kind, raw, theme), tmp_path / "out", format="pdf"
    )
    printed = " ".join(text_of(file) for file in result.folder.glob("*.pdf")).lower()
    lost = [
        p for p, m in markers.items() if m not in printed and not is_reported(m, result.diagnostics)
    ]
    assert lost == []


@pytest.mark.parametrize("kind", LEAST)
def test_a_missing_file_in_each_field_that_names_one(tmp_path, kind):
    model, raw = fresh(kind)
    wanted = [(h, key, path) for h, key, path, _ in slots(model, raw) if key in FILES]
    for at, (holder, key, path) in enumerate(wanted):
        holder[key] = "zq-absent"
        source = with_record(tmp_path / str(at), kind, copy.deepcopy(raw), "plain")
        standees = key == "back_art" and kind != "cards"  # a figure's is for its standee
        if path.startswith("members."):
            with pytest.raises(pnpress.BuildError, match="zq-absent"):
                pnpress.kit(source, tmp_path / "out", cast="Marked", standees=standees)
        else:
            assert is_reported("zq-absent", pnpress.check(source, standees=standees)), path
        del holder[key]
    assert wanted


@pytest.mark.parametrize("kind", MODELS)
@pytest.mark.parametrize(("field", "value"), [("colour", "#7a0c55"), ("copies", 3)])
def test_a_setting_changes_what_prints_or_is_reported(tmp_path, kind, field, value):
    _, raw = fresh(kind)
    usual, changed = (
        pnpress.build(
            with_record(tmp_path / name / "pack", kind, each, "plain"),
            tmp_path / name / "out",
            format="pdf",
        )
        for name, each in (("usual", raw), ("changed", raw | {field: value}))
    )
    reported = any(f"the {field} of" in found.message for found in changed.diagnostics)
    assert reported == (contents(usual.folder) == contents(changed.folder))


def test_an_idle_field_is_a_warning_so_a_pack_that_built_still_does(tmp_path):
    rules = "- name: Dark\n  standalone: true\n  icon: no-such-icon\n  design: absent.svg.j2\n"
    source = pack(tmp_path, rules=rules + "- {name: Cold, standalone: true, icon: fire}")
    assert found(source) == [("unread", "rules.yaml", 3), ("unread", "rules.yaml", 4)]
    assert "or of 1 more" in pnpress.build(source, tmp_path).diagnostics[0].message


def test_a_design_that_reads_the_field_ends_the_warning(tmp_path):
    source = pack(tmp_path, rules="- {name: Dark, standalone: true, icon: fire}")
    entry = '{% macro any(record) %}<icon height="9" name="{{ record.icon }}"/>{% endmacro %}'
    write(source, {"designs/entries.j2": entry})
    assert codes(source) == []


def test_nothing_is_said_of_what_was_not_asked_for(tmp_path):
    source = pack(tmp_path, rules="- {name: Dark, standalone: true, text: Boo.}", cards="- name: A")
    assert codes(source, only="cards") == codes(source, only="booklet") == []
