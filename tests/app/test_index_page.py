"""A build's index.html, in a browser."""

import pytest
from playwright.sync_api import expect

import pnpress
from browsing import assert_usable
from support import pack

FILES = {
    "cards": "- {name: Axe, text: Chop.}\n- {name: Bow, text: Shoot.}",
    "boards": "- {name: Long Road, size: 20x4in}",
    "scenarios": "- {name: The Ford, map: {size: 36in}}",
}


@pytest.fixture
def opened(browser):
    """A page that may read files."""
    page = browser.new_page()
    yield page
    page.close()


def test_it_shows_backs_names_its_links_and_explains_a_reprint(tmp_path, opened):
    source, out = pack(tmp_path, **FILES), tmp_path / "out"
    folder = pnpress.build(source, out).folder
    assert "reprint.pdf" not in (folder / "index.html").read_text("utf-8")
    pnpress.build(source, out, pick="Bow")
    asked = []
    opened.on("request", lambda request: asked.append(request.url))
    opened.goto((folder / "index.html").as_uri())
    for name in ("Axe", "Axe, back", "Bow", "Long Road", "Map: The Ford"):
        link = opened.get_by_role("link", name=name, exact=True)
        link.scroll_into_view_if_needed()
        expect(link.get_by_role("img")).not_to_have_js_property("naturalWidth", 0)
    expect(opened.get_by_text("only the pieces that you picked")).to_contain_text("Bow.")
    assert_usable(opened)
    assert all(url.endswith(("index.html", ".svg")) for url in asked)


def test_an_order_page_fits_a_narrow_window(tmp_path, opened):
    folder = pnpress.export("gamecrafter", pack(tmp_path, **FILES), tmp_path / "out").folder
    opened.goto((folder / "order.html").as_uri())
    for summary in opened.locator("summary").all():
        summary.click()
    assert_usable(opened)
