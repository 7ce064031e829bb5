"""`pnpress preview`, as it was released."""

import threading

import pytest
from playwright.sync_api import expect

from browsing import launched
from pnpress._internal.app.starting import serve_preview
from pnpress._internal.base.diagnostics import UsageError
from pnpress._internal.jobs.request import Request
from previewing import previewing
from support import pack, write

EVENTS = "- {name: Fog, text: Nobody can see.}\n- {name: <q1>Rain, text: Everybody is wet.}\n"


@pytest.fixture
def served(tmp_path):
    source = pack(tmp_path, events=EVENTS)
    with launched("preview", source) as client:
        yield source, client


def status(client, path, host=None):
    return client.raw("GET", path, headers={"Host": host} if host else {})[0]


def test_it_serves_only_its_build_and_only_to_its_own_host(served):
    _, client = served
    assert [status(client, path) for path in ("/", "/state")] == [200, 200]
    assert {
        status(client, path) for path in ("/pack.yaml", "/../pack.yaml", "/cut/../../pack.yaml")
    } == {404}
    assert status(client, "/state", f"elsewhere.example:{client.port}") == 403


def test_its_released_routes_and_keys_stay(tmp_path):
    with previewing(pack(tmp_path, events="- {name: Fog, text: '[[Snow]]'}")) as client:
        state = client.get("/state")
        images = [f"/{view}/{state['pieces'][0]['sides'][0]}.svg" for view in ("cut", "bled")]
        paths = ["/site.css", "/preview.css", "/preview.js", "/state?after=0", *images]
        assert {status(client, path) for path in paths} == {200}
    assert state.keys() >= {"version", "title", "linked", "stale", "problems", "pieces"}
    assert state["finished"]
    assert state["pieces"][0].keys() >= {
        *("kind", "name", "subject", "copies", "width", "height"),
        *("sides", "words", "bleed", "trim", "safe"),
    }
    assert state["problems"][0].keys() >= {
        *("severity", "code", "file", "line", "column", "message", "hint", "text", "subject")
    }


@pytest.mark.parametrize("options", [{"theme": "velvet"}, {"deck": "Nothing"}])
def test_an_option_that_makes_no_sense_stops_it_from_starting(tmp_path, options):
    with pytest.raises(UsageError), previewing(pack(tmp_path, events=EVENTS), **options):
        pass


def test_ctrl_c_leaves_no_thread_behind(tmp_path):
    def interrupt(address):
        raise KeyboardInterrupt

    before = set(threading.enumerate())
    serve_preview(str(pack(tmp_path, events=EVENTS)), Request(), 0, interrupt)
    assert set(threading.enumerate()) <= before


def test_in_a_browser(served, page):
    source, client = served
    page.goto(client.address)
    fog = page.locator("figure", has=page.get_by_alt_text("Fog", exact=True))
    expect(fog.locator(".side")).to_have_count(2)
    expect(fog.locator("img.cut").first).not_to_have_js_property("naturalWidth", 0)
    expect(page.get_by_text("<q1>Rain", exact=True)).to_be_visible()
    expect(page.get_by_text("Page 1", exact=True)).to_be_visible()

    for label, guide in (("Trim and bleed", ".trim"), ("Safe zone", ".safe")):
        expect(fog.locator(guide).first).to_be_hidden()
        page.get_by_label(label).check()
        expect(fog.locator(guide).first).to_be_visible()

    page.get_by_label("Search").fill("wet")
    expect(fog).to_be_hidden()
    write(source, {"events.yaml": EVENTS.replace("can see", "stays wet")})
    expect(fog).to_be_visible()
    good = fog.locator("img.cut").first.get_attribute("src")

    write(source, {"events.yaml": EVENTS.replace("Nobody can see.", "'[[Snow]]'")})
    expect(page.get_by_role("alert")).to_contain_text("last good build")
    expect(fog).to_contain_text("There is no record 'Snow'")
    assert fog.locator("img.cut").first.get_attribute("src") == good

    write(source, {"events.yaml": EVENTS})
    expect(page.get_by_role("alert")).to_be_hidden()
