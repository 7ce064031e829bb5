"""The manual says what the program does."""

import csv
import re
import runpy
import shlex

import click
import openpyxl
import pytest
import yaml
from PIL import Image

import pnpress
from pnpress._internal.base import bundled, diagnostics, limits
from pnpress._internal.check.accept import ACCEPTABLE
from pnpress._internal.cli.commands import commands
from pnpress._internal.model.fields import field_names
from pnpress._internal.model.formats import CARD_SIZES, PAPERS
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.pack import Header
from pnpress._internal.render.pieces.kinds import PIECE_KINDS
from support import ROOT, THEMES, card_text, listed, pieces, run, text_of, write

PAGES = {
    path.name: path.read_text("utf-8")
    for path in [ROOT / "README.md", *listed(ROOT.glob("docs/*.md"))]
}
MANUAL = "\n".join(PAGES.values())
FLAGS = {
    flag
    for command in commands.commands.values()
    for p in command.params
    for flag in (*p.opts, *p.secondary_opts)
    if flag.startswith("--")
}


def blocks(page):
    """Each code block as the prose before it, its language and its text."""
    return re.findall(r"(.*?)```(\w+)\n(.*?)```", PAGES[page], re.DOTALL)


def test_the_tutorial_runs_as_written(tmp_path):
    for before, language, text in blocks("tutorial.md"):
        if language != "console":
            write(tmp_path, {re.findall(r"`([\w/-]+\.(?:csv|svg\.j2|yaml))`", before)[-1]: text})
            continue
        for line in text.splitlines():
            done = run(*shlex.split(line)[1:], cwd=tmp_path)
            assert (done.returncode, "warning[" in done.stdout + done.stderr) == (0, False), (
                done.stderr
            )
    assert "Creature, power 3" in text_of(tmp_path / "output/deck/cards.pdf")
    assert "a long way to the door" in text_of(tmp_path / "output/my-game/booklet.pdf")
    assert pieces(tmp_path / "output/kit/my-game")["Relic"]["copies"] == 1


def test_the_tutorials_edits_to_a_new_workbook_do_what_it_says(tmp_path):
    run("new", "game.xlsx", cwd=tmp_path)
    book = openpyxl.load_workbook(file := tmp_path / "game.xlsx")
    headings, sergeant, *_ = book["profiles"].rows
    assert sergeant[0].value == "Sergeant"
    sergeant[[cell.value for cell in headings].index("Move")].value = "15cm"
    book.save(file)
    assert re.search(r"Sergeant.*?Move 15 ?cm", card_text(file, tmp_path))

    cell = next(cell for row in book["cards"] for cell in row if "[[Leader]]" in str(cell.value))
    cell.value = cell.value.replace("Leader", "Leeder")
    book.save(file)
    [finding] = pnpress.check(file)
    assert (finding.line, "Leader" in finding.hint) == (cell.row, True)


def test_the_tutorials_table_is_its_csv_file():
    table = re.search(r"^\| Name .*?\n\n", PAGES["tutorial.md"], re.MULTILINE | re.DOTALL)[0]
    heading, _, *rows = (line.split("|")[1:-1] for line in table.strip().splitlines())
    cells = [[cell.strip(" `") for cell in row] for row in (heading, *rows)]
    assert cells == list(csv.reader(blocks("tutorial.md")[0][2].splitlines()))


@pytest.mark.parametrize("page", ["tutorial.md", "game-night.md", "recipes.md", "app.md"])
def test_the_words_in_bold_are_those_of_the_app(page):
    scripts = " ".join(
        file.read_text("utf-8") for file in bundled.TEMPLATES.glob("web/app/**/*.js")
    )
    not_labels = {"Start pnpress", "Start pnpress.command", "Gothic", "Creature Feature"}
    not_labels |= {"The Cabin in the Woods", "Van Beuren's Irregulars", "The Late Risers"}
    without_examples = re.sub(r"```.*?```|`[^`\n]*`", "", PAGES[page], flags=re.DOTALL)
    labels = set(re.findall(r"\*\*([A-Z][^*]+)\*\*", without_examples)) - not_labels
    assert {label for label in labels if f'"{label}"' not in scripts} == set()


def test_the_game_night_page_runs_as_written(tmp_path):
    [(_, _, lines)] = blocks("game-night.md")
    for line in lines.splitlines():
        assert run(*shlex.split(line)[1:], cwd=tmp_path).returncode == 0
    assert "The Cabin in the Woods" in text_of(tmp_path / "output/kit/creature-feature/all.pdf")


def test_the_kit_examples_run_and_add_up(tmp_path):
    (_, _, lines), (_, _, cast) = blocks("kits.md")
    write(tmp_path, {"cast.yaml": cast})
    for line in (*lines.splitlines(), "pnpress kit creature-feature --cast cast.yaml"):
        assert run(*shlex.split(line)[1:], cwd=tmp_path).returncode == 0
    assert "36 + 42 + 60" in text_of(tmp_path / "output/kit/creature-feature/roster.pdf")


def test_the_api_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(blocks("architecture.md")[0][2], names := {})
    assert names["findings"] == []
    assert names["result"].folder / "cards.pdf" in names["result"].files


def test_the_documented_commands_and_flags_are_the_real_ones():
    assert set(re.findall(r"(?:^|`)pnpress ([a-z]+)", MANUAL, re.MULTILINE)) == set(
        commands.commands
    )
    others = {"--help", "--photos", "--runs"}  # click's own, and the benchmark's
    assert set(re.findall(r"--[a-z][a-z-]+", MANUAL)) - others == FLAGS - {"--open", "--templates"}


@pytest.mark.parametrize("line", re.findall(r"^pnpress (.*)", MANUAL, re.MULTILINE))
def test_each_example_parses(line):
    name, *args = shlex.split(line)
    assert isinstance(commands.commands[name].make_context(name, args), click.Context)


def test_the_documented_codes_are_the_real_ones():
    errors, _, warnings = PAGES["checks.md"].partition("## Warnings")
    listed = [
        tuple(re.findall(r"^\| `([a-z-]+)`", part, re.MULTILINE)) for part in (errors, warnings)
    ]
    assert listed == [diagnostics.ERRORS, diagnostics.WARNINGS]
    assert set(re.findall(r"`([a-z-]+)`\*", PAGES["checks.md"])) == set(ACCEPTABLE)


def test_the_documented_limits_sizes_and_fields_are_the_real_ones():
    most = {name: value for name, value in vars(limits).items() if name.isupper()}
    documented = PAGES["checks.md"].partition("## Limits")[2]
    for name in most.keys() - {"MB"}:
        for value in most[name] if isinstance(most[name], tuple) else [most[name]]:
            assert (f"{value >> 20:,} MB" if name.endswith("BYTES") else f"{value:,}") in documented
    assert all(f"`{name}`" in PAGES["printing.md"] for name in (*PAPERS, *CARD_SIZES))
    fields = {name for model in (Header, *MODELS.values()) for name in field_names(model)}
    assert fields - set(re.findall(r"\w+", PAGES["pack-format.md"])) == set()


def test_links_lead_somewhere():
    for name, page in PAGES.items():
        folder = ROOT if name == "README.md" else ROOT / "docs"
        without_examples = re.sub(r"```.*?```|`[^`\n]*`", "", page, flags=re.DOTALL)
        links = re.findall(r"\]\((?!http)([^)#]+)", without_examples)
        assert [link for link in links if not (folder / link).exists()] == []


def test_links_to_headings_lead_to_them():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page, re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    for name, page in PAGES.items():
        without_examples = re.sub(r"```.*?```|`[^`\n]*`", "", page, flags=re.DOTALL)
        links = re.findall(r"\]\((?:docs/)?([\w-]+\.md)?#([^)]+)\)", without_examples)
        assert [(to, at) for to, at in links if at not in anchors(PAGES[to or name])] == [], name


@pytest.fixture(scope="module")
def script():
    return runpy.run_path(str(ROOT / "docs/make_pictures.py"))


def test_the_pictures_shown_are_those_that_the_script_makes(script):
    without_examples = re.sub(r"```.*?```|`[^`\n]*`", "", MANUAL, flags=re.DOTALL)
    shown = set(re.findall(r"!\[[^\]]+\]\((?:docs/)?([^)]+)\)", without_examples))
    docs = ROOT / "docs"
    stored = {
        file.relative_to(docs).as_posix(): file.stat().st_size for file in docs.rglob("*.png")
    }
    assert shown == set(script["MAKERS"]) == set(stored)
    assert sum(stored.values()) < 2_500_000


def test_the_stored_pictures_name_all_that_the_engine_has():
    """Each notes the captions that it was made with, so a new icon asks for a new picture."""
    terrain = yaml.safe_load((bundled.TEMPLATES / "terrain.yaml").read_bytes())
    expected = {
        "themes": THEMES,
        "icons": [file.stem for file in bundled.ICONS.glob("*.svg")],
        "pieces": [kind.name for kind in PIECE_KINDS],
        "terrain": terrain,
    }
    assert sorted(THEMES) == sorted(bundled.theme_names())
    for name, captions in expected.items():
        with Image.open(ROOT / f"docs/pictures/{name}.png") as image:
            assert sorted(image.text["Description"].split(", ")) == sorted(captions)


def test_the_script_gives_the_same_bytes_twice(script, tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
        script["make"]("pictures/pieces.png", tmp_path / name, tmp_path / f"{name}.png")
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()
    with Image.open(tmp_path / "a.png") as image:
        assert image.text["Description"] == ", ".join(kind.name for kind in PIECE_KINDS)
