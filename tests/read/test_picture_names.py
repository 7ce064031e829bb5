import os
from pathlib import Path

import pytest

from pnpress._internal.base.diagnostics import BuildError, file_place
from pnpress._internal.read.picture_names import PictureFinder, find_icon
from support import link, write

FILES = [
    "owl.png", "art/owl.png", "art/Fox.JPG", "images/birds/wren.webp", "red/1.png", "red/2.png",
    "blue/2.png", "Mr. Toad.png", "two.png", "two.jpg", "my art/cafe\u0301.png", "icons/hay.png",
    "output/deck/manifest.json", "output/deck/png/cards/fox.png", ".git/stoat.png", "notes.txt",
]  # fmt: skip


@pytest.fixture
def folder(tmp_path):
    write(tmp_path, {"secret.png": ""})
    write(tmp_path / "deck", dict.fromkeys(FILES, ""))
    return tmp_path / "deck"


def find_picture(name, folders, place):
    return PictureFinder(folders).find(name, place)


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("owl.png", "owl.png"),
        (r"D:\games\birds\art\owl.png", "art/owl.png"),
        (r'"D:\games\birds\OWL.PNG"', "owl.png"),
        (r"\\server\share\Art\owl.png", "art/owl.png"),
        ("/home/me/art/owl.png", "art/owl.png"),
        ("../../art/owl.png", "art/owl.png"),
        ("art/../owl.png", "owl.png"),
        ("file:///C:/my%20art/caf%C3%A9.png", "my art/cafe\u0301.png"),
        ("fox.jpg", "art/Fox.JPG"),
        ("fox", "art/Fox.JPG"),
        ("Mr. Toad", "Mr. Toad.png"),
        ("birds/wren", "images/birds/wren.webp"),
        (r"C:\Pictures\wren.webp", "images/birds/wren.webp"),
        ("1.png", "red/1.png"),
        *((name, None) for name in ("2.png", "two", "blue/1.png", "stoat.png", "art", "", "..")),
        *((name, None) for name in ("../secret.png", "https://a.test/owl.png", "a\0", "a" * 999)),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_what_a_name_means(folder, name, file):
    assert find_picture(name, [folder], file_place("deck.csv")) == (file and folder / file)


def test_a_folder_within_another_is_no_ambiguity(folder):
    found = find_picture("wren", [folder, folder / "images"], file_place("deck.csv"))
    assert found == folder / "images/birds/wren.webp"


def test_links_to_outside_are_refused_whatever_is_there(folder):
    link(folder / "up", folder.parent)
    link(folder / "art/spy.png", folder.parent / "secret.png")
    place = file_place("deck.csv")
    assert find_picture("secret", [folder], place) is None
    for name in ("up/secret.png", "up/nothing.png", "spy", "C:/art/spy.png"):
        with pytest.raises(BuildError, match="outside-pack"):
            find_picture(name, [folder], place)
    assert find_picture("up/secret.png", [folder, folder.parent], place).name == "secret.png"


def test_each_folder_is_listed_once_for_a_whole_deck(folder, monkeypatch):
    write(folder, {f"art/c{n}.png": "" for n in range(200)})
    listed, iterdir, place = [], Path.iterdir, file_place("deck.csv")
    monkeypatch.setattr(Path, "iterdir", lambda path: listed.append(path) or iterdir(path))
    finder = PictureFinder([folder])
    assert all(finder.find(f"C{n}", place) for n in range(200))
    assert len(listed) == len(set(listed))
    assert os.path.commonpath(listed) == str(folder)


def test_files_are_met_in_one_order_on_every_system(tmp_path):
    write(tmp_path, {"ash/owl.png": "", "Birch/owl.png": "", "cedar/owl.png": ""})
    matches = PictureFinder([tmp_path]).matches("owl")
    assert [path.parent.name for path in matches] == ["Birch", "ash", "cedar"]


def test_what_names_an_icon(folder):
    names = ["hay", "HAY.png", "icons/hay.png", "Skull", "fox", "straw", "notes.txt", "two"]
    assert [name for name in names if find_icon(name, PictureFinder([folder]))] == names[:5]
