"""Army lists, from their files to their finished papers."""

import json
import re
import zipfile

import pytest

import pnpress
from army_lists import (
    RandomArmy,
    army,
    as_json,
    as_xml,
    fighter,
    profile,
    rule,
    selection,
    small_army,
    weapon,
    zipped,
)
from pnpress._internal.base import limits
from pnpress._internal.read.loading import load_game
from support import THEMES, contents, page_texts, pieces, run, text_of, write


def build(folder, roster, name="list.ros", **options):
    file = write(folder, {name: as_xml(roster) if isinstance(roster, dict) else roster})
    return pnpress.build(file, folder / "out", format="pdf", **options)


def records(folder, roster, kind):
    game = load_game(write(folder, {"list.ros": as_xml(roster)}))
    assert game.diagnostics == ()
    return {record.name: record for record in game.records if record.kind == kind}


def refusal(folder, name, data):
    [found] = pnpress.check(write(folder, {name: data}))
    return found


def pdfs(folder):
    return {name: data for name, data in contents(folder).items() if str(name).endswith(".pdf")}


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    result = build(tmp_path_factory.mktemp("army"), small_army())
    assert result.diagnostics == ()
    return result.folder


def test_each_distinct_unit_has_one_card(small):
    assert {name: piece["copies"] for name, piece in pieces(small).items()} == {
        "Reeve": 1,
        "Eel Catcher": 1,
        "Punt Crew": 1,
    }
    assert sorted(path.name for path in small.glob("*.pdf")) == [
        "cards.pdf",
        "reference.pdf",
        "roster.pdf",
    ]


def test_a_card_has_stats_weapons_abilities_cost_and_symbols(small):
    text = text_of(small / "cards.pdf")
    assert re.search(r"Reeve Leader 60 Move 3 ?⬤ Skill 4\+ Guard 2 Wounds 7", text)
    assert re.search(r'⌖ Fowling Piece 24" 3 D6 Reload after each shot', text)
    assert "Friends within ⬟ may re-roll." in text
    assert "Cross water at full speed." in text
    assert 'Steersman 5" 4+ 2 2 Hand 5" 4+ 2 1' in text
    assert "Troops · 5 models 44" in text


def test_the_roster_adds_up_and_the_reference_has_every_rule(small):
    roster, reference = text_of(small / "roster.pdf"), text_of(small / "reference.pdf")
    assert "Total: 134 pts" in roster
    assert "2 × Eel Catcher" in roster
    assert "Season: Flood" in roster
    for words in (
        "It rises.",
        "You choose the table edge.",
        "Cross water at full speed.",
        "Friends within",
    ):
        assert words in reference


def _as_version_2_01(xml):
    values = rb'<characteristic name="(\w+)">([^<]*)</characteristic>'
    xml = re.sub(values, rb"<characteristic name='\1' value='\2'/>", xml)
    return xml.replace(b"typeName", b"profileTypeName")


XML = as_xml(small_army())
SAVED = {
    "list.rosz": zipped({"Friday.ros": XML}),
    "list.ROSZ": zipped({"__MACOSX/._a.ros": b"\0", "in/a.ros": XML, "notes.txt": b""}),
    "list.rosz.zip": zipped({"roster": XML}, zipfile.ZIP_STORED),
    "list.json": as_json(small_army()),
    "list.JSON": json.dumps({"roster": small_army()}, indent="\t", ensure_ascii=False).encode(),
    "list.ros": XML.decode().replace("utf-8", "UTF-16").replace("\n", "\r\n").encode("utf-16"),
    "list.ros.xml": b"\xef\xbb\xbf" + _as_version_2_01(XML),
    "list.Ros": zipped({"a.ros": XML}),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_way_of_saving_a_list_prints_the_same(tmp_path, small, name):
    assert pdfs(build(tmp_path, SAVED[name], name).folder) == pdfs(small)


@pytest.mark.parametrize("seed", range(10))
def test_nothing_is_lost_in_any_theme(tmp_path, seed):
    made = RandomArmy(seed)
    size = {5: "3.5x2.5in", 6: "poker"}.get(seed)
    saved = (as_json(made.roster), "list.json") if seed % 2 else (made.roster,)
    result = build(tmp_path, *saved, theme=THEMES[seed % 5], card_size=size)
    text = "".join(text_of(file) for file in result.folder.glob("*.pdf")).replace(" ", "").lower()
    assert result.diagnostics == ()
    assert [mark for mark in made.marks if mark.lower() not in text] == []
    assert not made.total or f"total:{made.total:g}pts" in text


@pytest.mark.parametrize("roster", [small_army(), RandomArmy(11).roster, RandomArmy(12).roster])
def test_an_imported_pack_prints_the_same(tmp_path, roster):
    direct = build(tmp_path, roster)
    assert run("import", "list.ros", "mine", cwd=tmp_path).returncode == 0
    imported = pnpress.build(tmp_path / "mine", tmp_path / "again", format="pdf")
    assert imported.diagnostics == ()
    assert pdfs(imported.folder) == pdfs(direct.folder)


def test_an_imported_pack_can_be_edited_and_is_never_overwritten(tmp_path):
    write(tmp_path, {"list.ros": XML, "deck.csv": "name,text\nA,b\n"})
    run("import", "list.ros", "mine", cwd=tmp_path)
    weapons = tmp_path / "mine/weapons.yaml"
    weapons.write_text(weapons.read_text("utf-8").replace("D6", "D12"), "utf-8")
    again = run("import", "list.ros", "mine", cwd=tmp_path)
    assert (again.returncode, "cannot-write" in again.stderr) == (1, True)
    assert "D12" in text_of(pnpress.build(tmp_path / "mine", tmp_path / "out").folder / "cards.pdf")
    assert "is not an army list" in run("import", "deck.csv", "new", cwd=tmp_path).stderr
    assert not (tmp_path / "new").exists()


def test_a_long_unit_runs_on_to_its_back_and_then_to_another_card(tmp_path):
    knacks = [profile(f"Knack {n}", "Knacks", {"Text": "Roll again. " * 30}) for n in range(18)]
    folder = build(tmp_path, army(selection("Sage", "model", fighter("Sage"), *knacks))).folder
    fronts, backs = page_texts(folder / "cards.pdf")
    assert list(pieces(folder)) == ["Sage", "Sage (2)"]
    assert ("Part 2" in backs, "Part 3" in fronts) == (True, True)
    assert all(f"Knack {n} " in fronts + backs for n in range(18))


def test_without_backs_a_long_unit_runs_on_to_further_cards(tmp_path):
    sage = selection("Sage", "model", fighter("Sage"), rule("Lore", "Roll again. " * 250 + "Stop."))
    folder = build(tmp_path, army(sage), layout="fronts").folder
    assert "Stop." in text_of(folder / "cards.pdf")


def test_a_long_common_rule_is_only_named_on_cards(tmp_path):
    creed = rule("Creed", "Stand and do not yield. " * 90)
    units = [selection(name, "model", fighter(name), creed) for name in ("Ann", "Bo", "Cy")]
    folder = build(tmp_path, army(*units)).folder
    assert text_of(folder / "cards.pdf").count("Creed See the reference.") == 3
    assert text_of(folder / "reference.pdf").count("yield") == 90


def test_followers_in_folders_and_a_transport_get_their_own_cards(tmp_path):
    levy = selection(
        "Levy", "upgrade", fighter("Levy"), selection("Man", "model", number=6, pts=30)
    )
    chief = selection("Chief", "model", fighter("Chief"), pts=50)
    cart = selection("Cart", "model", fighter("Cart"), pts=20, role="Transport")
    roster = army(
        selection("Chief", "upgrade", chief, selection("Band", "upgrade", levy), role="Hero"),
        selection("Guards", "unit", selection("Guard", "model", fighter("Guard"), pts=9), cart),
    )
    found = records(tmp_path, roster, "profile")
    assert {name: (p.role, p.cost) for name, p in found.items()} == {
        "Chief": ("Hero", "50"),
        "Levy": ("Fighter", "30"),
        "Guards": ("Fighter", "9"),
        "Cart": ("Transport", "20"),
    }


def test_an_upgrade_may_hold_a_squads_stats_and_models_may_come_in_batches(tmp_path):
    mob = selection("Mob", "unit", selection("Large", "upgrade", fighter("Mob (20 strong)")))
    pikes = selection("Pikes", "unit", fighter("Pike"), selection("5 Pikes", "model", number=2))
    assert records(tmp_path, army(mob), "profile")["Mob"].stat("Guard") == "2"
    assert records(tmp_path, army(pikes), "profile")["Pikes"].rank == "10 models"


def test_what_has_only_a_cost_is_on_the_roster_and_has_no_card(tmp_path):
    limit = [{"name": "pts", "value": 1_100_000}]
    bought = selection("Cheers", number=3, pts=150_000)
    roster = army(selection("Ann", "model", fighter("Ann"), pts=900_000), bought, costLimits=limit)
    folder = build(tmp_path, roster).folder
    text = text_of(folder / "roster.pdf")
    assert list(pieces(folder)) == ["Ann"]
    assert ("Total: 1050000 pts" in text, "NUMBER 3" in text) == (True, True)
    assert not (folder / "reference.pdf").exists()


def test_each_force_keeps_its_own_choices(tmp_path):
    toll = selection("Toll") | {"costs": [{"name": "Favours", "value": -3}]}
    second = {"name": "Rearguard", "catalogueName": "Fen Folk", "selections": [toll]}
    roster = army(selection("Ann", "model", fighter("Ann"), pts=50), toll, forces=[second])
    text = text_of(build(tmp_path, roster).folder / "roster.pdf")
    assert "Raid – Toll (-3 Favours) Rearguard – Toll (-3 Favours)" in text


def test_a_track_of_wounds_is_no_stat_line(tmp_path):
    columns = ("Lost", "Move", "Bite", "Claws", "Tail")
    track = [profile(f"Drake {n}", "Track", dict.fromkeys(columns, str(n))) for n in range(4)]
    roster = army(selection("Drake", "model", *track, fighter("Drake")))
    drake = records(tmp_path, roster, "profile")["Drake"]
    assert (list(drake.stats), drake.forms) == (["Move", "Skill", "Guard", "Wounds"], ())
    assert len(drake.fields["Track"]) == 4


def test_namesakes_keep_their_own_numbers_and_words(tmp_path):
    def levy(*gear):
        return selection("Levy", "model", fighter("Levy"), *gear)

    roster = army(
        levy(weapon("Bow", harm="1"), rule("Drill", "March.")),
        levy(weapon("Bow", harm="5"), weapon("Axe"), rule("Drill", "Wheel.")),
    )
    plain, armed = records(tmp_path, roster, "profile").values()
    rules = records(tmp_path, roster, "rule")
    assert (plain.name, armed.name) == ("Levy", "Levy (Axe)")
    assert [each.attacks[0].value("Harm") for each in (plain, armed)] == ["1", "5"]
    assert [rules[each.rules[0]].text for each in (plain, armed)] == ["March.", "Wheel."]


def test_what_the_builder_hides_is_only_in_the_reference(tmp_path):
    old = fighter("Old Self", move='99"') | {"hidden": True}
    folder = build(tmp_path, army(selection("Ann", "model", fighter("Ann"), old))).folder
    assert "99" not in text_of(folder / "cards.pdf")
    assert 'Hidden in the army list Old Self Move: 99"' in text_of(folder / "reference.pdf")


def test_text_stays_text(tmp_path):
    typed = "[[Lamp]] [[=x]] :fire: 5%now *one and two* three* {{ 7 * 7 }} <CLAN> ① ⊕ ⇶ ⚑"
    marked = "**^^Fen Folk^^** ᴀʀᴇ ***here***"
    unit = selection("Ann", "model", fighter("Ann"), rule("A", typed), rule("B", marked))
    text = text_of(build(tmp_path, army(unit)).folder / "reference.pdf")
    assert typed.replace("*one and two*", "one and two") in text
    assert "FEN FOLK ARE here" in text


def test_a_private_sign_is_reported_and_does_not_stop_the_build(tmp_path):
    result = build(
        tmp_path, army(selection("Ann", "model", fighter("Ann"), rule("A", "Roll \ue123")))
    )
    assert [found.code for found in result.diagnostics] == ["unread"]
    assert "Roll □" in text_of(result.folder / "cards.pdf")


def test_a_total_that_differs_from_the_lists_own_is_told(tmp_path):
    result = build(tmp_path, small_army() | {"costs": [{"name": "pts", "value": 150}]})
    assert "The list gives its cost as 150 pts, but its units add up to 134." in result.notes


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.cat", b"<catalogue/>"),
        ("a.gstz", zipped({"a.gst": b"<gameSystem/>"})),
        ("a.ros", b"<gameSystem/>"),
        ("a.json", b'{"catalogue": {"battleScribeVersion": 2.03, "name": "Fen"}}'),
    ],
)
def test_a_catalogue_is_told_how_to_become_a_roster(tmp_path, name, data):
    found = refusal(tmp_path, name, data)
    assert ("catalogue" in found.message, "Save Roster" in found.hint) == (True, True)


ENTITY = b'<!DOCTYPE r [<!ENTITY e SYSTEM "secret.txt">]><roster name="&e;"/>'
FAULTY = {
    "entity": ("a.ros", ENTITY, "unreadable", "DOCTYPE"),
    "cut short": ("a.ros", XML[:900], "syntax", "not valid XML"),
    "empty": ("a.ros", b"", "syntax", "not valid XML"),
    "web page": ("a.ros", b"<html/>", "unreadable", "no roster"),
    "deep": ("a.ros", b"<roster>" + b"<a>" * 5000, "limit", "nested"),
    "damaged": ("a.rosz", SAVED["list.rosz"][:200], "unreadable", "damaged"),
    "two": ("a.rosz", zipped({"a.ros": XML, "b.ros": XML}), "unreadable", "2 files"),
    "bzip2": ("a.rosz", zipped({"a.ros": XML}, zipfile.ZIP_BZIP2), "unreadable", "unusual"),
    "bomb": ("a.rosz", zipped({"a.ros": b" " * (limits.DATA_BYTES + 1)}), "limit", "unpacked"),
    "no units": ("a.ros", as_xml(army()), "bad-value", "no units"),
    "cost": ("a.ros", XML.replace(b'value="60"', b'value="1e999"'), "bad-value", "not a number"),
    "shape": ("a.json", b'{"roster": {"forces": ["one"]}}', "bad-value", "forces should be"),
}


@pytest.mark.parametrize("case", FAULTY)
def test_a_faulty_file_gets_one_clear_finding(tmp_path, case):
    name, data, code, words = FAULTY[case]
    found = refusal(tmp_path, name, data)
    assert (found.code, words in found.message, found.file.endswith(name)) == (code, True, True)


def test_cards_under_the_key_roster_are_still_cards(tmp_path):
    file = write(tmp_path, {"a.json": '{"roster": [{"name": "Ann", "text": "Hello."}]}'})
    assert pnpress.load(file).names("cards") == ["Ann"]
