"""The engine's hints name flags and commands. The app's must name its controls."""

import ast
import re
from pathlib import Path

import pytest

import pnpress

FLAG_OR_COMMAND = r"--[a-z][a-z-]*|pnpress (?:build|check|export|import|kit|list|new|schema)\b"
# Only someone who typed a flag, or who edits a design or its labels, is told of these.
TERMINAL_ONLY = {
    *("--base", "--cast", "--combined", "--format", "--have", "--home", "--labelled", "--out"),
    *("--scenario", "--template", "--theme", "pnpress schema"),
}
HINTS = {
    "or use --overflow continue to run on, or --card-size 89x127mm for larger cards": (
        "or choose “Run on to another card” under “Text that is too long” to run on, "
        "or “89x127mm” under “Card size” for larger cards"
    ),
    'add --column "colour=Tint" to colour them, or add --hide "Tint" to leave it out': (
        "choose “Colour” for the column Tint to colour them, "
        "or choose “Not printed” for the column Tint to leave it out"
    ),
    'to print one too, add --sheet "A" --sheet "B c"': (
        "to print one too, choose “B c” under “Sheets to print”"
    ),
    "name another with --encoding, or save": "name another with “Letters and accents”, or save",
    "put it here, or name its folder with --pictures FOLDER": "put it here",
    "it fits with --paper a3 (A3)": "it fits with “A3” under “Paper”",
    "use --paper a4 or a3": "choose “A4” or “A3” under “Paper”",
    "it needs paper of about --paper 300x400mm": "it needs paper of about 300x400mm",
    "make --mark-inset more than 12.25 mm, or --margin smaller": "make “Margin” smaller",
    'use --deck-size "Loot=mini-us"': "choose “Mini US” under “Card size” for the deck Loot",
    "use --font FILE with a font": "use --font FILE with a font",
}


def sentences_in(node):
    """Each string but docstrings, with X for what an f-string fills in."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "X" for part in node.values)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from sentences_in(child)


@pytest.fixture(scope="module")
def engine_sentences():
    internal = Path(pnpress.__file__).parent / "_internal"
    files = [file for file in internal.rglob("*.py") if file.parent.name != "cli"]
    return [each for file in files for each in sentences_in(ast.parse(file.read_bytes()))]


def in_plain_words(app, page, hints):
    page.goto(app.address)
    return page.evaluate("async (all) => all.map((await import('./hints.js')).inPlainWords)", hints)


def test_hints_name_controls_and_keep_flags_that_have_none(app, page):
    assert in_plain_words(app, page, list(HINTS)) == list(HINTS.values())


def test_no_hint_sends_a_player_to_a_terminal(app, page, engine_sentences):
    shown = "\n".join(in_plain_words(app, page, engine_sentences))
    assert set(re.findall(FLAG_OR_COMMAND, shown)) == TERMINAL_ONLY


def test_each_rewording_is_of_something_that_the_engine_says(app, page, engine_sentences):
    page.goto(app.address)
    unmatched = """async (sentences) => (await import('./hints.js')).REWORDINGS
        .filter(([said]) => !sentences.some((each) => said.test(each)))
        .map(([said]) => said.source)"""
    assert page.evaluate(unmatched, engine_sentences) == []
