"""A preview follows its files and its choices, and says truly whether it has caught up."""

import json
import shutil
import socket
import threading
import time
from contextlib import ExitStack

import pytest

from pnpress._internal.app.core import trash
from pnpress._internal.app.core.context import Engine
from pnpress._internal.app.core.home import Home
from pnpress._internal.app.core.saving import once_let_go
from pnpress._internal.app.preview import open_games
from pnpress._internal.app.preview.stages import SCREENFUL
from pnpress._internal.app.preview.state import State
from previewing import finished, names, previewing
from support import pack, picture, write

AXE, BOW = "- {name: Axe, text: Chop.}\n", "- {name: Bow, text: Shoot.}\n"
DECK = "Name,Text\nAxe,Chop.\n"


def codes(state):
    return [found["code"] for found in state["problems"]]


def front(state):
    return state["pieces"][0]["sides"][0]


def test_it_is_not_up_to_date_while_a_rebuild_runs(tmp_path, monkeypatch):
    source, compile, may_go_on = pack(tmp_path, cards=AXE), Engine.compile, threading.Event()

    def held_back(*given):
        may_go_on.wait()
        return compile(*given)

    with previewing(source) as client:
        monkeypatch.setattr(Engine, "compile", held_back)
        write(source, {"cards.yaml": AXE + BOW})
        during = client.get("/state")
        may_go_on.set()
        assert (during["finished"], names(during)) == (False, ["Axe"])
        assert names(finished(client)) == ["Axe", "Bow"]


def test_a_waiting_browser_is_told_of_a_save(tmp_path):
    source = pack(tmp_path, cards=AXE)
    with previewing(source) as client:
        before = finished(client)
        saving = threading.Timer(0.3, write, [source, {"cards.yaml": BOW}])
        saving.start()
        assert client.get(f"/state?after={before['version']}")["version"] > before["version"]
        saving.join()


def test_a_folder_is_followed_when_it_is_replaced_renamed_or_deleted(tmp_path):
    """On Windows a move may meet the instant of a look. A folder kept open would still fail."""
    source, aside = pack(tmp_path, cards=AXE), tmp_path / "aside"
    with previewing(source) as client:
        once_let_go(source.rename, aside)
        gone = finished(client)
        assert (codes(gone), gone["stale"], names(gone)) == (["missing-file"], True, ["Axe"])
        once_let_go(aside.rename, source)
        assert codes(finished(client)) == []

        once_let_go(source.rename, aside)
        pack(tmp_path, cards=BOW)
        assert names(finished(client)) == ["Bow"]
        write(source, {"cards.yaml": AXE + BOW})
        assert names(finished(client)) == ["Axe", "Bow"]

        once_let_go(shutil.rmtree, source)
        assert codes(finished(client)) == ["missing-file"]


@pytest.mark.parametrize("folder", [".venv", "node_modules", "__pycache__"])
def test_saves_are_followed_whatever_their_folder_is_called(tmp_path, folder):
    source = pack(tmp_path / folder, cards=AXE)
    art = f"{folder}/bow.png"
    write(source, {art: picture()})
    with previewing(source) as client:
        write(source, {"cards.yaml": f"- {{name: Bow, art: {art}}}"})
        assert names(red := finished(client)) == ["Bow"]
        write(source, {art: picture(colour="blue")})
        assert front(finished(client)) != front(red)


def test_a_save_by_renaming_is_followed_and_a_lock_file_is_not(tmp_path):
    deck = write(tmp_path, {"deck.csv": DECK})
    with previewing(deck) as client:
        before = finished(client)
        write(tmp_path, {"~$deck.csv": "locked"})
        assert client.get("/state")["version"] == before["version"]
        for name in ("Bow", "Cog"):
            saved = write(tmp_path, {"5D3A1000": DECK.replace("Axe", name)})
            once_let_go(deck.replace, tmp_path / "old.tmp")
            once_let_go(saved.rename, deck)
            assert names(finished(client)) == [name]


def test_a_missing_picture_is_taken_up_when_it_arrives_in_a_new_folder(tmp_path):
    deck = write(tmp_path, {"deck.csv": "Name,Text,Art\nAxe,Chop.,axe.png\n"})
    with previewing(deck) as client:
        assert codes(finished(client)) == ["missing-file"]
        write(tmp_path, {"pictures/arms/axe.png": picture((900, 900))})
        assert "missing-file" not in codes(finished(client))


def test_an_unchanged_listing_is_not_sent_again(tmp_path):
    with previewing(pack(tmp_path, cards=AXE)) as client:
        state = finished(client)
        assert "pieces" not in client.get(f"/state?listed={state['listed']}")
        # One from an earlier run of pnpress may have had the same version.
        assert names(client.get(f"/state?after={state['version']}&listed=other")) == ["Axe"]


def test_the_first_screenful_comes_before_the_rest(app, tmp_path, monkeypatch):
    counts, show = [], State.show

    def counting(state, listing, finishes):
        counts.append(len(listing["pieces"]))
        show(state, listing, finishes)

    monkeypatch.setattr(State, "show", counting)
    rows = "".join(f"Axe {n},Chop.\n" for n in range(SCREENFUL + 5))
    finished(app, app.shelve(write(tmp_path, {"decks/deck.csv": f"Name,Text\n{rows}"})))
    assert counts == [SCREENFUL, SCREENFUL + 5]


def test_choices_are_followed_from_the_app_and_by_hand(app, tmp_path):
    game = app.shelve(write(tmp_path, {"decks/deck.csv": DECK}))
    plain = finished(app, game)
    app.ask("PATCH", f"/api/games/{game}/choices", {"theme": "gothic"})
    assert front(finished(app, game)) != front(plain)

    folder = app.home / "games" / game
    write(folder, {"choices.json": '{"theme": '})
    faulty = finished(app, game)
    assert (codes(faulty), names(faulty)) == (["syntax"], ["Axe"])
    write(folder, {"choices.json": '{"card_size": "tarot"}'})
    tarot = finished(app, game)
    assert codes(tarot) == []
    assert tarot["pieces"][0]["height"] > plain["pieces"][0]["height"]


def test_a_choice_shows_its_effect_even_if_that_is_an_error(app, tmp_path):
    game = app.shelve(write(tmp_path, {"decks/deck.csv": f"Name,Text\nAxe,{'Chop wood. ' * 70}"}))
    before = finished(app, game)
    app.ask("PATCH", f"/api/games/{game}/choices", {"card_size": "mini-us", "overflow": "error"})
    after = finished(app, game)
    assert (codes(before), codes(after), after["stale"]) == ([], ["text-overflow"], False)
    assert after["pieces"][0]["width"] < before["pieces"][0]["width"]


def test_what_is_printed_starts_no_rebuild(app):
    folder = app.home / "games" / app.shelve(".")
    write(folder, {"pack.yaml": "format: 1", "cards.yaml": AXE})
    before = finished(app, "Mine")
    write(folder, {"output/print/cards.pdf": b"%PDF"})
    assert app.get("/api/games/Mine/state")["version"] == before["version"]


def test_a_game_is_followed_to_another_source(app, tmp_path):
    game = app.shelve(tmp_path / "one" / "deck.csv")
    assert codes(finished(app, game)) == ["missing-file"]
    write(tmp_path, {"one/deck.csv": DECK})
    assert names(finished(app, game)) == ["Axe"]

    folder, other = app.home / "games" / game, pack(tmp_path, cards=BOW)
    write(folder, {"source.json": "{"})
    assert codes(finished(app, game)) == ["syntax"]
    write(folder, {"source.json": json.dumps({"source": str(other)})})
    assert names(finished(app, game)) == ["Bow"]


@pytest.mark.parametrize("why", ["deleted", "idle"])
def test_a_preview_that_is_not_wanted_is_let_go(app, monkeypatch, why):
    folder = app.home / "games" / app.shelve("files/deck.csv")
    write(folder, {"files/deck.csv": DECK})
    image = f"/cut/{front(finished(app, 'Mine'))}.svg"
    assert app.raw("GET", image)[0] == 200
    if why == "deleted":
        trash.discard(Home(app.home), folder)
        assert "no game" in app.refused("GET", "/api/games/Mine/state")["message"]
    else:
        monkeypatch.setattr(open_games, "_LATEST_ARE_KEPT", 0)
    until = time.monotonic() + 90
    while app.raw("GET", image)[0] == 200 and time.monotonic() < until:
        time.sleep(0.1)
    assert app.raw("GET", image)[0] == 404
    if why == "idle":
        monkeypatch.undo()
        assert names(finished(app, "Mine")) == ["Axe"]


def test_waiting_tabs_leave_the_server_free(app, tmp_path):
    game = app.shelve(write(tmp_path, {"decks/deck.csv": DECK}))
    path = f"/api/games/{game}/state?after={finished(app, game)['version']}"
    with ExitStack() as open_ones:
        tabs = [socket.create_connection(("127.0.0.1", app.port)) for _ in range(50)]
        for tab in map(open_ones.enter_context, tabs):
            tab.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{app.port}\r\n\r\n".encode())
        assert app.get("/api/app")["home"]
        for tab in tabs:  # so it did not wait for one of them to be answered
            tab.setblocking(False)
            with pytest.raises(BlockingIOError):
                tab.recv(1)
