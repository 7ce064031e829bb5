"""Weapons, the options that change them, and the limits on both."""

import pytest

import pnpress
from support import THEMES, codes, page_texts, pieces, text_of, write
from workbooks import xlsx

HEADER = """\
format: 1
title: Fen
system: {stats: [Move, Fight], attack: [Range, Dmg], fields: [Keywords, Spells], cost: gold}
"""
WEAPONS = """\
Name;Range;Dmg;Cost;Rules;Text
Sword;melee;+1;2;;
Crossbow;60cm;+3;10;Reload;It ignores shields.
Bow;45cm;+0;5;;
"""
PROFILES = """\
- {name: Captain, side: Town, cost: 50, min: 1, max: 1, stats: {Move: 6, Fight: 3},
   attacks: [{name: sword, dmg: +4, rules: [Keen]}], upgrades: [{name: Banner, cost: 9, max: 1}]}
- name: Levy
  side: Town
  cost: 10
  stats: {Move: 6, Fight: 1}
  attacks: [Sword]
  upgrades:
    - {name: Marksman, attacks: [Crossbow], replaces: [Sword], max: 1, per: 5}
    - {name: Archer, cost: 1, attacks: [Bow], replaces: [Sword]}
    - {name: Whetted, cost: 3, attacks: [{name: Sword, dmg: +2}]}
    - {name: Banner, cost: 9, max: 1}
- {name: Witch, side: Fen, min: 1, stats: {Move: 5, Fight: 0},
   keywords: [Old, Cunning], spells: "[[Keen]]"}
"""
RULES = "- {name: Reload, text: Skip a turn.}\n- {name: Keen, text: Re-roll ones.}\n"


def game(folder, *members, **files):
    cast = "name: Watch\nmembers:\n" + "".join(f"  - {member}\n" for member in members)
    usual = {"weapons.csv": WEAPONS, "profiles.yaml": PROFILES, "rules.yaml": RULES}
    own = {name.replace("_", "."): content for name, content in files.items()}
    write(
        folder / "fen",
        {"pack.yaml": HEADER} | usual | ({"casts.yaml": cast} if members else {}) | own,
    )
    return folder / "fen"


def printed(source, name="cards", **options):
    result = pnpress.build(source, source.parent / "out", format="pdf", **options)
    assert result.diagnostics == ()
    return text_of(result.folder / f"{name}.pdf")


def findings(source):
    return [(found.code, found.line, found.message) for found in pnpress.check(source)]


@pytest.mark.parametrize("theme", THEMES)
def test_a_named_weapon_prints_with_its_adjustments(tmp_path, theme):
    text = printed(game(tmp_path), theme=theme, only="cards")
    assert "Sword melee +4 Keen" in text
    assert "Sword melee +1" in text
    assert "KEYWORDS Old, Cunning SPELLS Keen" in text
    assert "Marksman (+10). Crossbow instead of Sword. 1 in 5 models." in text


def test_the_booklet_has_an_armoury(tmp_path):
    text = printed(game(tmp_path), "booklet")
    assert (
        "Weapon Range Dmg Notes gold Sword melee +1 2 Crossbow 60cm +3 Reload 10 It ignores" in text
    )


def test_each_card_of_a_kit_shows_what_its_model_carries(tmp_path):
    source = game(
        tmp_path,
        "Captain",
        "{profile: Levy, count: 3, upgrades: [Whetted]}",
        "{profile: Levy, upgrades: [Marksman]}",
        "{profile: Levy, attacks: [Crossbow]}",
    )
    folder = pnpress.kit(source, tmp_path / "out", cast="Watch").folder
    fronts, backs = page_texts(folder / "cards.pdf")
    _, _, whetted, marksman, bought = fronts.replace("Captain", "Levy", 1).split("Levy")
    assert ("13" in whetted, "Sword melee +2" in whetted) == (True, True)
    assert ("Crossbow 60cm +3 Reload" in marksman, "Sword" in marksman) == (True, False)
    assert ("Sword melee +1 Crossbow 60cm" in bought, "20" in bought) == (True, True)
    assert ("Skip a turn." in backs, "It ignores shields." in backs) == (True, True)
    assert "50 + 39 + 20 + 20 = 129 gold" in text_of(folder / "roster.pdf")
    reference = text_of(folder / "reference.pdf")
    assert ("Crossbow 60cm" in reference, "Bow 45cm" in reference) == (True, False)


@pytest.mark.parametrize(
    ("members", "line", "words"),
    [
        (["Levy"], 1, "has none of 'Captain', but needs 1"),
        (["Captain", "Levy", "Captain"], 5, "has 2 of 'Captain', but may have only 1"),
        (
            ["Captain", "{profile: Levy, upgrades: [Marksman]}", "{profile: Levy, count: 3}"],
            4,
            "none",
        ),
        (
            [
                "Captain",
                "{profile: Levy, count: 7}",
                "{profile: Levy, count: 2, upgrades: [Marksman]}",
            ],
            5,
            "1 for every 5 of the 9",
        ),
        (
            ["{profile: Captain, upgrades: [Banner]}", "{profile: Levy, upgrades: [banner]}"],
            4,
            "2 with 'Banner'",
        ),
    ],
)
def test_a_breach_is_reported_at_the_casts_line(tmp_path, members, line, words):
    [found] = pnpress.check(game(tmp_path, *members))
    assert (found.code, found.file.endswith("casts.yaml"), found.line) == ("cast-limit", True, line)
    assert words in found.message


def test_a_cast_within_its_limits_needs_nobody_of_another_side(tmp_path):
    members = (
        "Captain",
        "{profile: Levy, count: 8}",
        "{profile: Levy, count: 2, upgrades: [Marksman]}",
    )
    assert codes(game(tmp_path, *members)) == []


def test_one_weapon_is_not_given_up_twice(tmp_path):
    members = (
        "Captain",
        "{profile: Levy, count: 4}",
        "{profile: Levy, upgrades: [Marksman, Archer]}",
    )
    [(code, _, message)] = findings(game(tmp_path, *members))
    assert (code, "has no 'Sword' to give up" in message) == ("illegal-build", True)


@pytest.mark.parametrize(
    ("right", "wrong", "code", "meant"),
    [
        ("attacks: [Sword]", "attacks: [Swrod]", "unknown-reference", "Sword"),
        ("attacks: [Crossbow]", "attacks: [Crosbow]", "unknown-reference", "Crossbow"),
        ("[Bow], replaces: [Sword]", "[Bow], replaces: [Swords]", "unknown-reference", "Sword"),
        ("name: sword, dmg", "name: sworde, dmg", "near-miss", "Sword"),
        ("name: sword, dmg", "name: sword, dmgs", "unknown-field", "Dmg"),
        ('"[[Keen]]"', '"[[Crosbow]]"', "unknown-reference", "Crossbow"),
        ("keywords:", "traits:", "unknown-field", "system's fields"),
        ("min: 1, max: 1", "min: 2, max: 1", "bad-value", "correct"),
    ],
)
def test_a_slip_is_reported(tmp_path, right, wrong, code, meant):
    [found] = pnpress.check(game(tmp_path, profiles_yaml=PROFILES.replace(right, wrong)))
    assert (found.code, meant in found.hint) == (code, True)


def test_a_cast_names_only_known_weapons(tmp_path):
    source = game(tmp_path, "{profile: Captain, attacks: [Bowe]}")
    assert findings(source) == [("unknown-reference", 3, "there is no weapon 'Bowe'")]


def test_the_systems_weapons_are_found_and_a_stored_pack_still_builds(tmp_path):
    header = """
        format: 1
        system: {attack: [Range, Dmg], weapons: [{name: Bow, range: 60cm, dmg: 3, notes: Long}]}
    """
    profiles = """
        - {name: A, attacks: [Bow]}
        - {name: B, attacks: [{name: Bow, range: 9cm, dmg: 1}]}
        - {name: C, attacks: [Bowe]}
    """
    write(tmp_path / "p", {"pack.yaml": header, "profiles.yaml": profiles})
    result = pnpress.build(tmp_path / "p", tmp_path / "out")
    text = text_of(result.folder / "cards.pdf")
    assert [found.code for found in result.diagnostics] == ["unknown-weapon"]
    assert ("Bow 60cm 3 Long" in text, "Bow 9cm 1" in text, text.count("Long")) == (True, True, 1)


def test_a_column_may_share_its_name_with_a_field(tmp_path):
    header = "format: 1\nsystem: {attack: [Number, Cost]}"
    files = {
        "weapons.csv": "name,Number,Cost\nDart,3,7\nAxe,3,8",
        "profiles.csv": "name,attacks\nA,Dart",
    }
    write(tmp_path / "p", {"pack.yaml": header} | files)
    assert "Dart 3 7" in printed(tmp_path / "p")


RIDERS = """\
Name,Form,Cost,Move,Fight,Attacks,Rules,Spells,Upgrade,Upgrade stats
Knight,Rider,40,6,3,Sword,,Spark,Drilled,Fight: +1
,Horse,,12,,Bow,Keen,,,
,Horse,,,,,Reload,,,
,,,,,,,Gust,,
"""


@pytest.mark.parametrize("theme", THEMES)
def test_rows_of_a_sheet_give_forms_that_share_the_stats_they_leave_out(tmp_path, theme):
    source = game(
        tmp_path, "{profile: Knight, upgrades: [Drilled]}", profiles_yaml="", profiles_csv=RIDERS
    )
    folder = pnpress.kit(source, tmp_path / "out", cast="Watch", theme=theme).folder
    for name in ("cards", "roster"):
        text = text_of(folder / f"{name}.pdf")
        assert "Move Fight Rider 6 4 Horse 12 4" in text
        assert "Bow (Horse) 45cm +0" in text
        assert "HORSE Keen, Reload SPELLS Spark, Gust" in text


def test_a_nameless_row_is_a_stat_line_only_if_nothing_else_differs(tmp_path):
    rows = "name,cost,Move,Fight,attacks\nHuntsman,50,6,3,Sword\n,{},10,1,Bow\n"
    source = game(
        tmp_path, profiles_yaml="", profiles_csv=rows.format(""), rules_yaml=RULES.split("\n")[0]
    )
    assert "Move Fight 1 6 3 2 10 1" in printed(source)
    write(source, {"profiles.csv": rows.format("20")})
    assert codes(source) == ["in-doubt"]


def test_without_a_system_new_field_names_stay_stats(tmp_path):
    write(
        tmp_path / "p",
        {"pack.yaml": "format: 1", "profiles.csv": "name,MA,Mind,Max,Form\nA,6,7,8,9"},
    )
    assert "MA 6 Mind 7 Max 8 Form 9" in printed(tmp_path / "p")


def test_a_lone_workbooks_sheet_of_weapons_is_still_a_deck(tmp_path):
    rows = [["Name", "Cost", "Text"], ["Axe", "2", "Chop."]]
    file = write(tmp_path, {"deck.xlsx": xlsx({"Weapons": rows})})
    assert pnpress.load(file).names("cards") == ["Axe"]


def test_a_landscape_profile_has_its_rules_in_full_on_its_front(tmp_path):
    folder = pnpress.build(game(tmp_path), tmp_path / "out", card_size="3.5x2.5in").folder
    fronts, _ = page_texts(folder / "cards.pdf")
    assert list(pieces(folder)) == ["Captain", "Levy", "Witch"]
    assert ("Keen Re-roll ones." in fronts, "1 in 5 models" in fronts) == (True, True)


def test_a_landscape_profile_that_may_not_run_on_has_its_rules_on_its_back(tmp_path):
    options = {"card_size": "3.5x2.5in", "overflow": "error"}
    folder = pnpress.build(game(tmp_path), tmp_path / "out", **options).folder
    assert ["Re-roll ones." in page for page in page_texts(folder / "cards.pdf")] == [False, True]


def test_an_authors_own_profile_design_is_kept_on_a_landscape_card(tmp_path):
    source = game(tmp_path)
    write(source, {"designs/profile.svg.j2": "<svg><p>Mine {{ profile.name }}</p></svg>"})
    assert "Mine Captain" in printed(source, card_size="3.5x2.5in")


def test_a_rule_for_the_reference_is_only_named_on_a_back(tmp_path):
    source = game(tmp_path, rules_yaml=RULES.replace("Keen,", "Keen, print_on: reference,"))
    text = printed(source)
    assert ("IN THE REFERENCE Keen" in text, "Re-roll ones." in text) == (True, False)


def test_members_stand_under_their_section_on_the_roster(tmp_path):
    source = game(tmp_path, "Captain", "{profile: Levy, section: Left Wing}")
    folder = pnpress.kit(source, tmp_path / "out", cast="Watch").folder
    assert "Left Wing Levy" in text_of(folder / "roster.pdf")


def test_a_typed_cast_may_add_a_weapon(tmp_path):
    folder = pnpress.kit(game(tmp_path), tmp_path / "out", cast=["Captain", "2 Levy + bow"]).folder
    assert "Levy (Bow)" in pieces(folder)
    assert "50 + 30 = 80 gold" in text_of(folder / "roster.pdf")


def test_a_long_tables_card_loses_no_row_without_backs(tmp_path):
    rows = ", ".join(f"{{roll: {n}, text: Outcome {n} of many.}}" for n in range(1, 41))
    tables = f"{{name: Fates, dice: D40, card: true, rows: [{rows}]}}"
    text = printed(game(tmp_path, tables_yaml=tables), layout="fronts", only="cards")
    assert all(f"Outcome {n} of" in text for n in range(1, 41))


@pytest.mark.parametrize(
    ("written", "total"),
    [("20gc", 70), ("£20", 70), ("1,000 gold", 1050), ("2,5 gc", 52.5), ("-5", 45)],
)
def test_a_cost_may_have_its_unit(tmp_path, written, total):
    source = game(
        tmp_path,
        "Captain",
        "Levy",
        profiles_yaml=PROFILES.replace("cost: 10", f'cost: "{written}"'),
    )
    folder = pnpress.kit(source, tmp_path / "out", cast="Watch", format="pdf").folder
    assert f"= {total} gold" in text_of(folder / "roster.pdf")


def test_a_cost_that_is_not_one_number_is_reported(tmp_path):
    source = game(
        tmp_path, "Captain", "Levy", profiles_yaml=PROFILES.replace("cost: 10", "cost: 5/10")
    )
    assert findings(source) == [
        ("unread", 5, "the cost '5/10' is not one number, so casts count it as 0")
    ]


def test_an_upgrades_price_has_one_sign(tmp_path):
    profiles = PROFILES.replace("cost: 1,", "cost: -1,").replace("cost: 3,", "cost: +3,")
    text = printed(game(tmp_path, profiles_yaml=profiles))
    assert ("Archer (-1)" in text, "Whetted (+3)" in text) == (True, True)


def test_an_upgrade_does_not_bring_back_a_replaced_weapon(tmp_path):
    [found] = pnpress.check(
        game(tmp_path, "Captain", "{profile: Levy, upgrades: [Archer, Whetted]}")
    )
    assert (found.code, found.file.endswith("casts.yaml"), found.line) == ("illegal-build", True, 4)


def test_a_faulty_upgrade_is_reported_once(tmp_path):
    profiles = PROFILES.replace("per: 5", "per: five")
    source = game(
        tmp_path, "Captain", "{profile: Levy, upgrades: [Archer]}", profiles_yaml=profiles
    )
    assert codes(source) == ["bad-value"]


def test_option_and_special_rules_head_a_sheets_columns(tmp_path):
    rows = """\
        Name,Move,Fight,Special Rules,Option,Option cost,Option weapons
        Levy,6,1,Keen,Archer,4,Bow
    """
    text = printed(game(tmp_path, profiles_yaml="", profiles_csv=rows))
    assert "SPECIAL EFFECTS Keen UPGRADE Archer (+4). With Bow." in text


def test_an_upgrade_that_only_adjusts_a_forms_weapon_is_not_charged_for_it(tmp_path):
    rider = """\
    - name: Rider
      cost: 31
      stats: {Move: 6, Fight: 1}
      forms: [{name: Squire, attacks: [Crossbow]}]
      upgrades: [{name: Barbed, attacks: [{name: Crossbow, dmg: +4}]}]
    """
    files = {"pack.yaml": HEADER, "weapons.csv": WEAPONS, "rules.yaml": RULES}
    source = write(tmp_path / "fen", files | {"profiles.yaml": rider}).parent
    words = text_of(pnpress.build(source, tmp_path / "out", format="pdf").folder / "cards.pdf")
    assert "Barbed" in words
    assert "+10" not in words
