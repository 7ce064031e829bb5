"""A lone file's author has cells and flags. Each hint names those, and following it works."""

import re

import pytest

import pnpress
from support import codes, write

SENTENCE = "Draw a card, then discard one of your choice. "
# What only a pack's author could act on.
OF_PACKS = re.compile(
    r"pack\b|yaml|core_rules|accept|booklet|design|docs/|\b[a-z_]+: (\{|\[|true|continue)"
)


def deck(tmp_path, **cells):
    row = {"Name": "Crow"} | cells
    lines = [",".join(row), ",".join(f'"{cell}"' for cell in row.values())]
    return write(tmp_path, {"deck.csv": "\n".join(lines).encode()})


def flags_in(hint):
    """As options of the API."""
    pairs = re.findall(r'--([a-z-]+) ("[^"]*"|\S+)', hint)
    return {flag.replace("-", "_"): value.strip('"') for flag, value in pairs}


@pytest.mark.parametrize(
    ("cells", "options", "code"),
    [
        ({"Text": "a \u2d30 b"}, {}, "missing-glyph"),
        ({"Text": "שלום"}, {}, "right-to-left"),
        ({"Text": SENTENCE * 50}, {}, "text-overflow"),
        ({"Text": SENTENCE * 700}, {"overflow": "continue"}, "text-overflow"),
        ({"Name": SENTENCE * 30, "Text": "Caw."}, {}, "text-overflow"),
        ({"Type": SENTENCE * 30}, {}, "text-overflow"),
        ({"Cost": SENTENCE * 30}, {}, "text-overflow"),
        ({"Back": SENTENCE * 80}, {}, "text-overflow"),
        ({"Text": SENTENCE * 3, "Cost": "3"}, {"card_size": "20x20mm"}, "text-overflow"),
        ({"Text": "See [[Nobody]]."}, {}, "unknown-reference"),
        ({"Text": "See [[Nobody."}, {}, "unknown-reference"),
        ({"Text": "Move [[=reach]]."}, {}, "unknown-reference"),
        ({"Text": "See [[Crow (2)]]."}, {}, "bad-parameter"),
        ({"Text": "See page 12."}, {}, "typed-number"),
        ({"Name": "Shadow Stalker", "Text": "A Shadow Stalkar hides."}, {}, "near-miss"),
        ({"Copies": "2.5"}, {}, "bad-value"),
        ({"Text": "Caw."}, {"card_size": "300x400mm"}, "does-not-fit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "-".join(value),
)
def test_no_hint_speaks_of_a_pack(tmp_path, cells, options, code):
    findings = pnpress.check(deck(tmp_path, **cells), **options)
    assert code in [found.code for found in findings]
    assert [found.hint for found in findings if OF_PACKS.search(found.hint)] == []


@pytest.mark.parametrize(
    ("cells", "theme", "size", "offered"),
    [
        ({"Text": SENTENCE * 40}, "plain", "poker", {"overflow", "card_size"}),
        ({"Text": SENTENCE * 16}, "wanted", "mini-us", {"overflow", "card_size"}),
        ({"Text": SENTENCE * 200}, "gothic", "tarot", {"overflow"}),
        ({"Text": "Caw.", "Old lore": SENTENCE * 200}, "plain", "poker", {"overflow", "hide"}),
    ],
)
def test_each_flag_offered_for_an_overflow_mends_it(tmp_path, theme, cells, size, offered):
    file, options = deck(tmp_path, **cells), {"theme": theme, "card_size": size}
    [found] = pnpress.check(file, **options)
    cell = "cell C2" if "hide" in offered else "cell B2"
    assert cell in found.message and "Draw a card" in found.message and cell in found.hint
    assert set(flags_in(found.hint)) == offered
    for flag, value in flags_in(found.hint).items():
        assert codes(file, **options | {flag: value}) == [], flag


def test_a_title_that_is_too_long_is_not_told_to_continue(tmp_path):
    findings = pnpress.check(deck(tmp_path, Name=SENTENCE * 200, Text="Caw."))
    assert {found.hint for found in findings} == {"shorten cell A2"}


def test_a_missing_character_is_shown_in_its_cell(tmp_path):
    [found] = pnpress.check(deck(tmp_path, Text=f"{SENTENCE * 3}\u2d30 Has a lantern"))
    assert "U+2D30" in found.message
    assert re.search("in cell B2: '.*choice. \u2d30 Has a lantern'", found.message)
    assert "cell B2" in found.hint and "--font FILE" in found.hint
