import http.client
import re
import shutil
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from pnpress._internal.app import serve
from pnpress._internal.jobs.request import Request
from support import pack, write

EVENTS = "- {name: Fog, text: Nobody can see.}\n- {name: <q1>Rain, text: Everybody is wet.}\n"
BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)


@pytest.fixture
def served(tmp_path):
    source = pack(tmp_path, events=EVENTS)
    with subprocess.Popen(
        [sys.executable, "-m", "pnpress", "preview", source], stdout=subprocess.PIPE
    ) as server:
        try:
            yield (
                source,
                int(re.search(rb"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1]),
            )
        finally:
            server.kill()


def status(port, path, host=None):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", path, headers={"Host": host} if host else {})
        return connection.getresponse().status


def test_it_serves_only_its_build_and_only_to_its_own_host(served):
    _, port = served
    assert [status(port, path) for path in ("/", "/state")] == [200, 200]
    assert {
        status(port, path) for path in ("/pack.yaml", "/../pack.yaml", "/cut/../../pack.yaml")
    } == {404}
    assert status(port, "/state", f"elsewhere.example:{port}") == 403


def test_ctrl_c_leaves_no_thread_behind(tmp_path):
    def interrupt(address):
        raise KeyboardInterrupt

    before = set(threading.enumerate())
    serve(str(pack(tmp_path, events=EVENTS)), Request(), 0, interrupt)
    assert set(threading.enumerate()) <= before


@pytest.mark.skipif(not BROWSER, reason="Chromium is not installed")
def test_in_a_browser(served):
    source, port = served
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        page = playwright.chromium.launch(executable_path=BROWSER, args=flags).new_page()
        page.goto(f"http://127.0.0.1:{port}/")
        fog = page.locator("figure", has=page.get_by_alt_text("Fog"))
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
        expect(fog).to_contain_text("there is no record 'Snow'")
        assert fog.locator("img.cut").first.get_attribute("src") == good

        write(source, {"events.yaml": EVENTS})
        expect(page.get_by_role("alert")).to_be_hidden()
