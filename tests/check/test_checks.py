import pytest

import pnpress
from support import codes, found, pack

RULES = """\
- {name: Rage (X), parameter: number, aka: [Fury], standalone: true, text: Hit X more.}
- {name: Dread (X), parameter: [Fire, Light], standalone: true, text: Flee.}
"""
NAMES = [
    "Berzerkers",
    "Boiler Fiend",
    "Hypnotize",
    "Fright",
    "Light",
    "Torch",
    "Mummy",
    "Stuns",
    "Wolf",
    "Attack Dog",
]


def with_text(folder, text):
    profiles = "".join(f"- name: {name}\n" for name in NAMES)
    return pack(
        folder,
        rules=RULES,
        profiles=profiles,
        gadgets="- name: Torch",
        events=f"- name: E\n  text: >-\n    {text}",
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[[rage (2)]], [[FURY]], [[rule:Dread (fire)|fear]], [[gadget:Torch]], \\[[sic]]", None),
        ("[[Boiler Fiemd]]", "unknown-reference"),
        ("[[token:Wolf]]", "unknown-reference"),
        ("[[Wolf] runs", "unknown-reference"),
        ("[[Torch]]", "ambiguous-reference"),
        ("[[Rage (lots)]]", "bad-parameter"),
        ("[[Dread (Cold)]]", "bad-parameter"),
        ("[[Wolf (2)]]", "bad-parameter"),
        ("Berserkers may charge.", "near-miss"),
        ("Place a Boiler Fiemd.", "near-miss"),
        ("Place two Boiler Fiemds.", "near-miss"),
        ("Place a boiler fiemd.", "near-miss"),
        ("It has Hypnotism.", "near-miss"),
        (
            "Two Boiler Fiends, the Boiler Fiend’s heat, Mummies, Torches and Wolves are Stunned.",
            None,
        ),
        (
            (
                "Flight is Right. Fight at Night, Touch the "
                "Porch, and Attach a dog to a boiler friend."
            ),
            None,
        ),
        ("See page 12.", "typed-number"),
        ("Roll on Table 3.", "typed-number"),
        ('See page 38 of the main rulebook, on a table 36" wide.', None),
    ],
)
def test_prose(tmp_path, text, code):
    assert found(with_text(tmp_path, text)) == ([(code, "events.yaml", 3)] if code else [])


def test_a_finding_points_at_the_reference_and_suggests(tmp_path):
    [problem] = pnpress.check(with_text(tmp_path, "First line,\n    then [[Boiler Fiemd]]."))
    assert (problem.line, problem.column, problem.hint) == (4, 10, "did you mean 'Boiler Fiend'?")
    assert "4 |     then [[Boiler Fiemd]]." in str(problem)


def test_a_rule_list_in_one_cell(tmp_path):
    [problem] = pnpress.check(
        pack(tmp_path, rules=RULES, profiles="- name: A\n  rules: Rage (2), One Shot")
    )
    assert problem.message == "there is no rule 'One Shot'"


def test_names_are_unique_within_a_kind(tmp_path):
    source = pack(tmp_path, events="- name: Fog\n- name: Rain\n  aka: [FOG]", gadgets="- name: Fog")
    assert found(source) == [("duplicate-name", "events.yaml", 3)]


def test_stats_are_the_systems(tmp_path):
    profiles = "- {name: A, stats: {Mov: 1, Srt: 2}}\n- {name: B, stats: {Mov: 1}}"
    assert codes(pack(tmp_path, "system: {stats: [Mov, Str]}", profiles=profiles)) == [
        "unknown-field",
        "missing-field",
    ]


@pytest.mark.parametrize(
    ("head", "rolls", "expected"),
    [
        ("dice: D3", ["1", "2-3"], []),
        ("dice: D66", ["11-36", "41-66"], []),
        ("dice: D66", ["11-37", "41-66"], ["dice-impossible"]),
        ("dice: D100", ["01-50", "51-00"], []),
        ("dice: D100", ["01-50", "52-00"], ["dice-gap"]),
        ("dice: D6+1", ["1-3", "4-7"], ["dice-impossible"]),
        ("dice: D6, modifiers: [-1, 2]", ["1 or less", "2-6", "7+"], []),
        ("dice: D6, modifiers: [2]", ["1-6"], ["dice-gap"]),
        ("dice: D6", ["1-4", "4-6"], ["dice-overlap"]),
        ("dice: D6, partial: true", ["5+"], []),
        ("dice: D6, partial: true", ["7+"], ["dice-impossible"]),
        ("dice: 999D999", ["1"], ["bad-value"]),
        ("dice: D6", ["1-6, then: T"], ["cycle"]),
        ("dice: D6", ["1-5", "6, then: T"], []),
        ("dice: D6", ["1-6, then: Other"], ["unknown-reference"]),
        ("dice: D6, across: D6, columns: [1-3, 4-6]", ["1-6, cells: [a, b]"], []),
        ("dice: D6, across: D6, columns: [1-3, 5-6]", ["1-6, cells: [a, b]"], ["dice-gap"]),
        ("dice: D6, across: D6, columns: [1-3, 4-6]", ["1-6, cells: [a]"], ["table-shape"]),
    ],
)
def test_tables(tmp_path, head, rolls, expected):
    rows = ", ".join(f"{{name: x, roll: {roll}}}" for roll in rolls)
    assert codes(pack(tmp_path, tables=f"- {{name: T, {head}, rows: [{rows}]}}")) == expected


@pytest.mark.parametrize(
    ("listed", "spots", "expected"),
    [
        (2, ["9in, 9in", "27in, 9in"], []),
        (2, ["9in, 9in"], ["piece-count"]),
        (4, [], ["piece-count"]),
        (2, ["9in, 9in", "13in, 9in"], ["min-distance"]),
        (1, ["2in, 9in"], ["min-distance"]),
        (1, ["40in, 9in"], ["off-table", "min-distance"]),
    ],
)
def test_scenarios(tmp_path, listed, spots, expected):
    markers = ", ".join(f"{{token: Vent, at: [{spot}]}}" for spot in spots)
    distances = "[{between: [Vent, Vent], min: 6in}, {between: [Vent, edge], min: 4in}]"
    scenario = (
        f"name: S\npieces: {{Vent: {listed}}}\nmap: {{size: 36in, "
        f"markers: [{markers}], distances: {distances}}}"
    )
    assert codes(pack(tmp_path, tokens="- {name: Vent, copies: 3}", scenarios=scenario)) == expected


@pytest.mark.parametrize(
    ("around", "expected"),
    [("Well", []), ("Vent", ["piece-count"]), ("Wel", ["unknown-reference"])],
)
def test_a_zone_lies_around_markers_or_terrain(tmp_path, around, expected):
    scenario = f"""
        name: S
        pieces: Vent
        map:
          size: 36in
          zones: {{name: Near, around: {around}, radius: 6in}}
          terrain: {{name: Well, at: [2in, 2in], radius: 2in}}
    """
    assert codes(pack(tmp_path, tokens="- name: Vent", scenarios=scenario)) == expected


@pytest.mark.parametrize(
    ("text", "accept", "expected"),
    [
        ("See page 4.", "{code: typed-number, reason: Fixed.}", []),
        ("See page 4 and page 5.", "{code: typed-number, reason: Fixed.}", ["typed-number"]),
        (
            "See page 4.",
            "{code: typed-number, reason: Fixed., match: page 9}",
            ["stale-accept", "typed-number"],
        ),
        ("Fine.", "{code: typed-number, reason: Fixed.}", ["stale-accept"]),
        ("Fine.", "{code: typed-number}", ["missing-field"]),
        ("龍", "{code: missing-glyph, reason: Fine.}", ["bad-value", "missing-glyph"]),
    ],
)
def test_acceptances(tmp_path, text, accept, expected):
    assert (
        codes(pack(tmp_path, events=f"- name: E\n  accept: {accept}\n  text: {text}")) == expected
    )


def test_a_slip_in_a_side_does_not_silently_lift_a_limit(tmp_path):
    scenario = "name: S\nlimits: [{side: Hereos, cost: 10}, {side: Robots, cost: 10}]"
    source = pack(tmp_path, profiles="- {name: A, side: Heroes}", scenarios=scenario)
    assert found(source) == [("near-miss", "scenarios.yaml", 2)]


def test_text_cut_short_by_a_hash_is_reported(tmp_path):
    events = "- name: A # the first\n  text: Roll equal to the # of models."
    assert found(pack(tmp_path, events=events)) == [("unread", "events.yaml", 2)]
