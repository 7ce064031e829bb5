"""The panel beside the pieces: what it is told of a file, and what its choices do to the cards."""

import json

import pytest

import pnpress
from support import THEMES, card_text, codes, contents, difference, pack, picture, raster, write
from workbooks import xlsx

DECK = """\
    Name,Kind,Cost,Effect,Lore,Qty,Tint,Art
    Imp,Demon,2,Bites the nearest hero.,Small and cross,2,#aa2222,imp.png
    Owl,Bird,3,Looks at the top card.,Wide awake,1,#2222aa,imp.png
    """


@pytest.fixture
def deck(tmp_path):
    return write(tmp_path / "mine", {"deck.csv": DECK, "imp.png": picture((900, 900))})


def panel(app):
    return app.get("/api/games/Mine/panel")


def uses(app):
    return {column["heading"]: column["use"] for column in panel(app)["columns"]}


def set_use(app, heading, use):
    return app.ask("PATCH", "/api/games/Mine/columns", {"heading": heading, "use": use})


def choose(app, **changes):
    return app.ask("PATCH", "/api/games/Mine/choices", changes)


def choices_file(app):
    return app.home / "games" / "Mine" / "choices.json"


def test_each_column_comes_with_its_use_and_some_of_its_cells(app, deck):
    app.shelve(deck)
    assert uses(app) == {
        "Name": "title", "Kind": "type", "Cost": "cost", "Effect": "text", "Lore": "flavour",
        "Qty": "copies", "Tint": "withheld", "Art": "picture",
    }  # fmt: skip
    columns = {column["heading"]: column for column in panel(app)["columns"]}
    assert columns["Name"]["samples"] == ["Imp", "Owl"]
    assert columns["Tint"]["why"] == "it holds colour codes"
    assert "copies" in columns["Cost"]["uses"]
    assert not {"copies", "picture", "colour"} & {*columns["Effect"]["uses"]}


def test_every_use_that_is_offered_takes_effect(app, deck):
    app.shelve(deck)
    for column in panel(app)["columns"]:
        for use in {*column["uses"]}:
            set_use(app, column["heading"], use)
            assert uses(app)[column["heading"]] == use
        choose(app, column=None, hide=None, labelled=None)


def test_the_command_line_prints_what_was_chosen_and_the_file_is_untouched(app, deck, tmp_path):
    before = contents(deck.parent)
    app.shelve(deck)
    set_use(app, "Lore", "title")
    set_use(app, "Cost", "labelled")
    set_use(app, "Tint", "labelled")
    set_use(app, "Effect", "hidden")
    set_use(app, "Qty", "hidden")
    assert uses(app)["Name"] == "labelled"
    text = card_text(deck, tmp_path, choices=choices_file(app))
    assert "cost" in text.lower() and "name" in text.lower() and "#aa2222" in text
    assert "Bites" not in text and "qty" not in text.lower()
    assert text.count("Small and cross") == 1
    assert contents(deck.parent) == before


def test_sheets_can_take_their_titles_from_different_columns(app, tmp_path):
    spells = [["Name", "Text", "Spell"], ["s1", "Burn one card.", "Fireball"]]
    items = [["Name", "Text", "Item"], ["i1", "Climb a wall.", "Rope"]]
    book = write(tmp_path, {"book.xlsx": xlsx({"Spells": spells, "Items": items})})
    app.shelve(book)
    set_use(app, "Spell", "title")
    set_use(app, "Item", "title")
    assert pnpress.load(book, choices=choices_file(app)).names("cards") == ["Fireball", "Rope"]
    assert [deck["name"] for deck in panel(app)["look"]["sizes"]["decks"]] == ["Spells", "Items"]


def test_a_packs_cards_keep_a_title_and_its_own_settings_are_the_defaults(app, tmp_path):
    cards = "- {name: Fox, text: Draw a card., cost: 2, number: 7}"
    folder = pack(tmp_path, "theme: gothic\nprint: {card_size: tarot}\n", cards=cards)
    app.shelve(folder)
    choose(app, theme="wanted", card_size="60x90mm")
    set_use(app, "cost", "labelled")
    shown = panel(app)
    assert uses(app) == {"name": "title", "text": "text", "cost": "labelled", "number": "field"}
    assert [column["heading"] for column in shown["columns"] if not column["uses"]] == [
        "name",
        "number",
    ]
    theme, sizes = shown["look"]["theme"], shown["look"]["sizes"]
    assert (theme["own"], theme["value"], {*theme["values"]}) == ("gothic", "wanted", {*THEMES})
    assert (sizes["own"]["sides"], sizes["value"]["sides"]) == ("2.75 × 4.75 in", "60 × 90 mm")
    assert "cost" in card_text(folder, tmp_path, choices=choices_file(app)).lower()


@pytest.mark.parametrize(
    "stale",
    [
        {"column": {"title": "Gone"}, "hide": ["Lore", "Lost"]},
        {"sheet": ["Gone"], "hide": "Lore"},
        {"header_row": 9, "hidden": "skip", "hide": "Lore"},
        {"deck_size": {"Gone": "tarot"}, "hide": "Lore"},
        {"pictures": "gone", "hide": "Lore"},
    ],
)
def test_choices_that_no_longer_fit_are_forgotten_in_one_step(app, deck, stale):
    app.shelve(deck)
    choices_file(app).write_text(json.dumps(stale), "utf-8")
    shown = panel(app)
    assert shown["causes"] and shown["columns"]
    assert list(choose(app, **shown["mends"])) == ["hide"]
    assert panel(app)["causes"] == [] and uses(app)["Lore"] == "hidden"


def test_only_the_ways_of_reading_that_apply_are_offered(app, deck):
    app.shelve(deck)
    ways = panel(app)["ways"]
    assert ways["headings"]["row"] == 1
    assert not any(ways[way] for way in ("sheets", "hidden", "rows", "encodings"))
    assert panel(app)["look"]["languages"] == {}

    deck.write_bytes("Name,Text,Text (fr)\nCafé,Rest now.,Repos ici.\n,Twice.,\n".encode("cp1252"))
    write(deck.parent, {"deck.de.csv": "Source,Translation\nTwice.,Zweimal.\n"})
    choose(app, rows="join")
    shown = panel(app)
    assert shown["ways"]["rows"] and "Café" in shown["ways"]["encodings"]["cp1252"]
    assert shown["look"]["languages"] == {"fr": "French", "de": "German"}


def test_a_setting_that_would_change_nothing_is_not_offered(app, deck):
    app.shelve(deck)
    deck.write_text("Front\nimp.png\n", "utf-8")
    look = panel(app)["look"]
    assert (look["theme"], look["card_layout"], look["overflow"]) == (None, None, None)
    deck.write_text("Name,Layout,Card size\nImp,full art,tarot\nOwl,standard,poker\n", "utf-8")
    look = panel(app)["look"]
    assert look["theme"] and (look["card_layout"], look["sizes"]) == (None, None)


def test_the_default_for_long_text_is_what_the_cards_do(app, tmp_path):
    app.shelve(pack(tmp_path, "papers: roster\n", profiles="- {name: Scout, stats: {Move: 6}}"))
    assert panel(app)["look"]["overflow"]["own"] == "continue"
    choose(app, card_layout="full-art")
    assert panel(app)["look"]["overflow"]["own"] == "error"


def test_a_file_that_cannot_be_read_gets_its_finding(app, tmp_path):
    app.shelve(write(tmp_path, {"deck.xlsx": b"not a workbook"}))
    shown = panel(app)
    assert shown["findings"][0]["severity"] == "error" and shown["columns"] == []
    assert app.get("/api/games/Mine/themes") == {}
    wanted = {"heading": "Name", "use": "hat"}
    assert "hat" in app.refused("PATCH", "/api/games/Mine/columns", wanted)["message"]


def test_each_theme_is_shown_by_the_first_card(app, deck):
    app.shelve(deck)
    samples = app.get("/api/games/Mine/themes")
    assert {piece["name"] for piece in samples.values()} == {"Imp"}
    images = {app.raw("GET", f"/cut/{piece['sides'][0]}.svg")[2] for piece in samples.values()}
    assert len(images) == len(THEMES)


def test_the_layout_for_all_cards_gives_way_to_a_cards_own(tmp_path):
    def sheet(name, layouts, **options):
        rows = (f"{n},Draw a card.,a.png,{own}\n" for n, own in zip("AB", layouts, strict=True))
        files = {"deck.csv": "Name,Text,Art,Layout\n" + "".join(rows), "a.png": picture((999, 999))}
        source = write(tmp_path / name, files)
        built = pnpress.build(source, tmp_path / name / "out", format="pdf", **options)
        assert not built.diagnostics
        return raster(built.folder / "cards.pdf", scale=1)

    flagged = sheet("flagged", ("", "standard"), card_layout="full-art", column="layout=Layout")
    assert difference(flagged, sheet("written", ("full art", "standard"))) == 0
    assert difference(flagged, sheet("all", ("full art", "full art"))) > 1
    both = "standard", "standard"
    assert difference(sheet("kept", both, card_layout="full-art"), sheet("usual", both)) == 0


def test_a_pack_can_give_the_layout_and_a_wrong_one_is_refused(tmp_path):
    kinds = {"events": "- {name: Fog, text: 'Place a [[Clue]].'}", "tokens": "- {name: Clue}"}
    folder = pack(tmp_path, "print: {card_layout: Full Art}\n", **kinds)
    assert codes(folder) == []
    own = pnpress.build(folder, tmp_path / "own").folder
    usual = pnpress.build(folder, tmp_path / "usual", card_layout="standard").folder
    assert difference(raster(own / "cards.pdf"), raster(usual / "cards.pdf")) > 0.5
    assert difference(raster(own / "tokens.pdf"), raster(usual / "tokens.pdf")) == 0
    with pytest.raises(pnpress.UsageError, match="not a layout"):
        pnpress.check(folder, card_layout="wide")
