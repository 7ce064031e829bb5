"""What is on the shelf, and games that come from a path, a link or the starter."""

import os
import threading

import click
import pytest

import pnpress
from army_lists import as_xml, small_army
from dropping import DECK, added, announced, copies, in_games, sent, shelved
from google_mock import attachment, google_on_loopback, reply
from pnpress._internal.app.shelf import folders
from pnpress._internal.base import limits
from pnpress._internal.jobs.compiling import compile
from pnpress._internal.jobs.covers import front_cover
from pnpress._internal.jobs.request import Request
from pnpress._internal.read.loading import load_game
from support import PACKS, contents, link, pack, picture, write
from workbooks import xlsx

LINK = "https://docs.google.com/spreadsheets/d/abc123"
RULES = "- {name: Wade, text: Cross water.}"


def cover(app, game):
    return app.get(f"/api/games/{game}/cover")


def names_on(app, game):
    return [each["name"] for each in cover(app, game)["pictures"]]


def opened(app, path):
    return app.ask("POST", "/api/shelf/open", {"text": str(path)})


def workbook(*names):
    return xlsx({"Cards": [["Name", "Text"], *([name, "Swims."] for name in names)]})


@pytest.fixture
def google(monkeypatch):
    with google_on_loopback(monkeypatch) as mock:
        yield mock


@pytest.fixture
def launches(monkeypatch):
    asked = []
    monkeypatch.setattr(click, "launch", lambda path, locate: asked.append((path, locate)))
    return asked


def test_bundled_games_have_their_titles_and_covers(app):
    labels = app.get("/api/shelf")["bundled"]
    assert [label["id"] for label in labels] == PACKS
    for label in labels:
        drawn = cover(app, label["id"])
        assert (drawn["title"], drawn["subtitle"]) == (label["title"], label["subtitle"])
        assert drawn["is_booklet"]
        assert app.raw("GET", f"/cut/{drawn['pictures'][0]['sides'][0]}.svg")[0] == 200


@pytest.mark.parametrize(
    "designs",
    [
        {},
        {"cover.j2": "{% macro front(w, h) %}<text x='50' y='50'>Ours</text>{% endmacro %}"},
        {"booklet.xml.j2": "<document><section><p>No cover</p></section></document>"},
    ],
)
def test_a_cover_is_the_first_page_of_the_real_booklet(tmp_path, designs):
    folder = pack(tmp_path, "theme: late-night\n", rules=RULES)
    write(folder, {"readme.md": "", **{f"designs/{name}": text for name, text in designs.items()}})
    game = load_game(folder)
    first_page = compile(game, Request()).documents["booklet"][0]
    assert front_cover(game, Request()).digest == first_page.digest


def test_a_deck_shows_its_first_cards_and_follows_its_file_and_choices(app, tmp_path):
    file = write(tmp_path / "mine", {"deck.csv": "Name,Count\nAnt,2\nBee,1\nCat,1\nDog,3\n"})
    game = opened(app, file)
    assert (names_on(app, game), cover(app, game)["cards"]) == (["Ant", "Bee", "Cat"], 7)
    file.write_text("Name,Count\nEel,1\n", "utf-8")
    assert names_on(app, game) == ["Eel"]
    plain = cover(app, game)["pictures"]
    app.ask("PATCH", f"/api/games/{game}/choices", {"ink": "low", "only": "tokens"})
    assert cover(app, game)["pictures"] == plain
    app.ask("PATCH", f"/api/games/{game}/choices", {"theme": "gothic"})
    assert cover(app, game)["pictures"] != plain


def test_broken_games_stay_on_the_shelf_with_their_findings_and_can_be_deleted(app, tmp_path):
    app.shelve(tmp_path / "gone.csv", "Missing")
    shelved(app, {"Garbled.xlsx": b"PK\x03\x04 nothing of the kind"})
    write(app.home / "games", {"Nameless/source.json": "[]"})
    games = [label["id"] for label in app.get("/api/shelf")["own"]]
    garbled, missing, nameless = (cover(app, game)["findings"][0] for game in games)
    assert (garbled["code"], nameless["code"]) == ("unreadable", "syntax")
    assert "'gone.csv' has been moved" in missing["message"]
    for game in games:
        app.ask("DELETE", f"/api/games/{game}")
    assert in_games(app) == []


def test_a_bundled_game_is_not_deleted(app):
    app.ask("PATCH", "/api/games/headless-one/choices", {"ink": "low"})
    assert "not one of your own" in app.refused("DELETE", "/api/games/headless-one")["message"]
    assert in_games(app) == ["headless-one"]


def test_one_path_is_one_game_and_nothing_is_written_there(app, tmp_path):
    folder = pack(tmp_path, rules=RULES)
    before = contents(folder)
    ways = [folder, f' "{folder}" ', folder / "pack.yaml", folder.as_uri(), f"{folder}{os.sep}"]
    assert {opened(app, way) for way in ways} == {"pack"}
    assert app.get("/api/games/pack/source")["kind"] == "original"
    refusal = app.refused("POST", "/api/uploads", announced({"a.png": picture()}, game="pack"))
    assert "where it lies" in refusal["message"]
    app.refused("POST", f"{sent(app, {'a.png': picture()})}/add-to/pack")
    app.ask("DELETE", "/api/games/pack")
    assert (contents(folder), in_games(app)) == (before, [])


def test_a_folder_stands_for_its_only_spreadsheet(app, tmp_path):
    file = write(tmp_path / "mine", {"deck.csv": DECK, "readme.txt": "Hello"})
    assert opened(app, file.parent) == opened(app, file) == "deck"


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("{}/two", "several files of cards"),
        ("{}/other", "no spreadsheet"),
        ("{}/other/run.bat", "can't make cards from 'run.bat'"),
        ("{}/nowhere", "there is no file or folder"),
        ("{}/nul\0", "there is no file or folder"),
        ("{}/" + "long" * 200, "there is no file or folder"),
        ("deck.csv", "does not say where it is"),
    ],
    ids=range(7),
)
def test_a_path_that_is_no_game_is_explained(app, tmp_path, path, words):
    write(tmp_path, {"two/a.csv": DECK, "two/b.csv": DECK, "other/run.bat": ""})
    refusal = app.refused("POST", "/api/shelf/open", {"text": path.format(tmp_path)})
    assert words in refusal["message"]
    assert in_games(app) == []


def test_the_picker_starts_at_documents_and_marks_what_can_be_opened(app, tmp_path, monkeypatch):
    names = ["Crypt/pack.yaml", "art/a.png", "deck.xlsx", "~$deck.xlsx", "army.rosz", "run.exe"]
    write(documents := tmp_path / "Documents", dict.fromkeys([*names, ".git/x"], ""))
    monkeypatch.setattr(folders.platformdirs, "user_documents_path", lambda: documents)
    listing = app.get("/api/shelf/folder")
    assert (listing["starts"][0]["name"], listing["above"]) == ("Documents", str(tmp_path))
    marks = [(entry["name"], entry["kind"]) for entry in listing["entries"]]
    files = [("army.rosz", "file"), ("deck.xlsx", "file")]
    assert marks == [("art", "folder"), ("Crypt", "pack"), *files]
    monkeypatch.setattr(limits, "LISTED_FILES", 3)
    assert app.get("/api/shelf/folder")["unlisted"] == 1


@pytest.mark.parametrize("is_workbook", [True, False])
def test_a_new_pack_has_its_name_and_theme_and_no_findings(app, is_workbook):
    wanted = {"name": 'Fen: "Été" #2', "theme": "gothic", "workbook": is_workbook}
    game = app.ask("POST", "/api/shelf/new", wanted)
    source = app.get(f"/api/games/{game}")["source"]
    header = load_game(source).header
    assert (game, header.title, header.theme) == ("Fen Été #2", wanted["name"], "gothic")
    assert (source.endswith(".xlsx"), pnpress.check(source)) == (is_workbook, [])


@pytest.mark.parametrize("wanted", [{"name": " ", "theme": "plain"}, {"name": "A", "theme": ".."}])
def test_a_refused_new_pack_leaves_nothing(app, wanted):
    app.refused("POST", "/api/shelf/new", wanted)
    assert in_games(app) == []


def test_a_link_is_kept_as_a_copy_and_fetched_again(app, google):
    google.answers(attachment(workbook("Pike")), reply(status=403), attachment(workbook("Perch")))
    game = app.ask("POST", "/api/shelf/link", {"text": f"{LINK}/edit#gid=7"})
    assert (game, names_on(app, game), len(google.asked)) == ("My Deck", ["Pike"], 1)
    source = app.get(f"/api/games/{game}/source")
    assert (source["kind"], source["link"]) == ("link", f"{LINK}/edit#gid=7")
    assert "the link is to one tab" in source["notes"][0]
    assert "private" in app.refused("POST", f"/api/games/{game}/source/fetch")["message"]
    assert names_on(app, game) == ["Pike"]
    [earlier] = app.ask("POST", f"/api/games/{game}/source/fetch")["deleted"]
    assert names_on(app, game) == ["Perch"]
    app.ask("POST", f"/api/shelf/put-back/{earlier['id']}")
    assert (names_on(app, game), in_games(app)) == (["Pike"], [game])
    refusal = app.refused("POST", f"{sent(app, {'deck.csv': DECK})}/add-to/{game}")
    assert "come from a Google Sheet" in refusal["message"]


def test_a_link_to_a_named_tab_chooses_that_sheet(app, google):
    sheets = {name: [["Name", "Text"], [name, "Swims."]] for name in ("Pike", "Perch")}
    google.answers(attachment(xlsx(sheets)))
    game = app.ask("POST", "/api/shelf/link", {"text": f"{LINK}/gviz/tq?sheet=Perch"})
    assert app.get(f"/api/games/{game}/choices") == {"sheet": ["Perch"]}
    assert names_on(app, game) == ["Perch"]


@pytest.mark.parametrize(
    ("typed", "words", "requests"),
    [
        (LINK, "private", 1),
        ("https://example.com/a.csv", "Google Sheet", 0),
        ("a", "not a link", 0),
    ],
)
def test_a_link_that_fails_leaves_nothing(app, google, typed, words, requests):
    google.answers(reply(status=403))
    assert words in app.refused("POST", "/api/shelf/link", {"text": typed})["message"]
    assert (in_games(app), len(google.asked)) == ([], requests)


def test_covers_are_drawn_while_a_link_downloads(app, google):
    has_begun, may_end = threading.Event(), threading.Event()

    def slowly(handler):
        has_begun.set()
        may_end.wait()
        attachment(workbook("Pike"))(handler)

    google.answers(slowly)
    fetching = threading.Thread(target=app.ask, args=("POST", "/api/shelf/link", {"text": LINK}))
    fetching.start()
    has_begun.wait()
    game = shelved(app, {"army.ros": as_xml(small_army())})
    assert (names_on(app, game)[0], fetching.is_alive()) == ("Reeve", True)
    may_end.set()
    fetching.join()
    assert in_games(app) == ["My Deck", "army"]


def test_spreadsheets_and_folders_are_launched(app, launches):
    game = shelved(app, {"deck.csv": DECK})
    for path in ("shelf/show", f"games/{game}/source/show", f"games/{game}/source/open"):
        app.ask("POST", f"/api/{path}")
    files = app.home.resolve() / "games" / game / "files"
    paths = [f"{app.home.resolve()}{os.sep}", f"{files}{os.sep}", str(files / "deck.csv")]
    assert launches == [(path, False) for path in paths]


def test_nothing_that_could_run_is_launched(app, tmp_path, launches):
    write(tmp_path, {"run.bat": "", "macros.xlsm": "", "Game.app/pack.yaml": "format: 1"})
    for name in ("run.bat", "macros.xlsm", "Game.app"):
        app.refused("POST", f"/api/games/{app.shelve(tmp_path / name, name)}/source/open")
    app.ask("POST", "/api/games/Game.app/source/show")
    assert launches == [(str(tmp_path.resolve() / "Game.app"), True)]
    link(tmp_path / "deck.csv", "run.bat")
    app.refused("POST", f"/api/games/{app.shelve(tmp_path / 'deck.csv')}/source/open")
    assert len(launches) == 1


def test_newer_files_replace_their_namesakes_and_can_be_put_back(app):
    first = {"deck.csv": DECK, "art/Heron.png": picture(), "art/otter.png": picture()}
    game = shelved(app, first)
    before, blue = copies(app, game), picture(colour="blue")
    newer = {"deck v2.xlsx": workbook("Pike"), "heron.png": blue, "otter.png": picture()}
    done = added(app, game, {**newer, "pike.png": blue, "notes.pdf": "?"})
    assert (done["added"], len(done["deleted"]), names_on(app, game)) == (4, 2, ["Pike"])
    assert "'notes.pdf'" in done["notes"][0]
    assert {*copies(app, game)} == {"deck v2.xlsx", "art/Heron.png", "art/otter.png", "pike.png"}
    assert copies(app, game)["art/Heron.png"] == blue
    for item in done["deleted"]:
        app.ask("POST", f"/api/shelf/put-back/{item['id']}")
    assert copies(app, game) == before | {"pike.png": blue}
    assert names_on(app, game) == ["Heron", "Otter"]
    assert {item["name"].split()[0] for item in app.get("/api/deleted")} == {"Heron", "deck"}


def test_a_pack_takes_one_of_its_files_or_all_of_a_newer_self(app):
    header = "format: 1\ntitle: Fen\n"
    game = shelved(app, {"Fen/pack.yaml": header, "Fen/cards.csv": "name,text\nAnt,Bites.\n"})
    added(app, game, {"cards.csv": "name,text\nBee,Stings.\n"})
    assert names_on(app, game) == ["Bee"]
    added(app, game, {"v2/pack.yaml": header, "v2/cards.csv": "name,text\nCat,Naps.\n"})
    assert names_on(app, game) == ["Cat"]
    assert {*copies(app, game)} == {"Fen/pack.yaml", "Fen/cards.csv"}


def test_a_file_is_put_back_only_after_its_game(app):
    game = shelved(app, {"deck.csv": DECK})
    [file] = added(app, game, {"deck.csv": "Name\nPike\n"})["deleted"]
    whole = app.ask("DELETE", f"/api/games/{game}")
    assert "game back first" in app.refused("POST", f"/api/shelf/put-back/{file['id']}")["hint"]
    for item in (whole, file):
        app.ask("POST", f"/api/shelf/put-back/{item['id']}")
    assert (in_games(app), names_on(app, game)) == ([game], ["Heron", "Otter"])


def test_files_are_added_all_or_none(app):
    game = shelved(app, {"deck.csv": DECK, "heron.png": picture()})
    before = copies(app, game)
    # The last can't be written, since a file has the name of its folder.
    files = {"deck.csv": "Name\nPike\n", "new.png": picture(), "heron.png/a.png": picture()}
    assert app.refused("POST", f"{sent(app, files)}/add-to/{game}")["code"] == "cannot-write"
    assert (copies(app, game), app.get("/api/deleted"), in_games(app)) == (before, [], [game])
