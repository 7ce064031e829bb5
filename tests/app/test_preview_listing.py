"""What a preview lists, and which piece each finding stands beside."""

import pytest

from army_lists import as_xml, small_army
from nights import small_game, to_print
from previewing import finished, names, previewing
from support import pack, write

FILES = {
    "profiles": "- {name: Guard, rules: [Tough]}\n- {name: Porter, text: 'Not [[Tough]].'}\n",
    "rules": "- {name: Tough, text: Shrug it off.}\n- {name: Night, text: Nobody can see.}\n",
    "scenarios": "- {name: Ford, synopsis: Cross it., map: {size: 36in}}\n",
    "cards": "- {name: Axe, text: Chop.}\n- {name: Cog, text: Turn.}\n",
}
NEW_CARD = "- {name: Bow, text: '[[Snow]]'}\n- {name: Cog"


def beside(state):
    [found] = (each for each in state["problems"] if each["severity"] == "error")
    pieces = (state["pieces"][at] for at in state["beside"][found["subject"]])
    return [(piece["kind"], piece["name"]) for piece in pieces]


@pytest.mark.parametrize(
    ("kind", "old", "new", "expected"),
    [
        ("rules", "Shrug it off.", "'[[Snow]]'", ("card", "Guard")),
        ("scenarios", "Cross it.", "'[[Snow]]'", ("map", "Ford")),
        ("cards", "- {name: Cog", NEW_CARD, ("card", "Bow")),
    ],
)
def test_a_finding_stands_beside_its_piece(tmp_path, kind, old, new, expected):
    source = pack(tmp_path, **FILES)
    with previewing(source) as client:
        good = finished(client)
        write(source, {f"{kind}.yaml": FILES[kind].replace(old, new)})
        faulty = finished(client)
        write(source, {f"{kind}.yaml": FILES[kind]})
        mended = finished(client)
    assert faulty["stale"]
    assert beside(faulty) == [expected]
    assert [piece for piece in faulty["pieces"] if piece["name"] != "Bow"] == good["pieces"]
    assert (mended["pieces"], mended["stale"]) == (good["pieces"], False)


def test_a_rule_that_is_on_no_card_has_its_page(tmp_path):
    rules = FILES["rules"].replace("Nobody can see.", "'Nobody sees [[Snow]].'")
    with previewing(pack(tmp_path, **FILES | {"rules": rules})) as client:
        state = finished(client)
    [(kind, name)] = beside(state)
    assert kind == "page"
    assert "Nobody sees" in next(p["words"] for p in state["pieces"] if p["name"] == name)


def test_a_new_card_takes_its_place_and_a_file_that_cannot_be_read_loses_none(tmp_path):
    source = pack(tmp_path, cards=FILES["cards"])
    with previewing(source) as client:
        write(source, {"cards.yaml": FILES["cards"].replace("- {name: Cog", NEW_CARD)})
        assert names(finished(client)) == ["Axe", "Bow", "Cog"]
        write(source, {"cards.yaml": "- {name: ["})
        assert names(finished(client)) == ["Axe", "Cog"]


def test_the_covers_of_a_booklet_face_no_page(tmp_path):
    with previewing(pack(tmp_path, **FILES)) as client:
        pages = [piece for piece in finished(client)["pieces"] if piece["kind"] == "page"]
    spreads = [page["spread"] for page in pages]
    assert spreads[:3] == [0, 1, 1]
    assert spreads[-1] > spreads[-2]


def test_an_army_list_has_its_papers(tmp_path):
    with previewing(write(tmp_path, {"host.ros": as_xml(small_army())})) as client:
        state = finished(client)
    assert [section["title"] for section in state["sections"]] == ["Cards", "Reference", "Roster"]
    assert names(state, "roster")[0] == "Roster, page 1"


def test_a_file_that_was_never_readable_has_no_last_good_build(tmp_path):
    with previewing(write(tmp_path, {"deck.xlsx": b"PK\x03\x04 cut short"})) as client:
        state = finished(client)
    assert (state["stale"], state["pieces"], len(state["problems"])) == (False, [], 1)


def test_what_is_left_out_of_a_print_is_still_shown_and_ticked(app, tmp_path):
    game = small_game(app, tmp_path / "game")
    app.ask("PATCH", f"/api/games/{game}/choices", {"only": ["cards"], "scenario": ["Raid"]})
    assert "Barricade" in names(finished(app, game), "token")
    assert to_print(app, game)["Barricade"] == 6
