"""Wildcards, `~` and variables in arguments, which a Windows shell leaves to the program."""

import sys
from pathlib import Path

import pytest

from pnpress import UsageError
from pnpress._internal.cli import paths
from pnpress._internal.cli.commands import commands
from support import pieces, run, write

FILES = [
    "deck1.csv", "deck[1].csv", "Zoo.csv", "old [2]/a.csv", "old 2/b.csv", "home/mine.csv",
    "$PLACE.yaml", "home.yaml", "one.ttf", "two.ttf", "card.svg.j2",
]  # fmt: skip


@pytest.fixture
def parsed(tmp_path, monkeypatch):
    """The values that a command is given on Windows."""
    write(tmp_path, dict.fromkeys(FILES, ""))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(paths, "_SHELL_EXPANDS", False)
    for variable in ("HOME", "USERPROFILE", "PLACE"):
        monkeypatch.setenv(variable, "home")
    return lambda name, *args: commands.commands[name].make_context(name, list(args)).params


@pytest.mark.parametrize(
    ("word", "files"),
    [
        ("deck[1].csv", ["deck[1].csv"]),
        ("$PLACE.yaml", ["$PLACE.yaml"]),
        ("*.csv", ["Zoo.csv", "deck1.csv", "deck[1].csv"]),
        ("deck?.csv", ["deck1.csv"]),
        ("deck[0-9].csv", ["deck1.csv"]),
        ("old [2]/*.csv", ["old [2]/a.csv"]),
        ("**/mine.csv", ["home/mine.csv"]),
        ("~/mine.csv", ["home/mine.csv"]),
        ("%PLACE%/*.csv", ["home/mine.csv"]),
        ("${PLACE}/mine.csv", ["home/mine.csv"]),
    ],
)
def test_a_source_is_expanded_only_if_nothing_has_its_name(parsed, word, files):
    assert [Path(source).as_posix() for source in parsed("build", word)["sources"]] == files


@pytest.mark.parametrize("word", ["*.ods", "the-sickness", "https://a.example/d?x=%PLACE%&y=$$"])
def test_a_source_that_matches_nothing_stays_as_typed(parsed, word):
    assert parsed("build", word)["sources"] == (word,)


def test_every_path_to_read_is_expanded(parsed):
    flags = ("--cast", "h*.yaml", "Who?", "--font", "*.ttf", "--template", "*.j2")
    given = parsed("kit", "Z*", *flags, "--pictures", "~")
    assert [given[name] for name in ("source", "cast", "font", "template", "pictures")] == [
        "Zoo.csv",
        ("home.yaml", "Who?"),
        ("one.ttf", "two.ttf"),
        "card.svg.j2",
        "home",
    ]
    assert parsed("export", "cut", "Z*")["source"] == parsed("preview", "Z*")["source"] == "Zoo.csv"


def test_several_matches_for_one_path_are_refused(parsed):
    with pytest.raises(UsageError, match=r"could be 'deck1\.csv' or 'deck\[1\]\.csv'"):
        parsed("preview", "deck*")


@pytest.mark.parametrize(
    ("word", "folder"),
    [
        ("~/new", "home/new"),
        ("%PLACE%/new", "home/new"),
        ("~draft", "~draft"),
        ("old [12]", "old [12]"),
        ("100%% $$ %NO_SUCH_PLACE%", "100%% $$ %NO_SUCH_PLACE%"),
    ],
)
def test_a_folder_to_write_is_never_a_pattern(parsed, word, folder):
    assert parsed("build", "--out", word)["out"] == parsed("new", word)["folder"] == folder


def test_what_a_shell_has_expanded_is_not_expanded_again(parsed, monkeypatch):
    monkeypatch.setattr(paths, "_SHELL_EXPANDS", True)
    given = parsed("build", "*.csv", "--out", "~/new")
    assert (given["sources"], given["out"]) == (("*.csv",), "~/new")


def test_a_file_and_a_card_are_named_as_typed(tmp_path):
    decks = {"deck[1].csv": "name\nWho?\n$$\n", "deck1.csv": "name\nOther\n", "Whom": ""}
    write(tmp_path, decks)
    assert run("build", "deck[1].csv", cwd=tmp_path).returncode == 0
    assert list(pieces(tmp_path / "output/deck-1")) == ["Who?", "$$"]
    assert run("build", "deck[1].csv", "--pick", "Who?", cwd=tmp_path).returncode == 0


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the shell expands wildcards")
def test_a_wildcard_builds_each_file(tmp_path):
    write(tmp_path, {"a.csv": "name\nAxe\n", "b.csv": "name\nBow\n"})
    assert run("build", "*.csv", cwd=tmp_path).returncode == 0
    assert [list(pieces(tmp_path / "output" / deck)) for deck in "ab"] == [["Axe"], ["Bow"]]
