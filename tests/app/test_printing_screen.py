"""Each job of the Print screen, in a browser, to its downloaded file."""

import json
import re
import threading
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import pnpress
from browsing import NARROW, Client, assert_usable, downloaded
from pnpress._internal.app.printing import pdfs
from pnpress._internal.app.starting import running_app
from printing_steps import print_to_pdf
from support import MM, contents, inked, pack, page_texts, raster, reader, text_of, write

DECK = "Name,Text,Copies\nAxe,Chop,3\nAxe Handle,Poke,1\nMap,Look,1\n"


def open_deck(app, page, folder, text=DECK):
    game = app.shelve(write(folder, {"loot.csv": text}))
    page.goto(f"{app.address}#/game/{game}/print")
    return game


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def count(page):
    return page.get_by_role("status").filter(has_text=re.compile(r"^(\d+|No) sheet"))


def test_a_game_night_goes_to_a_pdf_with_the_sheets_that_were_counted(app, page, tmp_path):
    page.goto(f"{app.address}#/game/headless-one/print/night")
    expect(page.get_by_role("link", name="Choose a game night")).to_be_visible()
    scenario = pnpress.load("headless-one").names("scenarios")[0]
    app.ask("PATCH", "/api/games/headless-one/choices", {"scenario": [scenario]})
    page.goto(f"{app.address}#/game/headless-one/print")
    expect(page.get_by_role("link", name="This game night")).to_have_attribute(
        "aria-current", "true"
    )
    button(page, "Use Letter").click()
    expect(page.get_by_role("definition").filter(has_text="Letter")).to_be_visible()
    expect(count(page)).to_contain_text("of paper")
    card, paper = map(int, re.findall(r"\d+", count(page).inner_text()))
    expect(page.get_by_role("definition").filter(has_text=f"Pages 1–{2 * card}")).to_be_visible()
    button(page, "Enlarge Sheet 1").click()
    expect(page.get_by_role("dialog")).to_contain_text("Sheet 1")
    page.keyboard.press("Escape")

    file = print_to_pdf(page, tmp_path)
    assert [tuple(p.mediabox[2:]) for p in reader(file).pages] == [(612, 792)] * 2 * (card + paper)
    assert scenario.casefold() in " ".join(page_texts(file)[2 * card :]).casefold()
    expect(page.get_by_role("heading", name="Your PDF is ready")).to_be_focused()
    assert_usable(page)
    button(page, "I've printed this: remember that I have it").click()
    expect(count(page)).to_have_text(re.compile(r"^\d+ sheets? of paper$"))


def test_choices_show_in_the_pdf_and_survive_a_restart(page, tmp_path):
    kinds = {"cards": "- {name: Axe, text: Chop}", "tokens": "- {name: Wound}"}
    source, home = (
        pack(tmp_path, rules="- {name: Brave, text: Never runs.}", **kinds),
        tmp_path / "h",
    )
    with running_app(home) as address:
        game = Client(address, home).shelve(source)
        page.goto(f"{address}#/game/{game}/print")
        page.get_by_label("Paper", exact=True).select_option("a5")
        page.get_by_label("Fronts only").check()
        page.get_by_label("Black and white").check()
        page.get_by_label("Tokens", exact=True).uncheck()
        expect(page.get_by_label("Measuring templates")).to_have_count(0)
        page.get_by_text("More settings").click()
        page.get_by_label("Bleed, in mm").fill("2")
        page.keyboard.press("Tab")
        assert_usable(page)
        first = print_to_pdf(page, tmp_path)
        book = downloaded(page, page.get_by_role("link", name="Rulebook, to read"), tmp_path)
        page.goto("about:blank")
    assert "Never runs" in text_of(book)
    cards, *others = page_texts(first)
    assert "Chop" in cards
    assert others == page_texts(book)  # and so no tokens
    assert float(reader(first).pages[0].mediabox.width) == pytest.approx(148 * MM, abs=0.01)
    red, green, blue = raster(first).split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()

    with running_app(home) as address:
        page.goto(f"{address}#/game/{game}/print")
        expect(page.get_by_label("Fronts only")).to_be_checked()
        expect(page.get_by_label("Tokens", exact=True)).not_to_be_checked()
        expect(page.get_by_label("Bleed, in mm")).to_have_value("2")
        assert print_to_pdf(page, tmp_path / "again").read_bytes() == first.read_bytes()
        page.goto("about:blank")


def test_many_sheets_come_a_few_at_a_time(app, page, tmp_path):
    open_deck(app, page, tmp_path, "Name,Text,Copies\nAxe,Chop,900\n")
    expect(count(page)).to_have_text("100 sheets of card")
    button(page, "Show 24 more sheets").click()
    expect(button(page, "Enlarge Sheet 7")).to_be_focused()
    expect(page.get_by_role("figure")).to_have_count(30)


def test_an_error_is_placed_and_a_draft_is_offered(app, page, tmp_path):
    open_deck(app, page, tmp_path, DECK + f"Tome,{'word ' * 2000},1\n")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r"loot\.csv, (row|line) 5"))
    expect(button(page, "Download the PDF")).to_have_count(0)
    button(page, "See what to mend").click()
    expect(page.get_by_role("heading", name="1 thing to mend")).to_be_focused()
    assert_usable(page)
    assert "DRAFT" in text_of(downloaded(page, button(page, "Download a marked draft"), tmp_path))


def test_chosen_and_changed_pieces_are_printed_alone(app, page, tmp_path):
    open_deck(app, page, tmp_path)
    print_to_pdf(page, tmp_path)
    expect(page.get_by_text("Nothing since your last download")).to_be_visible()
    write(tmp_path, {"loot.csv": DECK.replace("Look", "Peer")})

    page.get_by_label("Only pieces that I choose").check()
    page.get_by_label("Search by name or words").fill("axe")
    expect(page.get_by_role("dialog").get_by_role("checkbox")).to_have_count(2)
    page.get_by_label("Axe (card)").check()
    page.get_by_label("Copies of Axe", exact=True).fill("2")
    assert_usable(page)
    button(page, "Use these pieces").click()
    expect(page.get_by_role("list", name="Pieces to print again")).to_have_text("2 × Axe")
    text = text_of(print_to_pdf(page, tmp_path))
    assert (text.count("Chop"), "Poke" in text) == (2, False)

    page.get_by_label("Only what has changed").check()
    expect(page.get_by_text("1 piece, since your last download")).to_be_visible()
    expect(page.get_by_role("list", name="Pieces to print again")).to_have_text("Map")
    text = text_of(print_to_pdf(page, tmp_path))
    assert ("Peer" in text, "Chop" in text) == (True, False)
    expect(page.get_by_text("Nothing since your last download")).to_be_visible()


def test_a_cancelled_pdf_leaves_the_earlier_one(app, page, tmp_path, monkeypatch):
    output = app.home / "games" / open_deck(app, page, tmp_path) / "output"
    print_to_pdf(page, tmp_path)
    expect(page.get_by_role("heading", name="Your PDF is ready")).to_be_visible()
    before, ended, deliver = contents(output), threading.Event(), pdfs.deliver

    def endless(target, edition, folder, request):
        try:
            while not ended.wait(0.01):
                request.progress("Writing", 1, 2)
        finally:
            ended.set()
        return deliver(target, edition, folder, request)

    monkeypatch.setattr(pdfs, "deliver", endless)
    page.get_by_label("Save ink").check()
    button(page, "Download the PDF").click()
    expect(page.get_by_text("Making the PDF: writing")).to_be_visible()
    button(page, "Cancel").click()
    assert ended.wait(120)
    expect(page.get_by_text("3 pieces, since your last download")).to_be_visible()
    expect(button(page, "Download the PDF")).to_be_focused()
    assert contents(output) == before


def test_zips_for_a_cutter_and_a_virtual_table(app, page, tmp_path):
    open_deck(app, page, tmp_path)
    button(page, "Print service, cutter or virtual table").click()
    box = page.get_by_role("dialog")
    box.get_by_label("Laser or Silhouette cutter").check()
    box.get_by_label("Cutting guides").select_option("silhouette")
    box.get_by_label("Colour of cuts").fill("#ff00ff")
    with ZipFile(downloaded(page, button(page, "Download the zip"), tmp_path)) as archive:
        lines = archive.read("sheets/cards-page-1.svg")
    assert (b"#ff00ff" in lines, b"Regmarks" in lines) == (True, True)
    expect(box).to_contain_text("turn on registration marks")

    box.get_by_label("Tabletop Simulator").check()
    with ZipFile(downloaded(page, button(page, "Download the zip"), tmp_path)) as archive:
        [deck] = json.loads(archive.read("loot.json"))["ObjectStates"]
    assert len(deck["DeckIDs"]) == 5
    [images] = deck["CustomDeck"].values()
    assert images["FaceURL"].startswith(box.get_by_role("code").inner_text())
    expect(box).not_to_contain_text("--base-url")
    assert_usable(page)

    page.set_viewport_size(NARROW)
    assert box.evaluate("each => (each.scrollTo(0, each.scrollHeight), each.scrollTop)") > 100
    expect(button(page, "Close")).to_be_in_viewport(ratio=1)


def test_calibration_moves_the_backs_to_where_the_cross_was_seen(app, page, tmp_path):
    def corners(file):
        """Of the ink of the first row of fronts and of backs, in mm."""
        areas = (raster(file, side, 10 / MM, (0, 0, 595, 200)) for side in (1, 2))
        return [side / 10 for area in areas for side in inked(area)[:2]]

    game = open_deck(app, page, tmp_path, "Name,Text,Copies\nAxe,Chop,9\n")
    app.ask("PATCH", f"/api/games/{game}/choices", {"marks": "none"})
    page.get_by_label("My printer prints both sides").click()
    before = corners(print_to_pdf(page, tmp_path))
    page.get_by_role("link", name="Line them up").click()
    sheet = downloaded(page, button(page, "Download the test sheet"), tmp_path)
    assert "Enter those two numbers in the app" in page_texts(sheet)[1]
    # Its X grows to the right and its Y downwards, so this cross is right of and above the zeros.
    page.get_by_label("X, in mm").fill("2")
    page.get_by_label("Y, in mm").fill("-1.5")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Remembered for every game")).to_be_visible()
    assert_usable(page)
    assert app.get("/api/games/golden-west/choices")["back_offset"] == "2mm,-1.5mm"

    page.get_by_role("link", name="Back to Print").click()
    expect(page.get_by_text("Backs are moved 2 mm right and 1.5 mm up")).to_be_visible()
    after = corners(print_to_pdf(page, tmp_path))
    moved = [new - old for new, old in zip(after, before, strict=True)]
    assert moved == pytest.approx([0, 0, 2, -1.5], abs=0.15)

    page.get_by_role("link", name="Change that").click()
    expect(page.get_by_label("Y, in mm")).to_have_value("-1.5")
    button(page, "Forget them").click()
    expect(page.get_by_text("Forgotten")).to_be_visible()
    assert "back_offset" not in json.loads((app.home / "printer.json").read_bytes())
