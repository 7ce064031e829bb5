"""Roles come from headings, and then from cells."""

import pytest

import pnpress
from reading import read, titles
from support import HEADER, card_text, codes, picture, write


@pytest.fixture
def folder(tmp_path):
    write(tmp_path, {f"{name}.png": picture((750, 1050)) for name in ("owl", "bat", "back")})
    return tmp_path


@pytest.mark.parametrize(
    "header",
    [
        "Duplication,Title,FlavorText,Image (path),Rules",
        "cardCount,cardName,flavor_text,imageFile,rulesText",
        "Nombre d'exemplaires,Nom de la carte,Texte d'ambiance,Illustration,Texte de la carte",
        "Anzahl,Kartenname,Stimmungstext,Bilddatei,Kartentext",
        "Número de copias,Nombre de la carta,Ambientación,Imagen,Texto",
        "Количество,Название карты,Художественный текст,Файл,Описание",
        "Nombre,Oiseau,Citation,Qui,Effet",
    ],
)
def test_headings_as_people_write_them(folder, header):
    [card] = read(folder, f"{header}\n3,Owl,It never blinks.,owl.png,Draw a card.\n").records
    found = card.copies, card.name, card.flavour, card.art, card.text, card.fields
    assert found == (3, "Owl", "It never blinks.", "owl.png", "Draw a card.", {})


@pytest.mark.parametrize(
    "text",
    [
        "Ref,Beast,Might\nC001,Owl,1\nC002,Bat,2\n",
        "Thing,Beast\nbeast_owl,Owl\nbeast_bat,Bat\n",
        "Key,Beast\nfirst,Owl\nsecond,Bat\n",
        "Set,Beast\nNight Woods,Owl\nNight Woods,Bat\n",
        "Deck name,Beast\nWoods,Owl\nCaves,Bat\n",
        "Card,Beast\n1,Owl\n2,Bat\n",
        "name,title\nowl_01,Owl\nbat_02,Bat\n",
        "Home,Beast name\nWoods,Owl\nCaves,Bat\n",
        "File name,Beast\nowl.png,Owl\nbat.png,Bat\n",
        ",Might\nOwl,1\nBat,2\n",
    ],
)
def test_a_title_is_distinct_words_and_not_an_id_or_a_deck(folder, text):
    assert titles(read(folder, text)) == ["Owl", "Bat"]


def test_an_answer_is_not_the_title_of_its_question(folder):
    [card] = read(folder, "Frage,Antwort\nWer schrieb den Faust?,Goethe\n").records
    assert (card.untitled, card.text[:3], card.fields) == (True, "Wer", {"Antwort": "Goethe"})


def test_an_id_beside_the_text_is_no_title(folder):
    game = read(folder, "id,text\nQ1,Draw a card.\nQ2,Skip a turn.\n")
    assert (titles(game), game.records[0].fields) == (["", ""], {"id": "Q1"})


@pytest.mark.parametrize("heading", ["Dice count", "Attack cost", "Damage type", "Cost (gold)"])
def test_a_heading_that_says_more_keeps_its_label(folder, heading):
    [card] = read(folder, f"Name,{heading}\nOwl,3\n").records
    assert (card.copies, card.fields) == (1, {heading: "3"})


@pytest.mark.parametrize("count", ["3", "3x", "x3", "×3"])
def test_copies_may_have_a_times_sign(folder, count):
    assert read(folder, f"Name,Qty\nOwl,{count}\n").records[0].copies == 3


def test_cards_with_no_copies_are_named(folder):
    assert "0 copies: 'Bat'" in read(folder, "Name,Qty\nOwl,1\nBat,0\n").notes[-1]


@pytest.mark.parametrize("name", ["deck.csv", "cards.csv"])
def test_two_columns_with_one_heading_are_two_paragraphs(folder, name):
    write(folder, {"pack.yaml": HEADER, name: "Name,Text,Range,Text,Range\nOwl,Fly.,1,Land.,2\n"})
    [card] = pnpress.load(folder / name if name == "deck.csv" else folder)._game.records
    assert (card.text, card.fields) == ("Fly.\nLand.", {"Range": "1", "Range 2": "2"})


def test_texts_in_two_languages_both_keep_their_labels(folder):
    [card] = read(folder, "Name,text_fr,text_en\nOwl,Vole.,Fly.\n").records
    assert (card.text, list(card.fields)) == ("", ["text_fr", "text_en"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Front,Back\nowl.png,back.png", ("owl.png", "", "back.png")),
        ("Name,Recto,Verso\nOwl,owl.png,back.png", ("owl.png", "", "back.png")),
        ("Image,Qty\nowl.png,2", ("owl.png", "", "")),
        ("Name,Image,Back\nOwl,owl.png,back.png", ("", "owl.png", "back.png")),
        ("Name,Text,Front\nOwl,Fly.,owl.png", ("", "owl.png", "")),
        ("Name,Back\nOwl,It flies", ("", "", "")),
    ],
)
def test_a_picture_with_nothing_to_frame_it_is_a_finished_face(folder, text, expected):
    [card] = read(folder, text).records
    assert (card.front_art, card.art, card.back_art) == expected


FOR_PROGRAMS = "Name,Image,@template,Ink\n" + "".join(
    f"{name},gone-{name}.png,../{name}.html,#10203{at}\n" for at, name in enumerate("ABC")
)


def test_file_names_and_colour_codes_are_reported_and_not_printed(folder):
    file = write(folder, {"deck.csv": FOR_PROGRAMS})
    found = pnpress.check(file)
    assert [(each.code, each.column) for each in found] == [("unread", n) for n in (2, 3, 4)]
    assert "--pictures" in found[0].hint
    assert not any(word in card_text(file, folder) for word in ("png", "html", "#"))
    assert not codes(file, hide=["image", "@template", "Ink"])


def test_what_does_not_print_is_not_proofread(folder):
    hidden = write(folder, {"a.csv": "Name,Notes\nViper Nest,Like Vipre Nest on page 4\n"})
    assert (codes(hidden), codes(hidden, hide="Notes")) == (["near-miss", "typed-number"], [])
    assert not codes(write(folder, {"b.csv": "Text\nViper Nest\nVipre Nest\n"}))


def test_a_design_may_still_print_a_withheld_column(folder):
    design = (
        '<svg><p>{{ card.name }} {{ card.image }} {{ card["@template"] }} {{ card.ink }}</p></svg>'
    )
    file = write(folder, {"deck.csv": FOR_PROGRAMS, "t.svg.j2": design})
    assert not codes(file, template=folder / "t.svg.j2")
    assert "gone-B.png" in card_text(file, folder, template=folder / "t.svg.j2")


@pytest.mark.parametrize("name", ["deck.csv", "cards.csv"])
def test_hide_keeps_a_column_off_the_cards(folder, name):
    write(folder, {"pack.yaml": HEADER, name: "Name,Cost,Notes,Might\nOwl,77,Secret,5\n"})
    source = folder / name if name == "deck.csv" else folder
    printed = card_text(source, folder, hide=["notes", "Cost"])
    assert "Owl" in printed
    assert not any(word in printed for word in ("Secret", "77"))
    assert not codes(source, hide=["notes", "Cost"])


def test_a_pack_keeps_the_labels_that_it_always_had(folder):
    write(folder, {"pack.yaml": HEADER, "cards.csv": "Name,Lore,withheld\nOwl,Old,x\n"})
    assert pnpress.load(folder)._game.records[0].fields == {"Lore": "Old", "withheld": "x"}


def test_a_stored_design_finds_any_column_among_the_fields(folder):
    design = (
        '<svg><p>{{ card.name }} {{ card.fields["Tint"] }} {{ card.fields.ManaCost }}</p></svg>'
    )
    file = write(folder, {"deck.csv": "Name,Tint,ManaCost\nImp,#ff0000,3\n", "t.svg.j2": design})
    assert not codes(file, template=folder / "t.svg.j2")
    assert "Imp #ff0000 3" in card_text(file, folder, template=folder / "t.svg.j2")


def test_a_back_may_be_words_on_one_card_and_a_picture_on_the_next(folder):
    owl, bat, _ = read(folder, "Name,Back\nOwl,It flies\nBat,back.png\nCat,It sits\n").records
    assert (owl.back, bat.back, bat.back_art) == ("It flies", "", "back.png")


def test_numbers_in_scientific_form_are_not_titles(tmp_path):
    rows = "Dmg,Unit\n2E+00,Scout\n1.5E+03,Brute\n-3e-02,Archer\n"
    game = pnpress.load(write(tmp_path, {"units.csv": rows}))
    assert game.names("cards") == ["Scout", "Brute", "Archer"]
