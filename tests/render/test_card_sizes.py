"""Cards of several sizes in one build."""

import random
from itertools import combinations

import pytest

import pnpress
from pnpress._internal.base.geometry import Box
from pnpress._internal.impose.items import Item, Room
from pnpress._internal.impose.shelves import by_size, on_shelves
from support import MM, found, measured, pack, pieces, run, text_of, write

TAROT, MINI, POKER = (69.85, 120.65), (41, 63), (63.5, 88.9)


def sizes(folder):
    return {name: (p["width_mm"], p["height_mm"]) for name, p in pieces(folder).items()}


def test_each_card_and_its_back_measure_their_own_size(tmp_path):
    source = pack(
        tmp_path,
        "theme: late-night\nprint: {deck_size: {spell: Mini US}}",
        profiles="- {name: Captain, card_size: tarot}",
        cards="""\
        - {name: Spark, deck: Spells}
        - {name: Storm, deck: Spells, card size: 50x50mm}
        - {name: Order}
        """,
    )
    result = pnpress.build(source, tmp_path, gap="4mm", marks="none", only="cards")
    wanted = {"Captain": TAROT, "Spark": MINI, "Storm": (50, 50), "Order": POKER}
    assert (sizes(result.folder), result.diagnostics) == (wanted, ())
    for name, piece in pieces(result.folder).items():
        assert [placed["side"] for placed in piece["placements"]] == ["front", "back"]
        for placed in piece["placements"]:
            assert measured(result.folder, placed) == pytest.approx(wanted[name], abs=0.1)


@pytest.mark.parametrize("heading", ["Card size", "card_size", "CARD-SIZE"])
def test_a_lone_files_column_sets_sizes_and_one_called_size_prints(tmp_path, heading):
    rows = f"Name,Size,{heading}\nOgre,Large,Tarot\nImp,Tiny,41 x 63 mm\nElf,Medium,\n"
    out = pnpress.build(write(tmp_path, {"deck.csv": rows}), tmp_path / "out").folder
    assert sizes(out) == {"Ogre": TAROT, "Imp": MINI, "Elf": POKER}
    assert "Large" in text_of(out / "cards.pdf")
    assert "Tarot" not in text_of(out / "cards.pdf")


def test_a_size_that_is_not_one_is_reported_at_its_cell(tmp_path):
    mistyped = write(tmp_path, {"a.csv": "Name,Card size\nOgre,poker\nImp,tarrot\n"})
    assert found(mistyped) == [("bad-value", "a.csv", 3)]
    own = write(tmp_path, {"b.csv": "Name,Card size\nOgre,Huge\n"})
    assert found(own) == [("near-miss", "b.csv", 2)]
    assert "Huge" in text_of(pnpress.build(own, tmp_path / "out").folder / "cards.pdf")


def test_a_flag_sizes_one_deck_and_leaves_the_others_as_the_pack_has_them(tmp_path):
    cards = "- {name: Spark, deck: Spells}\n- {name: Sword, deck: Loot}\n- {name: Order}"
    source = pack(tmp_path, "print: {deck_size: {Spells: bridge, Loot: tarot}}", cards=cards)
    assert run("build", source, "-o", tmp_path, "--deck-size", "spells=mini-us").returncode == 0
    assert sizes(tmp_path / "pack") == {"Spark": MINI, "Sword": TAROT, "Order": POKER}


def test_a_size_for_a_deck_that_is_not_there_is_refused(tmp_path):
    source = pack(tmp_path, "print: {deck_size: {Spels: tarot}}", cards="- {name: A, deck: Spells}")
    assert found(source) == [("unknown-reference", "pack.yaml", 3)]
    with pytest.raises(pnpress.UsageError, match="no deck 'Loot'"):
        pnpress.check(source, deck_size={"Loot": "tarot"})


def test_a_size_on_a_table_that_has_no_card_is_reported(tmp_path):
    source = pack(tmp_path, tables="- {name: Rain, card_size: tarot, rows: [{text: Wet}]}")
    assert found(source) == [("unread", "tables.yaml", 1)]


def test_sizes_that_fill_their_sheets_do_not_share_them(tmp_path):
    cards = "- {name: Big, card size: tarot, copies: 4}\n- {name: Usual, copies: 9}"
    out = pnpress.build(pack(tmp_path, cards=cards), tmp_path, layout="fronts").folder
    pages = [{placed["page"] for placed in p["placements"]} for p in pieces(out).values()]
    assert pages == [{1}, {2}]


@pytest.mark.parametrize("seed", range(25))
def test_mixed_sizes_are_each_placed_once_apart_and_on_no_more_sheets(seed):
    chance = random.Random(seed)
    kinds = [Item((chance.uniform(30, 90) * MM, chance.uniform(40, 130) * MM)) for _ in range(3)]
    items, room = chance.choices(kinds, k=chance.randint(2, 60)), Room((559, 790))
    sheets = by_size(items, room).sheets
    assert sorted(p.item for sheet in sheets for p in sheet.placements) == list(range(len(items)))
    assert len(sheets) <= len(on_shelves(items, room).sheets)
    for placements, _ in sheets:
        assert all(Box(0, 0, *room.size).holds(placed.box) for placed in placements)
        assert not any(a.box.meets(b.box) for a, b in combinations(placements, 2))
