"""Using the app as a browser does: by plain requests, and in Chromium."""

import http.client
import json
import re
import shutil
import sys
from contextlib import closing, contextmanager
from subprocess import PIPE, Popen
from urllib.parse import quote, urlsplit

BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
WIDE, NARROW = {"width": 1280, "height": 800}, {"width": 390, "height": 780}
PATIENCE = 90_000  # milliseconds, on however busy a machine


class Client:
    """Asks what the app's own page would. `home` is the app's folder."""

    def __init__(self, address, home=None):
        self.address, self.home, self.port = address, home, urlsplit(address).port

    def raw(self, method, path, body=None, headers=None):
        """The status, the headers and the bytes."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, quote(path, safe="/?=&%"), body, headers or {})
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read()

    def ask(self, method, path, body=None, status=200):
        data = body if isinstance(body, bytes | None) else json.dumps(body)
        got, _, answer = self.raw(method, path, data, {"X-Pnpress": "1"})
        assert got == status, answer
        return json.loads(answer)

    def get(self, path):
        return self.ask("GET", path)

    def refused(self, method, path, body=None, status=422):
        """The first finding."""
        return self.ask(method, path, body, status)["findings"][0]

    def task(self, path, body=None):
        """Its last report."""
        report = self.ask("POST", path, body)
        while report["status"] == "running":
            report = self.get(f"/api/tasks/{report['task']}")
        return report

    def shelve(self, source, name="Mine"):
        """Put a file or a folder on the shelf, where it lies, and give its id."""
        folder = self.home / "games" / name
        folder.mkdir(parents=True)
        (folder / "source.json").write_text(json.dumps({"source": str(source)}), "utf-8")
        return name


@contextmanager
def launched(*args, home=None):
    """A command in a process of its own, and a client of it. Leaving kills it, as a crash would."""
    words = [sys.executable, "-m", "pnpress", *map(str, args), "--no-open"]
    with Popen([*words, *(["--home", home] if home else [])], stdout=PIPE) as process:
        try:
            address = re.search(rb"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            yield Client(address.decode(), home)
        finally:
            process.kill()


def downloaded(page, control, folder):
    """The file that a click gives."""
    with page.expect_download() as waiting:
        control.click()
    waiting.value.save_as(file := folder / waiting.value.suggested_filename)
    return file


_FAULTS = """() => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push(`the page is ${root.scrollWidth} px wide`);
  for (const open of document.querySelectorAll("dialog[open]")) {
    if (open.scrollWidth > root.clientWidth) faults.push("a dialog is too wide");
  }
  const controls = "a[href], button, input, select, textarea, img, [tabindex='0']";
  for (const each of document.querySelectorAll(controls)) {
    if (!each.checkVisibility()) continue;
    const named = each.matches("img") ? each.hasAttribute("alt") : each.ariaLabel
      || each.hasAttribute("aria-labelledby") || each.labels?.length
      || (each.matches("a, button") && (each.textContent.trim() || each.querySelector("img")?.alt));
    if (!named) faults.push(`no name: ${each.outerHTML.slice(0, 120)}`);
  }
  return faults;
}"""


def assert_usable(page):
    """As it stands, wide and narrow: nothing sticks out, and every control has a name."""
    size = page.viewport_size
    for each in (WIDE, NARROW):
        page.set_viewport_size(each)
        assert page.evaluate(_FAULTS) == []
    page.set_viewport_size(size)
