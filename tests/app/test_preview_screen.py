"""All pieces, in a browser."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from browsing import NARROW, Client, assert_usable
from pnpress._internal.app.starting import running_preview
from pnpress._internal.jobs.request import Request
from previewing import previewing
from support import contents, pack, write

CARDS = """
- {name: Apron, text: It was her mother’s ruin., copies: 3}
- {name: Café Noir, text: Wake up.}
- {name: Mother’s Ruin, text: Fall over.}
"""
FILES = {
    "cards": CARDS,
    "tokens": "- {name: Wound}",
    "boards": "- {name: Long Road, size: 48x6in}",
    "rules": "- {name: Night, text: Nobody can see.}",
}


@pytest.fixture
def source(tmp_path, page):
    """A small pack, whose preview the page shows."""
    folder = pack(tmp_path, **FILES)
    with previewing(folder) as client:
        page.goto(client.address)
        expect(status(page)).to_have_text("Up to date")
        yield folder
        page.goto("about:blank")


def status(page):
    return page.get_by_role("main").get_by_role("status")


def opener(page, name):
    return page.get_by_role("button", name=f"Enlarge {name}", exact=True)


def expect_drawn(image):
    expect(image).not_to_have_js_property("naturalWidth", 0)


def test_a_piece_opens_large_by_keyboard_and_follows_saves(source, page):
    before = contents(source.parent)
    expect(page.get_by_role("banner")).to_contain_text("Test")
    expect(page.get_by_role("figure").first).to_contain_text("Apron \N{MULTIPLICATION SIGN}3")
    assert_usable(page)
    page.get_by_role("button", name="Cards", exact=True).press("Enter")
    page.keyboard.press("Tab")
    expect(opener(page, "Apron")).to_be_focused()
    small = page.get_by_alt_text("Apron", exact=True).bounding_box()

    page.keyboard.press("Enter")
    large = page.get_by_role("dialog")
    for image in large.get_by_alt_text("Apron").all():
        expect(image).to_be_in_viewport(ratio=1)
        assert image.bounding_box()["height"] > 1.5 * small["height"]
    expect(large).to_contain_text(re.compile(r"1 of \d+"))
    assert_usable(page)
    page.keyboard.press("ArrowRight")
    large.get_by_role("button", name="Next").click()
    large.get_by_role("button", name="Previous").click()
    expect(large).to_contain_text(re.compile(r"2 of \d+"))
    image = large.get_by_alt_text("Café Noir", exact=True)
    fitted, first = image.bounding_box(), image.get_attribute("src")
    large.get_by_role("button", name="Zoom in").click()
    assert image.bounding_box()["width"] > 1.4 * fitted["width"]
    assert contents(source.parent) == before

    write(source, {"cards.yaml": "- {name: Adze}" + CARDS.replace("Wake up", "Sleep")})
    expect(image).not_to_have_attribute("src", first)
    expect(large).to_contain_text(re.compile(r"3 of \d+"))
    write(source, {"cards.yaml": CARDS.replace("Wake up.", "'[[Tea]]'")})
    expect(large).to_contain_text("There is no record 'Tea'")
    page.keyboard.press("Escape")
    expect(large).to_be_hidden()
    expect(opener(page, "Apron")).to_be_focused()


def test_the_booklet_is_a_click_away_and_in_spreads(source, page):
    page.get_by_role("button", name="Booklet").click()
    expect(opener(page, "Page 1")).to_be_in_viewport()
    expect(opener(page, "Page 1").get_by_role("img")).to_have_count(1)
    opener(page, "Pages 2\N{EN DASH}3").click()
    large = page.get_by_role("dialog")
    left, right = (large.get_by_alt_text(f"Page {n}").bounding_box() for n in (2, 3))
    assert (right["x"], right["y"]) == pytest.approx((left["x"] + left["width"], left["y"]), abs=2)
    page.set_viewport_size(NARROW)
    assert large.get_by_alt_text("Page 2").bounding_box()["width"] > 0.9 * NARROW["width"]


def test_search_brings_the_best_match_into_sight(source, page):
    page.set_viewport_size(NARROW)
    page.get_by_role("button", name="Booklet").click()
    for typed, best in (("MOTHER'S ruin", re.compile("^Mother.s Ruin")), ("cafe", "Café Noir")):
        page.get_by_label("Search").fill(typed)
        expect(page.get_by_role("figure").first).to_have_text(best)
        expect(page.get_by_role("figure").first).to_be_in_viewport(ratio=1)
    page.get_by_label("Search").fill("unicorn")
    expect(page.get_by_text("Nothing matches “unicorn”.")).to_be_in_viewport()


def test_an_error_keeps_its_file_and_line_in_sight(source, page):
    page.set_viewport_size(NARROW)
    page.get_by_role("button", name="Booklet").click()
    write(source, {"cards.yaml": CARDS + "- {name: Bow, text: '[[Snow]]'}"})
    expect(status(page)).to_have_text("Has errors")
    expect(page.get_by_role("figure").filter(has_text="Bow")).to_contain_text("cards.yaml, line 5")
    reminder = page.get_by_role("button", name="cards.yaml, line 5")
    expect(reminder).to_be_in_viewport(ratio=1)
    assert_usable(page)
    reminder.click()
    expect(page.get_by_role("alert").get_by_text("cards.yaml, line 5")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Show Bow").click()
    expect(page.get_by_role("dialog", name="Bow")).to_contain_text("'Snow'")


def test_long_lists_are_counted_and_can_be_reached(tmp_path, page):
    cards = "".join(f"- {{name: Axe {n}, text: '[[Snow {n}]]'}}\n" for n in range(1, 206))
    with previewing(pack(tmp_path, cards=cards)) as client:
        page.goto(client.address)
        errors = page.get_by_role("alert")
        expect(errors).to_contain_text("205 errors")
        expect(errors).to_contain_text("And 105 more")
        errors.get_by_role("button", name="Show 100 more").click()
        errors.get_by_role("button", name="Show 5 more").click()
        expect(errors).to_contain_text("Snow 205")
        page.get_by_role("region", name="Cards").get_by_text("Show 5 more").click()
        expect(opener(page, "Axe 201")).to_be_focused()


def test_the_guide_on_a_back_follows_its_mirrored_outline(tmp_path, page):
    token = "- {name: Wedge, shape: outline, outline: 'M0 0H40L0 40Z', size: 50mm, back: B}"
    with previewing(pack(tmp_path, tokens=token)) as client:
        page.goto(client.address)
        page.get_by_label("Trim and bleed").check()
        opener(page, "Wedge").click()
        sides = page.get_by_role("dialog").locator(".side")
        expect(sides).to_have_count(2)
        front, back = (Image.open(io.BytesIO(side.screenshot())) for side in sides.all())

    def guide_is_at(image):
        """How far across it lies, near the foot."""
        row = [image.getpixel((x, int(image.height * 0.85)))[:3] for x in range(image.width)]
        pink = [x for x, (r, g, b) in enumerate(row) if r > 180 and g < 90 and b > g + 50]
        return sum(pink) / len(pink) / image.width

    assert guide_is_at(front) < 0.3 < 0.7 < guide_is_at(back)


def test_images_come_back_after_a_restart(tmp_path, page):
    folder = pack(tmp_path, cards=CARDS)
    with running_preview(str(folder), Request()) as address:
        page.goto(address)
        page.get_by_label("Search").fill("cafe")
        expect(status(page)).to_have_text("Up to date")
    expect(status(page)).to_have_text("Stopped")
    page.get_by_label("Trim and bleed").check()  # whose images can't now be had
    with running_preview(str(folder), Request(), Client(address).port):
        expect(status(page)).to_have_text("Up to date")
        expect(page.get_by_label("Search")).to_have_value("cafe")
        expect_drawn(page.get_by_alt_text("Café Noir", exact=True))
        expect_drawn(page.locator("img.bled").first)


def test_a_hidden_tab_gives_up_its_connection(source, page):
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    with page.expect_event("requestfailed", lambda request: "/state" in request.url):
        page.evaluate(hide, True)
    write(source, {"cards.yaml": "- {name: Bow}"})
    page.evaluate(hide, False)
    expect(opener(page, "Bow")).to_be_visible()


def test_in_the_app_the_menus_fold_away_and_print_comes_next(app, page, tmp_path):
    game = app.shelve(write(tmp_path, {"decks/deck.csv": "Name,Text\nAxe,Chop.\nBow,Shoot.\n"}))
    page.set_viewport_size(NARROW)
    page.goto(f"{app.address}#/game/{game}/pieces")
    expect(page.get_by_text("2 pieces to cut out.")).to_be_visible()
    expect(opener(page, "Axe")).to_be_in_viewport(ratio=0.5)
    expect(page.get_by_role("complementary")).to_be_hidden()
    page.get_by_text("Columns and look").click()
    expect(page.get_by_role("complementary")).to_be_visible()
    assert_usable(page)
    onward = page.get_by_role("main").get_by_role("link", name="Print")
    expect(onward).to_have_attribute("href", f"#/game/{game}/print/all")
