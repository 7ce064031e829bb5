"""A player's game night, in the browser."""

import re

import pytest

from browsing import assert_usable, launched
from nights import small_game, to_print
from printing_steps import print_to_pdf
from support import pieces, run, text_of, write

expect = pytest.importorskip("playwright.sync_api").expect


def tick(page, name):
    return page.get_by_role("checkbox", name=name, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def summary(page):
    return page.locator(".next-step").get_by_role("status")


def settled(page):
    """All is saved, and read back."""
    step = page.get_by_role("region", name="Tick what you already have")
    expect(step).to_have_attribute("aria-busy", "false")


def tab_to(page, control):
    """By the keyboard alone."""
    expect(control).to_be_visible()
    for _ in range(60):
        if control.evaluate("(control) => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail("Tab does not reach it")


def test_fridays_game_of_creature_feature(app, page, tmp_path):
    page.goto(f"{app.address}#/game/creature-feature/night")
    expect(summary(page)).to_have_text("Choose a scenario to begin.")
    expect(page.get_by_role("img", name="The Cabin in the Woods")).to_be_visible()
    for name in ("The Cabin in the Woods", "Van Beuren's Irregulars", "Gila Comes Ashore"):
        tick(page, name).check()
    settled(page)
    page.get_by_role("group", name="Events").get_by_label("I have all of these").check()
    page.get_by_label("How many you have: Barricade").fill("10")
    settled(page)
    assert_usable(page)
    said = r"The Cabin in the Woods · 2 casts · (\d+) pieces to print"
    count = int(re.fullmatch(said, summary(page).text_content())[1])

    page.get_by_role("link", name="Print this night").click()
    page.wait_for_url("**/print/night")
    text = text_of(print_to_pdf(page, tmp_path))
    for words in ("The Cabin in the Woods", "Van Beuren", "Gila Comes Ashore"):
        assert words in text
    # The papers still name what was ticked, but only a card has its flavour.
    assert "Everyone else just gets cross" in text  # a gadget's
    assert "Who keeps shutting the cat" not in text  # an event's

    night = app.home / "games" / "creature-feature" / "game-night.json"
    out = tmp_path / "kit"
    done = run("kit", "creature-feature", "--choices", night, "--out", out, "--format", "pdf")
    assert done.returncode == 0
    printed = {name: piece["copies"] for name, piece in pieces(out / "creature-feature").items()}
    assert printed == to_print(app, "creature-feature")
    assert (sum(printed.values()), printed["Barricade"]) == (count, 5)


def test_a_whole_night_by_keyboard(app, page, tmp_path):
    page.goto(f"{app.address}#/game/{small_game(app, tmp_path)}/night")
    press = page.keyboard.press
    for name in ("Raid", "Raid Again"):
        tab_to(page, tick(page, name))
        press("Space")
    tab_to(page, button(page, "Play earlier: Raid Again"))
    press("Enter")
    expect(tick(page, "Raid Again")).to_be_focused()
    settled(page)
    tab_to(page, tick(page, "The Watch"))
    press("Space")
    tab_to(page, page.get_by_label("How many you own: Knight"))
    press("1")
    settled(page)
    expect(page.get_by_label("How many you own: Knight")).to_be_focused()
    expect(tick(page, "Knight (standee) 1")).to_be_visible()
    tab_to(page, tick(page, "Barricade"))
    press("Space")
    settled(page)
    expect(tick(page, "Barricade")).to_be_focused()
    expect(summary(page)).to_have_text("2 scenarios · 1 cast · 6 pieces to print")
    tab_to(page, page.get_by_role("link", name="Print this night"))
    press("Enter")
    page.wait_for_url("**/print/night")
    text = text_of(print_to_pdf(page, tmp_path))
    assert text.index("Raid Again") < text.index("In and out") and "The Watch" in text


def test_a_crash_and_a_second_tab_lose_nothing(page, tmp_path):
    home = tmp_path / "home"
    with launched("app", home=home) as app:
        address = f"#/game/{small_game(app, tmp_path)}/night"
        other = page.context.new_page()
        for tab in (page, other):
            tab.goto(app.address + address)
            settled(tab)
        for tab, name in ((page, "Raid"), (other, "The Watch")):
            tick(tab, name).check()
            settled(tab)
        for tab, name in ((other, "Barricade"), (page, "Objective 1")):
            tick(tab, name).check()
            settled(tab)
        other.close()
        page.goto("about:blank")
    with launched("app", home=home) as app:
        page.goto(app.address + address)
        for name in ("Raid", "The Watch", "Barricade", "Objective 1"):
            expect(tick(page, name)).to_be_checked()
        expect(summary(page)).to_have_text("Raid · 1 cast · 4 pieces to print")


def test_limits_maps_and_options_show_their_effect(app, page, tmp_path):
    page.goto(f"{app.address}#/game/{small_game(app, tmp_path)}/night")
    button(page, "Enlarge the map of Raid").click()
    expect(page.get_by_role("dialog").get_by_role("img", name="Raid").first).to_be_visible()
    page.keyboard.press("Escape")
    expect(tick(page, "Raid")).not_to_be_checked()
    tick(page, "Raid").check()
    button(page, "Now choose casts").click()
    casts = page.get_by_role("region", name="Choose casts")
    expect(casts.get_by_role("checkbox").first).to_have_accessible_name("The Watch")
    tick(page, "The Host").check()
    expect(casts).to_contain_text("Drop members or gadgets worth 10.")
    button(page, "See 1 thing to mend first").click()
    expect(page.locator(":focus")).to_contain_text("costs 60, but 'Raid' allows 50")
    assert_usable(page)

    page.get_by_text("More options").click()
    expect(page.get_by_label("Rounds to allow for")).to_be_hidden()  # nothing is spawned
    page.get_by_label("Whole circles").check()
    expect(tick(page, "Blast")).to_be_visible()
    tick(page, "Barricade").check()
    page.get_by_label("Tables played at once").fill("2")
    expect(page.get_by_text("of 12")).to_be_visible()
    expect(tick(page, "Barricade")).not_to_be_checked()
    expect(page.get_by_label("How many you have: Barricade")).to_have_value("6")


def test_own_casts_are_deleted_brought_back_and_copied(app, page, tmp_path):
    game = small_game(app, tmp_path, scenarios="", casts="- {name: Duo, members: [Knight, Ghoul]}")
    files = {"Scouts.yaml": "name: Scouts\nmembers: [Knight]", "Broken.yaml": "name: [x"}
    file = write(app.home / "games" / game / "casts", files)
    page.goto(f"{app.address}#/game/{game}/night")
    expect(summary(page)).to_have_text("Choose a cast to begin.")
    expect(page.get_by_role("heading", name="Choose a scenario")).to_be_hidden()
    expect(page.get_by_text("Broken.yaml, line")).to_be_visible()
    tick(page, "Scouts").check()
    button(page, "Delete: Scouts").click()
    expect(tick(page, "Scouts")).to_be_hidden()
    assert not file.exists()
    button(page, "Undo").click()
    expect(tick(page, "Scouts")).to_be_checked()
    expect(summary(page)).to_contain_text("1 cast")
    assert_usable(page)
    button(page, "Copy and change: Duo").click()
    button(page, "Done").click()
    expect(tick(page, "Duo (my copy)")).to_be_checked()
    button(page, "Build a cast").click()
    page.wait_for_url("**/cast/*")


def test_what_is_gone_or_damaged_can_be_cleared(app, page, tmp_path):
    game = small_game(app, tmp_path)
    folder = app.home / "games" / game
    write(folder, {"game-night.json": "{", "have.csv": "Kind,Name,Count\ntoken,Barricade,lots\n"})
    page.goto(f"{app.address}#/game/{game}/night")
    button(page, "Start this game night afresh").click()
    tick(page, "Raid").check()
    tick(page, "Barricade").click()
    button(page, "Start the list afresh").click()
    settled(page)
    tick(page, "Barricade").check()
    settled(page)

    write(folder, {"have.csv": "Kind;Name;Count\ntoken;Barricade;4\n"})
    page.evaluate("dispatchEvent(new Event('focus'))")  # as on coming back from Excel
    expect(page.get_by_label("How many you have: Barricade")).to_have_value("4")

    (folder / "have.csv").unlink()
    app.ask("PATCH", f"/api/games/{game}/choices", {"scenario": ["Raid", "Siege"]})
    page.reload()
    expect(page.get_by_text("“Siege”, is no longer there")).to_be_visible()
    expect(page.get_by_role("link", name="Print this night")).to_be_hidden()
    assert_usable(page)
    for name in ("Siege", "have.csv"):
        button(page, f"Clear it: {name}").click()
    expect(summary(page)).to_have_text("Raid · 11 pieces to print")
