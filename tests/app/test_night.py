"""What Game night offers and saves, by plain requests."""

import json

import pytest

import pnpress
from nights import PROFILES, small_game, to_print
from support import manifest, write

MINE = "/api/games/Mine"
HEADINGS = "Kind,Name,Count,Reminder,Version"


@pytest.fixture
def folder(app, tmp_path):
    """Of the small game, with its first scenario and a cast chosen."""
    small_game(app, tmp_path)
    pick(app, "scenario", "Raid")
    pick(app, "cast", "The Watch")
    return app.home / "games" / "Mine"


def pick(app, choice, name, **more):
    return app.ask("PATCH", f"{MINE}/night", {"choice": choice, "name": name, **more})


def casts(app):
    return {cast["name"]: cast for cast in app.get(f"{MINE}/night")["casts"]}


def said(cast):
    return [found["message"] for found in cast["findings"]]


def listed(app):
    return {piece["name"]: piece for piece in app.get(f"{MINE}/night/kit")["pieces"]}


def lacking(app):
    left = {name: piece["copies"] - piece["had"] for name, piece in listed(app).items()}
    return {name: count for name, count in left.items() if count}


def have(app, item, count, status=200):
    change = {key: item[key] for key in ("kind", "name", "version") if key in item}
    return app.ask("PATCH", f"{MINE}/have", {"changes": [change | {"count": count}]}, status)


def rows(folder):
    return (folder / "have.csv").read_text("utf-8-sig").splitlines()


def test_scenarios_are_saved_one_by_one_in_their_order(app, folder):
    assert pick(app, "scenario", "Raid Again") == ["Raid", "Raid Again"]
    assert pick(app, "scenario", "Raid Again", at=0) == ["Raid Again", "Raid"]
    assert pick(app, "scenario", "Raid", chosen=False) == ["Raid Again"]
    saved = json.loads((folder / "game-night.json").read_bytes())
    assert saved == {"choices": 1, "scenario": ["Raid Again"], "cast": ["The Watch"]}
    assert listed(app)["Barricade"]["copies"] == 2


def test_a_scenario_has_its_limits_and_a_picture_with_or_without_a_map(app, folder):
    assert app.get(f"{MINE}/night")["scenarios"][0]["limits"] == [
        {"side": "Heroes", "terms": "50 points"},
        {"side": "Villains", "terms": "50% of the cost of the Heroes, no Boss"},
    ]
    tiles, maps = app.get(f"{MINE}/night/tiles"), app.get(f"{MINE}/night/maps")
    assert "24" in tiles["Raid"]["words"] and "Raid Again" in tiles["Raid Again"]["words"]
    assert list(maps) == ["Raid"] and "Woods" in maps["Raid"]["words"]
    assert app.raw("GET", f"/cut/{tiles['Raid']['sides'][0]}.svg")[0] == 200
    assert "Ghoul" in app.get(f"{MINE}/night/leaders")["The Pack"]["words"]


def test_a_cast_is_judged_as_the_kit_would_judge_it_with_the_others(app, folder):
    offered = casts(app)
    assert (offered["The Watch"]["total"], said(offered["The Watch"])) == ("40 points", [])
    assert [name for name, cast in offered.items() if cast["is_suggested"]] == ["The Watch"]
    assert said(offered["The Host"]) == ["'The Host' costs 60, but 'Raid' allows 50"]
    pick(app, "cast", "The Pack")
    [breach] = app.get(f"{MINE}/night/kit")["findings"]
    assert offered["The Pack"]["findings"] == [breach] and "allows 20" in breach["message"]
    pick(app, "cast", "The Watch", chosen=False)
    assert said(casts(app)["The Pack"]) == []


def test_a_faulty_cast_file_has_its_finding_and_stops_no_other(app, folder):
    files = {"Good.yaml": "members: [Knight]", "Slip.yaml": "members: [Knigt]"}
    write(folder / "casts", files | {"Broken.yaml": "name: [x", "Empty.yaml": ""})
    offered = casts(app)
    assert (offered["Good"]["id"], offered["Good"]["total"]) == ("casts/Good.yaml", "20 points")
    for name in ("Slip", "Broken", "Empty"):
        [found] = offered[name]["findings"]
        assert found["file"].endswith(f"{name}.yaml") and found["hint"]
    pick(app, "cast", "casts/Good.yaml")
    assert app.get(f"{MINE}/night/kit")["findings"] == []
    assert "casts/Good.yaml" in app.get(f"{MINE}/night/leaders")


def test_typed_choices_are_understood_and_those_that_are_gone_are_said(app, folder):
    typed = {"scenario": ["again", "Siege"], "cast": ["watch", "2 Ghoul", "casts/Old.yaml"]}
    app.ask("PATCH", f"{MINE}/choices", typed)
    night = app.get(f"{MINE}/night")
    assert night["chosen"]["scenario"] == ["Raid Again", "Siege"]
    strays = {stray["name"]: stray["is_gone"] for stray in night["strays"]}
    assert strays == {"Siege": True, "2 Ghoul": False, "casts/Old.yaml": True}
    assert pick(app, "cast", "The Watch", chosen=False) == ["2 Ghoul", "casts/Old.yaml"]


def test_the_command_line_prints_what_the_list_says_is_lacking(app, folder, tmp_path):
    pieces = listed(app)
    assert pieces["Barricade"]["because"] == ["Raid"]
    have(app, pieces["Barricade"], 4)
    have(app, pieces["Objective 2"], 1)
    have(app, {"kind": "miniature", "name": "Knight"}, 1)
    [knights] = app.get(f"{MINE}/night/kit")["miniatures"]
    assert (knights["count"], knights["owned"], knights["standees"]) == (2, 1, 1)
    choices = folder / "game-night.json"
    out = pnpress.kit(tmp_path / "pack", tmp_path / "out", choices=choices, format="svg").folder
    printed = {piece["name"]: piece["copies"] for piece in manifest(out)["pieces"]}
    assert printed == to_print(app, "Mine")
    assert (printed["Barricade"], printed["Objective"], printed["Knight (standee)"]) == (2, 2, 1)


def test_a_printed_kit_is_all_ticked_until_its_words_change(app, folder, tmp_path):
    for _ in range(2):
        assert app.ask("POST", f"{MINE}/have/all") == {"kept": ""}
    assert lacking(app) == {} and listed(app)["Barricade"]["owned"] == 6
    write(tmp_path / "pack", {"profiles.yaml": PROFILES.replace("Fight: 4", "Fight: 5")})
    assert lacking(app) == {"Knight": 1}
    assert [name for name, piece in listed(app).items() if piece["has_changed"]] == ["Knight"]


def test_a_tick_changes_only_its_own_row(app, folder):
    others = ["rule,Luck,,Roll again.,", "card,Dragon,1,,v12345678", "token,Barricades,2,,"]
    (folder / "have.csv").write_bytes("\r\n".join([HEADINGS, *others, ""]).encode("utf-8-sig"))
    barricade = listed(app)["Barricade"]
    assert have(app, barricade, 5) == {"kept": ""}
    assert rows(folder) == [HEADINGS, *others, f"token,Barricade,3,,{barricade['version']}"]
    assert lacking(app)["Barricade"] == 1
    have(app, barricade, 2)
    assert rows(folder) == [HEADINGS, *others]


def test_one_piece_can_be_unticked_from_a_typed_row_that_covers_several(app, folder):
    typed = f"{HEADINGS}\r\ntoken,Objective,,,\r\n".encode("utf-8-sig")
    (folder / "have.csv").write_bytes(typed)
    kept = have(app, listed(app)["Objective 2"], 0)["kept"]
    assert [name for name in lacking(app) if "Objective" in name] == ["Objective 2"]
    assert (folder / kept).read_bytes() == typed


def test_a_file_that_excel_saved_is_kept_as_it_was(app, folder):
    theirs = "Kind;Name;Count;Reminder;Box\r\nrule;Luck;;Déjà vu.;top\r\n".encode("cp1252")
    (folder / "have.csv").write_bytes(theirs)
    barricade = listed(app)["Barricade"]
    assert (folder / have(app, barricade, 1)["kept"]).read_bytes() == theirs
    assert "rule,Luck,,Déjà vu.," in rows(folder)
    assert have(app, barricade, 2) == {"kept": ""}


def test_a_file_with_a_faulty_row_is_not_written_but_can_be_set_aside(app, folder):
    barricade = listed(app)["Barricade"]
    file = write(folder, {"have.csv": "Kind,Name,Count\ntoken,Barricade,lots\n"})
    before = file.read_bytes()
    [found] = have(app, barricade, 1, status=422)["findings"]
    assert (found["line"], file.read_bytes()) == (2, before)
    deleted = app.ask("DELETE", f"{MINE}/have")
    have(app, barricade, 1)
    assert (app.home / "deleted" / deleted["id"] / "have.csv").read_bytes() == before


@pytest.mark.parametrize(
    "change",
    [{"count": -1}, {"count": 10**9}, {"name": " "}, {"kind": "rule"}, {"kind": "hat"}],
)
def test_a_count_that_the_file_could_not_hold_is_refused(app, folder, change):
    changes = [{"kind": "token", "name": "Barricade", "count": 1} | change]
    assert app.refused("PATCH", f"{MINE}/have", {"changes": changes})["hint"]
    assert not (folder / "have.csv").exists()


def test_looking_saves_nothing(app):
    for part in ("night", "night/tiles", "night/banners", "night/leaders"):
        app.get(f"/api/games/headless-one/{part}")
    assert app.refused("GET", "/api/games/headless-one/night/kit")["hint"]
    assert list((app.home / "games").iterdir()) == []
