"""Dropped files: what becomes of them, and the guards on them."""

import json
import os
import stat
import struct
import zipfile

import pytest

import pnpress
from army_lists import as_json, as_xml, small_army, zipped
from browsing import Client
from dropping import DECK, announced, copies, in_games, sent, shelved
from pnpress._internal.app.shelf.uploads import PIECE_BYTES
from pnpress._internal.app.starting import running_app
from pnpress._internal.base import limits
from support import HEADER, contents, picture, write

PNG = picture()
PACK = {"pack.yaml": "format: 1\n", "cards.csv": DECK, "art/heron.png": PNG}
IN_PACK = ["art/heron.png", "cards.csv", "pack.yaml"]


def under(folder, files):
    return {f"{folder}{name}": data for name, data in files.items()}


def findings(app, game):
    """As the command line would have them."""
    choices = app.home / "games" / game / "choices.json"
    source = app.get(f"/api/games/{game}")["source"]
    return pnpress.check(source, choices=choices if choices.exists() else None)


def refusal_of(app, files):
    """At whichever step it comes. It must leave nothing anywhere."""
    status, _, answer = app.raw(
        "POST", "/api/uploads", json.dumps(announced(files)), {"X-Pnpress": "1"}
    )
    if status == 200:
        app.ask("DELETE", f"/api/uploads/{json.loads(answer)['id']}")
        found = app.refused("POST", f"{sent(app, files)}/shelve")
    else:
        [found] = json.loads(answer)["findings"]
    assert in_games(app) == []
    assert [name for name in contents(app.home.parent) if "lock" not in name] == []
    return found


def patched(archive, offset, form, value):
    """With a field changed in the index, for the last entry."""
    data = bytearray(archive)
    struct.pack_into(form, data, archive.rindex(b"PK\x01\x02") + offset, value)
    return bytes(data)


@pytest.mark.parametrize(
    ("files", "game", "kept"),
    [
        ({"deck.csv": DECK, "heron.png": PNG}, "deck", ["deck.csv", "heron.png"]),
        (
            under("Fen/", {"deck.csv": DECK, "a/heron.png": PNG}),
            "deck",
            ["a/heron.png", "deck.csv"],
        ),
        ({"data/deck.csv": DECK, "art/heron.png": PNG}, "deck", ["art/heron.png", "data/deck.csv"]),
        (
            {"deck.csv": DECK, "art.zip": zipped({"heron.png": PNG})},
            "deck",
            ["deck.csv", "heron.png"],
        ),
        ({"d.csv": DECK.replace("png", "jfif"), "heron.jfif": PNG}, "d", ["d.csv", "heron.jfif"]),
        (under("Fen/", PACK), "Fen", [f"Fen/{name}" for name in IN_PACK]),
        ({"Fen.zip": zipped(PACK)}, "Fen", [f"Fen/{name}" for name in IN_PACK]),
        ({"x.zip": zipped(under("a\\Fen\\", PACK))}, "Fen", [f"Fen/{name}" for name in IN_PACK]),
        ({"army.json": as_json(small_army())}, "army", ["army.json"]),
        (
            {"army.rosz.zip": zipped({"a.ros": as_xml(small_army())})},
            "army.rosz",
            ["army.rosz.zip"],
        ),
        ({"headless-one.txt": "Name\nAnt\n"}, "headless-one (mine)", ["headless-one.txt"]),
    ],
)
def test_what_is_dropped_becomes_a_sound_game(app, files, game, kept):
    assert shelved(app, files) == game
    assert (sorted(copies(app, game)), in_games(app)) == (kept, [game])
    assert [found for found in findings(app, game) if found.severity == "error"] == []
    assert app.get(f"/api/games/{game}/cover")["pictures"]


def test_a_file_of_several_pieces_arrives_whole_and_the_same_name_gives_another_game(app):
    files = {"deck.csv": DECK.encode(), "big.png": os.urandom(2 * PIECE_BYTES + 5), "e.txt": b""}
    assert [shelved(app, files), shelved(app, files)] == ["deck", "deck 2"]
    assert copies(app, "deck 2") == files


@pytest.mark.parametrize("encoding", ["cp437", "utf-8"])
def test_names_in_a_zip_that_are_not_marked_as_utf8(app, encoding):
    name = "héron.png".encode(encoding)
    archive = zipped({"deck.csv": DECK, "x" * len(name): PNG}).replace(b"x" * len(name), name)
    assert {*copies(app, shelved(app, {"a.zip": archive}))} == {"deck.csv", "héron.png"}


def test_litter_is_ignored_and_all_else_that_is_skipped_is_named(app):
    litter = ["__MACOSX/Fen/._deck.csv", "Fen/.DS_Store", "Fen/Thumbs.db", "Fen/~$deck.xlsx"]
    skipped = ["run.bat", "old.zip", "a.png:hidden.png", "NUL.png", "com1/a.png", "dot./a.png"]
    shortcut = zipfile.ZipInfo("Fen/link.png")
    shortcut.external_attr = (stat.S_IFLNK | 0o777) << 16
    files = dict.fromkeys([*litter, *under("Fen/", dict.fromkeys(skipped)), shortcut], "../..")
    game = shelved(app, {"a.zip": zipped({"Fen/": "", "Fen/deck.csv": DECK, **files})})
    notes = " ".join(app.get(f"/api/games/{game}/source")["notes"])
    assert [*copies(app, game)] == ["deck.csv"]
    assert [name for name in (*skipped, "link.png") if f"'Fen/{name}'" not in notes] == []
    assert [name for name in litter if name in notes] == []


def test_among_several_spreadsheets_the_user_chooses(app):
    files = {"a.csv": DECK, "b.csv": DECK, "readme.txt": "Hello", "icons/set.json": "{}"}
    files |= {"out/manifest.json": "{}", "out/have.csv": "name"}
    address = sent(app, files)
    assert app.ask("POST", f"{address}/unpack")["sources"] == ["a.csv", "b.csv"]
    assert app.ask("POST", f"{address}/shelve", {"source": "b.csv"}) == "b"
    for source in (None, "../b/source.json"):
        app.refused("POST", f"{sent(app, files)}/shelve", {"source": source})
    assert in_games(app) == ["b"]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.png": PNG}, "pictures here, but no spreadsheet"),
        ({"cards.docx": "?"}, "can't make cards from 'cards.docx'"),
        ({"a.zip": zipped({"rules.pdf": "?"})}, "can't make cards from 'rules.pdf'"),
        ({"a.zip": zipped({})}, "no files"),
        ({}, "no files"),
    ],
)
def test_a_drop_with_no_cards_says_so(app, files, words):
    assert words in refusal_of(app, files)["message"]


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("../source.json", "outside-pack"),
        ("a/../../../x.png", "outside-pack"),
        ("..\\..\\x.png", "outside-pack"),
        ("/x.png", "outside-pack"),
        ("\\\\x.png", "outside-pack"),
        ("C:\\x.png", "outside-pack"),
        ("c:x.png", "outside-pack"),
        ("DECK.csv", "duplicate-name"),
        ("deck.csv/a.png", "duplicate-name"),
        pytest.param("a/" * (limits.UPLOAD_DEPTH + 1) + "x.png", "limit", id="deep"),
        pytest.param("x" * limits.UPLOAD_NAME + ".png", "limit", id="long"),
    ],
)
def test_names_that_refuse_the_whole_upload(app, name, code, is_zipped):
    files = {"deck.csv": DECK, name: PNG}
    assert refusal_of(app, {"a.zip": zipped(files)} if is_zipped else files)["code"] == code


@pytest.mark.parametrize(
    ("sizes", "words"),
    [
        ({"deck.csv": limits.DATA_BYTES + 1}, "'deck.csv' is over the limit of 20 MB"),
        ({"a.png": limits.ASSET_BYTES + 1}, "'a.png' is over the limit of 60 MB"),
        ({"a.zip": limits.UPLOAD_BYTES + 1}, "'a.zip' is over the limit of 1,000 MB"),
        ({f"{n}.png": limits.ASSET_BYTES for n in range(17)}, "over the limit of 1,000 MB"),
        ({f"{n}.png": 1 for n in range(limits.UPLOAD_FILES + 1)}, "limit of 5,000 files"),
    ],
)
def test_limits_refuse_before_a_byte_is_sent(app, sizes, words):
    files = [{"name": name, "size": size} for name, size in sizes.items()]
    assert words in app.refused("POST", "/api/uploads", {"files": files})["message"]
    assert in_games(app) == []


@pytest.mark.parametrize(
    ("limit", "most", "words"),
    [
        ("DATA_BYTES", 50_000, "'0.csv' is over the limit"),
        ("UPLOAD_BYTES", 500_000, "these files are over the limit"),
        ("UPLOAD_FILES", 5, "over the limit of 5 files"),
        ("ZIP_INDEX_BYTES", 200, "lists far more"),
    ],
)
def test_limits_hold_for_what_is_in_a_zip(app, monkeypatch, limit, most, words):
    monkeypatch.setattr(limits, limit, most)
    archive = zipped({f"{n}.csv": bytes(100_000) for n in range(10)})
    assert words in refusal_of(app, {"a.zip": archive})["message"]


GOOD = zipped({"deck.csv": DECK * 1000})
BAD_ZIPS = {
    "encrypted": (patched(GOOD, 8, "<H", 1), "has a password"),
    "larger than it says": (patched(GOOD, 24, "<I", 10), "is damaged"),
    "cut short": (GOOD[:-30], "is damaged"),
    "without its start": (GOOD[20:], "is damaged"),
    "garbled": (GOOD[:50] + b"\xff" * 20 + GOOD[70:], "is damaged"),
    "empty": (b"", "is damaged"),
    "bzip2": (zipped({"deck.csv": DECK}, zipfile.ZIP_BZIP2), "is packed in an unusual way"),
}


@pytest.mark.parametrize("kind", BAD_ZIPS)
def test_a_bad_zip_is_explained(app, kind):
    archive, words = BAD_ZIPS[kind]
    assert f"'a.zip' {words}" in refusal_of(app, {"a.zip": archive})["message"]


@pytest.mark.parametrize(
    ("step", "data"),
    [("0/0", b"x" * 11), ("0/5", b"x"), ("1/0", b"x"), ("shelve", None)],
)
def test_only_the_bytes_that_were_announced_are_taken(app, step, data):
    plan = app.ask("POST", "/api/uploads", announced({"deck.csv": "x" * 10, "run.exe": "x"}))
    app.refused("POST", f"/api/uploads/{plan['id']}/{step}", data)
    assert in_games(app) == []
    assert "interrupted" in app.refused("POST", f"/api/uploads/{plan['id']}/0/0", b"x")["message"]


def test_an_upload_is_never_taken_for_the_apps_own_files(app, tmp_path):
    secret = write(tmp_path, {"secret.csv": "Name\nSecret\n"})
    own = {"source.json": json.dumps({"source": str(secret)}), "choices.json": '{"ink": "low"}'}
    game = shelved(app, {"a.zip": zipped({"deck.csv": DECK, **own})}, "deck.csv")
    assert app.get(f"/api/games/{game}/source")["name"] == "deck.csv"
    assert app.get(f"/api/games/{game}/choices") == {}
    assert [label["id"] for label in app.get("/api/shelf")["own"]] == [game]


@pytest.mark.parametrize("base", ["../..", "../../../Other/files/Other"])
def test_an_uploaded_pack_reaches_nothing_outside_itself(app, base):
    shelved(app, under("Other/", PACK))
    game = shelved(app, {"Fen/pack.yaml": f"{HEADER}extends: {base}\n"})
    cover = app.get(f"/api/games/{game}/cover")
    assert (cover["findings"][0]["code"], cover["pictures"]) == ("outside-pack", [])


def test_cancelling_or_stopping_leaves_nothing(tmp_path):
    with running_app(tmp_path) as address:
        app = Client(address, tmp_path)
        first, _ = sent(app, {"a.csv": DECK}), sent(app, {"b.csv": DECK})
        app.ask("DELETE", first)
        assert (len(in_games(app)), app.get("/api/shelf")["own"]) == (1, [])
    assert in_games(app) == []


def test_what_a_crash_left_is_never_shown_and_is_swept_once_it_is_old(tmp_path):
    for name in ("old", "new"):
        write(tmp_path / "games" / f".pnpress-{name}.part", {"source.json": '{"source": "a.csv"}'})
    os.utime(tmp_path / "games" / ".pnpress-old.part", (1e9, 1e9))
    with running_app(tmp_path) as address:
        app = Client(address, tmp_path)
        assert (in_games(app), app.get("/api/shelf")["own"]) == ([".pnpress-new.part"], [])
