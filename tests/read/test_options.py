"""--column and --sheet either work or are refused."""

import json

import openpyxl
import pytest

import pnpress
from pnpress._internal.model.records import Card
from pnpress._internal.read.cast_files import with_cast_file
from pnpress._internal.read.loading import load_game
from pnpress._internal.read.reading import ReadOptions
from support import HEADER, card_text, pack, write

FOX = {"Name": "Fox", "Nom": "Renard", "Cost": "2", "Text": "Draw.", "Texte": "Piochez."}
FOX_CSV = f"{','.join(FOX)}\n{','.join(FOX.values())}\n"


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(list(row))
    book.save(path)
    return path


def folder_with(folder, files):
    return write(folder, {"pack.yaml": HEADER, **files}).parent


def fox_pack(folder, form):
    rows = [FOX, FOX.values()]
    if form == "workbook pack":
        return workbook(folder / "game.xlsx", pack=[["title", "Test"]], cards=rows)
    if form == "xlsx":
        workbook(folder / "cards.xlsx", Deck=rows)
        return folder_with(folder, {})
    return folder_with(folder, {f"cards.{form}": FOX_CSV if form == "csv" else json.dumps([FOX])})


def cards(source, **columns):
    game = load_game(source, ReadOptions(columns=tuple(columns.items())))
    assert not game.diagnostics
    return list(game.all(Card))


@pytest.mark.parametrize("form", ["csv", "yaml", "json", "xlsx", "workbook pack"])
def test_column_sets_and_clears_roles_in_a_pack(tmp_path, form):
    [card] = cards(fox_pack(tmp_path, form), title="nom", text="Texte", cost="")
    assert (card.name, card.text, card.cost) == ("Renard", "Piochez.", "")
    assert card.fields == {"Name": "Fox", "Cost": "2", "Text": "Draw."}


def test_a_heading_that_loses_its_role_still_prints(tmp_path):
    printed = card_text(fox_pack(tmp_path / "pack", "csv"), tmp_path, column="title=Nom")
    assert printed.index("Renard") < printed.index("Fox")


def test_column_applies_to_the_files_that_have_it(tmp_path):
    files = {
        "cards/a.csv": FOX_CSV + "Hen,Poule,1,Lay.,\n",
        "cards/b.yaml": "{name: Owl, text: Hoot.}",
    }
    read = [(card.name, card.text) for card in cards(folder_with(tmp_path, files), text="Texte")]
    assert read == [("Fox", "Piochez."), ("Hen", ""), ("Owl", "Hoot.")]


def test_a_chosen_column_leaves_its_usual_role_to_another(tmp_path):
    source = folder_with(tmp_path, {"cards.csv": "Name,Text,Effect\nFox,Sly.,Draw.\n"})
    [card] = cards(source, flavour="Text")
    assert (card.flavour, card.text, card.fields) == ("Sly.", "Draw.", {})


def test_column_reaches_the_cards_of_an_extended_pack(tmp_path):
    source = pack(tmp_path, "extends: base")
    fox_pack(source / "base", "csv")
    assert [card.name for card in cards(source, title="Nom")] == ["Renard"]


@pytest.mark.parametrize(
    ("column", "words"),
    [
        ("title=Noms", "no column 'Noms'; did you mean 'Nom'"),
        ("titel=Nom", "can't set 'titel'; it sets title, "),
        ("titel=Noms", "can't set 'titel'"),
        ("title=", "can't clear the title"),
    ],
)
def test_a_column_that_a_pack_cannot_take_is_refused(tmp_path, column, words):
    with pytest.raises(pnpress.UsageError, match=words):
        pnpress.check(fox_pack(tmp_path, "csv"), column=column)


@pytest.mark.parametrize("column", ["title=name", "cost="])
def test_column_is_refused_for_a_pack_without_cards(tmp_path, column):
    with pytest.raises(pnpress.UsageError, match="no cards; leave it out"):
        pnpress.check(pack(tmp_path, profiles="name: Dog"), column=column)


def test_an_unreadable_file_of_cards_is_reported_rather_than_the_column(tmp_path):
    source = folder_with(tmp_path, {"cards.csv": 'Name,Nom\n"Fox,Renard\n'})
    game = load_game(source, ReadOptions(columns=(("title", "Nom"),)))
    assert [found.code for found in game.diagnostics] == ["syntax"]


def test_column_leaves_a_cast_file_alone(tmp_path):
    source = folder_with(tmp_path / "pack", {"cards.csv": FOX_CSV, "profiles.yaml": "name: Dog"})
    options = ReadOptions(columns=(("title", "Nom"), ("text", "")))
    file = write(tmp_path, {"mine.csv": "name,text,members\nKennel,Woof.,Dog\n"})
    game, [cast] = with_cast_file(load_game(source, options), file, options)
    assert (cast.name, cast.text, game.diagnostics) == ("Kennel", "Woof.", ())


@pytest.mark.parametrize("name", ["", "pack.yaml", "cards.yaml", "deck.json"])
def test_sheet_is_refused_where_there_are_no_sheets(tmp_path, name):
    folder_with(tmp_path, dict.fromkeys(["cards.yaml", "deck.json"], json.dumps([FOX])))
    with pytest.raises(pnpress.UsageError, match=r"--sheet does not apply to .*; leave it out"):
        pnpress.check(tmp_path / name, sheet="Deck")


def test_a_column_that_a_later_flag_overrides_need_not_exist(tmp_path):
    source = write(tmp_path, {"deck.csv": "Name,Nom\nFox,Renard\n"})
    assert pnpress.load(source, column=["title=Gone", "title=Nom"]).names("cards") == ["Renard"]
    with pytest.raises(pnpress.UsageError, match="no column 'Gone'"):
        pnpress.load(source, column=["title=Nom", "title=Gone"])
