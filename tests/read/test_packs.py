import copy
import random
import sys

import pytest
import yaml

import pnpress
from pnpress._internal.read.loading import load_game
from support import HEADER, ROOT, codes, found, link, listed, pack, picture, write


def test_yaml_values_stay_as_typed(tmp_path):
    [card] = load_game(
        pack(tmp_path, cards="- {name: no, a: 010, b: '1:30', c: 1e3, d: 1.50}")
    ).records
    assert [card.name, *card.fields.values()] == ["no", "010", "1:30", "1e3", "1.50"]


@pytest.mark.parametrize(
    "line",
    [
        "text: [[Axe]] glows",
        "text: Effect: draw",
        "text: **Bold** move",
        'text: "Hi" he said',
    ],
)
def test_unquoted_text_is_shown_how_to_quote_and_the_rest_is_still_checked(tmp_path, line):
    source = pack(tmp_path, events=f"- name: Axe\n  {line}\n- name: B\n  text: See [[Nobody]].\n")
    first, second = pnpress.check(source)
    assert (first.code, first.line, second.code, second.line) == (
        "needs-quotes",
        2,
        "unknown-reference",
        4,
    )
    assert yaml.safe_load(first.hint.removeprefix("quote it: ")) == dict([line.split(": ", 1)])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- name: A\n  txet: x\n", ("unknown-field", 2)),
        ("- name: A\n  text: x\n  text: y\n", ("bad-value", 3)),
        ("- name: A\n  text: [[A]]\n", ("bad-value", 2)),
        ("- {name: A, text: one, two}\n", ("needs-quotes", 1)),
        ("- name: A\n  copies: lots\n", ("bad-value", 2)),
        ("- name: A\n  colour: reddish\n", ("bad-value", 2)),
        ("- name: A\n  icon: skul\n", ("unknown-icon", 2)),
        ("- name: A\n  art: none.png\n", ("missing-file", 2)),
        ("- text: x\n", ("missing-field", 1)),
        ("- name: A\n\ttext: x\n", ("syntax", 2)),
        ("- name: A\n  text: !!python/object/apply:os.system [x]\n", ("needs-quotes", 2)),
    ],
)
def test_schema_faults_have_their_line(tmp_path, text, expected):
    assert expected in [(code, line) for code, _, line in found(pack(tmp_path, events=text))]


def test_nesting_and_aliases_are_bounded(tmp_path):
    bomb = "a0: &a0 [x, x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)
    )
    assert codes(pack(tmp_path, events=bomb)) == ["limit"]
    assert codes(pack(tmp_path, events="[" * 100_000)) == ["limit"]


def test_named_values_serve_prose_and_geometry(tmp_path):
    source = pack(
        tmp_path,
        'values: {reach: 3", twice: "[[=Reach]] or so"}',
        templates='- {name: Glow, radius: "[[=reach]]", text: "Lights [[=twice]]."}',
    )
    [glow] = load_game(source).records
    assert (glow.radius, glow.text) == (216, 'Lights 3" or so.')


def test_a_wrong_value_is_reported_once(tmp_path):
    source = pack(tmp_path, 'values: {reach: 3"}', templates='- name: Glow\n  radius: "[[=raech]]"')
    [problem] = pnpress.check(source)
    assert (problem.code, problem.line, problem.hint) == (
        "unknown-reference",
        2,
        "did you mean 'reach'?",
    )


def test_cycles(tmp_path):
    assert codes(pack(tmp_path / "a", 'values: {a: "[[=b]]", b: "[[=a]]"}')) == ["cycle"]
    assert (
        codes(pack(tmp_path / "b", events="- {name: A, extends: B}\n- {name: B, extends: A}"))
        == ["cycle"] * 2
    )
    outer = pack(tmp_path / "c", "extends: inner")
    write(outer, {"inner/pack.yaml": HEADER + "extends: .."})
    assert codes(outer) == ["cycle"]


def test_a_record_extends_another(tmp_path):
    profiles = (
        "- {name: A, cost: 5, stats: {Mov: 3, Str: 2}}\n- {name: B, extends: A, stats: {Mov: 6}}"
    )
    fast = load_game(pack(tmp_path, profiles=profiles)).records[1]
    assert (fast.cost, fast.stats) == ("5", {"Mov": "6", "Str": "2"})


def test_a_pack_extends_a_bundled_one(tmp_path):
    events = "- {name: Fake Scare, text: Ours.}\n- {name: Fog, text: 'Hides [[Gila]].'}"
    source = pack(tmp_path, "extends: creature-feature", events=events)
    assert len(pnpress.load(source).names("events")) == 13
    assert not codes(source)


def test_a_later_format_is_refused(tmp_path):
    assert found(write(tmp_path, {"pack.yaml": "title: T\nformat: 2\n"})) == [
        ("bad-value", "pack.yaml", 2)
    ]


def test_a_misnamed_file_is_not_passed_over_silently(tmp_path):
    [problem] = pnpress.check(pack(tmp_path, event="- name: A"))
    assert (problem.code, problem.hint) == ("unread", "did you mean 'events'?")


@pytest.mark.parametrize(
    "path",
    ["../secret.png", "..\\secret.png", "/secret.png", "C:\\secret.png", "file:///secret.png"],
)
def test_paths_cannot_leave_the_pack(tmp_path, path):
    write(tmp_path, {"secret.png": picture()})
    assert found(pack(tmp_path, cards=f"- name: A\n  art: '{path}'")) == [
        ("outside-pack", "cards.yaml", 2)
    ]


@pytest.mark.parametrize("name", ["events.yaml", "art.png", "icons/own.svg", "designs/card.svg.j2"])
def test_links_cannot_leave_the_pack(tmp_path, name):
    secret = write(tmp_path, {"secret": "- name: Secret"})
    source = pack(tmp_path, cards="- {name: A, text: ':own:', art: art.png}")
    (source / name).parent.mkdir(exist_ok=True)
    link(source / name, secret)
    assert "outside-pack" in codes(source)


def test_a_pack_cannot_extend_a_neighbour_unasked(tmp_path):
    write(tmp_path, {"other/pack.yaml": HEADER})
    assert codes(pack(tmp_path, "extends: ../other")) == ["outside-pack"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has drives")
@pytest.mark.parametrize("base", [r"Q:\games\base", "Q:base"])
def test_a_pack_on_another_drive_is_outside(tmp_path, base):
    assert codes(pack(tmp_path, f"extends: '{base}'")) == ["outside-pack"]


def test_any_value_in_any_field_gives_a_build_or_findings(tmp_path):
    starter = ROOT / "templates/starter"
    files = {
        p.relative_to(starter).as_posix(): p.read_bytes() for p in listed(starter.rglob("*.*"))
    }
    trees = {name: yaml.safe_load(data) for name, data in files.items() if name.endswith(".yaml")}
    values = [
        None,
        "",
        "x",
        -1,
        0,
        "1mm",
        "200in",
        [],
        {},
        [[]],
        ["a", "b"],
        {"a": "b"},
        "[[Relic]]",
        "D6",
    ]
    rng, faulty = random.Random(3), 0
    for _ in range(60):
        name = rng.choice(list(trees))
        node = tree = copy.deepcopy(trees[name])
        while True:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not isinstance(node[key], dict | list) or rng.random() < 0.15:
                break
            node = node[key]
        node[key] = rng.choice(values)
        write(tmp_path, files | {name: yaml.safe_dump(tree)})
        findings = pnpress.check(tmp_path)
        assert [str(d) for d in findings if not (d.file and d.hint) or d.code == "template"] == []
        faulty += bool(findings)
    assert faulty


def test_the_title_defaults_to_the_folders_name(tmp_path):
    source = write(tmp_path, {"Crypt/pack.yaml": "format: 1"})
    assert (pnpress.load(source).title, codes(source)) == ("Crypt", [])
