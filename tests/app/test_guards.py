"""Another site that is open in the browser can neither read nor change anything."""

import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer

import pytest
from playwright.sync_api import expect

from browsing import launched
from pnpress._internal.app.core.context import App
from pnpress._internal.app.core.home import Home
from pnpress._internal.app.starting import SCREENS
from pnpress._internal.base import limits
from support import contents, run

CHOICES = "/api/games/headless-one/choices"
OURS = {"X-Pnpress": "1"}


def every_route(tmp_path):
    app = App(Home(tmp_path / "listing"))
    routes = [route for screen in SCREENS for route in screen.routes(app)]
    app.close()
    for route in routes:
        path = route.path_format.format_map(dict.fromkeys(route.param_convertors, "headless-one"))
        yield from ((method, path) for method in route.methods - {"HEAD"})


@pytest.mark.parametrize(
    "foreign",
    [
        {"Host": "elsewhere.example:{port}"},
        {"Host": "127.0.0.1.elsewhere.example:{port}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
    ids=str,
)
def test_every_route_refuses_another_site(app, tmp_path, foreign):
    headers = OURS | {name: value.format(port=app.port) for name, value in foreign.items()}
    routes = [*every_route(tmp_path), ("GET", "/main.js"), ("OPTIONS", CHOICES)]
    assert ("PATCH", CHOICES) in routes
    assert {app.raw(method, path, None, headers)[0] for method, path in routes} == {403}
    assert list(app.home.rglob("*.*")) == []


def test_nothing_changes_without_the_header_that_only_our_pages_can_send(app, tmp_path):
    changing = [(method, path) for method, path in every_route(tmp_path) if method != "GET"]
    assert {app.raw(method, path)[0] for method, path in changing} == {403}


def test_a_link_from_elsewhere_opens_the_page_and_no_answer_is_shared(app):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    status, headers, _ = app.raw("GET", "/", headers=link)
    assert status == 200
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert not [name for name in headers if name.lower().startswith("access-control")]


@pytest.mark.parametrize(
    "path",
    [
        "/../page.css",
        "/%2e%2e/page.css",
        "/..%5cpage.css",
        "/fonts/../pyproject.toml",
        "/fonts/%2e%2e%2fpyproject.toml",
        "/cut/../../page.css",
        "/printer.json",
    ],
)
def test_no_address_leads_to_another_file(app, path):
    app.ask("PATCH", CHOICES, {"paper": "letter"})
    assert app.raw("GET", path)[0] == 404


@pytest.mark.parametrize("game", ["%2e%2e", "..%5c..", "C:", "nothing", "%00"])
def test_a_game_is_only_looked_up(app, game):
    found = app.refused("PATCH", f"/api/games/{game}/choices", {"ink": "low"})
    assert "there is no game" in found["message"]
    assert list(app.home.parent.rglob("*.json")) == []


def test_a_request_is_refused_by_its_size_before_it_is_read(app):
    headers = OURS | {"Content-Length": str(limits.MB + 1)}
    status, _, answer = app.raw("PATCH", CHOICES, None, headers)
    assert (status, b"over the limit of 1 MB" in answer) == (422, True)


def test_a_port_in_use_is_a_plain_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("app", "--port", str(port), "--no-open", "--home", tmp_path)
    assert done.returncode == 2
    assert done.stderr.startswith(f"Error: port {port} can't be used")


def test_a_home_that_is_a_file_is_a_plain_error(tmp_path):
    (tmp_path / "home").touch()
    done = run("app", "--no-open", "--home", tmp_path / "home")
    assert (done.returncode, "choose another with --home" in done.stderr) == (2, True)


def test_choices_survive_a_crash(tmp_path):
    with launched("app", home=tmp_path) as first:
        first.ask("PATCH", CHOICES, {"ink": "low", "paper": "letter"})
    with launched("app", home=tmp_path) as second:
        assert second.get(CHOICES) == {"ink": "low", "paper": "letter"}


class _OtherSite(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<!doctype html><title>Other</title><body>")

    def log_message(self, *args):
        pass


class _OtherServer(ThreadingHTTPServer):
    server_bind = TCPServer.server_bind  # without looking up a host name


@pytest.fixture
def other_port():
    with _OtherServer(("127.0.0.1", 0), _OtherSite) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server.server_address[1]
        server.shutdown()


TRIES = """async (app) => {
  const url = `${app}api/games/headless-one/choices`, body = '{"ink": "grey"}';
  const got = (promise) => promise.then((reply) => reply.text(), () => "");
  const loads = (tag, src) => new Promise((done) => {
    const element = Object.assign(document.createElement(tag), { src });
    [element.onload, element.onerror] = [() => done(true), () => done(false)];
    document.body.append(element);
  });
  await got(fetch(url, { method: "PATCH", body, headers: { "X-Pnpress": "1" } }));
  await got(fetch(`${app}api/games/headless-one/casts`, { method: "POST", mode: "no-cors" }));
  await loads("iframe", app);
  return [
    await got(fetch(url)),
    await loads("img", `${app}icon.svg`),
    await loads("script", `${app}lib/dom.js`),
  ];
}"""


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1"])
def test_in_a_browser_another_site_gets_nothing(app, page, other_port, host):
    app.ask("PATCH", CHOICES, {"ink": "low"})
    before = contents(app.home)
    page.goto(f"http://{host}:{other_port}/")
    assert page.evaluate(TRIES, app.address) == ["", False, False]
    expect(page.frame_locator("iframe").get_by_role("link", name="pnpress")).to_have_count(0)
    assert contents(app.home) == before
