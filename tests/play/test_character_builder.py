import pytest

from pnpress._internal.model.casts import Cast
from pnpress._internal.model.profiles import Profile
from pnpress._internal.play.character_builder import build_character, price_of
from pnpress._internal.play.rosters import roster
from pnpress._internal.read.loading import load_game
from support import pack

SYSTEM = """
    system:
      stats: [Move, Str]
      attack: [Hit, Damage]
      core_rules: [Dodge]
      derived: [{attack: Brawl, column: Damage, formula: Str + 1}]
      weapons:
        - {name: Pistol, group: Basic, Damage: 3}
        - {name: Cannon, group: Heavy, Damage: 9}
"""
RULES = """
    - {name: Brave, group: Traits}
    - {name: Medic, group: Traits}
    - {name: Quick, group: Traits}
    - {name: Fangs, group: Traits, grants: [{name: Bite, Hit: 4+, Damage: 2}]}
    - {name: Ghostly, group: Powers}
    - {name: Slow, group: Flaws}
    - {name: Timid, group: Flaws}
"""
ARCHETYPES = """
    - name: Hunter
      cost: 20
      stats: {Move: 6, Str: 3}
      rules: [Brave, Fangs]
      attacks: [{name: Brawl, Hit: 4+, Damage: 4}, {name: Bite, Hit: 4+, Damage: 2}]
      adds: {free: 1, extra: 2, cost: 5, trade: {Move: 2}}
      effects: {free: 1, from: Traits, disadvantages: 1, disadvantages_from: Flaws, keep: Brave}
      new_attack: {from: Basic, hit: 5+, cost: 4}
      improve: {column: Hit, cost: 3, best: 3+}
    - {name: Extra, cost: 5, stats: {Move: 6, Str: 2}, effects: {choose: [Slow, Timid]}}
"""
PROFILES = """
    - name: Vera
      archetype: Hunter
      cost: 28
      stats: {Move: 6, Str: 5}
      rules: [Brave]
      attacks: [{name: Brawl, Hit: 3+, Damage: 6}]
    - {name: Dog, cost: 2, upgrades: [{name: Big, cost: 3, add: Brave}]}
"""


def game_with(folder, member):
    game = load_game(
        pack(
            folder,
            SYSTEM,
            rules=RULES,
            archetypes=ARCHETYPES,
            profiles=PROFILES,
            gadgets="{name: Lamp, cost: 7}",
            casts=f"{{name: Crew, members: [{member}]}}",
        )
    )
    assert not game.diagnostics
    return game, next(game.all(Cast))


def character(folder, choices="", archetype="Hunter"):
    game, cast = game_with(folder, f"{{name: Otto, archetype: {archetype}, {choices}}}")
    return build_character(cast.members[0], game)


@pytest.mark.parametrize(
    ("choices", "amounts"),
    [
        ("", [20]),
        ("adds: {Str: 1}", [20]),
        ("adds: {Str: 3}", [20, 10]),
        ("adds: {Str: 3, Move: -3}", [20, 5]),
        ("rules: [Medic, Quick, Slow]", [20]),
        ("rules: [Medic, Quick], remove: Fangs", [20]),
        ("attacks: Pistol", [20, 4]),
        ("attacks: Pistol, improve: {Pistol: 2}", [20, 4, 6]),
        ("improve: Brawl", [20, 3]),
    ],
)
def test_a_legal_character_is_priced_term_by_term(tmp_path, choices, amounts):
    profile, bill = character(tmp_path, choices)
    assert not bill.breaches
    assert [charge.amount for charge in bill.charges] == amounts
    assert profile.cost == str(sum(amounts))


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ("adds: {Str: 4}", "spends 4 adds"),
        ("adds: {Str: -4}", "Str falls below 0"),
        ("adds: {Luck: 1}", "no stat 'Luck'"),
        ("rules: Ghostly", "not on its lists"),
        ("rules: Brave", "already has 'Brave'"),
        ("rules: [Medic, Quick]", "2 extra effects, but may take 1"),
        ("rules: [Slow, Timid]", "2 disadvantages, but may take 1"),
        ("remove: Brave", "can't give up 'Brave'"),
        ("remove: Medic", "no 'Medic' to give up"),
        ("attacks: Cannon", "on the Heavy list"),
        ("attacks: Laser", "not a known weapon"),
        ("attacks: Brawl", "already has 'Brawl'"),
        ("attacks: {name: Axe, Hit: 2+}", "starts at Hit 5+"),
        ("improve: Pistol", "can't improve 'Pistol'"),
        ("improve: {Brawl: 2}", "past 3+"),
    ],
)
def test_an_illegal_choice_is_one_breach(tmp_path, choices, words):
    _, bill = character(tmp_path, choices)
    [breach] = bill.breaches
    assert words in breach.message


def test_an_archetype_may_require_a_choice_and_offer_no_attacks(tmp_path):
    _, bill = character(tmp_path, "attacks: Pistol", "Extra")
    messages = [breach.message for breach in bill.breaches]
    assert messages == ["it needs Slow or Timid", "it can't take new attacks"]
    assert not character(tmp_path, "rules: Timid", "Extra")[1].breaches


def test_attacks_follow_the_stats_rules_and_improvements(tmp_path):
    choices = "adds: {Str: 2}, remove: Fangs, attacks: Pistol, improve: Pistol"
    profile, _ = character(tmp_path, choices)
    attacks = [(a.name, a.value("Hit"), a.value("Damage")) for a in profile.attacks]
    assert attacks == [("Brawl", "4+", "6"), ("Pistol", "4+", "3")]


def test_what_is_on_no_known_list_is_left_to_the_player(tmp_path):
    _, bill = character(tmp_path, "rules: Dodge, attacks: {name: Axe, Damage: 4}")
    assert (bill.unverified, bill.breaches) == (["Dodge", "Axe"], [])


def test_a_published_profile_is_priced_from_its_archetype(tmp_path):
    game, _ = game_with(tmp_path, "Dog")
    bill = price_of(game.index.get(Profile, "Vera"), game)
    terms = [(charge.label, charge.amount) for charge in bill.charges]
    assert terms == [("", 20), ("Extra adds", 5), ("Improved", 3)]


def test_without_an_archetype_there_is_nothing_to_build_or_price(tmp_path):
    game, cast = game_with(tmp_path, "Dog, {name: Otto, archetype: Nobody}")
    assert [build_character(member, game) for member in cast.members] == [None, None]
    assert price_of(game.index.get(Profile, "Dog"), game) is None


def test_a_roster_bills_gadgets_but_leaves_them_out_of_the_profiles_cost(tmp_path):
    dogs = "{profile: Dog, upgrades: Big, gadgets: Lamp, count: 2}"
    game, cast = game_with(tmp_path, dogs + ", {name: Otto, archetype: Hunter, gadgets: Lamp}")
    worked = roster(cast, game)
    priced = [(each.profile.name, each.profile.cost, each.total) for each in worked.entries]
    assert priced == [("Dog (Big)", "5", 24), ("Otto", "20", 27)]
