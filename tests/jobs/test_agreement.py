"""`check` passes exactly when `build` does, and they find the same."""

import random
import re
import shutil

import pytest

import pnpress
from support import ROOT, THEMES, found, listed, pack, write

STARTER = ROOT / "tests/released/starter"
OPTIONS = [
    {},
    {"standees": True},
    {"card_size": "mini-us"},
    {"paper": "a5", "layout": "gutterfold"},
    {"only": "tokens,booklet", "ink": "low"},
    {"back_offset": "9mm,0", "paper": "letter"},
]
BAD_VALUES = [
    "",
    "0",
    "-1",
    "龍",
    "[[Nope]]",
    "250mm",
    "nope.png",
    "<b",
    "Relic",
    "x" * 90,
    "a b " * 400,
]
BAD_MARKUP = [
    "{{ nope }}",
    "{{ 1 / 0 }}",
    "<",
    "loose words",
    "<p>龍</p>",
    '<icon name="nope" width="9" height="9"/>',
    '<rect width="1e9"/>',
    '<text y="9000">Lost</text>',
    '<picture src="nope.png" height="9"/>',
    '<rect width="1" height="1"/>',
    "{# harmless #}",
]


def agreed(source, out, **options):
    """The errors, once both have been seen to find the same."""
    checked = pnpress.check(source, **options)
    errors = [found for found in checked if found.severity == "error"]
    try:
        built = pnpress.build(source, out, **options).diagnostics
    except pnpress.BuildError as error:
        built = error.diagnostics
        assert errors
        assert not list(out.rglob("*.*"))
    else:
        assert not errors
    assert list(built) == checked
    return errors


def with_value_changed(text, rng):
    values = list(re.finditer(r"(?<=: )[^,{}\[\]\n]+|(?<=,)[^,\n]+", text))
    start, end = rng.choice(values).span()
    return text[:start] + rng.choice(BAD_VALUES) + text[end:]


def with_line_changed(text, rng):
    lines = text.split("\n")
    at = rng.randrange(len(lines))
    lines[at : at + 1] = rng.choice([[], [lines[at]] * 2])
    return "\n".join(lines)


def with_markup_added(text, rng):
    places = [match.end() for match in re.finditer(r"(?:<svg|<section|<stack)[^<]*>\n", text)]
    at = rng.choice(places or [0])
    return text[:at] + rng.choice(BAD_MARKUP) + text[at:]


def mutate(file, mutations, rng):
    file.write_text(rng.choice(mutations)(file.read_text("utf-8"), rng), "utf-8")


@pytest.mark.parametrize("theme", THEMES)
def test_over_mutated_packs(tmp_path, theme):
    rng, outcomes = random.Random(theme), set()
    for case in range(14):
        source = shutil.copytree(STARTER, tmp_path / f"pack{case}")
        file = rng.choice(listed(source.rglob("*.*")))
        mutate(file, [with_value_changed, with_value_changed, with_line_changed], rng)
        errors = agreed(source, tmp_path / f"out{case}", theme=theme, **rng.choice(OPTIONS))
        assert not [error for error in errors if error.file.endswith(".j2")]  # the data is at fault
        outcomes.add(bool(errors))
    assert outcomes == {True, False}


@pytest.mark.parametrize("half", [0, 1])
def test_over_mutated_designs(tmp_path, half):
    rng, outcomes = random.Random(half), set()
    for design in listed((ROOT / "templates/base").iterdir())[half::2]:
        source = shutil.copytree(STARTER, tmp_path / design.name)
        copy = write(source, {f"designs/{design.name}": design.read_bytes()})
        mutate(copy, [with_markup_added, with_markup_added, with_line_changed], rng)
        outcomes.add(bool(agreed(source, tmp_path / f"out-{design.name}", standees=True)))
    assert outcomes == {True, False}


@pytest.mark.parametrize("design", ["sheet", "check-bar", "tile"])
def test_the_designs_of_sheets_are_checked(tmp_path, design):
    source = pack(tmp_path, templates="- {name: Glow, radius: 6in}")
    write(source, {f"designs/{design}.svg.j2": "<svg>\n{{ nope }}</svg>"})
    assert found(source) == [("template", f"{design}.svg.j2", 2)]
    assert agreed(source, tmp_path / "out")


def test_a_pick_that_names_nothing_is_refused_by_both(tmp_path):
    with pytest.raises(pnpress.UsageError, match="no piece"):
        pnpress.check(STARTER, pick="Zeppelin")
    with pytest.raises(pnpress.UsageError, match="no piece"):
        pnpress.build(STARTER, tmp_path, pick="Zeppelin")
