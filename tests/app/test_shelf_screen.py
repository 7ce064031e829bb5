"""Each way of adding a game, in Chromium, from the shelf to its PDF."""

import re
from threading import Event

import openpyxl
import pytest

from army_lists import as_xml, small_army, zipped
from browsing import assert_usable
from dropping import DECK, copies, drop, in_games, shelved
from google_mock import attachment, google_on_loopback, reply
from pnpress._internal.app.shelf import folders, links
from pnpress._internal.base import limits
from printing_steps import print_to_pdf
from support import HEADER, PACKS, contents, picture, reader, text_of, write
from workbooks import xlsx

expect = pytest.importorskip("playwright.sync_api").expect


@pytest.fixture
def shelf(page, app):
    """The page, on the shelf. The bundled games' covers take time, and have their own test."""
    blank = {"title": "Bundled", "pictures": [], "findings": []}
    bundled = re.compile(f"/api/games/({'|'.join(PACKS)})/cover")
    page.route(bundled, lambda route: route.fulfill(json=blank))
    page.goto(app.address)
    expect(page.get_by_role("heading", name="Your own games")).to_be_visible()
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def sees_card(page, name):
    expect(page).to_have_url(re.compile(r"/pieces$"))
    expect(page.get_by_role("button", name=re.compile(f"^Enlarge {name}")).first).to_be_visible()


def test_covers_deleting_and_putting_back(page, app):
    shelved(app, {"Fen & 'b.csv": "Name,Text\nHeron,Waits.\n"})
    app.shelve(app.home / "gone.csv", "Lost")
    page.goto(app.address)
    deck = page.get_by_role("link", name="Fen & 'b")
    expect(deck.locator("img")).to_have_attribute("alt", "Heron")
    expect(page.get_by_text("'gone.csv' has been moved")).to_be_visible()
    cover = page.get_by_role("link", name="The Sickness").locator("img")
    expect(cover).not_to_have_js_property("naturalWidth", 0)
    assert_usable(page)

    button(page, "Delete Fen & 'b").press("Enter")
    expect(deck).to_have_count(0)
    expect(page.get_by_role("heading", name="Your own games")).to_be_focused()
    button(page, "Undo").click()
    expect(deck).to_be_visible()
    button(page, "Delete Fen & 'b").click()
    expect(deck).to_have_count(0)
    page.reload()
    page.get_by_text("Recently deleted (1)").click()
    assert_usable(page)
    button(page, "Put back Fen & 'b").click()
    deck.click()
    expect(page.get_by_role("heading", name="All pieces")).to_be_visible()


def test_drop_a_folder_then_its_missing_picture_then_a_newer_spreadsheet(shelf, app, tmp_path):
    rows = [["Name", "Text", "Art"], ["Heron", "Waits.", "heron.png"], ["Eel", "Hides.", "eel.png"]]
    files = {"deck.xlsx": xlsx({"Cards": rows}), "old.csv": DECK, "art/heron.png": picture()}
    write(tmp_path / "Fen", {**files, "sketch.psd": "?"})
    drop(shelf, tmp_path / "Fen")
    expect(button(shelf, "Fen/old.csv")).to_be_visible()
    assert_usable(shelf)
    button(shelf, "Fen/deck.xlsx").click()
    sees_card(shelf, "Heron")
    expect(shelf.get_by_text(re.compile("Left out.*sketch.psd"))).to_be_visible()
    missing = shelf.get_by_text("There is no file 'eel.png'")
    expect(missing.first).to_be_visible()
    assert_usable(shelf)

    drop(shelf, write(tmp_path, {"eel.png": picture(colour="blue")}))
    expect(shelf.get_by_text("deck: 1 file added.")).to_be_visible()
    sees_card(shelf, "Eel")
    expect(missing).to_have_count(0)
    newer = write(tmp_path, {"newer.csv": "Name,Text\nPike,Lurks.\n"})
    shelf.get_by_label("Replace or add files").set_input_files(newer)
    sees_card(shelf, "Pike")
    button(shelf, "Undo").click()
    sees_card(shelf, "Heron")

    pdf = print_to_pdf(shelf, tmp_path)
    assert all(words in text_of(pdf) for words in ("Heron", "Waits.", "Eel", "Hides."))
    assert sum(len(page.images) for page in reader(pdf).pages) == 2


def test_choose_a_roster(shelf, tmp_path):
    roster = write(tmp_path, {"friday.rosz": zipped({"friday.ros": as_xml(small_army())})})
    shelf.get_by_label("Choose files").set_input_files(roster)
    sees_card(shelf, "Reeve")
    assert "Fowling Piece" in text_of(print_to_pdf(shelf, tmp_path))


def test_drop_a_zipped_pack(shelf, tmp_path):
    files = {"Fen/pack.yaml": HEADER, "Fen/cards.csv": DECK, "Fen/art/heron.png": picture()}
    drop(shelf, write(tmp_path, {"fen.zip": zipped({**files, "__MACOSX/Fen/._cards.csv": "?"})}))
    sees_card(shelf, "Otter")
    assert "Steals a fish." in text_of(print_to_pdf(shelf, tmp_path))


def test_paste_a_link_and_fetch_it_again(shelf, tmp_path, monkeypatch):
    sheets = (xlsx({"Cards": [["Name", "Text"], [name, "Lurks."]]}) for name in ("Pike", "Perch"))
    with google_on_loopback(monkeypatch) as google:
        google.answers(reply(status=403), *map(attachment, sheets))
        box = shelf.get_by_label("Paste a Google Sheets link")
        box.fill("https://docs.google.com/spreadsheets/d/abc123/edit")
        box.press("Enter")
        expect(shelf.get_by_role("alert")).to_contain_text("This sheet is private")
        assert_usable(shelf)
        box.press("Enter")
        sees_card(shelf, "Pike")
        button(shelf, "Fetch again").click()
        sees_card(shelf, "Perch")
        assert "Perch" in text_of(print_to_pdf(shelf, tmp_path))
        assert len(google.asked) == 3


def test_a_fetch_that_is_cancelled_adds_nothing(shelf, app, monkeypatch):
    has_come, may_answer, has_ended = Event(), Event(), Event()
    add_link = links.add_link

    def slowly(handler):
        has_come.set()
        may_answer.wait(60)
        attachment(xlsx({"Cards": [["Name", "Text"], ["Pike", "Lurks."]]}))(handler)

    def watched(home, typed, is_abandoned):
        def once_it_knows():
            return any(is_abandoned() or has_ended.wait(0.05) for _ in range(1200))

        try:
            return add_link(home, typed, once_it_knows)
        finally:
            has_ended.set()

    monkeypatch.setattr(links, "add_link", watched)
    with google_on_loopback(monkeypatch) as google:
        google.answers(slowly)
        shelf.get_by_label("Paste a Google Sheets link").fill("docs.google.com/spreadsheets/d/abc")
        button(shelf, "Fetch").click()
        while not has_come.is_set():
            shelf.wait_for_timeout(20)
        button(shelf, "Cancel").click()
        expect(shelf.get_by_text("Fetching the sheet")).to_be_hidden()
        may_answer.set()
        assert has_ended.wait(90)
    assert list((app.home / "games").iterdir()) == []


def test_open_a_folder_where_it_lies_and_follow_a_save(shelf, tmp_path, monkeypatch):
    folder = tmp_path / "Documents" / "Games" / "Fen"
    write(folder, {"pack.yaml": HEADER, "cards.csv": "name,text\nHeron,Waits.\n"})
    monkeypatch.setattr(folders.platformdirs, "user_documents_path", lambda: folder.parents[1])
    button(shelf, "Open without copying").click()
    button(shelf, "Games").press("Enter")
    expect(button(shelf, "Up one folder")).to_be_focused()
    assert_usable(shelf)
    button(shelf, "Fen Pack").click()
    sees_card(shelf, "Heron")
    write(folder, {"cards.csv": "name,text\nBittern,Booms at dusk.\n"})
    sees_card(shelf, "Bittern")
    address = shelf.url
    assert "Booms at dusk." in text_of(print_to_pdf(shelf, tmp_path))
    assert {*contents(folder)} == {"pack.yaml", "cards.csv"}

    shelf.get_by_role("link", name="pnpress").click()
    button(shelf, "Open without copying").click()
    shelf.get_by_label("Or paste its path").fill(f'"{folder}"')
    button(shelf, "Open").click()
    expect(shelf).to_have_url(address)


def test_start_a_pack_and_edit_its_workbook(shelf, app, tmp_path):
    button(shelf, "Start a new pack").click()
    shelf.get_by_label("Name of your game").fill("Fen Folk")
    shelf.get_by_role("radio", name="Gothic").check()
    assert_usable(shelf)
    button(shelf, "Start the pack").click()
    expect(button(shelf, "Open the spreadsheet")).to_be_visible()
    book = openpyxl.load_workbook(file := app.get("/api/games/Fen Folk")["source"])
    assert ("theme", "gothic") in [row[:2] for row in book["pack"].values]
    book["cards"].append(["Bittern"])
    book.save(file)
    sees_card(shelf, "Bittern")
    text = text_of(print_to_pdf(shelf, tmp_path))
    assert "Fen Folk" in text
    assert "Bittern" in text


def test_refused_and_cancelled_uploads_leave_nothing(shelf, app, tmp_path, monkeypatch):
    write(folder := tmp_path / "Fen", {"deck.csv": DECK, "a.png": picture(), "b.png": picture()})
    drop(shelf, folder / "a.png")
    expect(shelf.get_by_role("alert")).to_contain_text("pictures here, but no spreadsheet")
    assert_usable(shelf)

    with monkeypatch.context() as patch:
        patch.setattr(limits, "UPLOAD_FILES", 2)
        drop(shelf, folder)
        expect(shelf.get_by_role("alert")).to_contain_text("over the limit of 2 files")
    button(shelf, "Close").click()

    second_file = re.compile(r"/api/uploads/\w+/1/0")
    held = []
    shelf.route(second_file, lambda route: held.append(route))
    with shelf.expect_request(second_file):
        shelf.get_by_label("Choose a folder").set_input_files(folder)
    expect(shelf.get_by_role("progressbar")).not_to_have_js_property("value", 0)
    with shelf.expect_response(lambda reply: reply.request.method == "DELETE"):
        button(shelf, "Cancel").click()
    assert in_games(app) == []

    held[0].abort()
    shelf.unroute(second_file)
    shelf.get_by_label("Choose a folder").set_input_files(folder)
    sees_card(shelf, "Otter")
    assert {*copies(app, "deck")} == {"deck.csv", "a.png", "b.png"}
