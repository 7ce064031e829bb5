"""A further row belongs to the record above it, and never to the one below."""

import random

import pytest

import pnpress
from pnpress._internal.read.loading import load_game
from reading import doubt, read, titles
from support import card_text, write

SYSTEM = "format: 1\nsystem: {stats: [Mov], attack: [Range], core_rules: [Slow, Luck, Keen]}\n"
COLUMNS = "name,cost,Mov,rules,attack,attack range\n"


def profiles(folder, rows):
    return load_game(write(folder, {"pack.yaml": SYSTEM, "profiles.csv": COLUMNS + rows}).parent)


def test_each_profile_keeps_its_own_rules_and_attacks(tmp_path):
    rng = random.Random(3)
    for _ in range(100):
        rows, expected = "", []
        for name in rng.sample(["Porter", "Guard", "Cook", "Maid"], rng.randint(1, 4)):
            rules, attacks = [], []
            unused = rng.sample(["Slow", "Luck", "Keen"], 3)
            for line in range(rng.randint(1, 3)):
                rule, attack = rng.choice([(unused.pop(), "")] * 2 + [("", f"{name} {line}")] * 2)
                attack = attack or rng.choice(["", f"{name} {line}"])
                start = rng.choice([",,", f"{name},,", f"{name},30,6"]) if line else f"{name},30,6"
                rows += f"{start},{rule},{attack},{attack and '4in'}\n"
                rules += filter(None, [rule])
                attacks += filter(None, [attack])
            expected.append((name, rules, attacks))
        game = profiles(tmp_path, rows)
        assert not game.diagnostics
        found = [(p.name, list(p.rules), [a.name for a in p.attacks]) for p in game.records]
        assert found == expected, rows


def test_a_rule_repeated_on_each_row_counts_once(tmp_path):
    [porter] = profiles(tmp_path, "Porter,30,6,Slow,Mop,1in\nPorter,30,6,Slow,Pail,2in\n").records
    assert (porter.rules, len(porter.attacks)) == (("Slow",), 2)


def test_a_nameless_row_with_other_stats_is_in_doubt(tmp_path):
    found = doubt(profiles(tmp_path, "Porter,30,6,Slow,Mop,1in\n,30,5,,Pail,2in\nGuard,20,5,,,\n"))
    assert (found.line, found.column) == (3, 3)


def test_a_named_row_never_takes_over_a_nameless_one(tmp_path):
    game = profiles(tmp_path, ",,,Luck,Pail,2in\nGuard,20,5,,Gun,9in\n")
    assert [found.code for found in game.diagnostics] == ["missing-field"]
    assert [(p.rules, len(p.attacks)) for p in game.records] == [((), 1)]


def test_a_repeated_name_with_other_stats_is_a_duplicate(tmp_path):
    profiles(tmp_path, "Porter,30,6,,Mop,1in\nPorter,40,6,,Pail,2in\n")
    assert [found.code for found in pnpress.check(tmp_path)] == ["duplicate-name"]


@pytest.mark.parametrize(
    ("weapon", "start"),
    [("Weapon", ",,"), ("Kit", ",,"), ("Kit", "Walker,,"), ("Weapon", "Walker,6,5")],
)
def test_weapon_rows_of_a_lone_sheet_are_a_table(tmp_path, weapon, start):
    text = f"""\
        Name,Move,Wounds,{weapon},Type,Pierce,Damage,Points
        Walker,6,5,Cannon,Heavy,1,4,90
        {start},Stomp,Melee,,2,
        Scout,8,2,Knife,Melee,,1,10
        """
    walker, scout = read(tmp_path, text).records
    assert walker.fields == {
        "Move": "6",
        "Wounds": "5",
        weapon: (
            {weapon: "Cannon", "Type": "Heavy", "Pierce": "1", "Damage": "4"},
            {weapon: "Stomp", "Type": "Melee", "Damage": "2"},
        ),
        "Points": "90",
    }
    assert scout.fields[weapon] == ({weapon: "Knife", "Type": "Melee", "Damage": "1"},)


def test_further_rows_of_one_column_are_a_list_or_paragraphs(tmp_path):
    [card] = read(
        tmp_path, "Name,Move,Trait,Text\nWalker,6,Tall,Walks.\n,,Loud,\n,,,Stops.\n"
    ).records
    assert (card.fields["Trait"], card.text) == (("Tall", "Loud"), "Walks.\nStops.")


@pytest.mark.parametrize(
    "text",
    [
        "Name,Attack,Defence\nGuard,1,2\nGuard,3,4\n",
        "Name,Cost,Text\nGuard,1,Halt.\nGuard,,Go on.\n",
        "Name,Weapon\nGuard,Spear\nGuard,Bow\n",
        "Name,Attack,Defence\nGuard,Melee,2\nGuard,Ranged,1\n",
        "Name,Cost,Abilities,Text\nGuard,1,Fast,Run.\nGuard,1,Slow,Walk.\n",
        "Name,Type,Weapon,Cost\nGuard,Unit,Spear,3\nGuard,Unit,Bow,5\n",
        "Name,Cost,Attack,Defence\nGuard,3,D6,2\nGuard,3,D8,4\n",
        "Name,Move\nGuard,1\nGuard,1\n",
    ],
)
def test_a_deck_may_repeat_a_title(tmp_path, text):
    assert titles(read(tmp_path, text)) == ["Guard", "Guard"]


def test_a_full_row_without_a_title_is_in_doubt(tmp_path):
    text = "Name,Might,Speed\nImp,1,2\n,3,4\n"
    hint = doubt(read(tmp_path, text)).hint
    assert "--rows join" in hint
    assert "--rows separate" in hint
    assert titles(read(tmp_path, text, rows="join")) == ["Imp"]
    assert titles(read(tmp_path, text, rows="separate")) == ["Imp", ""]


def test_formulas_and_tick_boxes_filled_down_add_nothing(tmp_path):
    game = read(tmp_path, "Name,Move,Sum,Rare\nImp,1,2,TRUE\n,,0,FALSE\n,,0,FALSE\n")
    assert game.records[0].fields == {"Move": "1", "Sum": "2", "Rare": "TRUE"}
    assert ["row 3-4" in found.message for found in game.diagnostics] == [True]


@pytest.mark.parametrize(
    "last", [",,,Rebalance these by Friday.", ",,5,", "\n,,Mighty,On average.", ",,2.5,average"]
)
def test_notes_and_sums_below_a_card_are_not_added_to_it(tmp_path, last):
    found = doubt(read(tmp_path, f"Name,Cost,Power,Text\nImp,1,2,Zap.\nOrc,2,3,Smash.\n{last}\n"))
    assert found.message == "this row has no Name"


def test_the_doubt_offers_a_column_that_may_hold_the_titles(tmp_path):
    text = "Side,Unit,Move,Weapon,Range\nOrks,Boy,6,Gun,12\n,,,Axe,1\n,Nob,6,Claw,1\n"
    assert '--column "title=Unit"' in doubt(read(tmp_path, text)).hint
    assert titles(read(tmp_path, text, column="title=Unit")) == ["Boy", "Nob"]


def test_an_empty_row_between_weapons_makes_no_difference(tmp_path):
    [walker] = read(tmp_path, "Name,Move,Weapon\nWalker,6,Cannon\n\n,,Stomp\n").records
    assert walker.fields["Weapon"] == ("Cannon", "Stomp")


def test_an_ability_stays_beside_its_text(tmp_path):
    text = "Name,Cost,Ability,Ability text\nImp,1,Fly,Goes up.\n,,Zap,Deal 1.\n"
    [imp] = read(tmp_path, text).records
    assert imp.fields["Ability"][1] == {"Ability": "Zap", "Ability text": "Deal 1."}


def test_a_stored_design_still_gets_a_card_for_each_titled_row(tmp_path):
    files = {
        "deck.csv": "Name,HP,Attack,Damage\nGoblin,3,Stab,1\nGoblin,3,Bow,2\n",
        "t.svg.j2": "<svg><p>{{card.name}} {{card.hp}} {{card.attack}} {{card.damage}}</p></svg>",
    }
    printed = card_text(
        pnpress.load(write(tmp_path, files)), tmp_path, template=tmp_path / "t.svg.j2"
    )
    assert "Goblin 3 Bow 2" in printed


def test_weapons_left_of_their_unit_are_not_taken_for_the_cards(tmp_path):
    rows = "Dmg,Weapon,Move,Unit\n2,Rifle,6,Scout\n1,Knife,,\n3,Maul,4,Brute\n2,Bow,5,Archer\n"
    [found] = pnpress.check(write(tmp_path, {"units.csv": rows}))
    assert (found.code, found.line) == ("in-doubt", 3)
    joined = pnpress.load(tmp_path / "units.csv", rows="join")
    assert joined.names("cards") == ["Scout", "Brute", "Archer"]
    each = write(tmp_path, {"arms.csv": "Weapon,Unit\nRifle,Scout\nMaul,Brute\nBow,Archer\n"})
    assert pnpress.load(each).names("cards") == ["Rifle", "Maul", "Bow"]
