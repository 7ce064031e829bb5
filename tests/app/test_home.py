"""What is saved in the home, and what is deleted from it."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from pnpress._internal.app.core import saving, trash
from pnpress._internal.app.core.home import Home
from support import write

GAME = "/api/games/headless-one"
CHOICES = f"{GAME}/choices"


def saved(file):
    return json.loads(file.read_text("utf-8"))


def test_each_choice_goes_to_its_file_and_the_printer_serves_every_game(app):
    app.ask("PATCH", CHOICES, {"paper": "letter", "ink": "low", "tables": 2})
    folder = app.home / "games/headless-one"
    assert saved(app.home / "printer.json") == {"choices": 1, "paper": "letter"}
    assert saved(folder / "choices.json") == {"choices": 1, "ink": "low"}
    assert saved(folder / "game-night.json") == {"choices": 1, "tables": 2}
    assert app.get("/api/games/golden-west/choices") == {"paper": "letter"}
    assert app.ask("PATCH", CHOICES, {"ink": None}) == {"paper": "letter", "tables": 2}


def test_tabs_that_save_at_once_keep_each_others_choices(app):
    changes = {"ink": "low", "theme": "plain", "gap": "1mm", "bleed": "2mm", "numbers": True}
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: app.ask("PATCH", CHOICES, {name: changes[name]}), changes))
    assert app.get(CHOICES) == changes


@pytest.mark.parametrize("change", [{"ink": "purple"}, {"inc": "low"}, {"cast": 5}, [], "ink"])
def test_a_choice_that_a_job_would_refuse_is_not_saved(app, change):
    assert app.refused("PATCH", CHOICES, change)["hint"]
    assert app.get(CHOICES) == {}


def test_a_spoiled_file_is_reported_and_kept(app):
    write(app.home, {"games/headless-one/choices.json": '{\n"ink": low\n}'})
    found = app.refused("PATCH", CHOICES, {"theme": "plain"})
    assert (found["file"].endswith("choices.json"), found["line"]) == (True, 2)
    assert "low" in (app.home / "games/headless-one/choices.json").read_text("utf-8")
    assert app.get(GAME)["id"] == "headless-one"


def test_a_save_that_fails_leaves_the_earlier_file_alone(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    saving.save(tmp_path / "cast.yaml", b"old")
    monkeypatch.setattr(saving.os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        saving.save(tmp_path / "cast.yaml", b"new")
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"cast.yaml": b"old"}


@pytest.mark.parametrize(
    ("wanted", "name"),
    [("DECK", "DECK 2.csv"), ("../a:b", "a b.csv"), ("nul", "_nul.csv"), ("..", "Untitled.csv")],
)
def test_a_free_name_suits_every_system(tmp_path, wanted, name):
    write(tmp_path, {"deck.csv": ""})
    assert saving.free_name(tmp_path, wanted, ".csv") == tmp_path / name


def test_what_is_deleted_comes_back_and_replaces_nothing(app):
    home, file = Home(app.home), app.home / "games/x/casts/Watch.yaml"
    for words in ("first", "second"):
        write(file.parent, {file.name: words})
        trash.discard(home, file)
    listed = app.get("/api/deleted")
    for item in sorted(listed, key=lambda item: item["id"]):
        app.ask("POST", f"/api/deleted/{item['id']}/restore")
    back = {each.name: each.read_text("utf-8") for each in file.parent.iterdir()}
    assert back == {"Watch.yaml": "first", "Watch 2.yaml": "second"}
    assert app.get("/api/deleted") == []
    assert "no longer" in app.refused("POST", "/api/deleted/Watch/restore")["message"]


def test_nothing_is_put_back_outside_the_home(app):
    write(app.home, {"deleted/x/came from.txt": "../x.txt", "deleted/x/x.txt": ""})
    assert app.get("/api/deleted") == []


def test_a_file_that_is_being_read_is_saved_and_deleted_once_it_is_let_go(tmp_path):
    """Only Windows refuses to move a file that is open."""
    home = Home(tmp_path)
    file = write(home.games, {"mine.yaml": "old"})

    def while_it_is_read(step):
        with file.open("rb") as reading:
            letting_go = threading.Timer(0.2, reading.close)
            letting_go.start()
            done = step()
            letting_go.join()
        return done

    while_it_is_read(lambda: saving.save(file, b"new"))
    deleted = while_it_is_read(lambda: trash.discard(home, file))
    assert not file.exists()
    assert trash.restore(home, deleted["id"]).read_bytes() == b"new"
