"""Building a cast in Chromium, as far as its PDF."""

import io
import re
import socket
from contextlib import closing

import pytest
import yaml
from PIL import Image, ImageChops, ImageDraw
from playwright.sync_api import expect

from browsing import NARROW, assert_usable, launched
from printing_steps import print_to_pdf
from support import pack, page_texts, raster, run, text_of

GROUND, SPOT = (0, 255, 0), (255, 0, 255)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tick(page, name):
    return page.get_by_role("checkbox", name=re.compile(f"^{name}"))


def total(page):
    return page.get_by_role("status", name="Total")


def add(page, name):
    button(page, "Add a member").click()
    page.get_by_role("searchbox").fill(name)
    page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{name}")).click()


def saved(page):
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()


def open_new(page, app, game, **fields):
    """Gives the cast's file."""
    stem = app.ask("POST", f"/api/games/{game}/casts", {"cast": fields})["id"]
    page.goto(f"{app.address}#/game/{game}/cast/{stem}")
    saved(page)
    return app.home / "games" / game / "casts" / f"{stem}.yaml"


def members_in(file):
    return yaml.load(file.read_bytes(), yaml.BaseLoader)["members"]


@pytest.fixture
def small_game(tmp_path):
    return pack(
        tmp_path,
        "system: {stats: [Mov], cost: Gold}",
        profiles="""
            - {name: Scout, side: Red, cost: 10, stats: {Mov: 5},
               upgrades: [{name: Boots, cost: 3, stats: {Mov: 1}, max: 1}]}
            - {name: Ogre, side: Red, cost: 30, stats: {Mov: 4}}
        """,
        scenarios="[{name: Raid, limits: [{cost: 40}]}]",
        gadgets="[{name: Rope, cost: 2, text: Climb any wall.}]",
    )


@pytest.fixture
def photo(tmp_path):
    """A spot on a plain ground, stored on its side as a phone does."""
    upright = Image.new("RGB", (1800, 2400), GROUND)
    ImageDraw.Draw(upright).ellipse((840, 740, 960, 860), SPOT)
    exif = Image.Exif()
    exif[0x0112] = 6
    upright.rotate(90, expand=True).save(file := tmp_path / "IMG 1.jpg", exif=exif)
    return file


def box_of(image, colour):
    apart = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    return apart.point(lambda value: 255 * (value < 12)).getbbox()


def spot_in(image):
    """Its centre and its width, in shares of the window that shows the photo."""
    left, top, right, bottom = box_of(image, GROUND)
    x, y, x2, y2 = box_of(image, SPOT)
    width, height = right - left, bottom - top
    return ((x + x2) / 2 - left) / width, ((y + y2) / 2 - top) / height, (x2 - x) / width


def on_screen(page):
    box = page.get_by_label("Frame the photo").bounding_box()
    return Image.open(io.BytesIO(page.screenshot(clip=box))).convert("RGB")


def card_is_real(page):
    """The canvas stands in for the card only until that has been laid out again."""
    expect(page.locator("canvas")).to_be_hidden()


def add_photo(page, file):
    with page.expect_file_chooser() as chooser:
        button(page, "Add a photo").click()
    chooser.value.set_files(file)


def middle_of_photo(page):
    handle = page.get_by_label("Frame the photo")
    handle.evaluate("each => each.scrollIntoView({block: 'center'})")
    box = handle.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_otto_is_made_from_an_archetype_and_printed(app, page, tmp_path):
    app.ask(
        "PATCH", "/api/games/creature-feature/choices", {"scenario": ["The Cabin in the Woods"]}
    )
    file = open_new(page, app, "creature-feature")
    assert_usable(page)
    page.get_by_label("Cast name").fill("The Night Watch")
    add(page, "Monster Hunter")
    page.keyboard.type("Otto")
    for step in [*["Raise Str"] * 2, *["Raise Int"] * 3, *["Raise Def"] * 2, *["Lower Mov"] * 2]:
        button(page, step).press("Enter")
    tick(page, "Pistol").check()
    button(page, "Improve Pistol").click()
    expect(total(page)).to_contain_text("60 of 200 Ratings")
    expect(page.get_by_text("7 adds spent · 5 free · 1 traded · 1 of 5 bought")).to_be_visible()
    expect(page.get_by_role("row", name="Improved: Pistol 3+ 5")).to_be_visible()
    expect(button(page, "Improve Pistol")).to_be_focused()
    expect(page.get_by_role("img", name="Otto, back")).to_be_visible()
    adds = {"Str": "2", "Int": "3", "Def": "2", "Mov": "-2"}
    otto = {"name": "Otto", "archetype": "Monster Hunter", "adds": adds}
    assert members_in(file) == [otto | {"attacks": ["Pistol"], "improve": {"Pistol": "1"}}]

    tick(page, "Sixth Sense").uncheck()
    button(page, "Take an effect…").click()
    assert_usable(page)
    page.get_by_role("button", name="Vulnerability (X to Y)").click()
    page.get_by_label("X is").fill("2")
    page.get_by_label("Y is").select_option("Fire")
    button(page, "Take it").click()
    expect(page.get_by_text("0 of 8 extra effects · 1 of 2 disadvantages")).to_be_visible()
    assert_usable(page)

    button(page, "Done").click()
    page.wait_for_url("**/night")
    assert [each.name for each in file.parent.iterdir()] == ["The Night Watch.yaml"]
    text = text_of(print_to_pdf(page, tmp_path))
    assert "The Night Watch" in text
    assert re.search(r"Otto Monster Hunter \D{0,30}60", text, re.IGNORECASE)
    assert "Luck (2)†, Vulnerability (2 to Fire)" in text


def test_a_photo_prints_as_it_was_dragged(app, page, small_game, photo, tmp_path):
    game = app.shelve(small_game)
    app.ask("PATCH", f"/api/games/{game}/choices", {"scenario": ["Raid"]})
    file = open_new(page, app, game)
    add(page, "Scout")
    tick(page, "Boots").check()
    tick(page, "Rope").check()
    expect(total(page)).to_contain_text("15 of 40 Gold")

    button(page, "One more Scout").click()
    row = page.get_by_role("list", name="Members").get_by_role("listitem").first
    expect(row).to_contain_text("has 2 with 'Boots', but may have 1")
    assert members_in(file)[0]["count"] == "2"
    button(page, "One fewer Scout").click()
    add(page, "Ogre")
    expect(page.get_by_text("costs 45, but 'Raid' allows 40")).to_be_visible()
    button(page, "Remove Ogre").click()
    expect(total(page)).to_contain_text("15 of 40")
    button(page, "Undo").click()
    expect(total(page)).to_contain_text("45 of 40")
    button(page, "Remove Ogre").click()
    button(page, "OK").click()

    add_photo(page, photo)
    page.get_by_label("Zoom").click()  # half way along
    card_is_real(page)
    x, y = middle_of_photo(page)
    before = box_of(on_screen(page), SPOT)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 50, y + 25, steps=5)
    dragged = on_screen(page)
    page.mouse.up()
    moved = [now - then for now, then in zip(box_of(dragged, SPOT), before, strict=True)]
    assert moved == pytest.approx([50, 25, 50, 25], abs=2)
    card_is_real(page)
    assert spot_in(on_screen(page)) == pytest.approx(spot_in(dragged), abs=0.01)
    assert float(members_in(file)[0]["zoom"]) > 2
    assert (file.parent / photo.name).read_bytes() == photo.read_bytes()
    assert_usable(page)

    button(page, "Done").click()
    page.wait_for_url("**/night")
    pdf = print_to_pdf(page, tmp_path)
    number = next(n for n, text in enumerate(page_texts(pdf), 1) if box_of(raster(pdf, n), SPOT))
    assert re.search(r"Scout \(Boots\).*Climb any wall\.", page_texts(pdf)[number - 1])
    assert spot_in(raster(pdf, number, 4)) == pytest.approx(spot_in(dragged), abs=0.015)

    assert run("kit", small_game, "--cast", file, "--out", tmp_path / "kit").returncode == 0
    [cards] = (tmp_path / "kit").rglob("cards.pdf")
    assert spot_in(raster(cards, 1, 4)) == pytest.approx(spot_in(dragged), abs=0.015)


def test_a_photo_is_framed_by_touch_and_by_keyboard(app, page, small_game, photo, tmp_path):
    page.set_viewport_size(NARROW)
    file = open_new(page, app, app.shelve(small_game), members=["Scout"])
    (damaged := tmp_path / "cut.jpg").write_bytes(photo.read_bytes()[:5000])
    add_photo(page, damaged)
    expect(page.get_by_role("alert")).to_contain_text("'cut.jpg' is damaged")
    dropped = page.evaluate_handle(
        """bytes => {
          const files = new DataTransfer();
          files.items.add(new File([new Uint8Array(bytes)], "dropped.jpg"));
          return files;
        }""",
        list(photo.read_bytes()),
    )
    page.get_by_role("img", name="Scout", exact=True).dispatch_event(
        "drop", {"dataTransfer": dropped}
    )

    x, y = middle_of_photo(page)
    screen = page.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)):
        fingers = [{"x": x + sign * reach, "y": y, "id": sign + 1} for sign in (-1, 1) if reach]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    card_is_real(page)
    saved(page)
    assert float(members_in(file)[0]["zoom"]) == pytest.approx(2, abs=0.02)

    before = spot_in(on_screen(page))
    for _ in range(3):
        page.get_by_label("Frame the photo").press("ArrowRight")
    card_is_real(page)
    expect(page.get_by_label("Frame the photo")).to_be_focused()
    assert spot_in(on_screen(page))[0] > before[0] + 0.03

    framed = members_in(file)
    button(page, "Remove the photo").click()
    saved(page)
    assert members_in(file) == ["Scout"]
    button(page, "Undo").click()
    saved(page)
    assert members_in(file) == framed


@pytest.mark.parametrize("answer", ["Keep mine as a copy", "Use theirs"])
def test_an_edit_elsewhere_loses_neither_version(app, page, small_game, answer):
    file = open_new(page, app, app.shelve(small_game), members=["Scout"])
    expect(page.get_by_role("img", name="Scout", exact=True)).to_be_visible()
    expect(total(page)).to_contain_text("10 Gold")
    file.write_bytes(theirs := b"name: <b>Theirs</b>  # mine\nmembers: [Ogre]\n")
    tick(page, "Rope").check()
    expect(page.get_by_role("dialog")).to_contain_text("This cast was changed elsewhere.")
    copy = file.with_stem("My cast (my copy)")
    assert members_in(copy) == [{"profile": "Scout", "gadgets": ["Rope"]}]
    assert_usable(page)

    button(page, answer).click()
    is_mine = answer != "Use theirs"
    expect(page.get_by_label("Cast name")).to_have_value(copy.stem if is_mine else "<b>Theirs</b>")
    expect(total(page)).to_contain_text("12 Gold" if is_mine else "30 Gold")
    assert (file.read_bytes(), copy.exists()) == (theirs, is_mine)


def test_an_unreadable_file_shows_its_finding_until_it_is_mended(app, page, small_game):
    file = open_new(page, app, app.shelve(small_game))
    file.write_bytes(b"name: A\nmembers: [Scout\n")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("My cast.yaml, line 3")
    assert_usable(page)
    file.write_bytes(b"name: A\nmembers: [Scout]\n")
    button(page, "Try again").click()
    expect(total(page)).to_contain_text("10 Gold")


def test_changes_made_during_a_crash_are_saved_after_it(page, small_game, tmp_path):
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        command = "app", "--port", free.getsockname()[1]
    with launched(*command, home=tmp_path / "home") as app:
        file = open_new(page, app, app.shelve(small_game), members=["Scout"])
        tick(page, "Boots").check()
        expect(total(page)).to_contain_text("13 Gold")
    tick(page, "Rope").check()
    button(page, "One more Scout").click()
    expect(page.get_by_text("Saving…")).to_be_visible()
    with launched(*command, home=tmp_path / "home"):
        expect(total(page)).to_contain_text("30 Gold")
    scout = {"profile": "Scout", "upgrades": ["Boots"], "gadgets": ["Rope"], "count": "2"}
    assert members_in(file) == [scout]
