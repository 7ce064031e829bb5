"""Columns and keys such as `Text (fr)`, and those that only look like them."""

import pytest

import pnpress
from pnpress._internal.read.loading import load_game
from pnpress._internal.read.reading import ReadOptions
from support import card_text, codes, found, pack, picture, write
from workbooks import xlsx


def read(source, language=""):
    return load_game(source, ReadOptions(language=language))


@pytest.mark.parametrize(
    "form",
    ["{} (fr)", "{} [FR]", "{}_fr", "{} FR", "{}-fr", "{} (French)", "{}(Français)", "{}（fr）"],
)
def test_a_column_prints_only_in_its_edition(tmp_path, form):
    headings = ["Name", form.format("Name"), "Text", form.format("Text")]
    deck = write(tmp_path, {"deck.csv": ",".join(headings) + "\nBolt,Éclair,Hit them.,Frappez.\n"})
    for language, expected in (("", ("Bolt", "Hit them.")), ("fr", ("Éclair", "Frappez."))):
        [card] = read(deck, language).records
        assert (card.name, card.text, card.fields) == (*expected, {})
    assert codes(deck) == []


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Range,Range (in)", "Short,12"),
        ("Size,Size (cm)", "Large,tall one"),
        ("HP,HP (max)", "3,5"),
        ("Attack,Attack (no)", "Bite,never"),
        ("Cost,Cost (pt)", "Three,3 pts"),
        ("Art ID,Set ID", "first,second"),
        ("Use,Use it", "Once,Twice"),
        ("Morale,Morale (German)", "Good,Better"),
        ("Effect,Effect (French),Effect (British)", "Move.,Charge.,Stand."),
        ("Word (en),Word (fr)", "Horse,Cheval"),
    ],
)
def test_a_column_that_only_looks_like_one_still_prints(tmp_path, headings, cells):
    deck = write(tmp_path, {"deck.csv": f"Name,{headings}\nBolt,{cells}\n"})
    game = read(deck)
    assert set(game.columns.values()) == {"Name", *headings.split(",")}


def test_of_two_languages_and_no_bare_column_one_is_printed(tmp_path):
    rows = "name_en,name_fr,text_en,text_fr\nBolt,Éclair,Hit them.,Frappez.\n"
    deck = write(tmp_path, {"deck.csv": rows})
    for language, expected in (("en", ("Bolt", "Hit them.")), ("fr", ("Éclair", "Frappez."))):
        [card] = read(deck, language).records
        assert (card.name, card.text, card.fields) == (*expected, {})


def test_a_region_takes_its_own_column_and_then_its_language(tmp_path):
    rows = "Name,Name (fr),Name (fr-CA)\nCar,Voiture,Char\nBolt,Éclair,\n"
    game = read(write(tmp_path, {"deck.csv": rows}), "fr-CA")
    assert [card.name for card in game.records] == ["Char", "Éclair"]


def test_further_rows_of_a_card_are_translated_with_it(tmp_path):
    rows = "Name,Name (fr),Text,Text (fr)\nBolt,Éclair,Hit them.,Frappez.\n,,Run away.,Fuyez.\n"
    deck = write(tmp_path, {"deck.csv": rows})
    text = card_text(deck, tmp_path, language="fr", rows="join")
    assert "Frappez. Fuyez." in text


def test_keys_translate_lists_mappings_and_settings(tmp_path):
    source = pack(
        tmp_path,
        "subtitle: At night\nsubtitle (fr): La nuit\n",
        scenarios="""
        - name: Raid
          name (fr): Razzia
          bring: [A barn, Dice]
          bring (fr): [Une grange, Des dés]
          sections: {Set-up: Place it.}
          sections (fr): {Mise en place: Placez-la.}
        """,
    )
    assert codes(source) == []
    game = read(source, "fr")
    [raid] = game.records
    assert (game.header.subtitle, raid.name) == ("La nuit", "Razzia")
    assert raid.bring == ("Une grange", "Des dés")
    assert raid.sections == {"Mise en place": "Placez-la."}


def test_a_workbook_has_columns_rows_of_settings_and_a_sheet_of_translations(tmp_path):
    sheets = {
        "pack": [["title", "Night"], ["title (fr)", "Nuit"]],
        "rules": [["name", "name (fr)", "text"], ["Slow", "Lent", "It crawls."]],
        "profiles": [["name", "rules"], ["Snail", "Slow"]],
        "Translations": [
            ["Source", "German", "fr"],
            ["It crawls.", "Kriecht.", "Il rampe."],
            ["Snail", "", "Escargot"],
        ],
    }
    book = write(tmp_path, {"night.xlsx": xlsx(sheets)})
    assert codes(book) == codes(book, language="fr") == []
    game = read(book, "fr")
    slow, snail = game.records
    assert (game.header.title, slow.text, snail.name) == ("Nuit", "Il rampe.", "Escargot")
    assert snail.rules == ("Lent",)
    assert read(book, "de").records[0].text == "Kriecht."


def test_a_picture_may_differ_by_language(tmp_path):
    rows = "Name,Name (fr),Art,Art (fr)\nBolt,Éclair,en.png,fr.png\n"
    write(tmp_path, {"en.png": picture(), "fr.png": picture(colour="blue")})
    assert read(write(tmp_path, {"deck.csv": rows}), "fr").records[0].art == "fr.png"


def test_a_fault_in_a_translation_is_at_its_cell(tmp_path):
    rows = "Name,Text,Text (fr)\nBolt,Hit them.,Voir [[Tonnerre]].\nMist,,Rien.\n"
    deck = write(tmp_path, {"deck.csv": rows})
    places = {(d.code, d.line, d.column) for d in pnpress.check(deck, language="fr")}
    assert {("unknown-reference", 2, 3), ("outdated-translation", 3, 3)} <= places
    assert found(deck) == []
