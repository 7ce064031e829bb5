"""The panel beside the pieces, as a user works it in a browser."""

import pytest

import pnpress
from browsing import NARROW, assert_usable
from printing_steps import print_to_pdf
from support import MM, contents, difference, inked, picture, raster, text_of, write
from workbooks import xlsx

expect = pytest.importorskip("playwright.sync_api").expect

DECK = """\
    Code,Nickname,Cost,Effect,Art
    Alpha,Imp,2,Bites the nearest hero.,imp.png
    Bravo,Owl,3,Looks at the top card.,imp.png
    """


def opened(app, page, source):
    page.goto(f"{app.address}#/game/{app.shelve(source)}/pieces")
    return page.get_by_role("complementary", name="Look and columns")


def menu(panel, label):
    return panel.get_by_role("combobox", name=label, exact=True)


def card(page, name):
    return page.locator(".piece-list").get_by_role("img", name=name, exact=True).first


def redraws(page, name, act):
    before = card(page, name).get_attribute("src")
    act()
    expect(card(page, name)).not_to_have_attribute("src", before)


def test_a_role_the_theme_the_layout_and_the_size_reach_the_pdf(app, page, tmp_path):
    files = {"deck.csv": DECK, "imp.png": picture((1500, 1500))}
    deck = write(tmp_path / "mine", files)
    before = contents(deck.parent)
    panel = opened(app, page, deck)
    expect(panel.get_by_text("Imp · Owl")).to_be_visible()
    expect(panel.locator(".theme-sample img").first).to_be_visible()
    assert_usable(page)

    menu(panel, "Code").select_option(label="Title")
    redraws(page, "Alpha", lambda: menu(panel, "Cost").select_option(label="Labelled value"))
    redraws(page, "Alpha", panel.get_by_role("radio", name="Wanted").check)
    redraws(page, "Alpha", lambda: menu(panel, "Card layout").select_option(label="Full art"))
    redraws(page, "Alpha", lambda: menu(panel, "Card size").select_option("tarot"))

    page.reload()
    expect(panel.get_by_role("radio", name="Wanted")).to_be_checked()
    chosen = {"Code": "title", "Cost": "labelled", "Card layout": "full-art", "Card size": "tarot"}
    for label, value in chosen.items():
        expect(menu(panel, label)).to_have_value(value)

    pdf = print_to_pdf(page, tmp_path)
    assert "nickname" in text_of(pdf).lower() and "code" not in text_of(pdf).lower()
    choices = app.home / "games" / "Mine" / "choices.json"
    paper = app.get("/api/games/Mine/choices").get("paper")
    built = pnpress.build(deck, tmp_path / "out", choices=choices, paper=paper).folder
    assert difference(raster(pdf), raster(built / "cards.pdf")) < 0.5
    across_both = raster(pdf, scale=10 / MM, box=(0, 250, 595, 10))
    left, _, right, _ = inked(across_both)
    assert (right - left) / 10 == pytest.approx(2 * 2.75 * 25.4, abs=0.4)
    assert contents(deck.parent) == before


def test_by_keyboard_a_size_of_ones_own_and_back_to_automatic(app, page, tmp_path):
    panel = opened(app, page, write(tmp_path / "mine", {"deck.csv": DECK, "imp.png": picture()}))
    menu(panel, "Card size").select_option(label="A size of your own…")
    panel.get_by_label("Width").fill("5")
    panel.get_by_label("Height").fill("90")
    page.keyboard.press("Enter")
    expect(panel.get_by_role("alert")).to_contain_text("Use sides of 20 to 1500mm.")
    assert_usable(page)
    panel.get_by_label("Width").fill("60")
    page.keyboard.press("Enter")
    expect(menu(panel, "Card size")).to_have_value("60x90mm")
    expect(menu(panel, "Card size")).to_be_focused()

    menu(panel, "Cost").focus()
    page.keyboard.press("End")
    automatic = panel.get_by_role("button", name="Read all columns automatically")
    expect(automatic).to_be_visible()
    expect(menu(panel, "Cost")).to_have_value("hidden")
    expect(menu(panel, "Cost")).to_be_focused()
    automatic.press("Enter")
    expect(menu(panel, "Cost")).to_have_value("cost")
    expect(menu(panel, "Code")).to_be_focused()
    assert app.get("/api/games/Mine/choices") == {"card_size": "60x90mm"}


def test_a_doubt_is_settled_from_a_menu_and_no_flag_is_shown(app, page, tmp_path):
    page.set_viewport_size(NARROW)
    rows = "1,Imp,Creature,1\n2,Owl,Creature,2\n3,Fog,Spell,1\n"
    panel = opened(app, page, write(tmp_path / "mine", {"deck.csv": rows}))
    expect(panel).to_contain_text("Row 1 may be the headings")
    expect(page.locator(".finding")).to_contain_text("or “There are no headings” makes a card")
    assert "--" not in page.locator("main").inner_text()
    menu(panel, "Row of headings").select_option(label="There are no headings")
    expect(card(page, "Imp")).to_be_attached()
    expect(panel).not_to_contain_text("may be the headings")
    assert_usable(page)


def test_sheets_are_ticked_and_a_column_that_has_gone_is_forgotten(app, page, tmp_path):
    cards = [["Name", "Text", "Notes"], ["Imp", "Bites a hero.", "Too strong"]]
    places = [["Place", "Size"], ["Moor", "3"]]
    book = write(tmp_path / "mine", {"book.xlsx": xlsx({"Cards": cards, "Places": places})})
    panel = opened(app, page, book)
    expect(panel).to_contain_text("Sheets that are skipped: 'Places'.")
    panel.get_by_role("checkbox", name="Places").check()
    expect(card(page, "Moor")).to_be_visible()
    redraws(page, "Imp", lambda: menu(panel, "Notes").select_option(label="Not printed"))

    book.write_bytes(xlsx({"Cards": [["Name", "Text"], ["Elf", "Hides."]], "Places": places}))
    expect(panel).to_contain_text("There is no longer a column 'Notes'.")
    panel.get_by_role("button", name="Forget that choice").click()
    expect(card(page, "Elf")).to_be_visible()
    assert app.get("/api/games/Mine/choices") == {"sheet": ["Cards", "Places"]}


def test_text_that_is_too_long_brings_its_control_to_the_front(app, page, tmp_path):
    rows = f"Name,Text\nSaga,{'The tale goes on and on. ' * 90}\n"
    panel = opened(app, page, write(tmp_path / "mine", {"deck.csv": rows}))
    asked = panel.locator(".look-error").get_by_label("Text that is too long")
    asked.select_option(label="Run on to another card")
    expect(page.locator(".piece-list figure").nth(1)).to_be_visible()
    expect(page.locator(".finding, .look-error")).to_have_count(0)
