"""Time the app in Chromium, from a save or a choice until its result is on the screen.

python benchmarks/app.py [--runs N] [--cards N]

It needs Playwright, and `chromium` on the PATH.
"""

import argparse
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from pnpress import load

HERE = Path(__file__).resolve().parent
EDITED_CARD, EDITED_WORDS = "Dodgy Makeup", "you cannot see anything else"
THEMES = ("gothic", "wanted", "wasteland", "late-night", "plain")
SCENARIO = "The Cabin in the Woods"
INKS = ("Save ink", "Full colour")
PATIENCE = 120_000  # milliseconds

IS_REDRAWN = """([name, before]) => {
  const images = [...document.querySelectorAll("figure img, .cast-face img")];
  const image = images.find((each) => each.alt === name);
  return image && image.src !== before && image.complete && image.currentSrc === image.src;
}"""
HAS_COUNTED = "() => /pieces to print/.test(document.querySelector('.night-next').textContent)"
HAS_ANOTHER_SHEET = """(before) => {
  const image = document.querySelector(".print-sheet img.cut");
  return image && image.src !== before && image.complete && image.currentSrc === image.src;
}"""


@contextmanager
def app(home: Path) -> Iterator[str]:
    words = [sys.executable, "-m", "pnpress", "app", "--no-open", "--home", str(home)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield re.findall(r"http://\S+/", process.stdout.readline())[0]
        finally:
            process.kill()


def shelve(home: Path, name: str, source: Path) -> Path:
    folder = home / "games" / name
    folder.mkdir(parents=True)
    (folder / "source.json").write_text(json.dumps({"source": str(source)}), "utf-8")
    return folder


def until_up_to_date(page: Page) -> None:
    page.get_by_text("Up to date", exact=True).wait_for()


def open_game(page: Page, address: str, game: str) -> str:
    """Gives the name of its first card."""
    page.goto("about:blank")
    start = time.perf_counter()
    page.goto(f"{address}#/game/{game}/pieces")
    name = page.locator("figure img.cut").first.get_attribute("alt") or ""
    page.wait_for_function(IS_REDRAWN, arg=[name, ""])
    first = time.perf_counter() - start
    until_up_to_date(page)
    print(f"{game}: first card {first:.2f} s, all checked {time.perf_counter() - start:.1f} s")
    return name


def time_changes(
    page: Page, card: str, change: Callable[[int], object], runs: int, at_rest: bool = True
) -> str:
    """Unless `at_rest`, each comes while the one before is still being checked."""
    image, seconds = page.locator("figure, .cast-face").get_by_alt_text(card, exact=True), []
    image.scroll_into_view_if_needed()
    for run in range(runs):
        if at_rest:
            until_up_to_date(page)
        time.sleep(1 + run % 5 / 2)  # as a person would
        before, start = image.evaluate("image => image.src"), time.perf_counter()
        change(run)
        page.wait_for_function(IS_REDRAWN, arg=[card, before])
        seconds.append(time.perf_counter() - start)
    return summary(seconds)


def summary(seconds: list[float]) -> str:
    return f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"


def edit_a_pack(page: Page, address: str, home: Path, runs: int) -> None:
    source = shutil.copytree(HERE.parent / "content" / "creature-feature", home / "pack")
    shelve(home, "pack", source)
    events = source / "events.yaml"
    text, zips = events.read_text("utf-8"), count(2)

    def save(run: int) -> None:
        events.write_text(text.replace(EDITED_WORDS, f"you see {next(zips)} zips"), "utf-8")

    open_game(page, address, "pack")
    print("  an edit to Creature Feature:", time_changes(page, EDITED_CARD, save, runs))
    print("  one soon after another:", time_changes(page, EDITED_CARD, save, runs, False))
    until_up_to_date(page)


def build_a_cast(page: Page, address: str, home: Path, runs: int) -> None:
    casts = home / "games" / "creature-feature" / "casts"
    casts.mkdir(parents=True)
    (casts / "Mine.yaml").write_text("members: [{name: Otto, archetype: Monster Hunter}]", "utf-8")
    page.goto(f"{address}#/game/creature-feature/cast/Mine")

    def raise_a_stat(run: int) -> None:
        page.get_by_label("Raise Str").click()

    print("a stat in the cast builder:", time_changes(page, "Otto", raise_a_stat, runs, False))


def change_a_deck(page: Page, address: str, home: Path, runs: int, cards: int) -> None:
    deck = home / f"{cards}" / "deck.csv"
    deck.parent.mkdir()
    subprocess.run([sys.executable, HERE / "make_deck.py", str(cards), deck], check=True)
    choices = shelve(home, f"{cards}-cards", deck) / "choices.json"

    def choose(run: int) -> None:
        choices.write_text(json.dumps({"theme": THEMES[run % len(THEMES)]}), "utf-8")

    card = open_game(page, address, f"{cards}-cards")
    print("  another theme:", time_changes(page, card, choose, runs))


def choose_a_night(page: Page, address: str, runs: int) -> None:
    """One scenario stays chosen, while each of the others is ticked and unticked in turn."""
    page.goto(f"{address}#/game/creature-feature/night")
    page.get_by_role("checkbox", name=SCENARIO).check()
    page.wait_for_function(HAS_COUNTED)
    seconds = []
    others = [name for name in load("creature-feature").names("scenarios") if name != SCENARIO]
    for run in range(runs):
        tick = page.get_by_role("checkbox", name=others[run % len(others)])
        for is_ticked in (True, False):
            time.sleep(1)
            start = time.perf_counter()
            tick.set_checked(is_ticked)
            page.wait_for_function(HAS_COUNTED)
            seconds.append(time.perf_counter() - start)
    print("a scenario, until its pieces are counted:", summary(seconds))


def change_the_ink(page: Page, address: str, which: str, runs: int) -> None:
    page.goto("about:blank")
    page.goto(f"{address}#/game/creature-feature/print/{which}")
    page.wait_for_function(HAS_ANOTHER_SHEET, arg="")
    sheet, seconds = page.locator(".print-sheet img.cut").first, []
    for _ in range(runs):
        for ink in INKS:
            time.sleep(1)
            before, start = sheet.evaluate("image => image.src"), time.perf_counter()
            page.get_by_role("radio", name=ink).check()
            page.wait_for_function(HAS_ANOTHER_SHEET, arg=before)
            seconds.append(time.perf_counter() - start)
    print(f"another ink, until the sheets show ({which}):", summary(seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--cards", type=int, default=54, help="in the deck")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, app(Path(home)) as address, sync_playwright() as p:
        page = p.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(PATIENCE)
        edit_a_pack(page, address, Path(home), given.runs)
        build_a_cast(page, address, Path(home), given.runs)
        change_a_deck(page, address, Path(home), given.runs, given.cards)
        choose_a_night(page, address, given.runs)
        for which in ("night", "all"):
            change_the_ink(page, address, which, given.runs)


if __name__ == "__main__":
    main()
