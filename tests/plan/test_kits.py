import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import pnpress
from pnpress._internal.cli.commands import commands
from pnpress._internal.model.casts import Cast
from pnpress._internal.read.loading import load_game
from support import PACKS, found, manifest, pack, page_texts, picture, pieces, run, text_of, write

OTTO = """\
name: Hunters
side: Heroes
members:
  - name: Otto
    archetype: Monster Hunter
    adds: {Str: 2, Int: 3, Def: 2, Mov: -2}
    attacks: [Pistol]
    improve: {Pistol: 1}
    gadgets: [Torch]
"""


def attempt(folder, *args):
    return CliRunner().invoke(
        commands,
        ["kit", *map(str, args), "--out", str(folder / "out"), "--format", "pdf"],
        catch_exceptions=False,
    )


def kit(folder, source, *args):
    done = attempt(folder, source, *args)
    assert done.exit_code == 0, done.output
    return folder / "out" / Path(source).name


def counts(out):
    return {name: piece["copies"] for name, piece in pieces(out).items()}


@pytest.mark.parametrize(
    ("source", "scenario"), [(p, s) for p in PACKS for s in pnpress.load(p).names("scenarios")]
)
def test_every_scenario_has_a_kit_with_its_example_casts(tmp_path, source, scenario):
    game = load_game(source)
    by_side = {
        c.side: c.name
        for c in game.all(Cast)
        if scenario in (game.index.find(s).name for s in c.scenarios)
    }
    assert len(by_side) == 2 or not any(game.all(Cast))
    out = kit(
        tmp_path,
        source,
        "--scenario",
        scenario,
        *(word for name in by_side.values() for word in ("--cast", name)),
    )
    assert len(page_texts(out / "brief.pdf")) == 1
    packing = text_of(out / "packing-list.pdf")
    assert all(name in packing for name, piece in pieces(out).items() if piece["record"] != "table")
    assert (out / "reference.pdf").exists()


def test_the_summoning(tmp_path):
    out = kit(tmp_path, "creature-feature", "--scenario", "summoning")
    got = counts(out)
    assert [
        got[name]
        for name in ("Casting", "Casting Circle", "The Horror from Hoboken", "Amorphous Base")
    ] == [20, 1, 1, 10]
    assert {"Torch", "Torch Light", "Fake Scare"} <= got.keys()
    assert not {"Gila", "Egg", "Gas Can", "Page", "Spawn", "Demon"} & got.keys()
    reference = text_of(out / "reference.pdf")
    assert "Organic Consumption" in reference
    assert "Mommy" not in reference


def test_gila_brings_eggs_and_her_young(tmp_path):
    got = counts(
        kit(tmp_path, "creature-feature", "--scenario", "cabin", "--cast", "gila comes ashore")
    )
    assert {"Gila", "Egg", "Little Gila"} <= got.keys()


def test_counts_multiply_by_tables_and_take_the_most_over_scenarios(tmp_path):
    out = kit(tmp_path, "creature-feature", "--scenario", "resupply", "none shall", "--tables", "2")
    assert (counts(out)["Spawn"], counts(out)["Page"]) == (8, 6)
    assert sorted(p["number"] for p in pieces(out)["Page"]["placements"]) == [1, 1, 2, 2, 3, 3]
    assert re.search(
        r"4 rolls a round over 6 rounds: mean 28, 95th percentile 37",
        text_of(out / "packing-list.pdf"),
    )


def test_a_wrong_name_gets_suggestions(tmp_path):
    done = run("kit", "creature-feature", "--scenario", "The Sumoning", "--out", tmp_path)
    assert done.returncode == 2
    assert "did you mean 'The Summoning'?" in done.stderr


def test_a_built_character_gets_stats_a_card_and_a_sum(tmp_path):
    out = kit(
        tmp_path,
        "creature-feature",
        "--scenario",
        "cabin",
        "--cast",
        write(tmp_path, {"cast.yaml": OTTO}),
    )
    assert counts(out)["Otto"] == 1
    roster = text_of(out / "roster.pdf")
    terms = "Extra adds ×1 +5 New attack Pistol +5 Improved Pistol 3+ +5 Torch +2"
    assert f"Monster Hunter 45 {terms} Ratings 62" in roster
    assert "Mov 4 Def 5 Hits 3 Str 5 Agi 3 Int 6 Mor 3" in roster
    assert "Brawl melee 4+ 5" in roster


def test_an_upgrade_changes_the_card_and_the_price(tmp_path):
    cast = write(
        tmp_path,
        {"horde.csv": "member,member count,member upgrades\nUn-named Zombie,4,Fast Zombie\n"},
    )
    out = kit(tmp_path, "creature-feature", "--cast", cast)
    assert "Un-named Zombie (Fast Zombie)" in counts(out)
    assert re.search(r"Total: 60 .* Zombie 5 Fast Zombie \+10", text_of(out / "roster.pdf"))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Int: 3", "Int: 9", "cast.yaml:6:[0-9]+: error.illegal-build"),
        ("Int: 3", "Wit: 3", "cast.yaml:6:[0-9]+: error.illegal-build"),
        ("gadgets: [Torch]", "rules: [Horns]", "cast.yaml:9:[0-9]+: error.illegal-build"),
        ("[Pistol]", "[Pistol, SMG]", "cast.yaml:7:[0-9]+: error.illegal-build"),
        ("[Torch]", "[Weapon of the Week]", "cast.yaml:9:[0-9]+: error.illegal-build"),
        ("gadgets: [Torch]", "rules: [Medic, Medic]", "cast.yaml:9:20: error.illegal-build"),
        ("[Pistol]", "[Pistol, {name: Axe, hit: 2+}]", "cast.yaml:7:[0-9]+: error.illegal-build"),
        ("side: Heroes", "side: Good guys", "cast.yaml:2:7: error.cast-limit"),
        ("[Torch]", "[Troch]", "cast.yaml:9:[0-9]+: error.unknown-reference"),
        (
            "gadgets: [Torch]",
            "count: 4",
            "cast.yaml:1:[0-9]+: error.cast-limit.*costs 240.*allows 200",
        ),
        (
            "[Torch]\n",
            "[Torch]\n  - Un-named Zombie\n",
            "cast.yaml:10:[0-9]+: error.cast-limit.*no Extra",
        ),
    ],
)
def test_an_illegal_cast_is_reported_at_its_line(tmp_path, old, new, expected):
    done = attempt(
        tmp_path,
        "creature-feature",
        "--scenario",
        "cabin",
        "--cast",
        write(tmp_path, {"cast.yaml": OTTO.replace(old, new)}),
    )
    assert done.exit_code == 1
    assert re.search(expected, done.output)


def test_villains_may_have_only_half_the_heroes_total(tmp_path):
    done = attempt(
        tmp_path,
        "creature-feature",
        "--scenario",
        "none shall",
        "--cast",
        write(tmp_path, {"cast.yaml": OTTO}),
        "late risers",
    )
    assert re.search("cast-limit.*costs 90.*allows 31", done.output)


def test_the_haunting_deck_has_the_grids_odds(built):
    cards = [
        p
        for p in manifest(built("creature-feature", paper="a4"))["pieces"]
        if p.get("deck") == "Haunting"
    ]
    assert sum(card["copies"] for card in cards) == 36
    assert sum(card["copies"] for card in cards if "Fake" in card["name"]) == 6


def test_any_dice_table_prints_as_a_deck(tmp_path):
    rows = "[{roll: 2-6, name: Low}, {roll: 7, name: Seven}]"
    source = pack(tmp_path, tables=f"- {{name: Luck, dice: 2D6, partial: true, rows: {rows}}}")
    assert list(counts(pnpress.build(source, tmp_path, deck="luck").folder).values()) == [5, 2, 5]


def test_a_cast_yields_its_fate_deck(tmp_path):
    members = "members: [{profile: Vampire, count: 2}, {profile: Zombie, count: 6, together: true}]"
    got = counts(kit(tmp_path, "golden-west", "--cast", write(tmp_path, {"cast.yaml": members})))
    dealt = {
        name.partition(": ")[2]: n for name, n in got.items() if re.match(r"Resurrection.*: ", name)
    }
    assert dealt == {"Vampire 1": 5, "Vampire 2": 5}
    assert [n for name, n in got.items() if name.endswith(": Zombie")] == [1]


@pytest.mark.parametrize(("deck", "names"), [("true", ["T: A"]), ("Fate", ["Fate: A"]), ("no", [])])
def test_a_table_asks_for_its_deck(tmp_path, deck, names):
    table = f"- {{name: T, dice: D3, deck: {deck}, rows: [{{roll: 1-3, name: A}}]}}"
    assert list(counts(pnpress.build(pack(tmp_path, tables=table), tmp_path).folder)) == names


def test_a_deck_says_which_rows_need_a_modifier(tmp_path):
    rows = "  rows:\n  - {roll: 1-6, name: Low}\n  - {roll: 7+, name: High}"
    source = pack(tmp_path, tables=f"- name: T\n  dice: D6\n  modifiers: [0, 2]\n{rows}")
    assert found(source) == []
    assert found(source, deck="T") == [("unread", "tables.yaml", 6)]


def test_an_attack_that_is_on_no_list_is_left_to_be_checked(tmp_path):
    cast = write(tmp_path, {"cast.yaml": OTTO.replace("[Pistol]", "[Pistol, {name: Axe, str: 4}]")})
    assert "may take: Axe." in text_of(
        kit(tmp_path, "creature-feature", "--cast", cast) / "roster.pdf"
    )


def test_scenarios_print_their_limits_and_share_a_table(tmp_path):
    limits = "[{side: Us, cost: 200, exclude: Extra}, {side: Them, share: 0.5, of: Us}]"
    scenarios = "".join(f"- {{name: {n}, map: {{size: 24in}}, limits: {limits}}}\n" for n in "AB")
    source = pack(tmp_path, "system: {cost: Points}", scenarios=scenarios)
    out = kit(tmp_path, source, "--scenario", "A", "B")
    printed = "Us 200 Points, no Extra; Them 50% of the cost of the Us"
    assert printed in text_of(out / "brief.pdf")
    assert re.findall("A table of 24″ × 24″.{5}", text_of(out / "packing-list.pdf")) == [
        "A table of 24″ × 24″ A, B"
    ]


def test_a_photo_on_a_card_that_another_member_has_is_reported(tmp_path):
    cast = "members:\n- Scout\n- {profile: Scout, art: mine.png}\n"
    write(tmp_path / "home", {"cast.yaml": cast, "mine.png": picture()})
    source = pack(tmp_path / "game", profiles="- {name: Scout}")
    [found] = pnpress.kit(source, tmp_path / "out", cast=tmp_path / "home/cast.yaml").diagnostics
    assert (found.code, found.line) == ("unread", 3)
    assert "its photo will not print" in found.message
