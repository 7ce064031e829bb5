"""What a hurried user meets: damaged files, double clicks, and pnpress stopping part-way."""

import re
import socket
from contextlib import ExitStack, closing

import pytest

from browsing import assert_usable, launched
from dropping import DECK, drop, shelved
from nights import small_game
from printing_steps import print_to_pdf
from support import text_of, write

DAMAGED = '{"pa'


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def restart(tmp_path):
    """Each call kills the app, if it runs, and starts it again at the same address."""
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        command = "app", "--port", free.getsockname()[1]
    with ExitStack() as running:

        def again(meanwhile=lambda: None):
            running.close()
            meanwhile()
            return running.enter_context(launched(*command, home=tmp_path / "home"))

        yield again


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def kept(app, name):
    return [file.read_text("utf-8") for file in (app.home / "deleted").rglob(name)]


def open_cast(page, app, tmp_path):
    """Gives its file."""
    game = small_game(app, tmp_path)
    stem = app.ask("POST", f"/api/games/{game}/casts", {"cast": {"members": ["Knight"]}})["id"]
    page.goto(f"{app.address}#/game/{game}/cast/{stem}")
    return app.home / "games" / game / "casts" / f"{stem}.yaml"


@pytest.mark.parametrize(
    ("file", "screen", "action"),
    [
        ("printer.json", "calibrate", "Start the printer's settings afresh"),
        ("games/deck/choices.json", "pieces", "Start these choices afresh"),
        ("games/deck/game-night.json", "print", "Start this game night afresh"),
        ("games/deck/source.json", "", "Read it from that copy"),
    ],
)
def test_a_damaged_file_is_set_aside_and_kept(app, page, expect, tmp_path, file, screen, action):
    game = shelved(app, {"deck.csv": "Name,Text\nOtter,Steals a fish.\n"})
    write(app.home, {file: DAMAGED})
    page.goto(f"{app.address}#/game/{game}/{screen}")
    expect(button(page, action)).to_be_visible()
    assert_usable(page)
    button(page, action).click()
    assert "Otter" in text_of(print_to_pdf(page, tmp_path))
    assert kept(app, file.split("/")[-1]) == [DAMAGED]


def test_only_a_damaged_file_is_set_aside(app):
    game = shelved(app, {"deck.csv": DECK})
    write(app.home, {"printer.json": DAMAGED, f"games/{game}/choices.json": '{"ink": "low"}'})
    assert app.get(f"/api/games/{game}/damage")["name"] == "printer.json"
    app.refused("DELETE", f"/api/games/{game}/damage/choices.json")
    app.ask("DELETE", f"/api/games/{game}/damage/printer.json")
    assert app.get(f"/api/games/{game}/damage") is None
    assert app.get(f"/api/games/{game}/choices") == {"ink": "low"}


def test_a_game_whose_source_cannot_be_told_is_kept_whole(app):
    write(app.home / "games" / "Lost", {"source.json": DAMAGED, "casts/Mine.yaml": "name: Mine"})
    assert app.get("/api/games/Lost/damage")["source"] == ""
    app.ask("DELETE", "/api/games/Lost/damage/source.json")
    assert app.get("/api/shelf")["own"] == []
    assert (kept(app, "source.json"), kept(app, "Mine.yaml")) == ([DAMAGED], ["name: Mine"])


def test_print_leads_to_where_what_is_gone_is_cleared(app, page, tmp_path):
    game = small_game(app, tmp_path)
    write(app.home / "games" / game, {"game-night.json": '{"scenario": "Raid", "have": "h.csv"}'})
    page.goto(f"{app.address}#/game/{game}/print/night")
    page.get_by_role("link", name="Look under Game night").click()
    button(page, "Clear it: h.csv").click()
    assert "BARRICADE" in text_of(print_to_pdf(page, tmp_path)).upper()


def test_a_double_click_acts_once_but_on_a_stepper(app, page, expect, tmp_path):
    game = small_game(app, tmp_path)
    page.goto(f"{app.address}#/game/{game}/night")
    button(page, "Build a cast").dblclick()
    expect(button(page, "Add a member")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("This cast has no members yet")).to_have_count(1)
    button(page, "Copy and change: The Watch").dblclick()
    button(page, "One more Knight").dblclick()
    expect(page.get_by_role("status", name="Total")).to_contain_text("80 points")
    assert len(list((app.home / "games" / game / "casts").glob("*.yaml"))) == 2


def test_brackets_in_a_name_are_explained(app, page, expect, tmp_path):
    open_cast(page, app, tmp_path)
    page.get_by_label("Name on the card").fill("[[x]]")
    expect(page.get_by_role("list", name="Members")).to_contain_text("brackets.Take them out.")
    page.get_by_label("Name on the card").fill("x")
    expect(page.get_by_role("status", name="Total")).to_contain_text("20 points")


def test_typing_carries_on_through_a_restart(page, expect, restart, tmp_path):
    file = open_cast(page, restart(), tmp_path)
    page.get_by_label("Name on the card").press_sequentially("Sir")

    def type_on():
        page.keyboard.type(" Kay")
        expect(page.locator("#stopped")).to_be_visible()

    restart(type_on)
    expect(page.locator("#stopped")).to_be_hidden()
    expect(page.get_by_role("img", name=re.compile("Sir Kay")).first).to_be_visible()
    page.keyboard.type(" the Tall")
    expect(page.get_by_label("Name on the card")).to_have_value("Sir Kay the Tall")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert "Sir Kay the Tall" in file.read_text("utf-8")


def test_an_upload_or_a_pdf_that_a_restart_ends_is_told(page, expect, restart, tmp_path):
    def stopped_at(address, act):
        """The request is held until pnpress has gone, so that the work is surely under way."""
        held = []
        page.route(address, lambda route: held.append(route), times=1)
        act()
        while not held:
            page.evaluate("new Promise(requestAnimationFrame)")

        def fail():
            held[0].abort()
            expect(page.locator("#stopped")).to_be_visible()

        restart(fail)

    deck = write(tmp_path, {"deck.csv": "Name,Text\nOtter,Steals a fish.\n"})
    page.goto(app_address := restart().address)
    expect(button(page, "Show the folder")).to_be_visible()
    stopped_at("**/api/uploads/*/0/0", lambda: drop(page, deck))
    expect(page.locator("#toasts")).to_contain_text("Add them again")
    page.goto(app_address)
    expect(button(page, "Show the folder")).to_be_visible()
    drop(page, deck)
    page.get_by_role("navigation", name="This game").get_by_role("link", name="Print").click()
    stopped_at("**/pdf", button(page, "Download the PDF").click)
    expect(page.locator("#toasts")).to_contain_text("Download it again")
    assert "Otter" in text_of(print_to_pdf(page, tmp_path))


@pytest.mark.parametrize(
    ("cards", "choices", "said"),
    [
        ("Name\nOtter\n", {"language": "fr"}, "Choose another “Language”"),
        ("Name\nሰላም\n", {}, "no font of pnpress has those letters"),
    ],
)
def test_a_finding_asks_for_no_command(app, page, expect, cards, choices, said):
    game = shelved(app, {"deck.csv": cards})
    app.ask("PATCH", f"/api/games/{game}/choices", choices)
    page.goto(f"{app.address}#/game/{game}/pieces")
    expect(page.get_by_role("main")).to_contain_text(said)
    expect(page.get_by_role("main")).not_to_contain_text(re.compile("--font|pnpress translate"))
