"""With casts, a kit holds only what can arise, in true numbers."""

import pytest

from kits import KINDS, counts, graveyard, kit, paper
from support import codes, found, manifest, pack


def test_the_small_game_has_no_finding(tmp_path):
    assert found(graveyard(tmp_path)) == []


def test_only_gadgets_that_are_carried_or_can_be_found_come(tmp_path):
    out = kit(tmp_path, "Sage", "Guard + Rope", "Ghoul")
    assert {"Lamp", "Rope", "Salt"} & counts(out).keys() == {"Rope", "Salt"}
    assert "into this game: Lamp." in paper(out, "packing-list")


def test_a_light_and_its_rule_come_only_with_a_lamp(tmp_path):
    dark, lit = kit(tmp_path / "a", "Guard"), kit(tmp_path / "b", "Guard + Lamp")
    assert not [name for name in counts(dark) if name.startswith("Glow")]
    assert "casts a" not in paper(dark, "reference")
    assert [name for name in counts(lit) if name.startswith("Glow")] == ["Glow (quarter)"]
    assert "casts a" in paper(lit, "reference")


@pytest.mark.parametrize(
    ("options", "forms"),
    [({"whole_circles": True}, ["Glow"]), ({"full": True}, ["Glow", "Glow (quarter)"])],
)
def test_a_whole_circle_can_be_asked_for(tmp_path, options, forms):
    got = counts(kit(tmp_path, "Guard + Lamp", **options))
    assert [name for name in got if name.startswith("Glow")] == forms


def test_a_circle_that_the_map_lays_out_comes_whole(tmp_path):
    got = counts(kit(tmp_path, "Guard", scenario="Rite"))
    assert [name for name in got if name.startswith("Ring")] == ["Ring"]


def test_the_fuller_kit_ignores_conditions(tmp_path):
    got = counts(kit(tmp_path, "Sage", full=True))
    assert (got["Iron Nail"], got["Salt Pot"], got["Lamp"], got["Rope"]) == (5, 5, 1, 1)


def test_the_fuller_kit_never_has_fewer(tmp_path):
    assert counts(kit(tmp_path, "Sage", "9 Imp", full=True))["Iron Nail"] == 9


def test_a_lone_cast_is_ready_for_any_opponent(tmp_path):
    out = kit(tmp_path, "Sage", scenario="Rite")
    assert (counts(out)["Iron Nail"], counts(out)["Salt Pot"]) == (5, 5)
    assert "Rope" not in counts(out)
    assert "Hide these in the ruins." in paper(out, "brief")


def test_pieces_are_counted_for_each_figure(tmp_path):
    got = counts(kit(tmp_path, "Sage", "3 Ghoul", "Ghoul + Quick", scenario="Rite", tables=2))
    assert (got["Fervour"], got["Salt Pot"]) == (2 * 4 * 3, 2 * 4)
    assert "Iron Nail" not in got


@pytest.mark.parametrize(("name", "count"), [("Grave", 5), ("Imp", 2), ("Rope", 1), ("Bane", 5)])
def test_for_each_takes_a_side_a_profile_a_gadget_or_a_rule(tmp_path, name, count):
    tokens = KINDS["tokens"].replace("Bane (X to Iron)", name)
    source = graveyard(tmp_path, tokens=tokens)
    out = kit(tmp_path, "Sage + Rope", "2 Imp", "3 Ghoul", scenario="Rite", source=source)
    assert counts(out)["Iron Nail"] == count


def test_an_overridden_rule_brings_only_what_the_override_names(tmp_path):
    assert "Bell" not in counts(kit(tmp_path / "a", "Guard"))
    assert "Bell" in counts(kit(tmp_path / "b", "Guard", scenario=["Vigil", "Rite"]))


def test_a_dealt_card_is_for_its_rule_and_the_scenarios_figures_get_one(tmp_path):
    profiles = KINDS["profiles"].replace("rules: [Brave]", 'text: "Draw its [[Turn]]."')
    source = graveyard(tmp_path, profiles=profiles, cards="- {name: Turn, each: figure}")
    out = kit(tmp_path, "Guard", "Sage", source=source)
    dealt = [piece["name"] for piece in manifest(out)["pieces"] if piece["record"] == "card"]
    assert dealt == ["Turn: Guard", "Turn: Sage", "Turn: Wight"]
    assert "Turn: Sage its deck" in " ".join(paper(out, "packing-list").split())


@pytest.mark.parametrize(
    ("field", "code"),
    [
        ("only_with: [Nigth]", "unknown-reference"),
        ("for_each: [Bane (X to Gold)]", "bad-parameter"),
        ("for_each: [Guard (2)]", "bad-parameter"),
        ("for_each: [Glow]", "bad-value"),
    ],
)
def test_a_faulty_condition_is_reported(tmp_path, field, code):
    tokens = KINDS["tokens"].replace("{name: Bell}", f"{{name: Bell, {field}}}")
    assert found(graveyard(tmp_path, tokens=tokens)) == [(code, "tokens.yaml", 5)]


def test_a_faulty_phase_or_ruling_is_reported(tmp_path):
    rules = KINDS["rules"].replace("phase: Dawn", "phase: Dwan")
    assert found(graveyard(tmp_path, rules=rules)) == [("unknown-reference", "rules.yaml", 1)]
    rulings = "- {name: R, about: [Night], unclear: Why., ruling: So., print_on: card}"
    assert found(graveyard(tmp_path, rulings=rulings)) == [("unread", "rulings.yaml", 1)]
    assert codes(pack(tmp_path / "b", "system: {phases: [Move, move]}")) == ["duplicate-name"]
