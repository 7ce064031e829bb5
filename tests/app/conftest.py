import logging

import pytest

from browsing import BROWSER, FLAGS, PATIENCE, WIDE, Client
from pnpress._internal.app.starting import running_app


@pytest.fixture
def app(tmp_path, caplog):
    """A client of an app with an empty home. A fault of the app's own fails the test."""
    home = tmp_path / "home"
    with running_app(home) as address:
        yield Client(address, home)
    logged = caplog.get_records("call")
    assert [record for record in logged if record.levelno >= logging.ERROR] == []


@pytest.fixture(scope="module")
def browser():
    if not BROWSER:
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=FLAGS)


@pytest.fixture
def page(browser):
    """An error in a script, or a request that would leave this computer, fails the test."""
    faults = []

    def asked(request):
        if not request.url.startswith(("http://127.0.0.1:", "http://localhost:", "data:", "blob:")):
            faults.append(request.url)

    context = browser.new_context(viewport=WIDE)
    context.set_default_timeout(PATIENCE)
    context.on("weberror", lambda error: faults.append(error.error.stack or error.error.message))
    context.on("request", asked)
    yield context.new_page()
    context.close()
    assert faults == []
