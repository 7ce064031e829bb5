"""The manual says what the program does."""

import re
import shlex

import click
import pytest

from pnpress._internal.base import diagnostics, limits
from pnpress._internal.check.accept import ACCEPTABLE
from pnpress._internal.cli.commands import commands
from pnpress._internal.model.fields import field_names
from pnpress._internal.model.formats import CARD_SIZES, PAPERS
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.pack import Header
from support import ROOT, listed, pieces, run, text_of, write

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


def test_the_game_night_examples_run_and_add_up(tmp_path):
    (_, _, lines), (_, _, cast) = blocks("game-night.md")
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
            assert (f"{value >> 20} MB" if name.endswith("BYTES") else f"{value:,}") in documented
    assert all(f"`{name}`" in PAGES["printing.md"] for name in (*PAPERS, *CARD_SIZES))
    fields = {name for model in (Header, *MODELS.values()) for name in field_names(model)}
    assert fields - set(re.findall(r"\w+", PAGES["pack-format.md"])) == set()


def test_links_lead_somewhere():
    for name, page in PAGES.items():
        folder = ROOT if name == "README.md" else ROOT / "docs"
        without_examples = re.sub(r"```.*?```|`[^`\n]*`", "", page, flags=re.DOTALL)
        links = re.findall(r"\]\((?!http)([^)#]+)", without_examples)
        assert [link for link in links if not (folder / link).exists()] == []
