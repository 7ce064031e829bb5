"""What an author would type into the sheets of a pack."""

import pytest

import pnpress
from support import write
from workbooks import xlsx

SYSTEM = [
    ["system stats", "Move, Life"],
    ["system attack", "Range, Harm"],
    ["system cost", "Gold"],
]
WEAPONS = [["Name", "Range", "Harm", "Gold"], ["Axe", "melee", "2", "3"], ["Bow", "30cm", "1", "4"]]


def read(folder, pack, **sheets):
    return pnpress.load(write(folder, {"game.xlsx": xlsx({"pack": pack, **sheets})}))._game


def header(folder, rows):
    game = read(folder, rows)
    assert game.diagnostics == ()
    return game.header


def profile(folder, *rows):
    game = read(folder, SYSTEM, weapons=WEAPONS, profiles=rows)
    assert game.diagnostics == ()
    return game.records[-1]


@pytest.mark.parametrize(
    "rows",
    [
        [["system phase", "Move"], ["system phase", "Fight", "Roll, then wound."]],
        [["system phase", "Move"], ["", "Fight", "Roll, then wound."]],
        [["system phase"], ["", "Move"], ["", "Fight", "Roll, then wound."]],
        [
            ["System Phase", "Move"],
            ["System Phase", "Fight"],
            ["system phase text", "Roll, then wound."],
        ],
        [
            ["system phase 1", "Move"],
            ["system phase 2", "Fight"],
            ["system phase 2 text", "Roll, then wound."],
        ],
    ],
)
def test_phases_have_texts(tmp_path, rows):
    phases = header(tmp_path, [["title", "Raid"], *rows]).system.phases
    assert [(p.name, p.text) for p in phases] == [("Move", ""), ("Fight", "Roll, then wound.")]


@pytest.mark.parametrize(
    "rows",
    [
        [["label Casts", "Bands"], ["label Also", "And, too"]],
        [["label", "Casts", "Bands"], ["labels", "Also", "And, too"]],
        [["labels", "Casts", "Bands"], ["", "Also", "And, too"]],
        [["labels", "Casts: Bands\nAlso: And, too"]],
    ],
)
def test_a_mapping_has_a_name_and_a_value_in_each_row(tmp_path, rows):
    labels = header(tmp_path, [["title", "Raid"], *rows]).labels
    assert labels == {"Casts": "Bands", "Also": "And, too"}


@pytest.mark.parametrize(
    "rows",
    [
        [["system stats", "Move", "Life", "Aim"]],
        [["system stats", "Move, Life"], ["system stats", "Aim"]],
        [["system stats", "Move"], ["", "Life"], ["", "Aim"]],
    ],
)
def test_a_list_may_run_across_or_down(tmp_path, rows):
    above = [["My notes"], [], ["Setting", "Value"]]
    assert header(tmp_path, [*above, *rows]).system.stats == ("Move", "Life", "Aim")


def test_a_column_of_notes_is_not_part_of_the_values(tmp_path):
    rows = [["Setting", "Value", "Notes"], ["title", "Raid", "for now"], ["", "", "ask Jo"]]
    assert header(tmp_path, rows).title == "Raid"


def test_chapters_and_print_settings(tmp_path):
    rows = [["chapter", "One"], ["chapter", "Two", "Words.", "rules"], ["print card size", "tarot"]]
    found = header(tmp_path, rows)
    assert [(c.title, c.text, c.include) for c in found.chapters] == [
        ("One", "", ()),
        ("Two", "Words.", ("rules",)),
    ]
    assert found.print.card_size.name == "tarot"


@pytest.mark.parametrize(
    ("row", "code", "line"),
    [
        (["title", "Foray"], "unread", 1),
        (["", "More words"], "unread", 3),
        (["colours", "teal"], "bad-value", 3),
        (["tittle", "Foray"], "unknown-field", 3),
    ],
)
def test_a_setting_that_is_lost_is_reported_at_its_row(tmp_path, row, code, line):
    game = read(tmp_path, [["title", "Raid"], ["intro", "Words"], row])
    assert [(d.code, d.line) for d in game.diagnostics] == [(code, line)]


def test_a_column_of_names_may_be_headed_by_their_kind(tmp_path):
    weapons = [["Weapon", "Range"], ["Axe", "melee"]]
    game = read(tmp_path, SYSTEM, weapons=weapons, profiles=[["Profile", "Weapon"], ["Imp", "Axe"]])
    assert (game.diagnostics, [record.name for record in game.records]) == ((), ["Axe", "Imp"])


def test_an_upgrade_takes_the_systems_words(tmp_path):
    scout = profile(
        tmp_path,
        [
            "Name",
            "Gold",
            "Move",
            "Weapon",
            "Upgrade",
            "Upgrade gold",
            "Upgrade Move",
            "Upgrade weapons",
            "Upgrade rules",
        ],
        ["Scout", "9", "12", "Axe", "Runner", "2", "+3", "", "Swift"],
        ["", "", "", "", "Archer", "", "", "Bow"],
    )
    runner, archer = scout.upgrades
    assert (scout.cost, runner.cost, runner.stats, runner.add) == (
        "9",
        "2",
        {"Move": 3},
        ("Swift",),
    )
    assert (archer.cost, archer.attacks[0].name) == ("4", "Bow")


@pytest.mark.parametrize(
    "rows",
    [
        [["Name", "Weapons", "Range", "Harm"], ["Wolf", "Axe, Bow"], ["", "Bite", "melee", "3"]],
        [
            ["Name", "Weapon", "Weapon range", "Weapon harm"],
            ["Wolf", "Axe, Bow, Bite", "melee", "3"],
        ],
        [
            ["Name", "Weapons", "Attack", "Range", "Harm"],
            ["Wolf", "Axe, Bow", "Bite", "melee", "3"],
        ],
        [
            ["Name", "Weapons", "Attack", "Range", "Harm"],
            ["Wolf", "Axe, Bow"],
            ["Wolf", "Axe, Bow", "Bite", "melee", "3"],
        ],
    ],
)
def test_weapons_by_name_stand_beside_attacks_that_are_written_out(tmp_path, rows):
    attacks = [(each.name, each.value("Harm")) for each in profile(tmp_path, *rows).attacks]
    assert attacks == [("Axe", "2"), ("Bow", "1"), ("Bite", "3")]
